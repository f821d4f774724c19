//! The transposition table of proofs. An entry holds its whole board, so a hit is never another
//! position's.

use super::game::bucket;
use crate::rules::Board;

/// The top byte of each word of a board is free, and holds that side's share.
const SHARE_SHIFT: u32 = 56;
const BOARD: u64 = (1 << SHARE_SHIFT) - 1;

/// How many of the seeds in play each side is sure to store.
#[derive(Clone, Copy, Default)]
pub struct Shares {
    pub mine: i32,
    pub theirs: i32,
}

pub struct ProofTable<'a> {
    /// Pairs of entries, the newer first. Replacing the older gives smaller proofs than keeping the
    /// one with more seeds.
    buckets: &'a mut [[[u64; 2]; 2]],
}

fn board_of([mine, theirs]: [u64; 2]) -> Board {
    Board { mine: mine & BOARD, theirs: theirs & BOARD }
}

impl<'a> ProofTable<'a> {
    pub fn new(words: &'a mut [u64]) -> ProofTable<'a> {
        ProofTable { buckets: words.as_chunks_mut().0.as_chunks_mut().0 }
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Shares {
        let pair = self.buckets.get(bucket(board.mixed(), self.buckets.len()));
        match pair.and_then(|pair| pair.iter().find(|&&entry| board_of(entry) == board)) {
            Some(entry) => {
                let [mine, theirs] = entry.map(|word| (word >> SHARE_SHIFT) as i32);
                Shares { mine, theirs }
            }
            None => Shares::default(),
        }
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board, shares: Shares) {
        let (old, index) = (self.get(board), bucket(board.mixed(), self.buckets.len()));
        let Some([newer, older]) = self.buckets.get_mut(index) else { return };
        let is_in_older = board_of(*older) == board;
        if !is_in_older && board_of(*newer) != board {
            *older = *newer;
        }
        *(if is_in_older { older } else { newer }) = [
            board.mine | (shares.mine.max(old.mine) as u64) << SHARE_SHIFT,
            board.theirs | (shares.theirs.max(old.theirs) as u64) << SHARE_SHIFT,
        ];
    }
}
