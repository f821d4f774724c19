//! Values and best lines, found by asking the prover one question after another.

use super::{Report, Tools, book};
use crate::rules::{Pit, Position, Ruleset, Side};

/// Narrows the bounds on a position's value.
#[derive(Clone, Copy)]
pub struct Solver {
    position: Position,
    /// Its pit achieves `lower`.
    report: Report,
    guess: i8,
    /// Values outside this range need not be told apart from its ends.
    range: (i8, i8),
    begun: bool,
}

impl Solver {
    pub fn exact(position: Position, guess: i8) -> Solver {
        let report = Report::unknown(position);
        Solver { position, report, guess, range: (i8::MIN, i8::MAX), begun: false }
    }

    pub fn at_least(position: Position, value: i8) -> Solver {
        Solver::exact(position, value).within(value.saturating_sub(1), value)
    }

    /// Keeps what is known, and goes on only until the value, clamped to this range, is.
    pub fn within(self, low: i8, high: i8) -> Solver {
        Solver { range: (low, high), ..self }
    }

    pub fn report(&self) -> Report {
        self.report
    }

    /// The value to ask for next: the nearest to the guess that is still in doubt.
    fn question(&self) -> Option<i8> {
        self.position.to_move()?;
        let Report { lower, upper, pit, .. } = self.report;
        let (low, high) = (lower.max(self.range.0), upper.min(self.range.1));
        if low < high {
            Some(self.guess.max(low + 1).min(high))
        } else {
            // The value may be known with no move for it, when it is the least that can be.
            (pit.is_none() && upper > self.range.0).then_some(lower)
        }
    }

    pub fn run(&mut self, tools: &mut Tools) -> bool {
        if !core::mem::replace(&mut self.begun, true)
            && tools.use_book
            && let Some(entry) = book::find(tools.rules, self.position)
        {
            self.report = Report::of_book(entry, entry.best);
        }
        let floor = i32::from(Report::unknown(self.position).lower);
        while let Some(value) = self.question() {
            let need = (i32::from(value) - floor + 1) / 2;
            if tools.prover.is_idle() {
                tools.prover.ask(self.position.board(), need);
            }
            let Some(proof) = tools.prove() else { return false };
            let bound = (floor + 2 * proof.share) as i8;
            if proof.share >= need {
                (self.report.lower, self.report.pit) = (bound, Some(Pit::ALL[proof.pit]));
            } else {
                self.report.upper = bound;
            }
        }
        true
    }
}

/// Finds out whether a side is sure of a value in a position, whoever is to move there.
#[derive(Clone, Copy)]
pub struct Check {
    solver: Solver,
    to_move: bool,
}

impl Check {
    pub fn new(position: Position, side: Side, value: i8) -> Check {
        let to_move = position.perspective() == side;
        Check {
            solver: Solver::at_least(position, if to_move { value } else { 1 - value }),
            to_move,
        }
    }

    pub fn run(&mut self, tools: &mut Tools) -> Option<bool> {
        let Check { solver, to_move } = self;
        let done = solver.run(tools);
        done.then_some((solver.report.lower >= solver.guess) == *to_move)
    }
}

/// Solves a position, and then each that best play leads to.
pub struct Line {
    solver: Solver,
    /// The first position's, once it is solved.
    report: Option<Report>,
    pits: [Pit; u8::MAX as usize],
    length: u8,
    limit: u8,
}

impl Line {
    pub fn new(position: Position, guess: i8, limit: u8) -> Line {
        let (solver, pits) = (Solver::exact(position, guess), [Pit::ALL[0]; _]);
        Line { solver, report: None, pits, length: 0, limit }
    }

    pub fn pits(&self) -> &[Pit] {
        &self.pits[..self.length.into()]
    }

    pub fn report(&self) -> Report {
        self.report.unwrap_or(self.solver.report)
    }

    pub fn run(&mut self, tools: &mut Tools) -> bool {
        while self.report.is_none() || self.length < self.limit {
            if !self.solver.run(tools) {
                return false;
            }
            self.report.get_or_insert(self.solver.report);
            if self.extend(tools.rules).is_none() {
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
