//! Iterative deepening, which gives estimates and the moves that look best.

use super::alpha_beta::{AlphaBeta, INFINITY, MAX_PLIES};
use super::games::{Game, with_game};
use super::moves::PitSet;
use super::net::ONE_SEED;
use crate::engine::Report;
use crate::rules::{PITS, Pit, Position};

/// Hard and Perfect look this far ahead however slow the device.
pub const MIN_PLIES: u8 = 10;
/// Moves this near the best count as its equals: the network cannot tell them apart.
const TOLERANCE: i32 = ONE_SEED / 4;

pub struct Lookahead {
    alpha_beta: AlphaBeta,
    position: Position,
    /// A move that scores this is good enough, however much better the best is.
    enough: i32,
    /// Added to each move's score.
    pub bias: [i32; PITS],
    /// The last depth finished, and each move's score there. Only those near the best are exact.
    depth: u8,
    scores: [i32; PITS],
    /// The next depth's scores so far, the move being searched, and those still to come.
    deeper: [i32; PITS],
    current: Option<Pit>,
    waiting: PitSet,
    nodes: u64,
}

const UNSCORED: [i32; PITS] = [-INFINITY; PITS];

fn highest(scores: [i32; PITS]) -> i32 {
    scores.into_iter().fold(-INFINITY, i32::max)
}

impl Lookahead {
    pub fn new(position: Position) -> Lookahead {
        Lookahead {
            alpha_beta: AlphaBeta::default(),
            position,
            enough: INFINITY,
            bias: [0; PITS],
            depth: 0,
            scores: UNSCORED,
            deeper: UNSCORED,
            current: None,
            waiting: position.legal_moves().collect(),
            nodes: 0,
        }
    }

    /// Counts among the best every move that seems to win by this many seeds.
    pub fn settle_for(&mut self, margin: i32) {
        let board = self.position.packed();
        self.enough = (margin - board.stored() + board.flipped().stored()) * ONE_SEED;
    }

    /// The lowest score that counts among the best.
    fn floor(&self, scores: [i32; PITS]) -> i32 {
        self.enough.min(highest(scores) - TOLERANCE)
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best score, in [parts of a seed](ONE_SEED), for the seeds in play.
    pub fn score(&self) -> i32 {
        highest(self.scores)
    }

    /// The best move and its equals.
    pub fn best(&self) -> PitSet {
        let is_near = |pit: &Pit| self.scores[pit.index()] >= self.floor(self.scores);
        self.position.legal_moves().filter(is_near).collect()
    }

    /// The one of `pits` that scored highest at the last depth finished.
    fn best_of(&self, pits: PitSet) -> Option<Pit> {
        pits.iter().max_by_key(|pit| self.scores[pit.index()])
    }

    pub fn report(&self) -> Report {
        let unknown = Report::unknown(self.position);
        if self.depth == 0 {
            return unknown;
        }
        let seeds = (self.score() + ONE_SEED / 2).div_euclid(ONE_SEED) as i8;
        let estimate = Some(unknown.lower.midpoint(unknown.upper) + seeds);
        Report { pit: self.best_of(self.best()), estimate, depth: self.depth, ..unknown }
    }

    /// Looks this far ahead in one call.
    pub fn finish(&mut self, plies: u8) {
        with_game!(self.position.rules(), game => while !self.run(game, plies, &mut { u32::MAX }) {});
    }

    /// Searches until it has looked this far ahead, and tells whether it has.
    pub fn run(&mut self, game: impl Game, plies: u8, budget: &mut u32) -> bool {
        let limit = plies.clamp(1, MAX_PLIES);
        while self.depth < limit {
            if let Some(pit) = self.current {
                let before = *budget;
                let score = self.alpha_beta.run(game, budget);
                self.nodes += u64::from(before - *budget);
                let Some(score) = score else { return false };
                self.deeper[pit.index()] = score + self.bias[pit.index()];
                self.waiting = self.waiting.without(pit);
            }
            self.current = self.best_of(self.waiting);
            if let Some(pit) = self.current {
                let board = self.position.packed().rows();
                let alpha = self.floor(self.deeper) - 1 - self.bias[pit.index()];
                self.alpha_beta.ask(board, pit.index(), self.depth + 1, alpha, INFINITY);
            } else {
                self.scores = core::mem::replace(&mut self.deeper, UNSCORED);
                self.waiting = self.position.legal_moves().collect();
                // Once every line reaches the end of the game, a deeper search would find nothing
                // new.
                let cut_short = core::mem::take(&mut self.alpha_beta.cut_short);
                self.depth = if cut_short { self.depth + 1 } else { limit };
            }
        }
        true
    }
}
