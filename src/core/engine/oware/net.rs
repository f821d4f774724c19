//! A small neural network that judges the rows of Oware with additions alone.
//!
//! Each of the twelve pits picks a row of weights by its count. Their sums are 64 units, cut off at
//! zero. Half count for the score and half against it. Four units share a word, which is as fast in
//! WebAssembly as anywhere, and gives the same score everywhere.

use crate::rules::{Board, PITS};

pub const UNITS: usize = 64;
/// Larger counts share the last of a pit's rows.
const COUNTS: usize = 24;
pub const ROWS: usize = 2 * PITS * COUNTS;
/// The units' total for each point of the score. The weights are finer than the score needs, since
/// the rounding errors of some 400 of them add up.
pub const TOTAL_PER_POINT: i32 = 2;
/// A weight is a byte, stored with this added.
pub const ZERO: u8 = 128;

const WORDS: usize = UNITS / 4;
/// Four 16-bit lanes, each holding one.
const LANES: u64 = 0x0001_0001_0001_0001;

pub static BUILT_IN: Net = Net::new(include_bytes!("../../../../assets/oware.bin"));

#[repr(align(64))]
pub struct Net([[u64; WORDS]; ROWS]);

/// The rows of weights that a board picks.
#[inline(always)]
pub fn inputs(board: Board) -> [usize; 2 * PITS] {
    core::array::from_fn(|pit| {
        let word = if pit < PITS { board.mine } else { board.theirs };
        pit * COUNTS + usize::from((word >> (8 * (pit % PITS))) as u8).min(COUNTS - 1)
    })
}

impl Net {
    pub const fn new(weights: &[u8; ROWS * UNITS]) -> Net {
        let (mut net, mut index) = ([[0; WORDS]; ROWS], 0);
        while index < weights.len() {
            net[index / UNITS][index % UNITS / 4] |= (weights[index] as u64) << (16 * (index % 4));
            index += 1;
        }
        Net(net)
    }

    /// How many more of the seeds in play the mover should get than the opponent, as a score.
    pub fn score(&self, board: Board) -> i32 {
        // With this start, a lane's top bit is set exactly when its unit is not negative.
        let mut sums = [(0x8000 - 2 * PITS as u64 * ZERO as u64) * LANES; WORDS];
        for row in inputs(board) {
            for (sum, weights) in sums.iter_mut().zip(&self.0[row]) {
                *sum += weights;
            }
        }
        let total = |half: &[u64]| {
            let lanes: u64 = half.iter().map(|&sum| above_zero(sum)).sum();
            (lanes.wrapping_mul(LANES) >> 48) as i32
        };
        (total(&sums[..WORDS / 2]) - total(&sums[WORDS / 2..])) / TOTAL_PER_POINT
    }
}

#[inline(always)]
fn above_zero(sums: u64) -> u64 {
    let positive = sums & (0x8000 * LANES);
    sums & (positive - (positive >> 15))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packed_sums_equal_plain_ones_even_at_the_limits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for range in [0..=255, 0..=1, 254..=255] {
            let weights = core::array::from_fn(|index| {
                if index % UNITS < 40 { rng.u8(range.clone()) } else { rng.u8(..) }
            });
            let net = Net::new(&weights);
            for _ in 0..200 {
                let [mine, theirs] = [(); 2].map(|()| rng.u64(..) & 0x1f07_0f03_3f01);
                let board = Board { mine, theirs };
                let unit = |unit: usize| {
                    let weight = |row: usize| i32::from(weights[row * UNITS + unit]) - 128;
                    let sum: i32 = inputs(board).map(weight).iter().sum();
                    if unit < UNITS / 2 { sum.max(0) } else { -sum.max(0) }
                };
                assert_eq!(net.score(board), (0..UNITS).map(unit).sum::<i32>() / TOTAL_PER_POINT);
            }
        }
    }
}
