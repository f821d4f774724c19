//! The depth-limited search: alpha-beta, one ply deeper each time.
//!
//! It keeps no table, so its answer depends on the position and the depth alone.

use super::Report;
use super::moves::{Child, Pits, Queue};
use crate::rules::{Board, PITS, Pit, Position, Ruleset, Side};

const MAX_DEPTH: u8 = 64;
/// Scores are in these parts of a seed.
const SEED: i32 = 4;
const INFINITY: i32 = 10_000;

/// A position whose moves are being tried. Its scores count only the seeds still in play.
#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    queue: Queue,
    alpha: i32,
    beta: i32,
    /// The move being tried, and what it does.
    pit: usize,
    gain: i32,
    again: bool,
}

pub struct Lookahead {
    stack: [Frame; MAX_DEPTH as usize],
    height: usize,
    position: Position,
    empty_capture: bool,
    limit: u8,
    /// The last depth finished, its score and its best moves.
    depth: u8,
    score: i32,
    best: Pits,
    /// The best moves so far at the next depth.
    leading: Pits,
    /// Whether the next depth has cut a line short. If none is, to look deeper shows nothing.
    cut_short: bool,
    nodes: u64,
}

impl Lookahead {
    pub fn new() -> Lookahead {
        Lookahead {
            stack: [Frame::default(); _],
            height: 0,
            position: Ruleset::STANDARD.start(Side::South),
            empty_capture: false,
            limit: MAX_DEPTH,
            depth: 0,
            score: 0,
            best: Pits::default(),
            leading: Pits::default(),
            cut_short: false,
            nodes: 0,
        }
    }

    pub fn start(&mut self, rules: Ruleset, position: Position) {
        *self = Lookahead { position, empty_capture: rules.empty_capture(), ..Lookahead::new() };
        self.deepen();
    }

    /// Stops at this depth, or at once if it is already reached.
    pub fn limit(&mut self, plies: u8) {
        self.limit = plies.clamp(1, MAX_DEPTH);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The moves that share the best score.
    pub fn best(&self) -> Pits {
        self.best
    }

    pub fn report(&self) -> Report {
        let unknown = Report::unknown(self.position);
        let (lower, upper) = (i32::from(unknown.lower), i32::from(unknown.upper));
        let seeds = (self.score + self.score.signum() * SEED / 2) / SEED;
        let estimate = ((lower + upper) / 2 + seeds).clamp(lower, upper) as i8;
        let estimate = (self.depth > 0).then_some(estimate);
        Report { pit: self.best.iter().next_back(), estimate, depth: self.depth, ..unknown }
    }

    /// Searches until the limit is reached, and tells whether it is.
    pub fn run(&mut self, budget: &mut u32) -> bool {
        while self.depth < self.limit {
            let frame = &mut self.stack[self.height];
            if frame.alpha >= frame.beta || frame.queue.is_empty() {
                self.leave();
                continue;
            }
            if *budget == 0 {
                return false;
            }
            *budget -= 1;
            self.nodes += 1;
            let pit = frame.queue.pop().unwrap_or(0);
            let child = Child::of(frame.board, pit, self.empty_capture);
            (frame.pit, frame.gain, frame.again) = (pit, child.gain * SEED, child.again);
            if child.over {
                let score = (2 * child.gain - frame.board.in_play()) * SEED;
                self.score_move(score);
            } else if self.height == usize::from(self.depth) {
                self.cut_short = true;
                self.score_child(evaluate(child.board));
            } else {
                // The root looks one point lower, to tell an equal move from a worse one.
                let alpha = frame.alpha - i32::from(self.height == 0) - frame.gain;
                let beta = frame.beta - frame.gain;
                let (alpha, beta) = if child.again { (alpha, beta) } else { (-beta, -alpha) };
                self.height += 1;
                self.enter(child.board, alpha, beta, Pits::default());
            }
        }
        true
    }

    fn deepen(&mut self) {
        self.cut_short = false;
        self.enter(self.position.board().rows(), -INFINITY, INFINITY, self.best);
    }

    #[inline(always)]
    fn enter(&mut self, board: Board, alpha: i32, beta: i32, first: Pits) {
        let mut scores = [0; PITS];
        for (pit, score) in scores.iter_mut().enumerate() {
            if board.pit(pit) > 0 {
                let child = Child::of(board, pit, self.empty_capture);
                *score = 1 + child.gain + 100 * i32::from(child.again);
                *score += 200 * i32::from(first.0 >> pit & 1);
            }
        }
        let queue = Queue::ranked(scores);
        self.stack[self.height] = Frame { board, queue, alpha, beta, ..Frame::default() };
    }

    #[inline(always)]
    fn leave(&mut self) {
        let score = self.stack[self.height].alpha;
        if self.height > 0 {
            self.height -= 1;
            return self.score_child(score);
        }
        (self.score, self.best) = (score, self.leading);
        self.depth = if self.cut_short { self.depth + 1 } else { self.limit };
        self.deepen();
    }

    #[inline(always)]
    fn score_child(&mut self, score: i32) {
        let frame = &self.stack[self.height];
        self.score_move(frame.gain + if frame.again { score } else { -score });
    }

    #[inline(always)]
    fn score_move(&mut self, score: i32) {
        let frame = &mut self.stack[self.height];
        if self.height == 0 && score >= frame.alpha {
            let equals = if score == frame.alpha { self.leading } else { Pits::default() };
            self.leading = equals.with(Pit::ALL[frame.pit]);
        }
        frame.alpha = frame.alpha.max(score);
    }
}

#[inline(always)]
fn evaluate(board: Board) -> i32 {
    board.in_row() - board.flipped().in_row() + 2 * SEED
}
