//! The rules of Oware, by the Abapa tournament rules, and of Ouri. Like Kalah's, they are written twice: packed,
//! for speed, and seed by seed, for showing a move.
//!
//! A position cannot know that it has come back, so that ending belongs to `game::Record`.

use super::board::{STORE_SHIFT, count};
use super::{Board, Event, HOLES, Hole, MAX_SEEDS, Moves, PITS, Pit, Rule, Ruleset};

/// A store that holds this many ends the game.
pub const WINNING_STORE: u8 = 25;

/// The pits that may be played.
#[inline(always)]
pub(super) fn moves(board: Board, rules: Ruleset) -> Moves {
    match rules.has(Rule::SinglesWait) {
        true => board.oware_moves().preferring(Moves::reaching_128(board.mine + 126 * EACH_PIT)),
        false => board.oware_moves(),
    }
}

/// Sows a legal pit one seed at a time and makes its captures, telling `emit` each event. Tells whether
/// the mover plays again.
pub(super) fn sow_by_seed(
    counts: &mut [u8; HOLES],
    from: Hole,
    rules: Ruleset,
    emit: &mut dyn FnMut(Event),
) -> bool {
    let (mover, opponent) = (from.side(), from.side().other());
    let mut in_hand = core::mem::take(&mut counts[from.index()]);
    emit(Event::Lift { from, seeds: in_hand });
    let mut hole = from;
    while in_hand > 0 {
        hole = hole.next(mover);
        if hole != from && hole.pit().is_some() {
            (counts[hole.index()], in_hand) = (counts[hole.index()] + 1, in_hand - 1);
            emit(Event::Drop(hole));
        }
    }
    if hole.side() == mover {
        return false;
    }

    let row = Hole::of(opponent, Pit::ALL[0]).index();
    let (mut first, last) = (hole.index() + 1, hole.index());
    while first > row && matches!(counts[first - 1], 2 | 3) {
        first -= 1;
    }
    let is_grand_slam =
        (row..row + PITS).all(|index| (first..=last).contains(&index) || counts[index] == 0);
    if is_grand_slam && !rules.has(Rule::GrandSlamCaptures) {
        emit(Event::GrandSlam);
        return false;
    }
    for index in (first..=last).rev() {
        let seeds = core::mem::take(&mut counts[index]);
        counts[Hole::store(mover).index()] += seeds;
        emit(Event::Take { from: Hole::of(opponent, Pit::ALL[index - row]), seeds });
    }
    is_grand_slam
}

/// The pits that a lap sows: all but the one that was emptied.
const LAP: usize = 2 * PITS - 1;
const EACH_PIT: u64 = 0x0101_0101_0101;

/// What a sowing adds to each word, the emptying of the pit included.
#[derive(Clone, Copy)]
struct Sowing {
    delta: Board,
    /// The top bit of each byte of the opponent's word, up to the one that the last seed falls in.
    /// It is 0 if that seed falls in the sower's row.
    reach: u64,
}

/// By the pit, and then by its seeds.
static SOWINGS: [[Sowing; MAX_SEEDS as usize + 1]; PITS] = {
    let mut table = [[Sowing { delta: Board { mine: 0, theirs: 0 }, reach: 0 }; _]; _];
    let mut cell = PITS;
    while cell < PITS * table[0].len() {
        let (pit, seeds) = (cell % PITS, cell / PITS);
        let Board { mine, theirs } = table[pit][seeds - 1].delta;
        let mine = mine.wrapping_sub(1 << (8 * pit));
        table[pit][seeds] = match (pit + 1 + (seeds - 1) % LAP) % (2 * PITS) {
            last @ 0..PITS => Sowing {
                delta: Board { mine: mine.wrapping_add(1 << (8 * last)), theirs },
                reach: 0,
            },
            last => Sowing {
                delta: Board { mine, theirs: theirs + (1 << (8 * (last - PITS))) },
                reach: (0x80 * EACH_PIT) >> (8 * (LAP - last)),
            },
        };
        cell += 1;
    }
    table
};

impl Board {
    /// Whether either store holds enough to end a game of Oware.
    #[inline(always)]
    pub const fn has_winning_store(self) -> bool {
        (count(self.mine, PITS) >= WINNING_STORE) | (count(self.theirs, PITS) >= WINNING_STORE)
    }

    /// The pits that hold seeds or, if the opponent's row is empty, those that feed it.
    #[inline(always)]
    pub fn oware_moves(self) -> Moves {
        // Each byte is 128 less the seeds that its pit needs to reach the other row.
        const TO_FEED: u64 = 0x7f7e_7d7c_7b7a;
        if self.rows().theirs == 0 {
            Moves::reaching_128(self.mine + TO_FEED)
        } else {
            self.moves()
        }
    }

    /// Sows a legal pit and makes its captures. Gives the board, neither flipped nor swept, and whether the
    /// mover plays again.
    #[inline(always)]
    pub fn sow_oware(self, pit: usize, grand_slam_captures: bool) -> (Board, bool) {
        let Sowing { delta, reach } = SOWINGS[pit][usize::from(count(self.mine, pit))];
        let (mine, theirs) = (self.mine.wrapping_add(delta.mine), self.theirs + delta.theirs);
        // A pit stops the run of captures unless it holds 2 or 3.
        let stops = (((theirs & (0x7e * EACH_PIT)) ^ (2 * EACH_PIT)) + 0x7f * EACH_PIT) & reach;
        let run = reach & (u64::MAX << (u64::BITS - stops.leading_zeros()));
        let taken = theirs & ((run >> 7) * 3);
        let is_grand_slam = taken == theirs & (0xff * EACH_PIT);
        let taken =
            Board { mine: if is_grand_slam & !grand_slam_captures { 0 } else { taken }, theirs: 0 };
        let mine = mine + ((taken.in_row() as u64) << STORE_SHIFT);
        (Board { mine, theirs: theirs - taken.mine }, is_grand_slam & (taken.mine != 0))
    }
}
