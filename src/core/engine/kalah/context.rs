//! The searches and tables that every task shares.

use super::endgame::{self, EndgameTable};
use super::lookahead::Lookahead;
use super::proof::{Proof, ProofTables, Prover};
use super::transposition::TranspositionTable;
use crate::rules::Ruleset;

/// Proofs build the next layer of the endgame table once they have searched one node for this
/// many of its positions, so that building takes about as long as the search that it serves.
const POSITIONS_PER_NODE: usize = 4;
/// A task searches this many nodes before it builds a large layer. Otherwise a small proof would
/// have to wait for a layer that an earlier task left half built.
const NODES_BEFORE_BUILDING: u32 = 10_000;

/// What a task works with during one slice.
pub struct SearchContext<'a> {
    pub rules: Ruleset,
    pub use_book: bool,
    /// The endgame table's entries, then the transposition table's.
    pub memory: &'a mut [u64],
    pub endgame: &'a mut EndgameTable,
    pub prover: &'a mut Prover,
    pub lookahead: &'a mut Lookahead,
    /// The nodes left in this slice.
    pub budget: u32,
}

impl SearchContext<'_> {
    /// Builds the endgame table up to `seeds` in play, and tells whether that is done.
    pub fn build_endgame(&mut self, seeds: i32) -> bool {
        self.endgame.build(self.memory, self.rules.empty_capture(), seeds, &mut self.budget)
    }

    /// Looks ahead up to `plies`, and tells whether that is done.
    pub fn look_ahead(&mut self, plies: u8) -> bool {
        self.lookahead.run(plies, &mut self.budget)
    }

    /// Works on the prover's question, and on the endgame table when its next layer is due.
    pub fn prove(&mut self) -> Option<Proof> {
        self.endgame.set_capture_rule(self.rules.empty_capture());
        while self.budget > 0 {
            let endgame_seeds = self.endgame.seeds();
            let slice = self.nodes_until_building().map_or(self.budget, |due| due.min(self.budget));
            if slice == 0 {
                self.build_endgame(endgame_seeds + 1);
                continue;
            }
            let (endgame, rest) = self.memory.split_at_mut(self.endgame.words());
            let mut tables = ProofTables {
                transpositions: TranspositionTable::new(rest),
                endgame,
                endgame_seeds,
            };
            let mut left = slice;
            let proof = self.prover.run(&mut tables, &mut left);
            self.budget -= slice - left;
            self.endgame.proof_nodes = self.endgame.proof_nodes.saturating_add(slice - left);
            if proof.is_some() {
                return proof;
            }
        }
        None
    }

    /// The nodes to search before the endgame table's next layer is built, if it has a next.
    fn nodes_until_building(&self) -> Option<u32> {
        if self.endgame.is_complete() {
            return None;
        }
        let due = (endgame::positions(self.endgame.seeds() + 1) / POSITIONS_PER_NODE) as u32;
        let for_this_task =
            u64::from(due.min(NODES_BEFORE_BUILDING)).saturating_sub(self.prover.nodes());
        Some(due.saturating_sub(self.endgame.proof_nodes).max(for_this_task as u32))
    }
}
