//! The exact search. It answers one question: can the mover store so many of the seeds in play?
//!
//! Asking in seeds rather than in margins leaves out the null windows of the wrong parity, and a
//! line ends as soon as either side has stored enough.

use super::endgame;
use super::moves::{Child, Queue};
use super::table::{Shares, Slot, Table};
use crate::rules::{Board, MAX_SEEDS, PITS, Ruleset};

/// No game is longer. A move that stores nothing brings seeds nearer their store: each can take
/// five such steps at first, and the lap that stores a seed adds at most thirty.
const MAX_PLIES: usize = (5 + 30 + 1) * MAX_SEEDS as usize;

/// A position whose moves are being tried.
#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    slot: Slot,
    /// The node count when it was entered.
    entered: u64,
    queue: Queue,
    need: i8,
    in_play: i8,
    /// The most that the moves tried so far might store.
    best: i8,
    /// What the table knew.
    mine: i8,
    theirs: i8,
    /// The move being tried, and what it does.
    pit: u8,
    gain: i8,
    again: bool,
}

/// A question's answer.
#[derive(Clone, Copy)]
pub enum Proof {
    /// This pit stores at least this many.
    AtLeast(i32, usize),
    /// No pit stores more than this.
    AtMost(i32),
}

pub struct Prover {
    stack: [Frame; MAX_PLIES],
    height: usize,
    /// The position to enter next and the seeds that its mover needs, while a question is open.
    pending: Option<(Board, i32)>,
    empty_capture: bool,
    nodes: u64,
}

/// The tables that a proof reads.
pub struct Knowledge<'a, 'b> {
    pub table: &'a mut Table<'b>,
    pub endgame: &'a [u64],
    pub endgame_seeds: i32,
}

impl Prover {
    pub fn new() -> Prover {
        let stack = [Frame::default(); MAX_PLIES];
        Prover { stack, height: 0, pending: None, empty_capture: false, nodes: 0 }
    }

    pub fn reset(&mut self, rules: Ruleset) {
        (self.pending, self.empty_capture, self.nodes) = (None, rules.empty_capture(), 0);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn empty_capture(&self) -> bool {
        self.empty_capture
    }

    pub fn is_idle(&self) -> bool {
        self.pending.is_none()
    }

    /// Asks whether the mover can store `need` more seeds.
    pub fn ask(&mut self, board: Board, need: i32) {
        (self.height, self.pending) = (0, Some((board.rows(), need)));
    }

    /// Works on the open question.
    pub fn run(&mut self, known: &mut Knowledge, budget: &mut u32) -> Option<Proof> {
        let (mut board, mut need) = self.pending?;
        while *budget > 0 {
            *budget -= 1;
            self.nodes += 1;
            self.enter(known, board, need);
            loop {
                let frame = &mut self.stack[self.height];
                let (best, in_play) = (i32::from(frame.best), i32::from(frame.in_play));
                let won = frame.best >= frame.need;
                if !won && let Some(pit) = frame.queue.pop() {
                    let child = Child::of(frame.board, pit, self.empty_capture);
                    (frame.pit, frame.gain, frame.again) =
                        (pit as u8, child.gain as i8, child.again);
                    need = i32::from(frame.need);
                    need = if child.again { need - child.gain } else { in_play - need + 1 };
                    board = child.board;
                    self.height += 1;
                    break;
                }
                let mut shares = Shares { mine: frame.mine.into(), theirs: frame.theirs.into() };
                if won {
                    shares.mine = shares.mine.max(best);
                } else {
                    shares.theirs = shares.theirs.max(in_play - best);
                }
                let pit = usize::from(frame.pit);
                known.table.put(
                    frame.slot,
                    shares,
                    won.then_some(pit),
                    self.nodes - frame.entered + 1,
                );
                if self.height == 0 {
                    self.pending = None;
                    return Some(if won { Proof::AtLeast(best, pit) } else { Proof::AtMost(best) });
                }
                self.height -= 1;
                let parent = &mut self.stack[self.height];
                let best = best as i8;
                let share = if parent.again { parent.gain + best } else { parent.in_play - best };
                parent.best = parent.best.max(share);
            }
        }
        self.pending = Some((board, need));
        None
    }

    /// Settles what the tables can of a position's moves, and queues the rest.
    #[inline(always)]
    fn enter(&mut self, known: &Knowledge, board: Board, need: i32) {
        let in_play = board.in_play();
        let slot = known.table.slot(board, self.empty_capture);
        let (shares, hint) = known.table.get(slot);
        let (mut best, mut best_pit, mut scores) = (-1, 0, [0; PITS]);
        for pit in (0..PITS).rev().filter(|&pit| board.pit(pit) > 0) {
            let child = Child::of(board, pit, self.empty_capture);
            let left = in_play - child.gain;
            let (least, most) = if child.over {
                (child.gain, child.gain)
            } else {
                let after = if left <= known.endgame_seeds {
                    endgame::shares(known.endgame, child.board, left)
                } else {
                    known.table.get(known.table.slot(child.board, self.empty_capture)).0
                };
                let (mine, theirs) = if child.again {
                    (after.mine, after.theirs)
                } else {
                    (after.theirs, after.mine)
                };
                (child.gain + mine, in_play - theirs)
            };
            if least >= need {
                (best, best_pit) = (least, pit);
                break;
            } else if most < need {
                best = best.max(most);
            } else {
                scores[pit] = 1 + child.gain + 100 * i32::from(child.again);
                scores[pit] += 200 * i32::from(hint == Some(pit));
            }
        }
        self.stack[self.height] = Frame {
            board,
            slot,
            entered: self.nodes,
            queue: Queue::ranked(scores),
            need: need as i8,
            in_play: in_play as i8,
            best: best as i8,
            mine: shares.mine as i8,
            theirs: shares.theirs as i8,
            pit: best_pit as u8,
            gain: 0,
            again: false,
        };
    }
}
