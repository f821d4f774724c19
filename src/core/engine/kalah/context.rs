//! The searches and tables that every task shares.

use super::endgame::EndgameTable;
use super::games::with_game;
use super::lookahead::Lookahead;
use super::proof::{Proof, Prover};
use super::tables::ProofTables;
use super::word::cells;
use crate::rules::{Board, Ruleset};

/// Provers with tables of their own, who answer an engine's questions in place of its prover.
pub trait Team {
    /// Works on whether the mover can store `need` more seeds, until about `budget` nodes are spent. Gives the answer
    /// if there is one yet, and the nodes that it took.
    fn prove(&mut self, board: Board, need: i32, budget: u32) -> (Option<Proof>, u64);
}

/// What a task works with during one slice.
pub struct SearchContext<'a, 'b> {
    pub rules: Ruleset,
    pub use_book: bool,
    pub memory: &'a mut [u64],
    pub endgame: &'a mut EndgameTable,
    pub prover: &'a mut Prover,
    pub team: Option<&'b mut dyn Team>,
    pub lookahead: &'a mut Lookahead,
    /// The nodes left in this slice.
    pub budget: u32,
}

impl SearchContext<'_, '_> {
    /// Builds the endgame table up to `seeds` in play, and tells whether that is done.
    pub fn build_endgame(&mut self, seeds: i32) -> bool {
        self.endgame.build(cells(self.memory), seeds, &mut self.budget)
    }

    /// Looks ahead up to `plies`, and tells whether that is done.
    pub fn look_ahead(&mut self, plies: u8) -> bool {
        with_game!(self.rules, game => self.lookahead.run(game, plies, &mut self.budget))
    }

    /// Works on whether the mover can store `need` more seeds, and on the endgame table when its next layer is due.
    /// The question must be the same until it is answered.
    pub fn prove(&mut self, board: Board, need: i32) -> Option<Proof> {
        if let Some(team) = &mut self.team {
            let (proof, nodes) = team.prove(board, need, self.budget);
            self.prover.nodes += nodes;
            return proof;
        }
        if self.prover.is_idle() {
            self.prover.ask(board, need);
        }
        while self.budget > 0 {
            let slice = self
                .endgame
                .nodes_until_next_layer(self.prover.nodes, board.in_play())
                .min(self.budget.into()) as u32;
            if slice == 0 {
                self.build_endgame(self.endgame.seeds() + 1);
                continue;
            }
            let (tables, mut left) =
                (ProofTables::new(cells(self.memory), self.endgame, 0, 1), slice);
            let proof = self.prover.run(&tables, &mut left);
            self.budget -= slice - left;
            self.endgame.proof_nodes += u64::from(slice - left);
            if proof.is_some() {
                return proof;
            }
        }
        None
    }
}
