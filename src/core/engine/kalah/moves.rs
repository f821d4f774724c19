//! Moves as the searches see them: on a board without stores, in a list that fits one word.

use crate::rules::{Board, Pit};
use core::hint::select_unpredictable as select;

/// What a sowing leads to.
#[derive(Clone, Copy, Default)]
pub struct Child {
    /// The rows, as whoever moves next sees them.
    pub board: Board,
    /// The seeds that the sower stored, with the sweep if the game ended.
    pub gain: i32,
    /// Whether the sower has an extra turn.
    pub again: bool,
    /// Whether the game has ended.
    pub over: bool,
}

impl Child {
    /// From the board as the sower left it. If the game is `over`, the sower also gets the `swept` seeds.
    #[inline(always)]
    pub fn new(sown: Board, again: bool, over: bool, swept: i32) -> Child {
        let (rows, gain) = (sown.rows(), sown.stored() + if over { swept } else { 0 });
        let swap = select(again, 0, rows.mine ^ rows.theirs);
        let board = Board { mine: rows.mine ^ swap, theirs: rows.theirs ^ swap };
        Child { board, gain, again, over }
    }

    /// The next mover's target, when the sower needs `need` of the `in_play` seeds. After an extra
    /// turn it is what the sower still lacks. Otherwise it is what the opponent must store to leave
    /// the sower short.
    #[inline(always)]
    pub fn need(self, need: i32, in_play: i32) -> i32 {
        select(self.again, need - self.gain, in_play - need + 1)
    }

    /// What the next mover must store, and what the other side must to stop them.
    #[inline(always)]
    pub fn needs(self, need: i32, in_play: i32) -> (i32, i32) {
        let mine = self.need(need, in_play);
        (mine, in_play - self.gain + 1 - mine)
    }
}

/// Pits in the order to try them. Each takes four bits: its index, and a top bit that is always
/// set.
#[derive(Clone, Copy, Default)]
pub struct MoveQueue(u32);

impl MoveQueue {
    pub fn only(pit: usize) -> MoveQueue {
        MoveQueue(8 | pit as u32)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Takes the first pit of a queue that is not empty.
    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        let first = self.0 & 7;
        self.0 >>= 4;
        first as usize
    }

    pub fn pits(self) -> usize {
        (self.0 & 0x88_8888).count_ones() as usize
    }

    /// Puts a pit behind the others.
    pub fn push(&mut self, pit: usize) {
        self.0 |= MoveQueue::only(pit).0 << (4 * self.pits());
    }
}

/// Sorts pits into a queue as they come, without a branch: the scores sit in lanes of one word,
/// so that one subtraction counts those that are higher.
#[derive(Default)]
pub struct MoveSorter {
    scores: u64,
    queue: u32,
}

impl MoveSorter {
    /// Five lanes of twelve bits. The sixth score is never compared with a later one.
    const LANES: u64 = 0x001_001_001_001_001;

    /// Adds a pit behind those that score as much or more. Scores count up to 1,000 either way.
    #[inline(always)]
    pub fn add(&mut self, pit: usize, score: i32) {
        let score = (score.clamp(-1000, 1000) + 1024) as u64;
        let ahead = ((self.scores | Self::LANES << 11) - score * Self::LANES) >> 11 & Self::LANES;
        let shift = 4 * (ahead.wrapping_mul(Self::LANES) >> 48 & 7);
        let behind = self.queue >> shift << shift;
        self.queue = (self.queue ^ behind) | (8 | pit as u32) << shift | behind << 4;
        self.scores = self.scores << 12 | score;
    }

    #[inline(always)]
    pub fn queue(self) -> MoveQueue {
        MoveQueue(self.queue)
    }
}

/// A set of pits, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PitSet(pub u8);

impl PitSet {
    pub fn only(pit: Pit) -> PitSet {
        PitSet(1 << pit.index())
    }

    pub fn with(self, pit: Pit) -> PitSet {
        PitSet(self.0 | PitSet::only(pit).0)
    }

    pub fn without(self, pit: Pit) -> PitSet {
        PitSet(self.0 & !PitSet::only(pit).0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Pit> {
        Pit::ALL.into_iter().filter(move |pit| self.0 >> pit.index() & 1 != 0)
    }

    /// One of the pits at random.
    pub fn pick(self, rng: &mut fastrand::Rng) -> Option<Pit> {
        self.iter().nth(rng.u32(..self.0.count_ones().max(1)) as usize)
    }
}

impl FromIterator<Pit> for PitSet {
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> PitSet {
        pits.into_iter().fold(PitSet::default(), PitSet::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sorter_is_stable() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let scores: Vec<i32> =
                (0..rng.u8(..=6)).map(|_| rng.i32(-2..=2) * rng.i32(499..=500)).collect();
            let (mut sorter, mut sorted) = (MoveSorter::default(), Vec::from_iter(0..scores.len()));
            scores.iter().enumerate().for_each(|(pit, &score)| sorter.add(pit, score));
            sorted.sort_by_key(|&pit| -scores[pit]);
            let mut queue = sorter.queue();
            assert!(core::iter::from_fn(|| (!queue.is_empty()).then(|| queue.pop())).eq(sorted));
        }
    }
}
