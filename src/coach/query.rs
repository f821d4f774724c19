//! Runs a job's queries on the shared engine, each within its allowance of nodes.

use super::evaluation::sign;
use mancala_core::engine::{Engine, Report, Task};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Position, Ruleset};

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

/// What a query has shown of a move: its mover's final margin.
#[derive(Clone, Copy, Debug)]
pub struct MoveReport {
    pub lower: i8,
    pub upper: i8,
    /// The exact value if there is one, and otherwise any estimate.
    pub value: Option<i8>,
}

impl QueryRunner {
    /// As [`QueryRunner::step`], of the position that `pit` leads to from the end of `game`.
    pub fn step_after(
        &mut self,
        engine: &mut Engine<impl AsMut<[u64]>>,
        (game, pit): (&Record, Pit),
        (task, allowance): (Task, u32),
        nodes: u32,
    ) -> Option<(MoveReport, u32)> {
        let position = game.position_after(pit).unwrap_or(game.position());
        let (report, cost) =
            self.step(engine, game.positions(), Query { position, task, allowance }, nodes)?;
        let for_mover = sign(position, game.position().perspective());
        let (a, b) = (report.lower * for_mover, report.upper * for_mover);
        let value = report.value().or(report.estimate).map(|value| value * for_mover);
        Some((MoveReport { lower: a.min(b), upper: a.max(b), value }, cost))
    }
}
