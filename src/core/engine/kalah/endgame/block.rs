//! Fills the entries of the positions whose rows hold two given totals, whichever of them is to move.

use super::super::games::{Game, with_game};
use super::super::word::Word;
use super::entries::Endgames;
use super::index::{first_row, index, next_row};
use super::row::PreparedRow;
use crate::engine::processor::at_full_speed;
use crate::rules::{Board, Moves, Ruleset, Variant};

/// The rows that are prepared at a time. They and the entries that they touch stay in the cache.
const BATCH: usize = 64;

pub struct Block {
    rules: Ruleset,
    in_play: i32,
    /// The rows of the side with fewer seeds that are being paired with every row of the other.
    batch: [PreparedRow; BATCH],
    batch_length: usize,
    /// The row that they face now, and how many of them it has faced.
    fuller: u64,
    done: usize,
}

impl Block {
    /// The positions of `in_play` seeds, of which one side has `fewer`, and the other at least as many.
    pub fn new(rules: Ruleset, in_play: i32, fewer: i32) -> Block {
        let batch = [PreparedRow::default(); _];
        let mut block = Block { rules, in_play, batch, batch_length: 0, fuller: 0, done: 0 };
        block.begin_batch(first_row(fewer));
        block
    }

    /// Works while `budget` lasts, and tells whether the block is done. A pair of rows costs one node.
    pub fn fill(&mut self, entries: &Endgames<impl Word>, budget: &mut u32) -> bool {
        while *budget > 0 {
            if at_full_speed(
                #[inline(always)]
                || self.fill_row(entries, budget),
            ) && !self.advance()
            {
                return true;
            }
        }
        false
    }

    /// Fills the entries of the fuller row facing each row of the batch, and tells whether that is done.
    #[inline(always)]
    fn fill_row(&mut self, entries: &Endgames<impl Word>, budget: &mut u32) -> bool {
        let (batch, first) = (&self.batch[..self.batch_length], self.batch[0].place);
        let fuller = PreparedRow::new(self.fuller, first.seeds, self.rules);
        // Rows of equal totals stop where their pairs would repeat.
        let end = match fuller.place.seeds == first.seeds {
            true => batch.len().min((fuller.place.rank - first.rank) as usize + 1),
            false => batch.len(),
        };
        let count = (end - self.done).min(*budget as usize);
        for other in &batch[self.done..][..count] {
            self.fill_entry(entries, &fuller, other);
            if first.seeds > 0 {
                self.fill_entry(entries, other, &fuller);
            }
        }
        *budget -= count as u32;
        self.done += count;
        self.done == end
    }

    #[inline(always)]
    fn fill_entry(&self, entries: &Endgames<impl Word>, mover: &PreparedRow, far: &PreparedRow) {
        let (mut share, mut left) = (0, mover.pits);
        if mover.is_plain && far.is_plain && self.rules.variant() != Variant::Avalanche {
            (share, left) =
                (mover.share(far, self.in_play, |index| entries.get(index)), mover.long_moves);
        }
        if left != 0 {
            let moves = Board { mine: left, theirs: 0 }.moves();
            share = share.max(best_share(
                self.rules,
                entries,
                Board { mine: mover.pits, theirs: far.pits },
                moves,
            ));
        }
        entries.set(mover.place.facing(far.place), share);
    }

    /// Moves on to the next fuller row or else the next batch, and tells whether there is one.
    fn advance(&mut self) -> bool {
        self.done = 0;
        if let Some(fuller) = next_row(self.fuller) {
            self.fuller = fuller;
            return true;
        }
        next_row(self.batch[self.batch_length - 1].pits)
            .map(|first| self.begin_batch(first))
            .is_some()
    }

    fn begin_batch(&mut self, first: u64) {
        let fewer = Board { mine: first, theirs: 0 }.in_row();
        let more = self.in_play - fewer;
        let rows = core::iter::successors(Some(first), |&row| next_row(row));
        self.batch_length = 0;
        for (prepared, row) in self.batch.iter_mut().zip(rows) {
            *prepared = PreparedRow::new(row, more as usize, self.rules);
            self.batch_length += 1;
        }
        self.fuller = if more == fewer { first } else { first_row(more) };
    }
}

/// The mover's share by the best of `moves`, each played out, which is slow but takes any position.
pub fn best_share(
    rules: Ruleset,
    entries: &Endgames<impl Word>,
    board: Board,
    moves: Moves,
) -> i32 {
    with_game!(rules, game => {
        let share = |pit| match game.play(board, pit) {
            child if child.over => child.gain,
            child if child.again => child.gain + entries.get(index(child.board)),
            child => board.in_play() - entries.get(index(child.board)),
        };
        moves.map(share).fold(0, i32::max)
    })
}
