//! A tiny neural network that scores a position with additions alone.
//!
//! Each side picks seven rows of weights: one by the count in each pit, and one by a number that
//! goes with its row. Their sums are 32 units, cut off at zero. Half count for the score and half
//! against it. The weights are so small that seven add up within a byte, eight units to a word,
//! which is as fast in WebAssembly as anywhere, and gives the same score everywhere.

use crate::rules::{Board, PITS};

pub const UNITS: usize = 32;
/// Rows for one side: 16 counts for each pit, then 32 numbers.
pub const ROWS: usize = 128;
/// A weight is at most this either way, and is stored with this added.
pub const MAX_WEIGHT: u8 = 18;
const INPUTS: usize = PITS + 1;
const WORDS: usize = UNITS / 8;

/// Which move is cheapest to prove: for after a move that passes the turn, then for an extra turn.
/// The numbers are the seeds that each side needs.
pub static ORDER: [Net; 2] = {
    let weights = include_bytes!("../../../../assets/order.bin");
    [Net::new(weights), Net::new(weights.split_at(size_of::<Net>()).1)]
};

/// How many more of the seeds in play the mover will get than the opponent, in parts of a seed.
/// The numbers are the seeds in each row.
pub static VALUE: Net = Net::new(include_bytes!("../../../../assets/value.bin"));
/// The score that stands for one seed.
pub const ONE_SEED: i32 = 16;

#[repr(align(64))]
pub struct Net([[[u64; WORDS]; ROWS]; 2]);

/// The rows that a side's pits and number pick.
#[inline(always)]
pub fn inputs(row: u64, number: i32) -> [usize; INPUTS] {
    let large = (row + 0x7070_7070_7070) & 0x8080_8080_8080;
    let capped = row | (large - (large >> 7));
    let pit = |pit: usize| 16 * pit + (capped >> (8 * pit)) as usize % 16;
    [pit(0), pit(1), pit(2), pit(3), pit(4), pit(5), 16 * PITS + (number as usize).min(31)]
}

/// Four 16-bit lanes, each holding one.
const LANES: u64 = 0x0001_0001_0001_0001;

impl Net {
    const fn new(bytes: &[u8]) -> Net {
        let (words, _) = bytes.as_chunks();
        let mut net = [[[0; WORDS]; ROWS]; 2];
        let mut word = 0;
        while word < 2 * ROWS * WORDS {
            let row = word / WORDS;
            net[row / ROWS][row % ROWS][word % WORDS] = u64::from_le_bytes(words[word]);
            word += 1;
        }
        Net(net)
    }

    #[inline(always)]
    pub fn score(&self, board: Board, mine: i32, theirs: i32) -> i32 {
        let [a, b, c, d] = self.sum(0, inputs(board.mine, mine));
        let [e, f, g, h] = self.sum(1, inputs(board.theirs, theirs));
        let total = |lanes: u64| (lanes.wrapping_mul(LANES) >> 48) as i32;
        total(units(a, e) + units(b, f)) - total(units(c, g) + units(d, h))
    }

    /// Written out, since a build for size would leave loops here.
    #[inline(always)]
    fn sum(&self, side: usize, [a, b, c, d, e, f, g]: [usize; INPUTS]) -> [u64; WORDS] {
        let rows = &self.0[side];
        let left = add(add(rows[a], rows[b]), add(rows[c], rows[d]));
        add(left, add(add(rows[e], rows[f]), rows[g]))
    }
}

#[inline(always)]
fn add([a, b, c, d]: [u64; WORDS], [e, f, g, h]: [u64; WORDS]) -> [u64; WORDS] {
    [a + e, b + f, c + g, d + h]
}

/// Joins eight bytes from each side into eight units, and adds those in pairs.
#[inline(always)]
fn units(mine: u64, theirs: u64) -> u64 {
    const BYTES: u64 = 0xff * LANES;
    above_zero((mine & BYTES) + (theirs & BYTES))
        + above_zero((mine >> 8 & BYTES) + (theirs >> 8 & BYTES))
}

#[inline(always)]
fn above_zero(sums: u64) -> u64 {
    const ZERO: u64 = 2 * INPUTS as u64 * MAX_WEIGHT as u64;
    let shifted = sums + (0x8000 - ZERO) * LANES;
    let positive = shifted & (0x8000 * LANES);
    shifted & (positive - (positive >> 15))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain_score(weights: &[u8], rows: [[usize; INPUTS]; 2]) -> i32 {
        let unit = |unit: usize| {
            let rows = (0..2).flat_map(|side| rows[side].map(|row| side * ROWS + row));
            let sum: i32 = rows
                .map(|row| i32::from(weights[row * UNITS + unit]) - i32::from(MAX_WEIGHT))
                .sum();
            if unit < UNITS / 2 { sum.max(0) } else { -sum.max(0) }
        };
        (0..UNITS).map(unit).sum()
    }

    #[test]
    fn packed_sums_equal_plain_ones_even_at_the_limits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for least in [0, MAX_WEIGHT, 2 * MAX_WEIGHT - 1] {
            let weights: Vec<u8> =
                (0..size_of::<Net>()).map(|_| rng.u8(least..=2 * MAX_WEIGHT)).collect();
            let net = Net::new(&weights);
            for _ in 0..200 {
                let [mine, theirs] = [(); 2].map(|()| rng.u64(..) & 0x1f07_0f03_3f01);
                let rows = [inputs(mine, 3), inputs(theirs, 40)];
                assert_eq!(net.score(Board { mine, theirs }, 3, 40), plain_score(&weights, rows));
            }
        }
    }

    #[test]
    fn large_counts_share_the_last_row() {
        assert_eq!(inputs(0x4810_0f0e_0100, 72), [0, 17, 46, 63, 79, 95, 127]);
    }
}
