//! Values and best lines, found by asking the prover one question after another.

use super::book;
use super::context::SearchContext;
use crate::engine::Report;
use crate::rules::{Pit, Position, Ruleset, Side};

/// Narrows the bounds on a position's value.
#[derive(Clone, Copy)]
pub struct Solver {
    position: Position,
    /// Its pit achieves `lower`.
    report: Report,
    guess: i8,
    /// The search window, if the exact value is not wanted: it is enough to learn that the value
    /// is at most the first or at least the second.
    window: Option<(i8, i8)>,
    book_consulted: bool,
}

impl Solver {
    pub fn exact(position: Position, guess: i8) -> Solver {
        let report = Report::unknown(position);
        Solver { position, report, guess, window: None, book_consulted: false }
    }

    pub fn at_least(position: Position, value: i8) -> Solver {
        Solver::exact(position, value).within(value.saturating_sub(1), value)
    }

    /// Keeps what is known, and searches only within this window from now on.
    pub fn within(self, low: i8, high: i8) -> Solver {
        Solver { window: Some((low, high)), ..self }
    }

    /// Keeps what is known, and goes on to the exact value.
    pub fn without_window(self) -> Solver {
        Solver { window: None, ..self }
    }

    pub fn report(&self) -> Report {
        self.report
    }

    /// The value to ask for next: the nearest to the guess that is still in doubt.
    fn question(&self) -> Option<i8> {
        self.position.to_move()?;
        let Report { lower, upper, pit, .. } = self.report;
        let (low, high) = match self.window {
            Some((low, high)) => (lower.max(low), upper.min(high)),
            None => (lower, upper),
        };
        if low < high {
            Some(self.guess.max(low + 1).min(high))
        } else {
            // When the value is the lowest possible, every answer was a no and named no move. One
            // more question finds a move, unless the value is below the window.
            let wants_move = self.window.is_none_or(|(low, _)| upper > low);
            (pit.is_none() && wants_move).then_some(lower)
        }
    }

    /// Searches while the budget lasts, and tells whether it is done.
    pub fn run(&mut self, context: &mut SearchContext) -> bool {
        if !core::mem::replace(&mut self.book_consulted, true)
            && context.use_book
            && let Some((value, best)) = book::find_value(self.position)
        {
            self.report = Report::exact(value, best);
        }
        let floor = i32::from(Report::unknown(self.position).lower);
        while let Some(value) = self.question() {
            let need = (i32::from(value) - floor + 1) / 2;
            let Some(proof) = context.prove(self.position.packed(), need) else { return false };
            let bound = (floor + 2 * proof.share) as i8;
            if proof.share >= need {
                self.report.lower = bound;
                self.report.pit = Some(Pit::ALL[proof.pit]);
            } else {
                self.report.upper = bound;
            }
        }
        true
    }
}

/// Finds out whether a side is sure of a value in a position, whoever is to move there.
#[derive(Clone, Copy)]
pub struct ValueCheck {
    solver: Solver,
    to_move: bool,
}

impl ValueCheck {
    pub fn new(position: Position, side: Side, value: i8) -> ValueCheck {
        let to_move = position.perspective() == side;
        ValueCheck {
            solver: Solver::at_least(position, if to_move { value } else { 1 - value }),
            to_move,
        }
    }

    pub fn run(&mut self, context: &mut SearchContext) -> Option<bool> {
        let ValueCheck { solver, to_move } = self;
        let done = solver.run(context);
        done.then_some((solver.report.lower >= solver.guess) == *to_move)
    }
}

/// Solves a position, and then each that best play leads to.
pub struct BestLine {
    solver: Solver,
    /// The first position's report, once it is solved.
    report: Option<Report>,
    pits: [Pit; u8::MAX as usize],
    length: u8,
    limit: u8,
}

impl BestLine {
    pub fn new(position: Position, guess: i8, limit: u8) -> BestLine {
        let (solver, pits) = (Solver::exact(position, guess), [Pit::ALL[0]; _]);
        BestLine { solver, report: None, pits, length: 0, limit }
    }

    pub fn pits(&self) -> &[Pit] {
        &self.pits[..self.length.into()]
    }

    pub fn report(&self) -> Report {
        self.report.unwrap_or(self.solver.report)
    }

    pub fn run(&mut self, context: &mut SearchContext) -> bool {
        while self.report.is_none() || self.length < self.limit {
            if !self.solver.run(context) {
                return false;
            }
            self.report.get_or_insert(self.solver.report);
            if self.extend(context.rules).is_none() {
                break;
            }
        }
        true
    }

    /// Adds the move just found. The next position's value is known, so only its move is sought.
    fn extend(&mut self, rules: Ruleset) -> Option<()> {
        let Solver { position, report, .. } = self.solver;
        let pit = report.pit.filter(|_| self.length < self.limit)?;
        let next = position.play(rules, pit).ok()?;
        self.pits[usize::from(self.length)] = pit;
        self.length += 1;
        let again = next.to_move() == position.to_move();
        self.solver = Solver::at_least(next, if again { report.lower } else { -report.lower });
        Some(())
    }
}
