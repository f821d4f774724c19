//! Runs a job's queries on the shared engine, each within its allowance of nodes.

use mancala_core::engine::{Engine, Report, Task};
use mancala_core::rules::{Position, Ruleset};

/// Costs are rounded up to this. The engine does not say how much of its last slice it used, and
/// a cost must not depend on how the caller cut the slices.
const QUANTUM: u32 = 256;

/// A task for the engine, with a limit.
#[derive(Clone, Copy, Debug)]
pub struct Query {
    pub position: Position,
    pub task: Task,
    /// The nodes after which the answer so far is taken as it is.
    pub allowance: u32,
}

#[derive(Clone, Debug)]
pub struct QueryRunner {
    rules: Ruleset,
    /// The nodes given to the query in progress.
    spent: u32,
}

impl QueryRunner {
    pub fn new(rules: Ruleset) -> QueryRunner {
        QueryRunner { rules, spent: 0 }
    }

    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// Works on a query, which must be the same at each call until this gives its report and
    /// the nodes that it cost. `earlier` has the game's positions before the query's.
    pub fn step(
        &mut self,
        engine: &mut Engine<impl AsMut<[u64]>>,
        earlier: &[Position],
        Query { position, task, allowance }: Query,
        mut nodes: u32,
    ) -> Option<(Report, u32)> {
        if self.spent == 0 {
            engine.start_after(self.rules, earlier, position, task);
        }
        loop {
            let cost = (self.spent / QUANTUM + 1).saturating_mul(QUANTUM).min(allowance);
            let slice = nodes.min(cost.saturating_sub(self.spent));
            (nodes, self.spent) = (nodes - slice, self.spent + slice);
            if engine.step(slice).is_some() || self.spent >= allowance {
                self.spent = 0;
                return Some((engine.report(), cost));
            } else if nodes == 0 {
                return None;
            }
        }
    }
}
