//! Move ordering for proofs, which is what their speed depends on most.
//!
//! The move wanted first is not the best one, but the one that is cheapest to prove good enough.
//! A network fitted to that cost picks it. Where the proof will be large, a wrong pick costs
//! so much that a shallow alpha-beta search of each move is worth its time too.

use super::alpha_beta::AlphaBeta;
use super::games::Game;
use super::moves::{Child, MoveQueue, MoveSorter};
use super::net::ONE_SEED;
use crate::rules::{Board, PITS};

/// A proof of this many seeds is small even with no endgame table.
const SMALL_SEEDS: i32 = 11;
const MAX_PLIES: i32 = 13;

/// Orders the moves of one position at a time.
#[derive(Default)]
pub struct MoveOrder {
    /// What each pit's move leads to.
    pub children: [Child; PITS],
    /// The moves to order, each with its score.
    candidates: [(usize, i32); PITS],
    count: usize,
    alpha_beta: AlphaBeta,
    /// While looking ahead: from where, how far, the score that is enough, and for which move.
    board: Board,
    plies: u8,
    enough: i32,
    current: usize,
}

impl MoveOrder {
    /// The moves of `pits`, which has a bit for each, in order. `None` means that [`MoveOrder::look_ahead`] must finish the job.
    #[inline(always)]
    pub fn rank<G: Game>(
        &mut self,
        game: G,
        board: Board,
        mut pits: u8,
        need: i32,
        in_play: i32,
        endgame_seeds: i32,
    ) -> Option<MoveQueue> {
        if pits.is_power_of_two() {
            return Some(MoveQueue::only(pits.trailing_zeros() as usize));
        }
        self.count = 0;
        while pits != 0 {
            let pit = pits.trailing_zeros() as usize;
            pits &= pits - 1;
            self.candidates[self.count] =
                (pit, game.promise(pit, self.children[pit], need, in_play));
            self.count += 1;
        }
        if self.begin_lookahead(
            game,
            board,
            (2 * need - 1 - in_play) * ONE_SEED,
            in_play - endgame_seeds.max(SMALL_SEEDS),
        ) {
            return None;
        }
        Some(self.queue())
    }

    /// Starts to look ahead if the proof seems large, and tells whether it did. A proof grows with
    /// the seeds in play, and shrinks with the lead of whoever is ahead.
    #[inline(always)]
    fn begin_lookahead<G: Game>(
        &mut self,
        game: G,
        board: Board,
        enough: i32,
        above_table: i32,
    ) -> bool {
        let Some(foresight) = G::FORESIGHT.filter(|foresight| above_table >= foresight.gap) else {
            return false;
        };
        let lead = (game.evaluate(board) - enough) / ONE_SEED;
        let size = above_table
            - foresight.gap
            - if lead > 0 { lead * foresight.lead } else { -lead * 12 } / 8;
        if size >= 0 {
            let plies = (2 + size * 5 / 16).min(MAX_PLIES) as u8;
            (self.board, self.plies, self.enough, self.current) = (board, plies, enough, 0);
            self.ask(foresight.surplus);
        }
        size >= 0
    }

    /// Starts the search of the current move. A move that falls far short of `enough` needs no exact score.
    fn ask(&mut self, surplus: i32) {
        let (alpha, beta) = (self.enough - 4 * ONE_SEED, self.enough + surplus * ONE_SEED);
        self.alpha_beta.ask(self.board, self.candidates[self.current].0, self.plies, alpha, beta);
    }

    pub fn look_ahead<G: Game>(&mut self, game: G, budget: &mut u32) -> Option<MoveQueue> {
        let foresight = G::FORESIGHT?;
        loop {
            let surplus = self.alpha_beta.run(game, budget)? - self.enough;
            self.candidates[self.current].1 += surplus * foresight.trust / 4;
            self.current += 1;
            if self.current == self.count {
                return Some(self.queue());
            }
            self.ask(foresight.surplus);
        }
    }

    #[inline(always)]
    fn queue(&self) -> MoveQueue {
        let mut sorter = MoveSorter::default();
        for &(pit, score) in &self.candidates[..self.count] {
            sorter.add(pit, score);
        }
        sorter.queue()
    }
}
