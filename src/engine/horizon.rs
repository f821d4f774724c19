//! Alpha-beta to a fixed depth, where the value network judges what is left.
//!
//! It keeps no table, so its answer depends on the position and the depth alone.

use super::moves::{Child, Queue, Ranking};
use super::net::{SEED, VALUE};
use crate::rules::Board;

pub const MAX_PLIES: u8 = 64;
/// A run of extra turns is followed this far past the horizon: the network judges one badly.
const EXTRA_PLIES: usize = 4;
/// Beyond any score.
pub const INFINITY: i32 = 100 * SEED;

/// A position whose moves are being tried. Its scores count only the seeds still in play.
#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    queue: Queue,
    alpha: i32,
    beta: i32,
    /// What the move being tried does.
    gain: i32,
    again: bool,
}

pub struct Horizon {
    stack: [Frame; MAX_PLIES as usize + EXTRA_PLIES],
    height: usize,
    plies: usize,
    empty_capture: bool,
    /// Whether any line has been cut short. If none has, scores are exact.
    pub cut_short: bool,
}

impl Horizon {
    pub fn new(empty_capture: bool) -> Horizon {
        Horizon {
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
        self.stack[0] = Frame { board, queue: Queue::only(pit), alpha, beta, ..Frame::default() };
    }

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
            (frame.gain, frame.again) = (child.gain * SEED, child.again);
            if child.over {
                frame.alpha = frame.alpha.max(2 * frame.gain - frame.board.in_play() * SEED);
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
    fn greedy_order(&self, board: Board) -> Queue {
        let mut ranking = Ranking::default();
        for pit in board.moves() {
            let (sown, again) = board.sow(pit, self.empty_capture);
            ranking.add(pit, sown.stored() + 100 * i32::from(again));
        }
        ranking.queue()
    }
}

impl Frame {
    #[inline(always)]
    fn back_up(&mut self, score: i32) {
        self.alpha = self.alpha.max(self.gain + if self.again { score } else { -score });
    }
}

/// How many more of the seeds in play the mover should get than the opponent.
#[inline(always)]
pub fn evaluate(board: Board) -> i32 {
    let all = board.in_play() * SEED;
    VALUE.score(board, board.in_row(), board.flipped().in_row()).min(all).max(-all)
}
