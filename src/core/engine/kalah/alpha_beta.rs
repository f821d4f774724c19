//! Alpha-beta to a fixed depth, where the value network judges what is left.
//!
//! It keeps no table, so its answer depends on the position and the depth alone.

use super::moves::{Child, MoveQueue, MoveSorter};
use super::net::{ONE_SEED, VALUE};
use crate::rules::Board;

pub const MAX_PLIES: u8 = 64;
/// A run of extra turns is followed this many plies past the depth limit, because the network
/// misjudges a position in the middle of one.
const EXTRA_PLIES: usize = 4;
/// Larger than any score.
pub const INFINITY: i32 = 100 * ONE_SEED;

/// A position whose moves are being tried. Its scores count only the seeds still in play.
#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    queue: MoveQueue,
    alpha: i32,
    beta: i32,
    /// What the move being tried does.
    gain: i32,
    again: bool,
}

pub struct AlphaBeta {
    stack: [Frame; MAX_PLIES as usize + EXTRA_PLIES],
    height: usize,
    plies: usize,
    empty_capture: bool,
    /// Whether any line has been cut short. If none has, scores are exact.
    pub cut_short: bool,
}

impl AlphaBeta {
    pub fn new(empty_capture: bool) -> AlphaBeta {
        AlphaBeta {
            stack: [Frame::default(); _],
            height: 0,
            plies: 0,
            empty_capture,
            cut_short: false,
        }
    }

    /// Asks for one move's score, clamped to `alpha..=beta`. The move is the first of the plies.
    pub fn ask(&mut self, board: Board, pit: usize, plies: u8, alpha: i32, beta: i32) {
        (self.height, self.plies) = (0, plies.into());
        self.stack[0] =
            Frame { board, queue: MoveQueue::only(pit), alpha, beta, ..Frame::default() };
    }

    /// Searches while `budget` lasts, and gives the score once it is known.
    pub fn run(&mut self, budget: &mut u32) -> Option<i32> {
        loop {
            let frame = &mut self.stack[self.height];
            if frame.alpha >= frame.beta || frame.queue.is_empty() {
                let score = frame.alpha.min(frame.beta);
                if self.height == 0 {
                    return Some(score);
                }
                self.height -= 1;
                self.stack[self.height].back_up(score);
                continue;
            }
            *budget = budget.checked_sub(1)?;
            let child = Child::of(frame.board, frame.queue.pop(), self.empty_capture);
            (frame.gain, frame.again) = (child.gain * ONE_SEED, child.again);
            if child.over {
                frame.alpha = frame.alpha.max(2 * frame.gain - frame.board.in_play() * ONE_SEED);
            } else if self.height + 1 >= self.plies + if child.again { EXTRA_PLIES } else { 0 } {
                self.cut_short = true;
                frame.back_up(evaluate(child.board));
            } else {
                let (alpha, beta) = (frame.alpha - frame.gain, frame.beta - frame.gain);
                let (alpha, beta) = if child.again { (alpha, beta) } else { (-beta, -alpha) };
                let (board, queue) = (child.board, self.greedy_order(child.board));
                self.height += 1;
                self.stack[self.height] =
                    Frame { board, queue, alpha, beta, gain: 0, again: false };
            }
        }
    }

    /// Extra turns, then the largest gain, then nearest the store.
    #[inline(always)]
    fn greedy_order(&self, board: Board) -> MoveQueue {
        let mut sorter = MoveSorter::default();
        for pit in board.moves() {
            let (sown, again) = board.sow(pit, self.empty_capture);
            sorter.add(pit, sown.stored() + 100 * i32::from(again));
        }
        sorter.queue()
    }
}

impl Frame {
    /// Takes in the score of the position after the move being tried.
    #[inline(always)]
    fn back_up(&mut self, score: i32) {
        self.alpha = self.alpha.max(self.gain + if self.again { score } else { -score });
    }
}

/// How many more of the seeds in play the mover should get than the opponent.
#[inline(always)]
pub fn evaluate(board: Board) -> i32 {
    let all = board.in_play() * ONE_SEED;
    VALUE.score(board, board.in_row(), board.flipped().in_row()).min(all).max(-all)
}
