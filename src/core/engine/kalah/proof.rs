//! The exact search. It answers one question: can the mover store so many of the seeds in play?
//!
//! Margins go in steps of two, so asking in seeds halves the possible questions. It also lets a
//! line end as soon as either side has stored enough.

use super::games::{Game, with_game};
use super::moves::MoveQueue;
use super::order::MoveOrder;
use super::tables::ProofTables;
use super::transposition::Shares;
use super::word::Word;
use crate::engine::processor::at_full_speed;
use crate::rules::{Board, MAX_SEEDS, Ruleset};
use core::hint::select_unpredictable as select;

/// No game is longer. A move that stores nothing brings seeds nearer their store: each can take
/// five such steps at first, and the lap that stores a seed adds at most thirty.
const MAX_PLIES: usize = (5 + 30 + 1) * MAX_SEEDS as usize;

/// Where the search for the largest share starts. It falls short even of a need of 0.
const BELOW_ANY_SHARE: i32 = -1;
/// Fills [`Proof::pit`] where nobody reads it: in a no, and in any answer below the root.
const UNUSED_PIT: usize = 0;

/// A question's answer. If `share` is as many seeds as were needed, the mover stores at least that
/// by playing `pit`. Otherwise no move stores more than `share`.
#[derive(Clone, Copy)]
pub struct Proof {
    pub share: i32,
    /// The move, if the answer is yes. A no has none, but an `Option` would slow the inner loop.
    pub pit: usize,
}

/// A position whose moves are being tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    /// The low bits of the node count when it was entered.
    entered: u32,
    queue: MoveQueue,
    need: i8,
    in_play: i8,
    /// The most that the moves tried so far might store.
    best: i8,
    /// The move being tried, and what it does.
    pit: u8,
    gain: i8,
    again: bool,
    /// Whether a move has been begun, which is kept only where threads share the work.
    has_begun: bool,
}

/// What the prover does when it is next run.
#[derive(Clone, Copy)]
enum Next {
    Idle,
    /// Enter this position, whose mover needs this many seeds.
    Enter(Board, i32),
    /// Finish ordering the moves of the top frame.
    Order,
}

pub struct Prover {
    stack: [Frame; MAX_PLIES],
    height: usize,
    next: Next,
    order: MoveOrder,
    rules: Ruleset,
    /// The nodes searched since the last reset.
    pub nodes: u64,
}

impl Default for Prover {
    fn default() -> Prover {
        let (stack, order) = ([Frame::default(); _], MoveOrder::default());
        Prover { stack, height: 0, next: Next::Idle, order, rules: Ruleset::STANDARD, nodes: 0 }
    }
}

impl Prover {
    /// Drops the open question. The table stays sound, since it holds only finished answers.
    pub fn reset(&mut self, rules: Ruleset) {
        (self.height, self.next, self.rules, self.nodes) = (0, Next::Idle, rules, 0);
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.next, Next::Idle)
    }

    /// Asks whether the mover of an unfinished game can store `need` more seeds.
    pub fn ask(&mut self, board: Board, need: i32) {
        (self.height, self.next) = (0, Next::Enter(board.rows(), need));
    }

    /// The positions being searched, each with its mover's need and its nodes so far.
    pub fn path(&self) -> impl Iterator<Item = (Board, i32, u32)> {
        let frames = self.stack[..self.height].iter();
        frames.map(|frame| (frame.board, frame.need.into(), frame.work(self.nodes)))
    }

    /// Works on the open question.
    pub fn run<W: Word>(&mut self, tables: &ProofTables<W>, budget: &mut u32) -> Option<Proof> {
        with_game!(self.rules, game => at_full_speed(#[inline(always)] || self.search(game, tables, budget)))
    }

    /// Climbs back to the first position on its path that another thread has answered, if there is one.
    pub fn catch_up<W: Word>(&mut self, tables: &ProofTables<W>) {
        let is_answered = |frame: &Frame| {
            let (in_play, need) = (frame.in_play.into(), frame.need.into());
            let shares = tables.transpositions(in_play).get(frame.board);
            shares.mine >= need || in_play - shares.theirs < need
        };
        let Some(height) = (1..self.height).find(|&height| is_answered(&self.stack[height])) else {
            return;
        };
        let Frame { board, need, .. } = self.stack[height];
        (self.height, self.next) = (height, Next::Enter(board, need.into()));
    }

    #[inline(always)]
    fn search<W: Word>(
        &mut self,
        game: impl Game,
        tables: &ProofTables<W>,
        budget: &mut u32,
    ) -> Option<Proof> {
        loop {
            let mut settled = match self.next {
                Next::Idle => return None,
                Next::Enter(board, need) => {
                    *budget = budget.checked_sub(1)?;
                    self.nodes += 1;
                    let settled = self.enter(game, tables, board, need);
                    if matches!(self.next, Next::Order) {
                        continue;
                    }
                    settled
                }
                Next::Order => {
                    let before = *budget;
                    let queue = self.order.look_ahead(game, budget);
                    self.nodes += u64::from(before - *budget);
                    self.stack[self.height].queue = queue?;
                    None
                }
            };
            // Climb to the nearest position that is still open, and try its next move.
            let frame = loop {
                if let Some(proof) = settled {
                    if self.height == 0 {
                        self.next = Next::Idle;
                        return settled;
                    }
                    self.height -= 1;
                    self.stack[self.height].back_up(proof.share as i8);
                }
                let frame = &mut self.stack[self.height];
                if frame.best < frame.need && !frame.queue.is_empty() {
                    break frame;
                }
                settled = Some(frame.leave(tables, self.nodes));
            };
            let pit = if frame.is_shared(tables) {
                frame.take_free_move(game, tables, self.height)
            } else {
                frame.queue.pop()
            };
            let child = game.play(frame.board, pit);
            (frame.pit, frame.gain, frame.again) = (pit as u8, child.gain as i8, child.again);
            self.next =
                Next::Enter(child.board, child.need(frame.need.into(), frame.in_play.into()));
            self.height += 1;
        }
    }

    /// Answers from the tables and the position's own moves, or else makes a frame to search them.
    #[inline(always)]
    fn enter<W: Word>(
        &mut self,
        game: impl Game,
        tables: &ProofTables<W>,
        board: Board,
        need: i32,
    ) -> Option<Proof> {
        // 1. Probe the table. It holds no moves, so it cannot say yes at the root, which needs one.
        let in_play = board.in_play();
        let shares = tables.transpositions(in_play).get(board);
        if shares.mine >= need && self.height > 0 {
            return Some(Proof { share: shares.mine, pit: UNUSED_PIT });
        } else if in_play - shares.theirs < need {
            return Some(Proof { share: in_play - shares.theirs, pit: UNUSED_PIT });
        }

        // 2. Look every move up. No branch depends on what is found, so the processor can wait for several at once.
        let (mut sure, mut best, mut open) = (BELOW_ANY_SHARE, BELOW_ANY_SHARE, 0);
        for pit in board.moves() {
            let child = game.play(board, pit);
            let left = in_play - child.gain;
            if child.gain >= need {
                return Some(Proof { share: child.gain, pit });
            }
            self.order.children[pit] = child;
            let after = if child.over {
                best = best.max(child.gain);
                continue;
            } else if left <= tables.endgames.seeds {
                tables.endgames.shares(child.board, left)
            } else if left > tables.near_seeds {
                tables.transpositions(left).get(child.board)
            } else {
                // A look-up here would cost more than the small search that it might save.
                open |= 1 << pit;
                continue;
            };
            let least = child.gain + select(child.again, after.mine, after.theirs);
            let most = in_play - select(child.again, after.theirs, after.mine);
            sure = sure.max(least << 3 | pit as i32);
            best = best.max(select(most < need, most, BELOW_ANY_SHARE));
            open |= u8::from(most >= need) << pit;
        }
        if sure >> 3 >= need {
            return Some(Proof { share: sure >> 3, pit: sure as usize % 8 });
        } else if open == 0 {
            return Some(Proof { share: best, pit: UNUSED_PIT });
        }

        // 3. Order the rest.
        let queue = self.order.rank(game, board, open, need, in_play, tables.endgames.seeds);
        if queue.is_none() {
            self.next = Next::Order;
        }
        self.stack[self.height] = Frame {
            board,
            entered: self.nodes as u32,
            queue: queue.unwrap_or_default(),
            need: need as i8,
            in_play: in_play as i8,
            best: best as i8,
            ..Frame::default()
        };
        None
    }
}

impl Frame {
    #[inline(always)]
    fn work(&self, nodes: u64) -> u32 {
        (nodes as u32).wrapping_sub(self.entered)
    }

    /// Takes in the bound that was proven for the position after the move being tried.
    #[inline(always)]
    fn back_up(&mut self, share: i8) {
        self.best = self.best.max(select(self.again, self.gain + share, self.in_play - share));
    }

    /// Whether the search of this position is large enough for threads to divide.
    #[inline(always)]
    fn is_shared<W: Word>(&self, tables: &ProofTables<W>) -> bool {
        W::IS_SHARED && i32::from(self.in_play) > tables.near_seeds
    }

    /// Takes the next move, and passes over those that other threads are searching. The first move is usually enough,
    /// so all threads search that together, and divide its work further down.
    fn take_free_move<W: Word>(
        &mut self,
        game: impl Game,
        tables: &ProofTables<W>,
        ply: usize,
    ) -> usize {
        let mut pit = self.queue.pop();
        if core::mem::replace(&mut self.has_begun, true) {
            for _ in 0..self.queue.pits() {
                if !tables.is_taken(ply, game.play(self.board, pit).board) {
                    break;
                }
                self.queue.push(pit);
                pit = self.queue.pop();
            }
            tables.take(ply, game.play(self.board, pit).board);
        }
        pit
    }

    /// Records the answer, and gives it.
    #[inline(always)]
    fn leave<W: Word>(&self, tables: &ProofTables<W>, nodes: u64) -> Proof {
        let (share, in_play, won) = (self.best.into(), self.in_play.into(), self.best >= self.need);
        let shares =
            Shares { mine: select(won, share, 0), theirs: select(won, 0, in_play - share) };
        tables.transpositions(in_play).put(self.board, shares, self.work(nodes));
        Proof { share, pit: self.pit.into() }
    }
}
