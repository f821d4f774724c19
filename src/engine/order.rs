//! The order in which a proof tries moves, which matters more than all else for its speed.
//!
//! The move wanted first is not the best one, but the one that is cheapest to prove good enough.
//! A network fitted to that cost picks it. Where the proof will be large, a wrong pick is dear
//! enough to pay for looking ahead as well.

use super::horizon::{Horizon, evaluate};
use super::moves::{Child, Queue, Ranking};
use super::net::{ORDER, SEED};
use crate::rules::{Board, PITS};

// These, and the weights written in place below, were tuned for the smallest proofs.
/// Looking ahead pays from this many seeds in play above the endgame table's.
const LOOKING_GAP: i32 = 7;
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
pub struct Order {
    candidates: [Candidate; PITS],
    count: usize,
    horizon: Horizon,
    /// While looking ahead: from where, how far, the score that is enough, and for which move.
    board: Board,
    plies: u8,
    enough: i32,
    current: usize,
}

impl Order {
    pub fn new(empty_capture: bool) -> Order {
        let (candidates, horizon) = ([Candidate::default(); _], Horizon::new(empty_capture));
        Order {
            candidates,
            count: 0,
            horizon,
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

    /// The moves added, in order, unless it takes [`Order::look_ahead`] to finish.
    #[inline(always)]
    pub fn rank(
        &mut self,
        board: Board,
        need: i32,
        in_play: i32,
        endgame_seeds: i32,
    ) -> Option<Queue> {
        if self.count == 1 {
            return Some(Queue::only(self.candidates[0].pit));
        }
        for Candidate { pit, child, score } in &mut self.candidates[..self.count] {
            let (mine, theirs) = child.needs(need, in_play);
            // The network learnt from proofs made alone. Side by side, proofs share more of their
            // positions if they share a taste: for extra turns, gains, and pits near the store.
            let taste = 15 * i32::from(child.again) + 5 * (child.gain + *pit as i32);
            *score = ORDER[usize::from(child.again)].score(child.board, mine, theirs) + taste;
        }
        let size = in_play - endgame_seeds.max(SMALL_SEEDS) - LOOKING_GAP;
        if size >= 0 && self.begin_looking(board, (2 * need - 1 - in_play) * SEED, size) {
            return None;
        }
        Some(self.queue())
    }

    /// A proof grows with the seeds in play, and shrinks with the lead of whoever is ahead.
    fn begin_looking(&mut self, board: Board, enough: i32, size: i32) -> bool {
        let lead = (evaluate(board) - enough) / SEED;
        let size = size - if lead > 0 { lead * 5 } else { -lead * 12 } / 8;
        if size >= 0 {
            let plies = (2 + size * 5 / 16).min(MAX_PLIES) as u8;
            (self.board, self.plies, self.enough, self.current) = (board, plies, enough, 0);
            self.ask();
        }
        size >= 0
    }

    /// A move that looks far short of enough, or far past it, is scored no further.
    fn ask(&mut self) {
        let (alpha, beta) = (self.enough - 4 * SEED, self.enough + 16 * SEED);
        self.horizon.ask(self.board, self.candidates[self.current].pit, self.plies, alpha, beta);
    }

    pub fn look_ahead(&mut self, budget: &mut u32) -> Option<Queue> {
        loop {
            let surplus = self.horizon.run(budget)? - self.enough;
            self.candidates[self.current].score += surplus * 5 / 4;
            self.current += 1;
            if self.current == self.count {
                return Some(self.queue());
            }
            self.ask();
        }
    }

    #[inline(always)]
    fn queue(&self) -> Queue {
        let mut ranking = Ranking::default();
        for candidate in &self.candidates[..self.count] {
            ranking.add(candidate.pit, candidate.score);
        }
        ranking.queue()
    }
}
