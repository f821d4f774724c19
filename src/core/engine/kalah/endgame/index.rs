//! Where each position stands in the endgame table.
//!
//! Positions are grouped in blocks by the totals of their two rows. Within a block they are in
//! order of the mover's row, and then of the other, which may be empty: under one house rule the game then goes on.

use crate::rules::{Board, PITS};

/// The most seeds in play that any table holds. Thirty take 11 GB.
pub const MAX_TABLE_SEEDS: usize = if usize::BITS < 64 { 20 } else { 30 };
/// Blocks begin at a multiple of this, so that no word of the table is written by two threads.
const ALIGNMENT: usize = 16;
/// Totals index tables of this size, so that a mask replaces the bounds check.
const TOTALS: usize = 32;

/// `ROWS[pits - 1][seeds]`: the ways to put fewer than `seeds` seeds in that many pits.
static ROWS: [[u32; TOTALS]; PITS] = {
    let mut rows = [[0; TOTALS]; PITS];
    let mut cell = 0;
    while cell < PITS * TOTALS {
        let (pit, seeds) = (cell / TOTALS, cell % TOTALS);
        if seeds > 0 {
            rows[pit][seeds] =
                rows[pit][seeds - 1] + if pit == 0 { 1 } else { rows[pit - 1][seeds] };
        }
        cell += 1;
    }
    rows
};

/// The rows of exactly this many seeds.
pub const fn rows_of(seeds: usize) -> usize {
    ROWS[PITS - 2][(seeds + 1) % TOTALS] as usize
}

/// `BLOCKS[in play][in the mover's row]`: where those positions begin.
static BLOCKS: [[usize; TOTALS]; TOTALS] = {
    let mut blocks = [[0; TOTALS]; TOTALS];
    let (mut seeds, mut next) = (0, 0usize);
    while seeds <= MAX_TABLE_SEEDS + 1 {
        let mut mine = 1;
        while mine <= seeds {
            blocks[seeds][mine] = next;
            next += (rows_of(mine) * rows_of(seeds - mine)).next_multiple_of(ALIGNMENT);
            mine += 1;
        }
        seeds += 1;
    }
    blocks
};

/// The positions with at most this many seeds in play.
pub fn positions(seeds: i32) -> usize {
    BLOCKS[seeds as usize + 1][1]
}

/// A row's total, and its place among the rows of that total.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub seeds: usize,
    pub rank: u32,
}

impl Row {
    #[inline(always)]
    pub fn of(row: u64) -> Row {
        let sums = row.wrapping_mul(0x0101_0101_0101);
        let sum = |pit: usize| (sums >> (8 * pit)) as usize % TOTALS;
        let rank = ROWS[1][sum(1)] + ROWS[2][sum(2)] + ROWS[3][sum(3)] + ROWS[4][sum(4)];
        Row { seeds: sum(5), rank: rank + sum(0) as u32 }
    }

    /// The index of the position where this row moves.
    #[inline(always)]
    pub fn facing(self, theirs: Row) -> usize {
        let block = BLOCKS[(self.seeds + theirs.seeds) % TOTALS][self.seeds % TOTALS];
        block + self.rank as usize * rows_of(theirs.seeds) + theirs.rank as usize
    }
}

#[inline(always)]
pub fn index(board: Board) -> usize {
    Row::of(board.mine).facing(Row::of(board.theirs))
}

/// The row of rank 0: all in the pit next to the store.
pub const fn first_row(seeds: i32) -> u64 {
    (seeds as u64) << (8 * (PITS - 1))
}

/// The row of the next rank. The first pit after pit 1 that holds seeds passes one to the pit
/// before it, and all of pit 1's seeds move there too.
#[inline(always)]
pub fn next_row(row: u64) -> Option<u64> {
    let (first, rest) = (row & 0xff, row & !0xff);
    let shift = rest.trailing_zeros() & !7;
    (rest != 0).then(|| rest - (1 << shift) + ((first + 1) << (shift - 8)))
}
