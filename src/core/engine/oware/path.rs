//! The positions that led to the one being searched, to see when one comes back.

use super::game::bucket;
use crate::rules::{Board, MAX_MOVES};

/// Room for a whole game, for a best line after it, and for the deepest search after that.
const CAPACITY: usize = MAX_MOVES + 2 * 256;
const SLOTS: usize = 2048;

pub struct Path {
    boards: [Board; CAPACITY],
    length: usize,
    /// How many of the boards hash to each slot. Most slots hold 0, which saves looking further.
    counts: [u16; SLOTS],
}

impl Path {
    pub fn new() -> Path {
        Path { boards: [Board::default(); _], length: 0, counts: [0; _] }
    }

    #[inline(always)]
    pub fn push(&mut self, board: Board) {
        self.boards[self.length] = board;
        self.length += 1;
        self.counts[slot(board)] += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        self.length -= 1;
        self.counts[slot(self.boards[self.length])] -= 1;
    }

    pub fn clear(&mut self) {
        while self.length > 0 {
            self.pop();
        }
    }

    /// Whether `board`, as the next position, has been seen before with the same side to move.
    #[inline(always)]
    pub fn repeats(&self, board: Board) -> bool {
        let same_side = self.boards[..self.length].iter().rev().skip(1).step_by(2);
        self.counts[slot(board)] > 0 && same_side.into_iter().any(|&seen| seen == board)
    }
}

#[inline(always)]
fn slot(board: Board) -> usize {
    bucket(board.mixed(), SLOTS)
}
