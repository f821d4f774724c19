//! Puts a job's questions to the shared engine, each within its allowance of nodes.

use crate::engine::{Engine, Report, Task};
use crate::rules::{Position, Ruleset};

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub position: Position,
    pub task: Task,
    /// The nodes after which the answer so far must do.
    pub allowance: u32,
}

#[derive(Clone, Debug)]
pub struct Inquiry {
    rules: Ruleset,
    /// The nodes given to the open question.
    spent: u32,
}

impl Inquiry {
    pub fn new(rules: Ruleset) -> Inquiry {
        Inquiry { rules, spent: 0 }
    }

    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// Works on a question, which must be the same at each call until this gives its report.
    pub fn step(
        &mut self,
        engine: &mut Engine<impl AsMut<[u64]>>,
        Question { position, task, allowance }: Question,
        nodes: u32,
    ) -> Option<Report> {
        if self.spent == 0 {
            engine.start(self.rules, position, task);
        }
        let slice = nodes.min(allowance.saturating_sub(self.spent));
        self.spent += slice;
        let answer = engine.step(slice);
        let report = answer.or_else(|| (self.spent >= allowance).then(|| engine.report()))?;
        self.spent = 0;
        Some(report)
    }
}
