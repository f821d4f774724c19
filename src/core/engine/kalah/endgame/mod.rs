//! The endgame table: the mover's share of every position with few seeds in play, in four bits.
//!
//! It is built in layers, one for each number of seeds in play, and each entry needs only earlier
//! ones: a move either stores a seed, and so leads to a finished layer, or carries seeds along the
//! sower's row, which lowers that row's rank.

mod index;
mod row;

pub use index::positions;

use super::moves::Child;
use super::transposition::Shares;
use crate::rules::Board;
use index::{MAX_TABLE_SEEDS, first_row, index, next_row};
use row::PreparedRow;

/// A share is counted up to this. Past it, an entry says "at least", for either side.
const MAX_SHARE: i32 = 15;
const PER_WORD: usize = 16;
/// The rows that are prepared at a time. They and the entries that they touch stay in the cache.
const BATCH: usize = 64;

#[inline(always)]
fn entry(words: &[u64], index: usize) -> i32 {
    (words[index / PER_WORD] >> (index % PER_WORD * 4)) as i32 & MAX_SHARE
}

/// How far the table has got. The entries themselves are at the start of the engine's memory.
pub struct EndgameTable {
    words: usize,
    /// The most seeds in play that it may hold.
    capacity: i32,
    /// Every position of up to this many seeds is there.
    seeds: i32,
    empty_capture: bool,
    /// The rows of the side with fewer seeds that are being paired with every row of the other.
    batch: [PreparedRow; BATCH],
    batch_length: usize,
    /// The row that they face now, and how many of them it has faced.
    fuller: u64,
    done: usize,
    /// The nodes that proofs have searched under this rule, which decide when a layer is worth
    /// building.
    pub proof_nodes: u32,
}

impl EndgameTable {
    /// The largest table that leaves a fifth of `memory` words free, with nothing built.
    pub fn new(memory: usize) -> EndgameTable {
        let words = |seeds| positions(seeds).div_ceil(PER_WORD);
        let fits = |&seeds: &i32| words(seeds) <= memory / 5 * 4;
        let capacity = (1..=MAX_TABLE_SEEDS as i32).rev().find(fits).unwrap_or(1);
        EndgameTable::empty(words(capacity), capacity, false)
    }

    fn empty(words: usize, capacity: i32, empty_capture: bool) -> EndgameTable {
        let mut table = EndgameTable {
            words,
            capacity,
            seeds: 1,
            empty_capture,
            batch: [PreparedRow::default(); _],
            batch_length: 0,
            fuller: 0,
            done: 0,
            proof_nodes: 0,
        };
        table.begin_batch(first_row(1));
        table
    }

    pub fn words(&self) -> usize {
        self.words
    }

    /// The most seeds in play that can be looked up.
    pub fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The most seeds in play that it will hold when it is complete.
    pub fn capacity(&self) -> i32 {
        self.capacity
    }

    pub fn is_complete(&self) -> bool {
        self.seeds >= self.capacity
    }

    pub fn limit(&mut self, seeds: i32) {
        self.capacity = self.capacity.min(seeds);
    }

    /// Starts again, if what is built is for the other rule.
    pub fn set_capture_rule(&mut self, empty_capture: bool) {
        if empty_capture != self.empty_capture {
            *self = EndgameTable::empty(self.words, self.capacity, empty_capture);
        }
    }

    /// Builds up to `seeds` in play, or as far as fits, and tells whether that is done.
    pub fn build(
        &mut self,
        words: &mut [u64],
        empty_capture: bool,
        seeds: i32,
        budget: &mut u32,
    ) -> bool {
        self.set_capture_rule(empty_capture);
        while self.seeds < seeds.min(self.capacity) {
            if *budget == 0 {
                return false;
            }
            self.fill_row(words, budget);
        }
        true
    }

    /// Fills the entries of the fuller row facing each row of the batch, from both sides. A pair of
    /// rows costs one node.
    fn fill_row(&mut self, words: &mut [u64], budget: &mut u32) {
        let (batch, first) = (&self.batch[..self.batch_length], self.batch[0].place);
        let fuller = PreparedRow::new(self.fuller, first.seeds, self.empty_capture);
        // Rows of equal totals stop where their pairs would repeat.
        let end = match fuller.place.seeds == first.seeds {
            true => batch.len().min((fuller.place.rank - first.rank) as usize + 1),
            false => batch.len(),
        };
        let count = (end - self.done).min(*budget as usize);
        for other in &batch[self.done..][..count] {
            self.fill_entry(words, &fuller, other);
            self.fill_entry(words, other, &fuller);
        }
        *budget -= count as u32;
        self.done += count;
        if self.done == end {
            self.advance();
        }
    }

    #[inline(always)]
    fn fill_entry(&self, words: &mut [u64], mover: &PreparedRow, far: &PreparedRow) {
        let in_play = self.seeds + 1;
        let share = if mover.is_plain && far.is_plain {
            mover.share(far, in_play, |index| entry(words, index))
        } else {
            best_share(words, Board { mine: mover.pits, theirs: far.pits }, self.empty_capture)
        };
        let share = share.max(in_play - MAX_SHARE).min(MAX_SHARE);
        let index = mover.place.facing(far.place);
        let (word, shift) = (&mut words[index / PER_WORD], index % PER_WORD * 4);
        *word = *word & !(15 << shift) | (share as u64) << shift;
    }

    /// Moves on to the next fuller row, or else the next batch, block or layer.
    fn advance(&mut self) {
        self.done = 0;
        if let Some(fuller) = next_row(self.fuller) {
            return self.fuller = fuller;
        }
        let last = &self.batch[self.batch_length - 1];
        let fewer = last.place.seeds as i32;
        match next_row(last.pits) {
            Some(first) => self.begin_batch(first),
            None if 2 * fewer < self.seeds => self.begin_batch(first_row(fewer + 1)),
            None => {
                self.seeds += 1;
                self.begin_batch(first_row(1));
            }
        }
    }

    fn begin_batch(&mut self, first: u64) {
        let fewer = Board { mine: first, theirs: 0 }.in_row();
        let more = self.seeds + 1 - fewer;
        let rows = core::iter::successors(Some(first), |&row| next_row(row));
        self.batch_length = 0;
        for (prepared, row) in self.batch.iter_mut().zip(rows) {
            *prepared = PreparedRow::new(row, more as usize, self.empty_capture);
            self.batch_length += 1;
        }
        (self.fuller, self.done) = (if more == fewer { first } else { first_row(more) }, 0);
    }
}

/// The mover's share by playing each move out, which is slow but takes any position.
fn best_share(words: &[u64], board: Board, empty_capture: bool) -> i32 {
    let share = |pit| match Child::of(board, pit, empty_capture) {
        child if child.over => child.gain,
        child if child.again => child.gain + entry(words, index(child.board)),
        child => board.in_play() - entry(words, index(child.board)),
    };
    board.moves().map(share).fold(0, i32::max)
}

/// The shares of an unfinished position that the table holds.
#[inline(always)]
pub fn shares(words: &[u64], board: Board, in_play: i32) -> Shares {
    let mine = entry(words, index(board));
    let theirs = in_play - mine;
    let capped = |share: i32| share == MAX_SHARE && in_play > MAX_SHARE;
    Shares {
        mine: if capped(theirs) { 0 } else { mine },
        theirs: if capped(mine) { 0 } else { theirs },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every unfinished position with up to so many seeds in play.
    fn boards(seeds: i32) -> impl Iterator<Item = Board> {
        let rows = |seeds| std::iter::successors(Some(first_row(seeds)), |&row| next_row(row));
        let rows_up_to = move |most| (1..=most).flat_map(rows);
        rows_up_to(seeds).flat_map(move |mine| {
            let left = seeds - Board { mine, theirs: 0 }.in_row();
            rows_up_to(left).map(move |theirs| Board { mine, theirs })
        })
    }

    #[test]
    fn every_position_has_an_index_of_its_own() {
        let mut visits = vec![0; positions(9)];
        boards(9).for_each(|board| visits[index(board)] += 1);
        assert!(visits.iter().all(|&visits| visits == 1));
    }

    #[test]
    fn each_entry_is_the_best_that_its_moves_lead_to() {
        let mut words = vec![0; 1 << 18];
        let mut table = EndgameTable::new(words.len());
        for (empty_capture, slice) in [(false, u32::MAX), (true, 37)] {
            while !table.build(&mut words, empty_capture, 12, &mut { slice }) {}
            for board in boards(12) {
                assert_eq!(best_share(&words, board, empty_capture), entry(&words, index(board)));
            }
        }
    }

    #[test]
    fn a_share_at_the_cap_promises_nothing_to_the_other_side() {
        let board = Board { mine: first_row(1), theirs: first_row(1) };
        for (stored, in_play, mine, theirs) in
            [(15, 15, 15, 0), (15, 17, 15, 0), (14, 17, 14, 3), (2, 17, 0, 15)]
        {
            let words = [stored * 0x1111_1111_1111_1111; 4];
            assert_eq!(shares(&words, board, in_play), Shares { mine, theirs });
        }
    }
}
