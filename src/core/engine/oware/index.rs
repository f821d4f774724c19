//! Where each position stands in the endgame table: in order of the seeds in play, with no gaps.

use crate::rules::{Board, PITS};

/// The most seeds in play that any table holds.
pub const MAX_TABLE_SEEDS: usize = 14;
const RING: usize = 2 * PITS;

/// `WAYS[pits - 1][seeds]`: the ways to put fewer than `seeds` seeds in that many pits. The rows
/// are 32 long so that a mask replaces the bounds check.
static WAYS: [[u32; 32]; RING] = {
    let mut ways = [[0; _]; _];
    let mut cell = RING;
    while cell < RING * (MAX_TABLE_SEEDS + 2) {
        let (pit, seeds) = (cell % RING, cell / RING);
        ways[pit][seeds] = ways[pit][seeds - 1] + if pit == 0 { 1 } else { ways[pit - 1][seeds] };
        cell += 1;
    }
    ways
};

/// The positions with fewer than this many seeds in play.
pub fn positions_below(seeds: usize) -> usize {
    WAYS[RING - 1][seeds] as usize
}

/// The stores are ignored.
#[inline(always)]
pub fn index(board: Board) -> usize {
    // Each byte of these is the sum of the pits up to it.
    let mine = board.mine.wrapping_mul(0x0101_0101_0101);
    let theirs = (board.theirs + (mine >> 40 & 0xff)).wrapping_mul(0x0101_0101_0101);
    let ways = |pit: usize, sums: u64| WAYS[pit][(sums >> (8 * (pit % PITS))) as usize % 32];
    (0..PITS).map(|pit| ways(pit, mine) + ways(PITS + pit, theirs)).sum::<u32>() as usize
}

/// The board at an index, which has `seeds` in play.
pub fn board(index: usize, seeds: usize) -> Board {
    let (mut rest, mut sum) = ((index - positions_below(seeds)) as u32, seeds);
    let mut words = [0; 2];
    for pit in (1..RING).rev() {
        let with_this_pit = sum;
        while WAYS[pit - 1][sum % 32] > rest {
            sum -= 1;
        }
        rest -= WAYS[pit - 1][sum % 32];
        words[pit / PITS] |= ((with_this_pit - sum) as u64) << (8 * (pit % PITS));
    }
    Board { mine: words[0] | sum as u64, theirs: words[1] }
}

/// The board at the next index, if that has as many seeds. The first pit after pit 1 that holds
/// seeds passes one to the pit before it, and all of pit 1's seeds move there too.
#[inline(always)]
pub fn next(board: Board) -> Board {
    let ring = u128::from(board.mine) | u128::from(board.theirs) << 48;
    let (first, rest) = (ring & 0xff, ring & !0xff);
    let shift = rest.trailing_zeros() & !7;
    let ring = rest - (1 << shift) + ((first + 1) << (shift - 8));
    Board { mine: ring as u64, theirs: (ring >> 48) as u64 }.rows()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_and_boards_match_one_to_one() {
        assert_eq!(positions_below(MAX_TABLE_SEEDS + 1), 9_657_700);
        for seeds in 0..=MAX_TABLE_SEEDS {
            let layer = positions_below(seeds)..positions_below(seeds + 1);
            for at in layer.clone().step_by(1 + layer.len() / 2000) {
                let found = board(at, seeds);
                assert_eq!((index(found), found.in_play()), (at, seeds as i32));
                assert!(at + 1 == layer.end || next(found) == board(at + 1, seeds));
            }
        }
    }
}
