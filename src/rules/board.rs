//! The packed board: a sowing is one table look-up and two additions.

use super::{MAX_SEEDS, PITS};

/// The board as the mover sees it. In each word, bytes 0 to 5 are the pits and byte 6 the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub mine: u64,
    pub theirs: u64,
}

const STORE_SHIFT: u32 = 8 * PITS as u32;
const ROW: u64 = (1 << STORE_SHIFT) - 1;
/// Holes on a lap: both rows and the sower's store.
const LAP: usize = 2 * PITS + 1;

/// What sowing `[pit][seeds]` adds to each word, the emptying of the pit included.
static SOWINGS: [[Board; MAX_SEEDS as usize + 1]; PITS] = {
    let mut table = [[Board { mine: 0, theirs: 0 }; MAX_SEEDS as usize + 1]; PITS];
    let mut pit = 0;
    while pit < PITS {
        let mut seeds = 1;
        while seeds <= MAX_SEEDS as usize {
            let mut sowing = table[pit][seeds - 1];
            sowing.mine = sowing.mine.wrapping_sub(1 << (8 * pit));
            match (pit + seeds) % LAP {
                hole @ 0..=PITS => sowing.mine = sowing.mine.wrapping_add(1 << (8 * hole)),
                hole => sowing.theirs += 1 << (8 * (hole - PITS - 1)),
            }
            table[pit][seeds] = sowing;
            seeds += 1;
        }
        pit += 1;
    }
    table
};

/// The byte that the last seed falls in, by pit plus seeds. The far row is the unused byte 7.
static LAST_HOLES: [u8; 128] = {
    let mut table = [0; _];
    let mut reach = 0;
    while reach < table.len() {
        table[reach] = if reach % LAP > PITS { 7 } else { (reach % LAP) as u8 };
        reach += 1;
    }
    table
};

/// The count in one byte of a side's word.
#[inline(always)]
pub(super) const fn count(word: u64, byte: usize) -> u8 {
    (word >> (8 * byte)) as u8
}

/// The seeds in a side's six pits. No byte carries, since the total is at most 72.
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

    #[inline(always)]
    pub const fn is_over(self) -> bool {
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
        Moves((self.mine + 0x7f7f_7f7f_7f7f) & 0x8080_8080_8080)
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

    /// Each row's seeds moved to its own store.
    pub const fn swept(self) -> Board {
        Board {
            mine: (self.mine & !ROW) + (row_total(self.mine) << STORE_SHIFT),
            theirs: (self.theirs & !ROW) + (row_total(self.theirs) << STORE_SHIFT),
        }
    }

    /// Sows a non-empty pit and captures nothing. Also gives the byte that the last seed fell in.
    #[inline(always)]
    pub fn scatter(self, pit: usize) -> (Board, usize) {
        let seeds = usize::from(count(self.mine, pit));
        let Board { mine, theirs } = SOWINGS[pit][seeds];
        let sown = Board { mine: self.mine.wrapping_add(mine), theirs: self.theirs + theirs };
        (sown, LAST_HOLES[(pit + seeds) % LAST_HOLES.len()].into())
    }

    /// Sows a non-empty pit and makes its capture. Gives the board, neither flipped nor swept,
    /// and whether the last seed fell in the store.
    #[inline(always)]
    pub fn sow(self, pit: usize, empty_capture: bool) -> (Board, bool) {
        let (Board { mine, theirs }, last) = self.scatter(pit);
        // Without branches, which a search could not predict.
        let opposite = (PITS - 1).wrapping_sub(last) % 8;
        let taken = u64::from(count(theirs, opposite));
        let captures = (last < PITS) & (count(mine, last) == 1) & ((taken > 0) | empty_capture);
        let stored = ((taken + 1) << STORE_SHIFT).wrapping_sub(1 << (8 * last));
        let mask = u64::from(captures).wrapping_neg();
        let mine = mine.wrapping_add(stored & mask);
        (Board { mine, theirs: theirs - (taken << (8 * opposite) & mask) }, last == PITS)
    }
}

/// Pits, as the top bit of each one's byte.
pub(crate) struct Moves(u64);

impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bit = self.0.checked_ilog2()?;
        self.0 ^= 1 << bit;
        Some(bit as usize / 8)
    }
}
