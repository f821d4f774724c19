//! Values and best lines, found by asking the prover one question after another.

use super::prover::{Answer, MAX_PROOF_PLIES, ProofTables, Prover, Question, total};
use crate::engine::Report;
use crate::rules::{Board, Pit};

/// Lines can go round in circles, so the horizon starts here and moves out by as much each time.
const PLIES_A_ROUND: u8 = 2;

/// Narrows the bounds on the mover's final store.
#[derive(Clone, Copy)]
pub struct Solver {
    question: Question,
    is_asking: bool,
    lower: i32,
    upper: i32,
    /// A move that achieves `lower`.
    pit: Option<u8>,
    /// The store to ask about first.
    guess: i32,
    /// Whether to go on to the exact value, once it is known whether the guess is reached.
    wants_value: bool,
}

impl Solver {
    /// Finds out whether the value is at least `value`.
    pub fn at_least(board: Board, value: i8) -> Solver {
        Solver {
            question: Question { board, need: 0, plies: PLIES_A_ROUND, mover_is_claimant: true },
            is_asking: false,
            lower: board.stored(),
            upper: board.stored() + board.in_play(),
            pit: None,
            guess: (total(board) + i32::from(value) + 1).div_euclid(2),
            wants_value: false,
        }
    }

    /// The value is often out of reach, so who wins is asked first.
    pub fn exact(board: Board) -> Solver {
        Solver { wants_value: true, ..Solver::at_least(board, 1) }
    }

    /// Adds what has been proven to a report that knows nothing.
    pub fn report(&self, unknown: Report) -> Report {
        let margin = |store| (2 * store - total(self.question.board)) as i8;
        let pit = self.pit.map(|pit| Pit::ALL[usize::from(pit)]);
        Report { pit, lower: margin(self.lower), upper: margin(self.upper), ..unknown }
    }

    /// The store to ask about next: the nearest to the guess that is still in doubt.
    fn need(&self) -> Option<i32> {
        let is_open = self.lower < self.guess && self.guess <= self.upper;
        if is_open || (self.wants_value && self.lower < self.upper) {
            return Some(self.guess.clamp(self.lower + 1, self.upper));
        }
        // Only a yes names a move. If there has been none, asking for the lower bound gets one.
        let wants_move = self.wants_value || self.lower >= self.guess;
        (wants_move && self.pit.is_none()).then_some(self.lower)
    }

    /// Searches while the budget lasts, and tells whether it is done. It is also done, with its
    /// question open, if not even the furthest horizon gives a proof.
    pub fn run(&mut self, prover: &mut Prover, tables: &mut ProofTables, budget: &mut u32) -> bool {
        while let Some(need) = self.need() {
            if !core::mem::replace(&mut self.is_asking, true) {
                self.question.need = need;
                prover.ask(tables, self.question);
            }
            let Some(Answer { store, is_proven }) = prover.run(tables, budget) else {
                return false;
            };
            self.is_asking = false;
            let question = &mut self.question;
            match (is_proven, question.mover_is_claimant) {
                (true, _) if store >= need => (self.lower, self.pit) = (store, Some(prover.pit())),
                (true, _) => self.upper = store,
                (false, true) => question.mover_is_claimant = false,
                (false, false) if question.plies >= MAX_PROOF_PLIES => break,
                (false, false) => {
                    question.plies += PLIES_A_ROUND;
                    question.mover_is_claimant = true;
                }
            }
        }
        true
    }
}

/// Solves a position, and then each that best play leads to.
pub struct BestLine {
    solver: Solver,
    /// The first position's solver, once it is done.
    solved: Option<Solver>,
    pits: [Pit; u8::MAX as usize],
    length: u8,
    limit: u8,
    is_finished: bool,
}

impl BestLine {
    pub fn new(solver: Solver, limit: u8) -> BestLine {
        let pits = [Pit::ALL[0]; _];
        BestLine { solver, solved: None, pits, length: 0, limit, is_finished: false }
    }

    pub fn pits(&self) -> &[Pit] {
        &self.pits[..self.length.into()]
    }

    pub fn report(&self, unknown: Report) -> Report {
        self.solved.unwrap_or(self.solver).report(unknown)
    }

    pub fn run(&mut self, prover: &mut Prover, tables: &mut ProofTables, budget: &mut u32) -> bool {
        while !self.is_finished {
            if !self.solver.run(prover, tables, budget) {
                return false;
            }
            self.solved.get_or_insert(self.solver);
            self.is_finished = self.extend(tables).is_none();
        }
        true
    }

    /// Adds the move just found. The next position's value is known, so only its move is sought.
    fn extend(&mut self, tables: &mut ProofTables) -> Option<()> {
        let Solver { question: Question { board, .. }, lower, upper, pit, .. } = self.solver;
        let pit = usize::from(pit.filter(|_| lower == upper && self.length < self.limit)?);
        self.pits[usize::from(self.length)] = Pit::ALL[pit];
        self.length += 1;
        let child = tables.game.play(board, pit);
        tables.path.push(board);
        if child.over || tables.path.repeats(child.board) {
            return None;
        }
        let store = if child.again { lower } else { total(board) - lower };
        self.solver = Solver { lower: store, upper: store, ..Solver::exact(child.board) };
        (self.length < self.limit).then_some(())
    }
}
