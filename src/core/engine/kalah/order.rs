//! Move ordering for proofs, which is what their speed depends on most.
//!
//! The move wanted first is not the best one, but the one that is cheapest to prove good enough.
//! A network fitted to that cost picks it. Where the proof will be large, a wrong pick costs
//! so much that a shallow alpha-beta search of each move is worth its time too.

use super::alpha_beta::{AlphaBeta, evaluate};
use super::moves::{Child, MoveQueue, MoveSorter};
use super::net::{ONE_SEED, ORDER};
use crate::rules::{Board, PITS};

// These, and the weights written in place below, were tuned for the smallest proofs.
/// Looking ahead pays from this many seeds in play above the endgame table's.
const LOOKAHEAD_GAP: i32 = 7;
/// A proof of this many seeds is small even with no endgame table.
const SMALL_SEEDS: i32 = 11;
const MAX_PLIES: i32 = 9;

#[derive(Clone, Copy, Default)]
struct Candidate {
    pit: usize,
    child: Child,
    score: i32,
}

/// Orders the moves of one position at a time.
pub struct MoveOrder {
    candidates: [Candidate; PITS],
    count: usize,
    alpha_beta: AlphaBeta,
    /// While looking ahead: from where, how far, the score that is enough, and for which move.
    board: Board,
    plies: u8,
    enough: i32,
    current: usize,
}

impl MoveOrder {
    pub fn new(empty_capture: bool) -> MoveOrder {
        let (candidates, alpha_beta) = ([Candidate::default(); _], AlphaBeta::new(empty_capture));
        MoveOrder {
            candidates,
            count: 0,
            alpha_beta,
            board: Board::default(),
            plies: 0,
            enough: 0,
            current: 0,
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub fn add(&mut self, pit: usize, child: Child) {
        self.candidates[self.count] = Candidate { pit, child, score: 0 };
        self.count += 1;
    }

    /// The moves added, in order. `None` means that [`MoveOrder::look_ahead`] must finish the job.
    #[inline(always)]
    pub fn rank(
        &mut self,
        board: Board,
        need: i32,
        in_play: i32,
        endgame_seeds: i32,
    ) -> Option<MoveQueue> {
        if self.count == 1 {
            return Some(MoveQueue::only(self.candidates[0].pit));
        }
        for Candidate { pit, child, score } in &mut self.candidates[..self.count] {
            let (mine, theirs) = child.needs(need, in_play);
            // The network was fitted to single proofs. A fixed bias to extra turns, gains and pits
            // near the store leads sibling proofs to the same positions, which the table then
            // holds.
            let bias = 15 * i32::from(child.again) + 5 * (child.gain + *pit as i32);
            *score = ORDER[usize::from(child.again)].score(child.board, mine, theirs) + bias;
        }
        let size = in_play - endgame_seeds.max(SMALL_SEEDS) - LOOKAHEAD_GAP;
        if size >= 0 && self.begin_lookahead(board, (2 * need - 1 - in_play) * ONE_SEED, size) {
            return None;
        }
        Some(self.queue())
    }

    /// Starts to look ahead if the proof seems large, and tells whether it did. A proof grows with
    /// the seeds in play, and shrinks with the lead of whoever is ahead.
    fn begin_lookahead(&mut self, board: Board, enough: i32, size: i32) -> bool {
        let lead = (evaluate(board) - enough) / ONE_SEED;
        let size = size - if lead > 0 { lead * 5 } else { -lead * 12 } / 8;
        if size >= 0 {
            let plies = (2 + size * 5 / 16).min(MAX_PLIES) as u8;
            (self.board, self.plies, self.enough, self.current) = (board, plies, enough, 0);
            self.ask();
        }
        size >= 0
    }

    /// Starts the search of the current move. The window is narrow, because an exact score far from
    /// `enough` would not change the order.
    fn ask(&mut self) {
        let (alpha, beta) = (self.enough - 4 * ONE_SEED, self.enough + 16 * ONE_SEED);
        self.alpha_beta.ask(self.board, self.candidates[self.current].pit, self.plies, alpha, beta);
    }

    pub fn look_ahead(&mut self, budget: &mut u32) -> Option<MoveQueue> {
        loop {
            let surplus = self.alpha_beta.run(budget)? - self.enough;
            self.candidates[self.current].score += surplus * 5 / 4;
            self.current += 1;
            if self.current == self.count {
                return Some(self.queue());
            }
            self.ask();
        }
    }

    #[inline(always)]
    fn queue(&self) -> MoveQueue {
        let mut sorter = MoveSorter::default();
        for candidate in &self.candidates[..self.count] {
            sorter.add(candidate.pit, candidate.score);
        }
        sorter.queue()
    }
}
