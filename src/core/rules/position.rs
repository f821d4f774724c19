//! A position, and the checked moves that lead from one to the next.

use super::{Board, Event, Hole, IllegalMove, NotationError, Pit, Ruleset, Side, Variant};
use super::{HOLES, MAX_SEEDS, PITS, board};
use core::cmp::Ordering;
use core::hash::{Hash, Hasher};

/// The seeds in every hole, and who moves. A finished position has its rows swept.
///
/// It goes by the rules that it was made or last played under, but those of one game are equal whatever their rules.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Position {
    rules: Ruleset,
    board: Board,
    /// The side that `board` calls `mine`: the one to move. Once the game is over it is always
    /// South, so that equal positions are `==`.
    perspective: Side,
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has more seeds.
    Won(Side),
    /// Both have the same.
    Draw,
}

impl Ruleset {
    /// The opening position, with `first` to move.
    pub fn start(self, first: Side) -> Position {
        let mut counts = [self.seeds(); HOLES];
        for side in Side::ALL {
            counts[Hole::store(side).index()] = 0;
        }
        Position::from_counts(self, counts, first)
    }

    /// The position of this game with these counts, in the order of the notation. If the game is
    /// over there, the rows are swept.
    pub fn position(self, counts: [u8; HOLES], to_move: Side) -> Result<Position, NotationError> {
        let total = counts.iter().map(|&count| u32::from(count)).sum();
        if total > u32::from(MAX_SEEDS) {
            return Err(NotationError::TooManySeeds(total));
        }
        Ok(Position::from_counts(self, counts, to_move))
    }
}

impl Position {
    /// The position of Kalah with these counts, in the order of the notation. If a row is empty,
    /// the game is over and the other row is swept.
    pub fn new(counts: [u8; HOLES], to_move: Side) -> Result<Position, NotationError> {
        Ruleset::STANDARD.position(counts, to_move)
    }

    fn identity(self) -> (Variant, Board, Side) {
        (self.variant(), self.board, self.perspective)
    }

    /// Packs counts that are known to add up to no more than [`MAX_SEEDS`].
    pub(super) fn from_counts(rules: Ruleset, counts: [u8; HOLES], to_move: Side) -> Position {
        Position::unswept(rules, counts, to_move).swept_if_over()
    }

    fn unswept(rules: Ruleset, counts: [u8; HOLES], to_move: Side) -> Position {
        let mut words = [0; 2];
        for (index, count) in counts.into_iter().enumerate() {
            words[index / (PITS + 1)] |= u64::from(count) << (8 * (index % (PITS + 1)));
        }
        let board = Board { mine: words[to_move.index()], theirs: words[to_move.other().index()] };
        Position { rules, board, perspective: to_move }
    }

    fn swept_if_over(self) -> Position {
        if self.rules.is_over(self.board) { self.ended() } else { self }
    }

    /// The same seeds under other rules of the same game, by which it may be over. Another game's change nothing.
    #[must_use]
    pub fn under(self, rules: Ruleset) -> Position {
        if rules == self.rules || rules.variant() != self.variant() {
            return self;
        }
        Position { rules, ..self }.swept_if_over()
    }

    /// The rules that it is played by.
    pub const fn rules(self) -> Ruleset {
        self.rules
    }

    /// The game stopped here, with what is left in the rows stored.
    pub fn ended(self) -> Position {
        let board = if self.perspective == Side::South { self.board } else { self.board.flipped() };
        Position { board: self.rules.settled(board), perspective: Side::South, ..self }
    }

    /// The game that this is a position of.
    pub const fn variant(self) -> Variant {
        self.rules.variant()
    }

    /// A position of the same game with other counts, as [`Ruleset::position`] makes it.
    pub fn with_counts(
        self,
        counts: [u8; HOLES],
        to_move: Side,
    ) -> Result<Position, NotationError> {
        self.rules.position(counts, to_move)
    }

    /// The board turned round: South has all that North had, the turn included, and the reverse.
    pub fn turned_round(self) -> Position {
        Position { perspective: self.perspective.other(), ..self }.swept_if_over()
    }

    /// The board turned round if North is to move. A finished game stays as it is.
    pub fn with_south_to_move(self) -> Position {
        Position { perspective: Side::South, ..self }
    }

    /// The side that a search's values are for: the one to move, or South once the game is over.
    pub const fn perspective(self) -> Side {
        self.perspective
    }

    /// In every game, the rows of a finished position are swept and those of any other are not.
    const fn is_over(self) -> bool {
        self.board.in_play() == 0
    }

    /// The packed board as the mover sees it, or as South does once the game is over.
    #[doc(hidden)]
    pub const fn packed(self) -> Board {
        self.board
    }

    /// Who moves, or `None` when the game is over.
    pub const fn to_move(self) -> Option<Side> {
        if self.is_over() { None } else { Some(self.perspective) }
    }

    /// The seeds in a hole.
    pub fn seeds(self, hole: Hole) -> u8 {
        let word =
            if hole.side() == self.perspective { self.board.mine } else { self.board.theirs };
        board::count(word, hole.index() % (PITS + 1))
    }

    /// The seeds in a side's store.
    pub fn store(self, side: Side) -> u8 {
        self.seeds(Hole::store(side))
    }

    /// Every count, in the order of the notation.
    pub fn counts(self) -> [u8; HOLES] {
        let mut counts = [0; HOLES];
        for hole in Hole::all() {
            counts[hole.index()] = self.seeds(hole);
        }
        counts
    }

    /// All the seeds, stored ones too.
    pub fn total(self) -> u8 {
        self.counts().iter().sum()
    }

    /// The seeds still in the rows.
    pub fn in_play(self) -> u8 {
        self.total() - self.store(Side::South) - self.store(Side::North)
    }

    /// A side's store less its opponent's.
    pub fn margin(self, side: Side) -> i8 {
        self.store(side) as i8 - self.store(side.other()) as i8
    }

    /// The result, once the game is over.
    pub fn outcome(self) -> Option<Outcome> {
        self.is_over().then(|| match self.margin(Side::South).cmp(&0) {
            Ordering::Greater => Outcome::Won(Side::South),
            Ordering::Less => Outcome::Won(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The side whose store holds more than half of the seeds, and so cannot be caught.
    pub fn sure_winner(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| 2 * self.store(side) > self.total())
    }

    /// The pits that may be played, in sowing order.
    pub fn legal_moves(self) -> impl Iterator<Item = Pit> + Clone {
        // A finished game's rows are empty, so it has no moves under any rules.
        let moves = self.rules.moves(self.board);
        Pit::ALL.into_iter().filter(move |&pit| moves.contains(pit))
    }

    /// The mover, if `pit` may be played.
    pub(super) fn check(self, pit: Pit) -> Result<Side, IllegalMove> {
        let mover = self.to_move().ok_or(IllegalMove::GameOver)?;
        if self.rules.moves(self.board).contains(pit) {
            Ok(mover)
        } else if board::count(self.board.mine, pit.index()) == 0 {
            Err(IllegalMove::EmptyPit(pit))
        } else if self.board.oware_moves().contains(pit) {
            Err(IllegalMove::SingleSeed(pit))
        } else {
            Err(IllegalMove::DoesNotFeed(pit))
        }
    }

    /// The position after one sowing. The position says which game is played, and `rules` which
    /// house rules. It cannot see a repetition, which ends a game of Oware: a `game::Record` does.
    pub fn play(self, rules: Ruleset, pit: Pit) -> Result<Position, IllegalMove> {
        let before @ Position { rules, .. } = self.under(rules);
        let mover = before.check(pit)?;
        let after = match rules.sow(before.board, pit.index()) {
            (board, true) => Position { board, ..before },
            (board, false) => {
                Position { rules, board: board.flipped(), perspective: mover.other() }
            }
        };
        Ok(after.swept_if_over())
    }

    /// Plays like [`Position::play`], but one seed at a time, telling `emit` each event in order.
    pub fn play_by_seed(
        self,
        rules: Ruleset,
        pit: Pit,
        mut emit: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        let before @ Position { rules, .. } = self.under(rules);
        let mover = before.check(pit)?;
        let (mut counts, from) = (before.counts(), Hole::of(mover, pit));
        let again = rules.sow_by_seed(&mut counts, from, &mut emit);
        let sown = Position::unswept(rules, counts, if again { mover } else { mover.other() });
        let after = sown.swept_if_over();
        if after.is_over() {
            for (from, seeds) in Hole::all().zip(counts) {
                if from.pit().is_some() && seeds > 0 {
                    emit(match rules.forfeits(sown.board) {
                        true => Event::Forfeit { from, seeds },
                        false => Event::Sweep { from, seeds },
                    });
                }
            }
        } else if again {
            emit(Event::ExtraTurn);
        }
        Ok(after)
    }
}
