//! The entries of the endgame table: the mover's share of each position, in four bits or in eight.

use super::super::transposition::Shares;
use super::super::word::Word;
use super::index::index;
use crate::rules::Board;

/// Four bits count a share up to 15. Past that, an entry says "at least", for either side. So they answer ever fewer
/// questions as the seeds in play grow, and a table of more than this many has eight.
const MOST_NARROW_SEEDS: i32 = 20;

/// How wide the entries are: 2 to the power of this, in bits.
#[derive(Clone, Copy)]
pub struct Width(u32);

impl Width {
    pub fn for_table_of(seeds: i32) -> Width {
        Width(if seeds > MOST_NARROW_SEEDS { 3 } else { 2 })
    }

    pub fn words(self, entries: usize) -> usize {
        entries.div_ceil(64 >> self.0)
    }
}

pub struct Endgames<'a, W> {
    words: &'a [W],
    /// The most seeds in play that can be looked up.
    pub seeds: i32,
    width: u32,
    max_share: i32,
}

impl<'a, W: Word> Endgames<'a, W> {
    pub fn new(words: &'a [W], seeds: i32, Width(width): Width) -> Self {
        Endgames { words, seeds, width, max_share: (1 << (1 << width)) - 1 }
    }

    /// The word of an entry, and how far up it lies.
    #[inline(always)]
    fn place(&self, index: usize) -> (&W, u32) {
        (&self.words[index >> (6 - self.width)], (index as u32) << self.width & 63)
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> i32 {
        let (word, shift) = self.place(index);
        (word.read() >> shift) as i32 & self.max_share
    }

    /// Writes the mover's share of a position in the layer that is being built, where every entry is still zero.
    #[inline(always)]
    pub fn set(&self, index: usize, share: i32) {
        let share = share.max(self.seeds + 1 - self.max_share).min(self.max_share);
        let (word, shift) = self.place(index);
        word.write(word.read() | (share as u64) << shift);
    }

    /// The shares of an unfinished position that the table holds.
    #[inline(always)]
    pub fn shares(&self, board: Board, in_play: i32) -> Shares {
        let mine = self.get(index(board));
        let theirs = in_play - mine;
        let capped = |share: i32| share == self.max_share && in_play > self.max_share;
        Shares {
            mine: if capped(theirs) { 0 } else { mine },
            theirs: if capped(mine) { 0 } else { theirs },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::word::cells;
    use super::*;

    #[test]
    fn a_share_at_the_cap_promises_nothing_to_the_other_side() {
        let board = Board { mine: 1, theirs: 1 };
        for (stored, in_play, mine, theirs) in
            [(15, 15, 15, 0), (15, 17, 15, 0), (14, 17, 14, 3), (2, 17, 0, 15)]
        {
            let words = &mut [stored * 0x1111_1111_1111_1111; 8];
            let table = Endgames::new(cells(words), 17, Width::for_table_of(17));
            assert_eq!(table.shares(board, in_play), Shares { mine, theirs });
        }
    }
}
