//! Runs an engine's tasks to their end, on one thread or on several.

use super::progress::{self, SLICE};
use super::threads::Threads;
use mancala_core::engine::team::Team;
use mancala_core::engine::{Engine, Report, Task};
use mancala_core::rules::{Position, Ruleset};

pub struct Solver {
    pub rules: Ruleset,
    pub engine: Engine<Vec<u64>>,
    threads: Option<Threads>,
}

impl Solver {
    /// A solver in `memory`, which must be all zeros. Several threads need rules of Kalah's family.
    pub fn new(rules: Ruleset, memory: Vec<u64>, threads: usize) -> Solver {
        let (memory, threads) = match threads {
            1 => (memory, None),
            _ => (Vec::new(), Some(Threads::new(rules, memory, threads))),
        };
        Solver { rules, engine: Engine::new(memory), threads }
    }

    /// Solves a position from a good first guess, with a line of at most `plies`.
    pub fn solve(&mut self, position: Position, plies: u8) -> Report {
        let ahead =
            self.finish(position, Task::Estimate { plies: (position.in_play() / 4).min(15) });
        let guess = ahead.estimate.unwrap_or(0);
        let mut report = self.finish(position, Task::Line { guess, plies });
        report.nodes += ahead.nodes;
        report
    }

    /// Runs a task to its end, and shows the bounds closing in if that takes a while.
    pub fn finish(&mut self, position: Position, task: Task) -> Report {
        self.engine.start(self.rules, position, task);
        loop {
            let team = self.threads.as_mut().map(|threads| threads as &mut dyn Team);
            let is_done = self.engine.step_with(team, SLICE).is_some();
            let report = self.engine.report();
            if is_done {
                progress::hide();
                return report;
            }
            progress::show(position, report);
        }
    }
}
