//! Values and best lines, found by asking the prover one question after another.

use super::proof::{Knowledge, Proof};
use super::{Report, Tools, endgame};
use crate::rules::{Pit, Position, Ruleset};

/// A task builds the next layer of the endgame table once it has searched one node for this many
/// of the table's positions, so that building never takes much longer than the search it serves.
const POSITIONS_PER_NODE: usize = 4;

/// Narrows the bounds on a position's value.
#[derive(Clone, Copy)]
pub struct Solver {
    position: Position,
    /// Its pit achieves `lower`.
    report: Report,
    guess: i8,
    /// Values outside this range need not be told apart from its ends.
    range: (i8, i8),
}

impl Solver {
    pub fn exact(position: Position, guess: i8) -> Solver {
        Solver { position, report: Report::unknown(position), guess, range: (i8::MIN, i8::MAX) }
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

    /// The value to ask for next.
    fn question(&self) -> Option<i8> {
        let Report { lower, upper, pit, .. } = self.report;
        let (low, high) = (lower.max(self.range.0), upper.min(self.range.1));
        if low < high {
            Some(self.guess.clamp(low + 1, high))
        } else {
            (pit.is_none() && upper > self.range.0).then_some(lower)
        }
    }

    pub fn run(&mut self, tools: &mut Tools) -> bool {
        let floor = i32::from(Report::unknown(self.position).lower);
        while let Some(value) = self.question() {
            if tools.prover.is_idle() {
                tools.prover.ask(self.position.board(), (i32::from(value) - floor + 1) / 2);
            }
            match prove(tools) {
                Some(Proof::AtLeast(share, pit)) => {
                    self.report.lower = (floor + 2 * share) as i8;
                    self.report.pit = Some(Pit::ALL[pit]);
                }
                Some(Proof::AtMost(share)) => self.report.upper = (floor + 2 * share) as i8,
                None => return false,
            }
        }
        true
    }
}

/// Works on the prover's question, and on the endgame table when the question has earned it.
fn prove(tools: &mut Tools) -> Option<Proof> {
    let empty_capture = tools.prover.empty_capture();
    while tools.budget > 0 {
        let seeds = tools.endgame.seeds(empty_capture);
        let mut slice = tools.budget;
        if seeds < tools.endgame.capacity() {
            let due = (endgame::positions(seeds + 1) / POSITIONS_PER_NODE) as u64;
            slice = due.saturating_sub(tools.prover.nodes()).min(slice.into()) as u32;
        }
        if slice == 0 {
            tools.build_endgame(empty_capture, seeds + 1);
            continue;
        }
        tools.budget -= slice;
        let (table, endgame) = (&mut tools.table, &*tools.endgame_words);
        let proof =
            tools.prover.run(&mut Knowledge { table, endgame, endgame_seeds: seeds }, &mut slice);
        tools.budget += slice;
        if proof.is_some() {
            return proof;
        }
    }
    None
}

/// Solves a position, and then each that best play leads to.
pub struct Line {
    rules: Ruleset,
    solver: Solver,
    /// The first position's, once it is solved.
    report: Option<Report>,
    pits: [Pit; u8::MAX as usize],
    length: u8,
    limit: u8,
}

impl Line {
    pub fn new(rules: Ruleset, position: Position, guess: i8, limit: u8) -> Line {
        let (solver, pits) = (Solver::exact(position, guess), [Pit::ALL[0]; _]);
        Line { rules, solver, report: None, pits, length: 0, limit }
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
            let Solver { position, report, .. } = self.solver;
            self.report.get_or_insert(report);
            let Some(pit) = report.pit.filter(|_| self.length < self.limit) else { break };
            self.pits[usize::from(self.length)] = pit;
            self.length += 1;
            match position.play(self.rules, pit) {
                Ok(next) if next.to_move().is_some() => {
                    let again = next.to_move() == position.to_move();
                    let value = if again { report.lower } else { -report.lower };
                    self.solver = Solver::at_least(next, value);
                }
                _ => self.limit = self.length,
            }
        }
        true
    }
}
