//! A row with its moves worked out, so that a move against any other row takes one addition.
//!
//! The index of the position after a move is a sum of two parts. One depends on the sower's row.
//! The other depends on the far row, and on nothing of the move but its *reach*: the hole that its
//! last seed falls in, counted from the sower's pit 1.

use super::index::Row;
use crate::rules::{Board, PITS, Rule, Ruleset};
use core::hint::select_unpredictable as select;

/// The reach of a move that earns an extra turn.
const STORE: usize = PITS;
/// The reach of a move that ends in the far row's last pit. A longer one comes round again.
const LAST_REACH: usize = 2 * PITS;
/// Stands for the reach of any move that ends on other seeds in the sower's row, and so cannot
/// touch the far row. No move really ends in pit 1 without coming round.
const QUIET: usize = 0;
/// The length of a table by reach, so that a mask replaces the bounds check.
const REACHES: usize = 16;

#[derive(Clone, Copy, Default)]
struct RowMove {
    reach: u8,
    /// The sower's part of the index: if the move does not capture, and if it does.
    parts: [usize; 2],
}

#[derive(Clone, Copy, Default)]
pub struct PreparedRow {
    pub pits: u64,
    pub place: Row,
    /// Whether no move of either side's can empty this row. Otherwise what follows is not to be used.
    pub is_plain: bool,
    /// The row with only those pits whose moves come round the board. The others' moves are in `moves`.
    pub long_moves: u64,
    moves: [RowMove; PITS],
    count: usize,
    /// As the far row, by reach: its part of the index, and a bit that is set for a capture.
    parts: [usize; REACHES],
    captures: u32,
}

impl PreparedRow {
    /// Prepares a row to face those that hold `other` seeds.
    pub fn new(pits: u64, other: usize, rules: Ruleset) -> PreparedRow {
        let place = Row::of(pits);
        let mut row = PreparedRow { pits, place, ..PreparedRow::default() };
        for pit in (Board { mine: pits, theirs: 0 }).moves() {
            row.add_move(pit, other, rules);
        }
        row.is_plain = Board { mine: pits, theirs: 0 }.moves().count() > 1;

        // Unless the sower has an extra turn, this row moves next, and so comes first in the index.
        let part = |pits: u64, sower_loses: usize| {
            let sower = Row { seeds: other.saturating_sub(sower_loses), rank: 0 };
            Row::of(pits).facing(sower)
        };
        row.parts[..STORE].fill(part(pits, 0));
        for reach in QUIET + 1..STORE {
            let opposite = 0xff << (8 * (PITS - 1 - reach));
            if rules.has_captures() && (pits & opposite != 0 || rules.empty_capture()) {
                row.parts[reach] = part(pits & !opposite, 1);
                row.captures |= 1 << reach;
            }
        }
        row.parts[STORE] = place.rank as usize;
        let mut sown = pits;
        for reach in STORE + 1..=LAST_REACH {
            let last = 8 * (reach - STORE - 1);
            sown += 1 << last;
            let is_taken = rules.has(Rule::EvenCapture) && sown >> last & 1 == 0;
            let left = if is_taken { sown & !(0xff << last) } else { sown };
            row.parts[reach] = part(left, reach - STORE + 1);
        }
        row
    }

    fn add_move(&mut self, pit: usize, other: usize, rules: Ruleset) {
        let seeds_in = |pit: usize| usize::from((self.pits >> (8 * pit)) as u8);
        let kept = usize::from(rules.has(Rule::FirstSeedStays) && seeds_in(pit) > 1);
        let (reach, kept) = (pit + seeds_in(pit) - kept, (kept as u64) << (8 * pit));
        if reach > LAST_REACH {
            return self.long_moves |= self.pits & 0xff << (8 * pit);
        }
        let sown = Board { mine: self.pits - kept, theirs: 0 }.scatter(pit).0.mine + kept;
        let after = Row::of(sown);
        let (reach, parts) = match reach {
            ..STORE if seeds_in(reach) > 0 => (QUIET, [after.rank as usize; 2]),
            ..STORE => {
                (reach, [after.rank as usize, Row::of(sown - (1 << (8 * reach))).rank as usize])
            }
            STORE => (reach, [after.facing(Row { seeds: other, rank: 0 }); 2]),
            _ => (reach, [after.rank as usize; 2]),
        };
        self.moves[self.count] = RowMove { reach: reach as u8, parts };
        self.count += 1;
    }

    /// This row's share of the seeds `in_play` when it is to move, given the table's earlier
    /// entries. Both rows must be plain.
    #[inline(always)]
    pub fn share(&self, far: &PreparedRow, in_play: i32, entry: impl Fn(usize) -> i32) -> i32 {
        let mut best = 0;
        for &RowMove { reach, parts: [plain, capturing] } in &self.moves[..self.count] {
            let reach = usize::from(reach) % REACHES;
            let part = select(far.captures >> reach & 1 != 0, capturing, plain);
            let next = entry(part + far.parts[reach]);
            best = best.max(select(reach == STORE, 1 + next, in_play - next));
        }
        best
    }
}
