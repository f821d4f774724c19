//! Proves whether the mover can end the game with so many seeds in their store.
//!
//! A repetition ends the game, so what can be forced from a position depends on the positions
//! before it. Only just after a capture can none of those come back, so only there is the table
//! read or written. Lines can also be too long to follow. One side is then the *claimant*, who
//! loses every line that reaches the horizon, and an answer that rests on such a line is no proof.

use super::game::{Child, Children, ONE_SEED, Oware, lead};
use super::path::Path;
use super::proof_table::{ProofTable, Shares};
use crate::rules::Board;

pub const MAX_PROOF_PLIES: u8 = 250;

pub struct ProofTables<'a> {
    pub game: &'a Oware,
    /// It only helps to order the moves.
    pub endgame: &'a [u64],
    pub proofs: ProofTable<'a>,
    pub path: &'a mut Path,
}

#[derive(Clone, Copy)]
pub struct Question {
    pub board: Board,
    /// The seeds that the mover's store must end with.
    pub need: i32,
    pub plies: u8,
    pub mover_is_claimant: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Answer {
    /// The mover's final store is at least this if it meets the need, and otherwise at most this.
    pub store: i32,
    /// Whether no line that the answer rests on reached the horizon.
    pub is_proven: bool,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    board: Board,
    children: Children,
    need: i32,
    mover_is_claimant: bool,
    uses_table: bool,
    /// The best of the moves so far.
    answer: Answer,
}

pub struct Prover {
    stack: [Frame; MAX_PROOF_PLIES as usize],
    height: usize,
    plies: usize,
    /// All the seeds, stored ones too.
    total: i32,
}

pub fn total(board: Board) -> i32 {
    board.in_play() + board.stored() + board.flipped().stored()
}

impl Prover {
    pub fn new() -> Prover {
        Prover { stack: [Frame::default(); _], height: 0, plies: 0, total: 0 }
    }

    /// Begins on a question about an unfinished game.
    pub fn ask(&mut self, tables: &mut ProofTables, question: Question) {
        let Question { board, need, plies, mover_is_claimant } = question;
        (self.height, self.plies, self.total) = (0, plies.into(), total(board));
        self.push(tables, board, need, mover_is_claimant, false);
    }

    /// The move that meets the need, after an answer that says that one does.
    pub fn pit(&self) -> u8 {
        self.stack[0].children.current().pit
    }

    /// Searches while `budget` lasts, and gives the answer once it is known.
    pub fn run(&mut self, tables: &mut ProofTables, budget: &mut u32) -> Option<Answer> {
        loop {
            *budget = budget.checked_sub(1)?;
            let mut known = self.visit(tables);
            while let Some(answer) = known {
                known = self.back_up(answer).then(|| self.pop(tables));
                if self.height == 0 {
                    return known;
                }
            }
        }
    }

    /// What the next mover's store must end with: the same after an extra turn, and otherwise
    /// enough to leave the mover short.
    #[inline(always)]
    fn need_after(&self, child: Child, need: i32) -> i32 {
        if child.again { need } else { self.total + 1 - need }
    }

    /// Answers for the move being tried, or else pushes a frame for it.
    #[inline(always)]
    fn visit(&mut self, tables: &mut ProofTables) -> Option<Answer> {
        let frame = &self.stack[self.height - 1];
        let child @ Child { board, .. } = frame.children.current();
        let need = self.need_after(child, frame.need);
        let is_claimant = frame.mover_is_claimant == child.again;
        let has_history = board.in_play() == frame.board.in_play();
        let proven = |store| Some(Answer { store, is_proven: true });
        if child.over || (has_history && tables.path.repeats(board)) {
            return proven(board.swept().stored());
        }
        let settle = |Shares { mine, theirs }| {
            let (least, most) = (board.stored() + mine, board.stored() + board.in_play() - theirs);
            (least >= need).then_some(least).or((most < need).then_some(most))
        };
        if let Some(store) = settle(Shares::default()) {
            return proven(store);
        }
        if !has_history && let Some(store) = settle(tables.proofs.get(board)) {
            return proven(store);
        }
        if self.height >= self.plies {
            return Some(Answer { store: need - i32::from(is_claimant), is_proven: false });
        }
        self.push(tables, board, need, is_claimant, !has_history);
        None
    }

    #[inline(always)]
    fn push(
        &mut self,
        tables: &mut ProofTables,
        board: Board,
        need: i32,
        mover_is_claimant: bool,
        uses_table: bool,
    ) {
        let frame = &mut self.stack[self.height];
        frame.children.clear();
        for pit in tables.game.moves(board) {
            let child = tables.game.play(board, pit);
            let end = if child.over { child.board.swept() } else { child.board };
            let stored = if child.again { end.stored() } else { end.flipped().stored() };
            if stored >= need {
                // No other move need be looked at.
                frame.children.clear();
                frame.children.add(child, 0);
                break;
            }
            let to_come = match tables.game.look_up(tables.endgame, end) {
                Some(seeds) => seeds * ONE_SEED,
                None => tables.game.evaluate(end),
            };
            frame.children.add(child, child.sign() * (lead(end) * ONE_SEED + to_come));
        }
        (frame.board, frame.need) = (board, need);
        (frame.mover_is_claimant, frame.uses_table) = (mover_is_claimant, uses_table);
        frame.answer = Answer { store: 0, is_proven: true };
        self.height += 1;
        tables.path.push(board);
    }

    /// Takes in the answer for the move being tried, and tells whether that finishes the frame.
    #[inline(always)]
    fn back_up(&mut self, Answer { store, is_proven }: Answer) -> bool {
        let frame = &mut self.stack[self.height - 1];
        let store = if frame.children.current().again { store } else { self.total - store };
        if store >= frame.need {
            frame.answer = Answer { store, is_proven };
            return true;
        }
        frame.answer.store = frame.answer.store.max(store);
        frame.answer.is_proven &= is_proven;
        !frame.children.advance()
    }

    #[inline(always)]
    fn pop(&mut self, tables: &mut ProofTables) -> Answer {
        self.height -= 1;
        tables.path.pop();
        let Frame { board, need, uses_table, answer, .. } = self.stack[self.height];
        if uses_table && answer.is_proven {
            let share = answer.store - board.stored();
            let shares = match answer.store >= need {
                true => Shares { mine: share, theirs: 0 },
                false => Shares { mine: 0, theirs: board.in_play() - share },
            };
            tables.proofs.put(board, shares);
        }
        answer
    }
}
