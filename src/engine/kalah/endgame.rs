//! The endgame table: the mover's share of every position with few seeds in play, in four bits.
//!
//! It is built in layers, one for each number of seeds in play, and each entry needs only earlier
//! ones: a move either stores a seed, and so leads to a finished layer, or carries seeds along the
//! sower's row, which lowers that row's rank.

use super::moves::Child;
use super::transposition::Shares;
use crate::rules::{Board, PITS};

/// The most seeds in play that any table holds.
const MAX_TABLE_SEEDS: usize = 20;
/// A share is counted up to this. Past it, an entry says "at least", for either side.
const MAX_SHARE: i32 = 15;
const PER_WORD: usize = 16;
/// Totals index tables of this size, so that a mask replaces the bounds check.
const TOTALS: usize = 32;

/// `ROWS[pits - 1][seeds]`: the ways to put fewer than `seeds` seeds in that many pits.
static ROWS: [[u32; TOTALS]; PITS] = {
    let mut rows = [[0; TOTALS]; PITS];
    let mut cell = 0;
    while cell < PITS * TOTALS {
        let (pit, seeds) = (cell / TOTALS, cell % TOTALS);
        if seeds > 0 {
            rows[pit][seeds] =
                rows[pit][seeds - 1] + if pit == 0 { 1 } else { rows[pit - 1][seeds] };
        }
        cell += 1;
    }
    rows
};

/// The rows of exactly this many seeds.
const fn rows_of(seeds: usize) -> u32 {
    ROWS[PITS - 2][(seeds + 1) % TOTALS]
}

/// `BLOCKS[in play][in the mover's row]`: where those positions begin.
static BLOCKS: [[u32; TOTALS]; TOTALS] = {
    let mut blocks = [[0; TOTALS]; TOTALS];
    let (mut seeds, mut next) = (0, 0);
    while seeds <= MAX_TABLE_SEEDS + 1 {
        let mut mine = 1;
        while mine < seeds {
            blocks[seeds][mine] = next;
            next += rows_of(mine) * rows_of(seeds - mine);
            mine += 1;
        }
        seeds += 1;
    }
    blocks
};

/// The positions with at most this many seeds in play.
pub fn positions(seeds: i32) -> usize {
    BLOCKS[seeds as usize + 1][1] as usize
}

/// A row's total, and its place among the rows of that total.
#[derive(Clone, Copy, Default)]
struct Row {
    seeds: usize,
    rank: u32,
}

impl Row {
    #[inline(always)]
    fn of(row: u64) -> Row {
        let sums = row.wrapping_mul(0x0101_0101_0101);
        let sum = |pit: usize| (sums >> (8 * pit)) as usize % TOTALS;
        let rank = ROWS[1][sum(1)] + ROWS[2][sum(2)] + ROWS[3][sum(3)] + ROWS[4][sum(4)];
        Row { seeds: sum(5), rank: rank + sum(0) as u32 }
    }

    /// The index of the position where this row moves.
    #[inline(always)]
    fn facing(self, theirs: Row) -> usize {
        let block = BLOCKS[(self.seeds + theirs.seeds) % TOTALS][self.seeds % TOTALS];
        (block + self.rank * rows_of(theirs.seeds) + theirs.rank) as usize
    }
}

#[inline(always)]
fn index(board: Board) -> usize {
    Row::of(board.mine).facing(Row::of(board.theirs))
}

/// What a move does whatever the far row holds, so that it is worked out once for all of them.
#[derive(Clone, Copy, Default)]
struct RowMove {
    pit: usize,
    /// The sower's row afterwards, and what falls in the far row.
    row: Row,
    spill: u64,
    /// The far pit across from the last seed, if that falls in an empty pit of the sower's.
    target: u64,
    gain: i32,
    again: bool,
}

impl RowMove {
    #[inline(always)]
    fn of(mine: u64, pit: usize) -> RowMove {
        let (sown, last) = Board { mine, theirs: 0 }.scatter(pit);
        let alone = (last < PITS) & ((sown.mine >> (8 * last)) as u8 == 1);
        let target = (u64::from(alone) * 0xff00_0000_0000) >> (8 * last);
        let (row, gain) = (Row::of(sown.mine), sown.stored());
        RowMove { pit, row, spill: sown.theirs, target, gain, again: last == PITS }
    }
}

#[inline(always)]
fn entry(words: &[u64], index: usize) -> i32 {
    (words[index / PER_WORD] >> (index % PER_WORD * 4)) as i32 & MAX_SHARE
}

/// The row of rank 0: all in the pit next to the store.
const fn first_row(seeds: i32) -> u64 {
    (seeds as u64) << (8 * (PITS - 1))
}

/// The row of the next rank. The first pit after pit 1 that holds seeds passes one to the pit
/// before it, and all of pit 1's seeds move there too.
#[inline(always)]
fn next_row(row: u64) -> Option<u64> {
    let (first, rest) = (row & 0xff, row & !0xff);
    let shift = rest.trailing_zeros() & !7;
    (rest != 0).then(|| rest - (1 << shift) + ((first + 1) << (shift - 8)))
}

/// How far the table has got. The entries themselves are at the start of the engine's memory.
pub struct EndgameTable {
    words: usize,
    /// The most seeds in play that it may hold.
    capacity: i32,
    /// Every position of up to this many seeds is there.
    seeds: i32,
    empty_capture: bool,
    /// The pair of rows to do next, from both sides. `mine` is the fuller.
    next: Board,
    /// The nodes that proofs have searched under this rule, which decide when a layer is worth
    /// building.
    pub proof_nodes: u32,
}

impl EndgameTable {
    /// The largest table that leaves a fifth of `memory` words free, with nothing built.
    pub fn new(memory: usize) -> EndgameTable {
        let words = |seeds| positions(seeds).div_ceil(PER_WORD);
        let fits = |&seeds: &i32| words(seeds) <= memory / 5 * 4;
        let capacity = (1..=MAX_TABLE_SEEDS as i32).rev().find(fits).unwrap_or(1);
        let (words, next) = (words(capacity), first_pair(1, 1));
        EndgameTable { words, capacity, seeds: 1, empty_capture: false, next, proof_nodes: 0 }
    }

    pub fn words(&self) -> usize {
        self.words
    }

    /// The most seeds in play that can be looked up.
    pub fn seeds(&self) -> i32 {
        self.seeds
    }

    /// The most seeds in play that it will hold when it is complete.
    pub fn capacity(&self) -> i32 {
        self.capacity
    }

    pub fn is_complete(&self) -> bool {
        self.seeds >= self.capacity
    }

    #[cfg(feature = "cli")]
    pub fn limit(&mut self, seeds: i32) {
        self.capacity = self.capacity.min(seeds);
    }

    /// Starts again, if what is built is for the other rule.
    pub fn set_capture_rule(&mut self, empty_capture: bool) {
        if empty_capture != self.empty_capture {
            *self = EndgameTable {
                seeds: 1,
                empty_capture,
                next: first_pair(1, 1),
                proof_nodes: 0,
                ..*self
            };
        }
    }

    /// Builds up to `seeds` in play, or as far as fits, and tells whether that is done.
    pub fn build(
        &mut self,
        words: &mut [u64],
        empty_capture: bool,
        seeds: i32,
        budget: &mut u32,
    ) -> bool {
        self.set_capture_rule(empty_capture);
        while self.seeds < seeds.min(self.capacity) {
            if *budget == 0 {
                return false;
            }
            self.fill_row(words, budget);
        }
        true
    }

    /// Fills the entries of one row facing each far row in turn. A pair of rows costs one node.
    fn fill_row(&mut self, words: &mut [u64], budget: &mut u32) {
        let (mine, mut row_moves, mut count) = (self.next.mine, [RowMove::default(); PITS], 0);
        for pit in self.next.moves() {
            row_moves[count] = RowMove::of(mine, pit);
            count += 1;
        }
        let (my_row, mut their_row) = (Row::of(mine), Row::of(self.next.theirs));
        while *budget > 0 {
            *budget -= 1;
            let (board, mut best) = (self.next, 0);
            for &row_move in &row_moves[..count] {
                best = best.max(self.share(words, board, their_row, row_move));
            }
            self.set(words, my_row.facing(their_row), best);

            let (board, mut best) = (board.flipped(), 0);
            for pit in board.moves() {
                best = best.max(self.share(words, board, my_row, RowMove::of(board.mine, pit)));
            }
            self.set(words, their_row.facing(my_row), best);

            if !self.advance() {
                return;
            }
            their_row.rank += 1;
        }
    }

    /// The mover's share after a move.
    #[inline(always)]
    fn share(&self, words: &[u64], board: Board, far: Row, row_move: RowMove) -> i32 {
        let (in_play, theirs) = (self.seeds + 1, board.theirs + row_move.spill);
        let capturable = theirs | u64::from(self.empty_capture).wrapping_neg();
        if capturable & row_move.target != 0 {
            let child = Child::of(board, row_move.pit, self.empty_capture);
            return if child.over {
                child.gain
            } else {
                in_play - entry(words, index(child.board))
            };
        }
        let far = if row_move.spill == 0 { far } else { Row::of(theirs) };
        if row_move.row.seeds == 0 {
            row_move.gain
        } else if row_move.again {
            row_move.gain + entry(words, row_move.row.facing(far))
        } else {
            in_play - entry(words, far.facing(row_move.row))
        }
    }

    #[inline(always)]
    fn set(&self, words: &mut [u64], index: usize, share: i32) {
        let share = share.max(self.seeds + 1 - MAX_SHARE).min(MAX_SHARE);
        let (word, shift) = (&mut words[index / PER_WORD], index % PER_WORD * 4);
        *word = *word & !(15 << shift) | (share as u64) << shift;
    }

    /// Moves on to the next pair, and tells whether only the far row changed.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let Board { mine, theirs } = self.next;
        // Each pair is filled from both sides, so rows of equal totals stop where they would
        // repeat.
        if let Some(theirs) = next_row(theirs).filter(|_| mine != theirs) {
            self.next.theirs = theirs;
            return true;
        }
        let fewer = self.next.flipped().in_row();
        self.next = match next_row(mine) {
            Some(mine) => Board { mine, theirs: first_row(fewer) },
            None if 2 * fewer < self.seeds => first_pair(self.seeds - fewer, fewer + 1),
            None => {
                self.seeds += 1;
                first_pair(self.seeds, 1)
            }
        };
        false
    }
}

const fn first_pair(mine: i32, theirs: i32) -> Board {
    Board { mine: first_row(mine), theirs: first_row(theirs) }
}

/// The shares of an unfinished position that the table holds.
#[inline(always)]
pub fn shares(words: &[u64], board: Board, in_play: i32) -> Shares {
    let mine = entry(words, index(board));
    let theirs = in_play - mine;
    let capped = |share: i32| share == MAX_SHARE && in_play > MAX_SHARE;
    Shares {
        mine: if capped(theirs) { 0 } else { mine },
        theirs: if capped(mine) { 0 } else { theirs },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn building_visits_every_index_once() {
        let mut endgame = EndgameTable::new(1 << 20);
        let mut visits = vec![0; positions(9)];
        while endgame.seeds < 9 {
            visits[index(endgame.next)] += 1;
            visits[index(endgame.next.flipped())] +=
                u8::from(endgame.next.mine != endgame.next.theirs);
            endgame.advance();
        }
        assert!(visits.iter().all(|&visits| visits == 1));
    }

    #[test]
    fn each_entry_is_the_best_that_its_moves_lead_to() {
        let mut words = vec![0; 1 << 17];
        for empty_capture in [false, true] {
            EndgameTable::new(words.len()).build(&mut words, empty_capture, 11, &mut { u32::MAX });
            let mut pairs = EndgameTable::new(words.len());
            while pairs.seeds < 11 {
                for board in [pairs.next, pairs.next.flipped()] {
                    let share = |pit| match Child::of(board, pit, empty_capture) {
                        child if child.over => child.gain,
                        child if child.again => child.gain + entry(&words, index(child.board)),
                        child => board.in_play() - entry(&words, index(child.board)),
                    };
                    assert_eq!(board.moves().map(share).max(), Some(entry(&words, index(board))));
                }
                pairs.advance();
            }
        }
    }

    #[test]
    fn a_share_at_the_cap_promises_nothing_to_the_other_side() {
        let board = first_pair(1, 1);
        for (stored, in_play, mine, theirs) in
            [(15, 15, 15, 0), (15, 17, 15, 0), (14, 17, 14, 3), (2, 17, 0, 15)]
        {
            let words = [stored * 0x1111_1111_1111_1111; 4];
            assert_eq!(shares(&words, board, in_play), Shares { mine, theirs });
        }
    }
}
