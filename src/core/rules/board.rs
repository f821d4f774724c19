//! The board, packed in two words so that a search can copy it and add to it cheaply.

use super::{PITS, Pit};

/// The board as the mover sees it. In each word, bytes 0 to 5 are the pits and byte 6 the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub mine: u64,
    pub theirs: u64,
}

pub(super) const STORE_SHIFT: u32 = 8 * PITS as u32;
/// The bits of a word that hold the six pits.
const ROW: u64 = (1 << STORE_SHIFT) - 1;

/// The count in one byte of a side's word.
#[inline(always)]
pub(super) const fn count(word: u64, byte: usize) -> u8 {
    (word >> (8 * byte)) as u8
}

/// The seeds in a side's six pits. The multiplication adds bytes 0 to 5 into byte 5, and no sum
/// overflows its byte, since there are at most 72 seeds.
#[inline(always)]
const fn row_total(word: u64) -> u64 {
    (word.wrapping_mul(0x0101_0101_0101) >> 40) & 0xff
}

impl Board {
    /// The same board as the opponent sees it.
    #[inline(always)]
    pub const fn flipped(self) -> Board {
        Board { mine: self.theirs, theirs: self.mine }
    }

    /// Whether either side has no seeds in its pits.
    #[inline(always)]
    pub const fn has_empty_row(self) -> bool {
        (self.mine & ROW == 0) | (self.theirs & ROW == 0)
    }

    /// The board with both stores emptied.
    #[inline(always)]
    pub const fn rows(self) -> Board {
        Board { mine: self.mine & ROW, theirs: self.theirs & ROW }
    }

    /// The mover's pits that hold seeds, nearest the store first.
    #[inline(always)]
    pub fn moves(self) -> Moves {
        Moves::reaching_128(self.mine + 0x7f7f_7f7f_7f7f)
    }

    /// The seeds in the mover's store.
    #[inline(always)]
    pub const fn stored(self) -> i32 {
        count(self.mine, PITS) as i32
    }

    /// The seeds in the mover's row.
    #[inline(always)]
    pub const fn in_row(self) -> i32 {
        row_total(self.mine) as i32
    }

    /// The seeds in both rows.
    #[inline(always)]
    pub const fn in_play(self) -> i32 {
        row_total(self.mine + self.theirs) as i32
    }

    /// Mixes the board into 64 bits, of which the high ones are best.
    #[inline(always)]
    pub(crate) fn mixed(self) -> u64 {
        let mixed = self.mine.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ self.theirs;
        let mixed = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ mixed >> 32
    }

    /// Each row's seeds on the other side, and the stores as they were.
    #[inline(always)]
    pub(super) const fn with_rows_exchanged(self) -> Board {
        let difference = (self.mine ^ self.theirs) & ROW;
        Board { mine: self.mine ^ difference, theirs: self.theirs ^ difference }
    }

    /// Each row's seeds moved to its own store.
    pub const fn swept(self) -> Board {
        Board {
            mine: (self.mine & !ROW) + (row_total(self.mine) << STORE_SHIFT),
            theirs: (self.theirs & !ROW) + (row_total(self.theirs) << STORE_SHIFT),
        }
    }
}

/// An iterator over pits, highest first. A pit is still to come while the top bit of its byte is
/// set.
#[derive(Clone, Copy)]
pub struct Moves(u64);

impl Moves {
    /// The pits whose bytes hold 128 or more.
    #[inline(always)]
    pub(super) const fn reaching_128(word: u64) -> Moves {
        Moves(word & 0x8080_8080_8080)
    }

    /// Those that are among `others` too, or else all of them.
    #[inline(always)]
    pub(super) const fn preferring(self, others: Moves) -> Moves {
        if self.0 & others.0 == 0 { self } else { Moves(self.0 & others.0) }
    }

    pub const fn contains(self, pit: Pit) -> bool {
        count(self.0, pit.index()) != 0
    }

    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }
}
