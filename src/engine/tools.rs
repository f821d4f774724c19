//! The searches and tables that every task shares.

use super::endgame::{self, Endgame};
use super::lookahead::Lookahead;
use super::proof::{Knowledge, Proof, Prover};
use super::table::Table;
use crate::rules::Ruleset;

/// Proofs build the next layer of the endgame table once they have searched one node for this
/// many of its positions, so that building takes about as long as the search that it serves.
const POSITIONS_PER_NODE: usize = 4;

/// What a task works with during one slice.
pub struct Tools<'a> {
    pub rules: Ruleset,
    pub use_book: bool,
    /// The endgame table's entries, then the transposition table's.
    pub memory: &'a mut [u64],
    pub endgame: &'a mut Endgame,
    pub prover: &'a mut Prover,
    pub lookahead: &'a mut Lookahead,
    /// The nodes left in this slice.
    pub budget: u32,
}

impl Tools<'_> {
    /// Builds the endgame table up to `seeds` in play, and tells whether that is done.
    pub fn build_endgame(&mut self, seeds: i32) -> bool {
        self.endgame.build(self.memory, self.rules.empty_capture(), seeds, &mut self.budget)
    }

    /// Looks ahead up to `plies`, and tells whether that is done.
    pub fn look_ahead(&mut self, plies: u8) -> bool {
        self.lookahead.run(plies, &mut self.budget)
    }

    /// Works on the prover's question, and on the endgame table whenever that has been earned.
    pub fn prove(&mut self) -> Option<Proof> {
        self.endgame.adopt(self.rules.empty_capture());
        while self.budget > 0 {
            let endgame_seeds = self.endgame.seeds();
            let mut slice = self.budget;
            if !self.endgame.is_complete() {
                let due = (endgame::positions(endgame_seeds + 1) / POSITIONS_PER_NODE) as u32;
                slice = slice.min(due.saturating_sub(self.endgame.earned));
            }
            if slice == 0 {
                self.build_endgame(endgame_seeds + 1);
                continue;
            }
            let (endgame, rest) = self.memory.split_at_mut(self.endgame.words());
            let mut known = Knowledge { table: Table::new(rest), endgame, endgame_seeds };
            let mut left = slice;
            let proof = self.prover.run(&mut known, &mut left);
            self.budget -= slice - left;
            self.endgame.earned = self.endgame.earned.saturating_add(slice - left);
            if proof.is_some() {
                return proof;
            }
        }
        None
    }
}
