//! Iterative deepening, which gives estimates and the computer's moves.

use super::alpha_beta::{AlphaBeta, MAX_PLIES, Tables, WIN_BONUS};
use crate::rules::Board;

#[derive(Clone, Copy)]
pub struct Deepening {
    board: Board,
    /// The depth to stop at. It may be lowered at any time.
    pub limit: u8,
    /// The last depth finished, and its score.
    pub depth: u8,
    score: i32,
    pub pit: Option<u8>,
    is_searching: bool,
}

impl Deepening {
    pub fn new(board: Board, plies: u8) -> Deepening {
        let limit = plies.clamp(1, MAX_PLIES);
        Deepening { board, limit, depth: 0, score: 0, pit: None, is_searching: false }
    }

    /// The final margin as the last depth judged it, as a score.
    pub fn margin(&self) -> i32 {
        let has_bonus = self.score.abs() > 3 * WIN_BONUS / 4;
        self.score - if has_bonus { self.score.signum() * WIN_BONUS } else { 0 }
    }

    /// Searches while `budget` lasts, and tells whether it has reached its limit.
    pub fn run(
        &mut self,
        alpha_beta: &mut AlphaBeta,
        tables: &mut Tables,
        budget: &mut u32,
    ) -> bool {
        while self.depth < self.limit {
            if !core::mem::replace(&mut self.is_searching, true) {
                alpha_beta.ask(tables, self.board, self.depth + 1, self.pit);
            }
            let score = alpha_beta.run(tables, budget);
            // The last best move is searched first, so even an unfinished depth can only improve it.
            self.pit = alpha_beta.best_pit().or(self.pit);
            let Some(score) = score else { return false };
            (self.score, self.is_searching) = (score, false);
            self.depth = if alpha_beta.cut_short { self.depth + 1 } else { self.limit };
        }
        true
    }
}
