//! The endgame table: how many more of the last few seeds the mover can get than the opponent.
//!
//! It is built on the device, a layer of seeds at a time. A position here has no history and no
//! stores, and play that goes round in circles counts as an even split. The real rules give each
//! side its own row then, and stop at 25, so these values guide the search and prove nothing.
//!
//! Every value starts at 0. Sweeps over the layer work out each stale position again from its
//! moves, and one that changes makes stale all that lead to it. A value only ever moves away from
//! 0, so the sweeps come to an end.

use super::index::{self, MAX_TABLE_SEEDS, index, positions_below};
use crate::rules::{Board, PITS};

/// An entry is a byte: a value of seven bits, and this flag unless it is stale. Zeroed memory is
/// thus a table that is ready to be swept.
const FRESH: u8 = 0x80;
const ALL_FRESH: u64 = u64::from_ne_bytes([FRESH; 8]);
/// Up to this far, stepping to a board is quicker than finding it from its index.
const MAX_STEPS: usize = 12;

pub struct EndgameTable {
    /// The layers that fit, and those that are finished. Layer `n` has `n` seeds in play.
    capacity: usize,
    layers: usize,
    /// The next index of the sweep, and whether a position behind it has become stale.
    cursor: usize,
    needs_another_sweep: bool,
    /// The position last worked on.
    last: Option<(usize, Board)>,
}

fn entry(table: &[u64], index: usize) -> u8 {
    (table[index / 8] >> (8 * (index % 8))) as u8
}

fn value(entry: u8) -> i32 {
    ((entry << 1) as i8 >> 1).into()
}

impl EndgameTable {
    /// The largest table that fits in `words`.
    pub fn new(words: usize) -> EndgameTable {
        let fits = |&layers: &usize| positions_below(layers).div_ceil(8) <= words;
        let capacity = (0..=MAX_TABLE_SEEDS + 1).rfind(fits).unwrap_or(0);
        EndgameTable { capacity, layers: 0, cursor: 0, needs_another_sweep: false, last: None }
    }

    pub fn words(&self) -> usize {
        positions_below(self.capacity).div_ceil(8)
    }

    #[inline(always)]
    pub fn value(&self, table: &[u64], board: Board) -> Option<i32> {
        ((board.in_play() as usize) < self.layers).then(|| value(entry(table, index(board))))
    }

    /// Builds while `budget` lasts, and tells whether the table is complete.
    pub fn build(&mut self, table: &mut [u64], budget: &mut u32) -> bool {
        while self.layers < self.capacity {
            let Some(left) = budget.checked_sub(1) else { return false };
            *budget = left;
            let end = positions_below(self.layers + 1);
            // A node's worth of looking for the next stale position.
            for _ in 0..32 {
                let stale = (!table[self.cursor / 8] & ALL_FRESH) >> (8 * (self.cursor % 8));
                self.cursor = match stale {
                    0 => (self.cursor | 7) + 1,
                    _ => self.cursor + stale.trailing_zeros() as usize / 8,
                };
                if self.cursor >= end {
                    self.layers += usize::from(!core::mem::take(&mut self.needs_another_sweep));
                    (self.cursor, self.last) = (positions_below(self.layers), None);
                    break;
                } else if stale != 0 {
                    self.refresh(table);
                    break;
                }
            }
        }
        true
    }

    /// Works out the position at the cursor.
    fn refresh(&mut self, table: &mut [u64]) {
        let at = self.cursor;
        let board = match self.last {
            Some((last, board)) if at - last <= MAX_STEPS => {
                (last..at).fold(board, |board, _| index::next(board))
            }
            _ => index::board(at, self.layers),
        };
        self.last = Some((at, board));
        let after = |pit| {
            let sown = board.sow_oware(pit, false).0;
            sown.stored() - value(entry(table, index(sown.flipped())))
        };
        let swept = board.in_row() - board.flipped().in_row();
        let (old, new) = (entry(table, at), board.oware_moves().map(after).max().unwrap_or(swept));
        table[at / 8] ^= u64::from(old ^ (new as u8 | FRESH)) << (8 * (at % 8));
        if new != value(old) {
            self.make_parents_stale(table, board, value(old), new);
        }
    }

    /// Takes back every sowing that could have led here, and marks the positions that the change of
    /// value could reach. A few of their moves would really have captured, which does no harm.
    fn make_parents_stale(&mut self, table: &mut [u64], board: Board, old: i32, new: i32) {
        let count = |words: [u64; 2], pit: usize| (words[pit / PITS] >> (8 * (pit % PITS))) as u8;
        let sown = [board.theirs, board.mine];
        for from in (0..PITS).filter(|&pit| count(sown, pit) == 0) {
            let (mut words, mut pit) = (sown, from);
            loop {
                pit = (pit + 1) % (2 * PITS);
                if pit == from {
                    continue;
                } else if count(words, pit) == 0 {
                    break;
                }
                words[pit / PITS] -= 1 << (8 * (pit % PITS));
                words[0] += 1 << (8 * from);
                let parent = index(Board { mine: words[0], theirs: words[1] });
                let best = value(entry(table, parent));
                if -new > best || -old == best {
                    table[parent / 8] &= !(u64::from(FRESH) << (8 * (parent % 8)));
                    self.needs_another_sweep |= parent <= self.cursor;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_equals_plain_value_iteration_however_it_is_sliced() {
        const LAYERS: usize = 8;
        let mut plain = vec![0; positions_below(LAYERS)];
        for seeds in 0..LAYERS {
            let layer = positions_below(seeds)..positions_below(seeds + 1);
            let boards: Vec<Board> = layer.clone().map(|at| index::board(at, seeds)).collect();
            loop {
                let best = |board: &Board| {
                    let sown = board.oware_moves().map(|pit| board.sow_oware(pit, false).0);
                    let values = sown.map(|sown| sown.stored() - plain[index(sown.flipped())]);
                    values.max().unwrap_or(board.in_row() - board.flipped().in_row())
                };
                let next: Vec<i32> = boards.iter().map(best).collect();
                if next == plain[layer.clone()] {
                    break;
                }
                plain[layer.clone()].copy_from_slice(&next);
            }
        }
        for slice in [7, u32::MAX] {
            let mut memory = vec![0; plain.len().div_ceil(8)];
            let mut table = EndgameTable::new(memory.len());
            while !table.build(&mut memory, &mut { slice }) {}
            assert_eq!(table.layers, LAYERS);
            assert!((0..plain.len()).all(|at| value(entry(&memory, at)) == plain[at]));
        }
    }
}
