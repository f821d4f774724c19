//! The exact search. It answers one question: can the mover store so many of the seeds in play?
//!
//! Margins go in steps of two, so asking in seeds halves the possible questions. It also lets a
//! line end as soon as either side has stored enough.

use super::endgame;
use super::moves::{Child, MoveQueue};
use super::order::MoveOrder;
use super::transposition::{NEAR_SEEDS, Shares, TranspositionTable};
use crate::rules::{Board, MAX_SEEDS};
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

/// The tables that a proof reads.
pub struct ProofTables<'a> {
    pub transpositions: TranspositionTable<'a>,
    pub endgame: &'a [u64],
    pub endgame_seeds: i32,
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
    empty_capture: bool,
    nodes: u64,
}

impl Default for Prover {
    fn default() -> Prover {
        let (stack, order) = ([Frame::default(); _], MoveOrder::new(false));
        Prover { stack, height: 0, next: Next::Idle, order, empty_capture: false, nodes: 0 }
    }
}

impl Prover {
    /// Drops the open question. The table stays sound, since it holds only finished answers.
    pub fn reset(&mut self, empty_capture: bool) {
        (self.next, self.order) = (Next::Idle, MoveOrder::new(empty_capture));
        (self.empty_capture, self.nodes) = (empty_capture, 0);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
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
    pub fn run(&mut self, tables: &mut ProofTables, budget: &mut u32) -> Option<Proof> {
        loop {
            let mut settled = match self.next {
                Next::Idle => return None,
                Next::Enter(board, need) => {
                    *budget = budget.checked_sub(1)?;
                    self.nodes += 1;
                    let settled = self.enter(tables, board, need);
                    if matches!(self.next, Next::Order) {
                        continue;
                    }
                    settled
                }
                Next::Order => {
                    let before = *budget;
                    let queue = self.order.look_ahead(budget);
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
                settled =
                    Some(frame.leave(&mut tables.transpositions, self.empty_capture, self.nodes));
            };
            let pit = frame.queue.pop();
            let child = Child::of(frame.board, pit, self.empty_capture);
            (frame.pit, frame.gain, frame.again) = (pit as u8, child.gain as i8, child.again);
            self.next =
                Next::Enter(child.board, child.need(frame.need.into(), frame.in_play.into()));
            self.height += 1;
        }
    }

    /// Answers from the tables and the position's own moves, or else makes a frame to search them.
    #[inline(always)]
    fn enter(&mut self, tables: &ProofTables, board: Board, need: i32) -> Option<Proof> {
        // 1. Probe the table. It holds no moves, so it cannot say yes at the root, which needs one.
        let in_play = board.in_play();
        let shares = tables.transpositions.get(board, in_play, self.empty_capture);
        if shares.mine >= need && self.height > 0 {
            return Some(Proof { share: shares.mine, pit: UNUSED_PIT });
        } else if in_play - shares.theirs < need {
            return Some(Proof { share: in_play - shares.theirs, pit: UNUSED_PIT });
        }

        // 2. A move known to be enough ends the search, and one known to fall short is dropped.
        let mut best = BELOW_ANY_SHARE;
        self.order.clear();
        for pit in board.moves() {
            let child = Child::of(board, pit, self.empty_capture);
            let left = in_play - child.gain;
            if child.gain >= need {
                return Some(Proof { share: child.gain, pit });
            }
            let after = if child.over {
                best = best.max(child.gain);
                continue;
            } else if left <= tables.endgame_seeds {
                endgame::shares(tables.endgame, child.board, left)
            } else if left > NEAR_SEEDS {
                tables.transpositions.get(child.board, left, self.empty_capture)
            } else {
                // A look-up here would cost more than the small search that it might save.
                self.order.add(pit, child);
                continue;
            };
            let least = child.gain + select(child.again, after.mine, after.theirs);
            let most = in_play - select(child.again, after.theirs, after.mine);
            if least >= need {
                return Some(Proof { share: least, pit });
            } else if most < need {
                best = best.max(most);
            } else {
                self.order.add(pit, child);
            }
        }
        if self.order.is_empty() {
            return Some(Proof { share: best, pit: UNUSED_PIT });
        }

        // 3. Order the rest.
        let queue = self.order.rank(board, need, in_play, tables.endgame_seeds);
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

    /// Records the answer, and gives it.
    #[inline(always)]
    fn leave(&self, table: &mut TranspositionTable, empty_capture: bool, nodes: u64) -> Proof {
        let (share, in_play, won) = (self.best.into(), self.in_play.into(), self.best >= self.need);
        let shares =
            Shares { mine: select(won, share, 0), theirs: select(won, 0, in_play - share) };
        table.put(self.board, in_play, empty_capture, shares, self.work(nodes));
        Proof { share, pit: self.pit.into() }
    }
}
