//! A tiny neural network that scores a position with additions alone.
//!
//! Each side picks seven rows of weights: one by the count in each pit, and one by a number that goes with its row.
//! Their sums are 32 units, cut off at zero. Half count for the score and half against it. The weights are so small
//! that seven add up within a byte, and the second side's are kept negated, so a unit is one saturating subtraction.

#[cfg(any(test, not(any(target_arch = "x86_64", target_feature = "simd128"))))]
mod plain;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
mod vector;

#[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
use plain::total;
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
use vector::total;

use super::moves::Child;
use crate::rules::{Board, PITS};

pub const UNITS: usize = 32;
/// Rows for one side: 16 counts for each pit, then 32 numbers.
pub const ROWS: usize = 128;
/// A larger number picks this one's row.
pub const MAX_NUMBER: i32 = 31;
/// A weight is at most this either way, and is stored with this added.
pub const MAX_WEIGHT: u8 = 18;
const INPUTS: usize = PITS + 1;
const WORDS: usize = UNITS / 8;

pub static KALAH_ORDER: Order = Order::new(include_bytes!("../../../../../assets/order.bin"));
pub static AVALANCHE_ORDER: Order =
    Order::new(include_bytes!("../../../../../assets/order-avalanche.bin"));
pub static AVALANCHE_VALUE: Net =
    Net::new(include_bytes!("../../../../../assets/value-avalanche.bin"));
pub static KALAH_VALUE: Net = Net::new(include_bytes!("../../../../../assets/value.bin"));
/// The score that stands for one seed.
pub const ONE_SEED: i32 = 16;

#[repr(align(64))]
pub struct Net([[[u64; WORDS]; ROWS]; 2]);

/// Which move is cheapest to prove: a network for after a move that passes the turn, and one for an extra turn.
pub struct Order([Net; 2]);

impl Order {
    const fn new(bytes: &[u8]) -> Order {
        Order([Net::new(bytes), Net::new(bytes.split_at(size_of::<Net>()).1)])
    }

    /// The networks' numbers are the seeds that each side needs after the move.
    #[inline(always)]
    pub fn score(&self, child: Child, need: i32, in_play: i32) -> i32 {
        let (mine, theirs) = child.needs(need, in_play);
        self.0[usize::from(child.again)].score(child.board, mine, theirs)
    }
}

/// The rows that a side's pits and number pick.
#[inline(always)]
pub fn inputs(row: u64, number: i32) -> [usize; INPUTS] {
    let large = (row + 0x7070_7070_7070) & 0x8080_8080_8080;
    let capped = row | (large - (large >> 7));
    let pit = |pit: usize| 16 * pit + (capped >> (8 * pit)) as usize % 16;
    [
        pit(0),
        pit(1),
        pit(2),
        pit(3),
        pit(4),
        pit(5),
        16 * PITS + (number as usize).min(MAX_NUMBER as usize),
    ]
}

impl Net {
    const fn new(bytes: &[u8]) -> Net {
        const MOST: u64 = u64::from_le_bytes([2 * MAX_WEIGHT; 8]);
        let (words, _) = bytes.as_chunks();
        let (mut net, mut at) = ([[[0; WORDS]; ROWS]; 2], 0);
        while at < ROWS * WORDS {
            net[0][at / WORDS][at % WORDS] = u64::from_le_bytes(words[at]);
            net[1][at / WORDS][at % WORDS] = MOST - u64::from_le_bytes(words[ROWS * WORDS + at]);
            at += 1;
        }
        Net(net)
    }

    /// How many more of the seeds in play the mover will get than the opponent, by a network that was fitted to that.
    /// Its numbers are the seeds in each row.
    #[inline(always)]
    pub fn value(&self, board: Board) -> i32 {
        let (mine, theirs) = (board.in_row(), board.flipped().in_row());
        let all = (mine + theirs) * ONE_SEED;
        self.score(board, mine, theirs).min(all).max(-all)
    }

    #[inline(always)]
    fn score(&self, board: Board, mine: i32, theirs: i32) -> i32 {
        total(self.rows(0, board.mine, mine), self.rows(1, board.theirs, theirs))
    }

    /// Written out, since a build for size would leave a loop here.
    #[inline(always)]
    fn rows(&self, side: usize, row: u64, number: i32) -> [&[u64; WORDS]; INPUTS] {
        let (rows, [a, b, c, d, e, f, g]) = (&self.0[side], inputs(row, number));
        [&rows[a], &rows[b], &rows[c], &rows[d], &rows[e], &rows[f], &rows[g]]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score_by_unit(weights: &[u8], rows: [[usize; INPUTS]; 2]) -> i32 {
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
    fn vectors_and_words_give_the_score_of_one_unit_at_a_time_even_at_the_limits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for least in [0, MAX_WEIGHT, 2 * MAX_WEIGHT - 1] {
            let weights: Vec<u8> =
                (0..size_of::<Net>()).map(|_| rng.u8(least..=2 * MAX_WEIGHT)).collect();
            let net = Net::new(&weights);
            for _ in 0..200 {
                let [mine, theirs] = [(); 2].map(|()| rng.u64(..) & 0x1f07_0f03_3f01);
                let rows = [inputs(mine, 3), inputs(theirs, 40)];
                let score = score_by_unit(&weights, rows);
                assert_eq!(net.score(Board { mine, theirs }, 3, 40), score);
                assert_eq!(plain::total(net.rows(0, mine, 3), net.rows(1, theirs, 40)), score);
            }
        }
    }

    #[test]
    fn large_counts_share_the_last_row() {
        assert_eq!(inputs(0x4810_0f0e_0100, 72), [0, 17, 46, 63, 79, 95, 127]);
    }
}
