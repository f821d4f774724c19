//! The endgame table: the mover's share of every position with few seeds in play.
//!
//! It is built in layers, one for each number of seeds in play, and each entry needs only earlier
//! ones: a move either stores a seed, and so leads to a finished layer, or carries seeds along the
//! sower's row, which lowers that row's rank. The latter keeps both rows' totals, so the blocks of a layer do not
//! need one another.

mod block;
mod entries;
mod index;
mod row;

pub use entries::Endgames;

use super::word::Word;
use crate::rules::{Ruleset, Variant};
use block::Block;
use entries::Width;
use index::{MAX_TABLE_SEEDS, positions};

/// A task searches this many nodes before it builds a large layer. Otherwise a small proof would
/// have to wait for a layer that an earlier task left half built.
const NODES_BEFORE_BUILDING: u64 = 10_000;

/// A proof so many seeds above the table that has taken so many nodes will take very many more, so it waits no longer.
const LONG_GAP: i32 = 38;
const LONG_PROOF: u64 = 10_000_000;

/// How far the table has got. The entries themselves are at the start of a memory that began as zeros.
pub struct EndgameTable {
    rules: Ruleset,
    words: usize,
    width: Width,
    /// The most seeds in play that it may hold.
    capacity: i32,
    /// Every position of up to this many seeds is there.
    seeds: i32,
    /// The block of the next layer that is being filled, and its number.
    block: Block,
    block_number: i32,
    /// The nodes that proofs have searched, which decide when a layer is worth building.
    pub proof_nodes: u64,
}

impl EndgameTable {
    /// The largest table that leaves enough of `memory` words for transpositions, with nothing built.
    pub fn new(rules: Ruleset, memory: usize) -> EndgameTable {
        let words = |seeds| Width::for_table_of(seeds).words(positions(seeds));
        let fits = |&seeds: &i32| match rules.variant() {
            // Its entries take five times as long to work out, and a device has only so long.
            Variant::Avalanche => words(seeds) <= memory / 3,
            // The proofs that are worth gigabytes have far more positions to remember.
            _ if seeds > 20 => words(seeds) <= memory / 5 * 3,
            _ => words(seeds) <= memory / 5 * 4,
        };
        let capacity = (1..=MAX_TABLE_SEEDS as i32).rev().find(fits).unwrap_or(0);
        EndgameTable {
            rules,
            words: words(capacity),
            width: Width::for_table_of(capacity),
            capacity,
            seeds: 0,
            block: Block::new(rules, 1, 0),
            block_number: 0,
            proof_nodes: 0,
        }
    }

    pub fn rules(&self) -> Ruleset {
        self.rules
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

    pub fn limit(&mut self, seeds: i32) {
        self.capacity = self.capacity.min(seeds);
    }

    pub fn entries<'a, W: Word>(&self, memory: &'a [W]) -> Endgames<'a, W> {
        Endgames::new(&memory[..self.words], self.seeds, self.width)
    }

    /// The nodes that a task which has searched `so_far`, in a position of `in_play` seeds, should search before the next layer is built.
    pub fn nodes_until_next_layer(&self, so_far: u64, in_play: i32) -> u64 {
        if self.seeds >= self.capacity {
            return u64::MAX;
        }
        let due = (positions(self.seeds + 1) / positions_per_node(self.rules)) as u64;
        let due = if in_play - self.seeds > LONG_GAP { due.min(LONG_PROOF) } else { due };
        let for_this_task = due.min(NODES_BEFORE_BUILDING).saturating_sub(so_far);
        due.saturating_sub(self.proof_nodes).max(for_this_task)
    }

    /// Builds up to `seeds` in play, or as far as fits, and tells whether that is done.
    pub fn build(&mut self, memory: &[impl Word], seeds: i32, budget: &mut u32) -> bool {
        while self.seeds < seeds.min(self.capacity) {
            if !self.block.fill(&self.entries(memory), budget) {
                return false;
            }
            self.block_number += 1;
            if self.block_number == self.blocks() {
                self.finish_layer();
            } else {
                self.block = Block::new(self.rules, self.seeds + 1, self.block_number);
            }
        }
        true
    }

    /// How many blocks the next layer has. The later ones are mostly the larger.
    pub fn blocks(&self) -> i32 {
        (self.seeds + 1) / 2 + 1
    }

    /// Fills one block of the next layer. Threads may each fill another at once.
    pub fn fill_block(&self, memory: &[impl Word], number: i32) {
        let mut block = Block::new(self.rules, self.seeds + 1, number);
        while !block.fill(&self.entries(memory), &mut { u32::MAX }) {}
    }

    /// Says that every block of the next layer is filled.
    pub fn finish_layer(&mut self) {
        self.seeds += 1;
        (self.block, self.block_number) = (Block::new(self.rules, self.seeds + 1, 0), 0);
    }
}

/// Proofs build the next layer once they have searched one node for this many of its positions, so that building takes
/// about as long as the search that it serves.
fn positions_per_node(rules: Ruleset) -> usize {
    if rules.variant() == Variant::Avalanche { 2 } else { 4 }
}

#[cfg(test)]
mod tests {
    use super::super::word::cells;
    use super::block::best_share;
    use super::index::{first_row, index, next_row};
    use super::*;
    use crate::rules::Board;

    /// Every position with up to so many seeds in play, in which the mover has a move.
    fn boards(seeds: i32) -> impl Iterator<Item = Board> {
        let rows = |seeds| std::iter::successors(Some(first_row(seeds)), |&row| next_row(row));
        (1..=seeds).flat_map(rows).flat_map(move |mine| {
            let left = seeds - Board { mine, theirs: 0 }.in_row();
            (0..=left).flat_map(rows).map(move |theirs| Board { mine, theirs })
        })
    }

    #[test]
    fn every_position_has_an_index_of_its_own() {
        let mut visits = vec![0; positions(9)];
        boards(9).for_each(|board| visits[index(board)] += 1);
        assert!(visits.iter().all(|&visits| visits <= 1));
    }

    #[test]
    fn a_table_of_a_byte_an_entry_built_block_by_block_holds_the_same() {
        let [mut narrow, mut wide] = [vec![0; 1 << 18], vec![0; 1 << 18]];
        let (narrow, wide) = (cells(&mut narrow), cells(&mut wide));
        let [mut table, mut by_blocks] =
            [(); 2].map(|()| EndgameTable::new(Ruleset::STANDARD, narrow.len()));
        by_blocks.width = Width::for_table_of(MAX_TABLE_SEEDS as i32);
        assert!(table.build(narrow, 10, &mut { u32::MAX }));
        while by_blocks.seeds() < 10 {
            (0..by_blocks.blocks()).rev().for_each(|block| by_blocks.fill_block(wide, block));
            by_blocks.finish_layer();
        }
        let (narrow, wide) = (table.entries(narrow), by_blocks.entries(wide));
        assert!(boards(10).map(index).all(|index| narrow.get(index) == wide.get(index)));
    }

    #[test]
    fn each_entry_is_the_best_that_its_moves_lead_to() {
        let names = "kalah4 kalah4e kalah4n kalah4p kalah4ept mangala4 avalanche4".split(' ');
        for (name, slice) in names.zip([u32::MAX, 37].into_iter().cycle()) {
            let (rules, mut words) = (name.parse().unwrap(), vec![0; 1 << 19]);
            let (mut table, memory) = (EndgameTable::new(rules, words.len()), cells(&mut words));
            while !table.build(memory, 12, &mut { slice }) {}
            let entries = table.entries(memory);
            for board in boards(12) {
                assert_eq!(
                    best_share(rules, &entries, board, board.moves()),
                    entries.get(index(board)),
                    "{name}"
                );
            }
        }
    }
}
