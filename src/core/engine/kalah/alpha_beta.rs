//! Alpha-beta to a fixed depth, where the game judges what is left.
//!
//! It keeps no table, so its answer depends on the position and the depth alone.

use super::games::Game;
use super::moves::{MoveQueue, MoveSorter};
use super::net::ONE_SEED;
use crate::engine::processor::at_full_speed;
use crate::rules::Board;

pub const MAX_PLIES: u8 = 64;
/// Room for the plies that a run of extra turns adds.
const MAX_EXTRA_PLIES: usize = 8;
/// Larger than any score.
pub const INFINITY: i32 = 200 * ONE_SEED;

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
    stack: [Frame; MAX_PLIES as usize + MAX_EXTRA_PLIES],
    height: usize,
    plies: usize,
    /// Whether any line has been cut short. If none has, scores are exact.
    pub cut_short: bool,
}

impl Default for AlphaBeta {
    fn default() -> AlphaBeta {
        AlphaBeta { stack: [Frame::default(); _], height: 0, plies: 0, cut_short: false }
    }
}

impl AlphaBeta {
    /// Asks for one move's score, clamped to `alpha..=beta`. The move is the first of the plies.
    pub fn ask(&mut self, board: Board, pit: usize, plies: u8, alpha: i32, beta: i32) {
        (self.height, self.plies) = (0, plies.into());
        self.stack[0] =
            Frame { board, queue: MoveQueue::only(pit), alpha, beta, ..Frame::default() };
    }

    /// Searches while `budget` lasts, and gives the score once it is known.
    pub fn run<G: Game>(&mut self, game: G, budget: &mut u32) -> Option<i32> {
        at_full_speed(
            #[inline(always)]
            || self.search(game, budget),
        )
    }

    #[inline(always)]
    fn search<G: Game>(&mut self, game: G, budget: &mut u32) -> Option<i32> {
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
            let child = game.play(frame.board, frame.queue.pop());
            (frame.gain, frame.again) = (child.gain * ONE_SEED, child.again);
            if child.over {
                frame.alpha = frame.alpha.max(2 * frame.gain - frame.board.in_play() * ONE_SEED);
            } else if self.height + 1 >= self.plies + if child.again { G::EXTRA_PLIES } else { 0 } {
                self.cut_short = true;
                frame.back_up(game.evaluate(child.board));
            } else {
                let (alpha, beta) = (frame.alpha - frame.gain, frame.beta - frame.gain);
                let (alpha, beta) = if child.again { (alpha, beta) } else { (-beta, -alpha) };
                let (board, queue) = (child.board, greedy_order(game, child.board));
                self.height += 1;
                self.stack[self.height] =
                    Frame { board, queue, alpha, beta, gain: 0, again: false };
            }
        }
    }
}

impl Frame {
    /// Takes in the score of the position after the move being tried.
    #[inline(always)]
    fn back_up(&mut self, score: i32) {
        self.alpha = self.alpha.max(self.gain + if self.again { score } else { -score });
    }
}

/// Extra turns, then the largest gain, then nearest the store.
#[inline(always)]
fn greedy_order(game: impl Game, board: Board) -> MoveQueue {
    let mut sorter = MoveSorter::default();
    for pit in board.moves() {
        let (sown, again) = game.sow(board, pit);
        sorter.add(pit, sown.stored() + 100 * i32::from(again));
    }
    sorter.queue()
}
