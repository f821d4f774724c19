//! A position, and the checked moves that lead from one to the next.

use super::{Board, HOLES, Hole, MAX_SEEDS, NotationError, PITS, Pit, Ruleset, Side, board};
use core::{cmp::Ordering, fmt};

/// The seeds in every hole, and who moves. A finished position has its rows swept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// Whose view `board` is. Always South once the game is over, so that equal positions are `==`.
    viewer: Side,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side has more seeds.
    Won(Side),
    /// Both have the same.
    Draw,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The pit holds no seeds.
    EmptyPit(Pit),
}

impl Position {
    /// The position with these counts, in the order of the notation. If a row is empty, the game
    /// is over and the other row is swept.
    pub fn new(counts: [u8; HOLES], to_move: Side) -> Result<Position, NotationError> {
        let total = counts.iter().map(|&count| u32::from(count)).sum();
        if total > u32::from(MAX_SEEDS) {
            return Err(NotationError::TooManySeeds(total));
        }
        Ok(Position::from_counts(counts, to_move))
    }

    pub(super) fn from_counts(counts: [u8; HOLES], to_move: Side) -> Position {
        let mut words = [0; 2];
        for (index, count) in counts.into_iter().enumerate() {
            words[index / (PITS + 1)] |= u64::from(count) << (8 * (index % (PITS + 1)));
        }
        let board = Board { mine: words[to_move.index()], theirs: words[to_move.other().index()] };
        Position::settled(board, to_move)
    }

    fn settled(board: Board, viewer: Side) -> Position {
        match viewer {
            _ if !board.is_over() => Position { board, viewer },
            Side::South => Position { board: board.swept(), viewer },
            Side::North => Position { board: board.swept().flipped(), viewer: Side::South },
        }
    }

    /// The packed board as the mover sees it, or as South does once the game is over.
    pub(crate) const fn board(self) -> Board {
        self.board
    }

    /// Who moves, or `None` when the game is over.
    pub const fn to_move(self) -> Option<Side> {
        if self.board.is_over() { None } else { Some(self.viewer) }
    }

    /// The seeds in a hole.
    pub fn seeds(self, hole: Hole) -> u8 {
        let word = if hole.side() == self.viewer { self.board.mine } else { self.board.theirs };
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
        self.board.is_over().then(|| match self.margin(Side::South).cmp(&0) {
            Ordering::Greater => Outcome::Won(Side::South),
            Ordering::Less => Outcome::Won(Side::North),
            Ordering::Equal => Outcome::Draw,
        })
    }

    /// The pits that may be played, in sowing order.
    pub fn legal_moves(self) -> impl Iterator<Item = Pit> + Clone {
        Pit::ALL.into_iter().filter(move |&pit| self.check(pit).is_ok())
    }

    /// The mover, if `pit` may be played.
    pub(super) fn check(self, pit: Pit) -> Result<Side, IllegalMove> {
        let mover = self.to_move().ok_or(IllegalMove::GameOver)?;
        match board::count(self.board.mine, pit.index()) {
            0 => Err(IllegalMove::EmptyPit(pit)),
            _ => Ok(mover),
        }
    }

    /// The position after one sowing.
    pub fn play(self, rules: Ruleset, pit: Pit) -> Result<Position, IllegalMove> {
        let mover = self.check(pit)?;
        Ok(match self.board.sow(pit.index(), rules.empty_capture()) {
            (board, true) => Position::settled(board, mover),
            (board, false) => Position::settled(board.flipped(), mover.other()),
        })
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            IllegalMove::GameOver => f.write_str("the game is over"),
            IllegalMove::EmptyPit(pit) => write!(f, "pit {pit} is empty"),
        }
    }
}

impl core::error::Error for IllegalMove {}
