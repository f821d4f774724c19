//! The review of a game: each position's value, each move's price and the turning point.

use super::evaluation::{Evaluation, Value, sign};
use super::query::{Query, QueryRunner};
use mancala_core::engine::{Engine, Report, Task, UNLIMITED_PLIES};
use mancala_core::record::Record;
use mancala_core::rules::{MAX_SEEDS, Pit, Side};
use std::cmp::Reverse;

const SKETCH_PLIES: u8 = 6;
const ESTIMATE_PLIES: u8 = 12;
/// Nodes kept back for each earlier position, since the engine's table may all but know it.
const RESERVE: u32 = 10_000;

/// The passes over the game, in order. Each goes from the last position to the first, so that the
/// engine's table already holds what followed the move played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    /// The values that the opening book knows. They bound the positions after them too.
    Recall,
    /// Rough estimates, so that there is a chart at once.
    Sketch,
    /// Exact values, as far back as the budget reaches.
    Solve,
    /// The first layers of the endgame table, which the estimates then see.
    Prepare,
    /// Better estimates for the rest.
    Estimate,
    /// Proofs of who wins, which cost less than values, until one shows the turning point.
    Decide,
}

/// Each pass with its budget in nodes. Twice as many for `Solve` would double the wait, for one or
/// two more exact values.
type Plan = [(Pass, u32); 5];
const PLAN: Plan = [
    (Pass::Recall, 10_000),
    (Pass::Sketch, 1_000_000),
    (Pass::Solve, 17_000_000),
    (Pass::Estimate, 3_000_000),
    (Pass::Decide, 9_000_000),
];

/// Where a position can come back, proofs reach only the last few moves, and the estimates deserve
/// the time.
const PLAN_WITH_REPETITIONS: Plan = [
    (Pass::Sketch, 1_000_000),
    (Pass::Solve, 2_000_000),
    (Pass::Prepare, 4_000_000),
    (Pass::Estimate, 10_000_000),
    (Pass::Decide, 3_000_000),
];

/// What a move cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub mover: Side,
    pub pit: Pit,
    /// How far the mover's final margin fell short of the best move's. Never negative.
    pub lost: Value,
    /// The best move, if the one played lost anything. It is as sure as `lost`. It is missing where
    /// the loss follows from the margins around the move, and no proof has found a better one.
    pub better: Option<Pit>,
}

/// The last move that changed the result under best play: a win, a draw or a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The move's index in the record, or `None` if the result never changed hands.
    pub ply: Option<usize>,
    /// Whether that is proven, which it can be even where the margins are estimates.
    pub proven: bool,
}

/// A review under way. Its results can be read at any time, and get better as it goes.
#[derive(Clone, Debug)]
pub struct Review {
    record: Record,
    evaluations: Vec<Evaluation>,
    /// Each position's value for its side to move, and its best pit, in the light of what followed.
    values: Vec<Option<(Value, Option<Pit>)>>,
    runner: QueryRunner,
    plan: Plan,
    /// The index in the plan, the position that the pass is at, and the nodes that it has used.
    pass: usize,
    ply: usize,
    used: u32,
}

impl Review {
    /// Begins the review of a game, finished or not.
    pub fn new(record: Record) -> Review {
        let mut review = Review {
            evaluations: record
                .positions()
                .iter()
                .map(|&position| Evaluation::new(position))
                .collect(),
            values: vec![None; record.positions().len()],
            runner: QueryRunner::new(record.rules()),
            plan: if record.rules().variant().can_repeat() { PLAN_WITH_REPETITIONS } else { PLAN },
            pass: 0,
            ply: record.moves().len(),
            used: 0,
            record,
        };
        review.reconcile();
        review
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Works for at most `nodes` nodes, and tells whether the review is finished.
    pub fn step(&mut self, engine: &mut Engine<impl AsMut<[u64]>>, nodes: u32) -> bool {
        while !self.is_finished() {
            if let (Pass::Prepare, budget) = self.plan[self.pass]
                && self.used < budget
            {
                let nodes = nodes.min(budget - self.used);
                let is_complete = engine.prepare(self.record.rules(), nodes);
                self.used = if is_complete { budget } else { self.used + nodes };
                break;
            }
            let Some(query) = self.query() else {
                self.advance();
                continue;
            };
            let earlier = &self.record.positions()[..self.ply];
            if let Some((report, cost)) = self.runner.step(engine, earlier, query, nodes) {
                self.used += cost;
                self.learn(query, report);
            }
            break;
        }
        self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.pass == self.plan.len()
    }

    /// The share of the budget that is used up, in percent. It never falls, and ends at 100.
    pub fn progress(&self) -> u8 {
        let budget = |passes: &[(Pass, u32)]| passes.iter().map(|pass| pass.1).sum::<u32>();
        let done = budget(&self.plan[..self.pass]) + self.used + self.runner.spent();
        (u64::from(done) * 100 / u64::from(budget(&self.plan))) as u8
    }

    /// South's final margin under best play from the record's position `ply`, once there is one.
    pub fn value(&self, ply: usize) -> Option<Value> {
        let (value, _) = (*self.values.get(ply)?)?;
        Some(value.times(sign(self.record.positions()[ply], Side::South)))
    }

    /// What the record's move `ply` cost: the step from `value(ply)` to `value(ply + 1)`.
    pub fn price(&self, ply: usize) -> Option<Price> {
        let pit = *self.record.moves().get(ply)?;
        let position = self.record.positions()[ply];
        let ((best, better), got) = (self.values[ply]?, self.value_of_move(ply)?);
        // Two margins can be 144 apart, which an `i8` cannot hold.
        let seeds = best.seeds().saturating_sub(got.seeds());
        let better = better.filter(|&better| better != pit && seeds > 0);
        let is_exact = (best.is_exact() && got.is_exact()) || self.is_forced(ply);
        let lost = if is_exact { Value::Exact(seeds) } else { Value::Estimate(seeds) };
        Some(Price { mover: position.perspective(), pit, lost, better })
    }

    /// The move that cost a side most, and the earliest of equals. Once a store holds more than half
    /// of the seeds no move matters, and "Finish now" may have chosen it.
    pub fn costliest(&self, side: Side) -> Option<usize> {
        let positions = self.record.earlier_positions().iter().enumerate();
        let own =
            positions.filter(|(_, it)| it.to_move() == Some(side) && it.sure_winner().is_none());
        let costs = own.filter_map(|(ply, _)| Some((self.price(ply)?.lost.seeds(), Reverse(ply))));
        costs.max().filter(|&(seeds, _)| seeds > 0).map(|(_, Reverse(ply))| ply)
    }

    /// Where the result last changed hands, once the values reach back that far.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        let last = self.record.moves().len();
        let result = self.value(last)?.seeds().signum();
        let mut proven = true;
        for ply in (0..=last).rev() {
            proven &= self.evaluations[ply].is_decided();
            if self.value(ply)?.seeds().signum() != result {
                return Some(TurningPoint { ply: Some(ply), proven });
            }
        }
        Some(TurningPoint { ply: None, proven })
    }

    /// The value, for its mover, of the move played.
    fn value_of_move(&self, ply: usize) -> Option<Value> {
        let positions = self.record.positions();
        let (value, _) = (*self.values.get(ply + 1)?)?;
        Some(value.times(sign(positions[ply + 1], positions[ply].perspective())))
    }

    /// What the pass still wants to know of the position that it is at.
    fn query(&self) -> Option<Query> {
        let (pass, budget) = self.plan[self.pass];
        let evaluation = self.evaluations[self.ply];
        let guess = self.value_of_move(self.ply).map_or(0, Value::seeds);
        let allowance = budget - self.used;
        // Estimates share their budget, so that every position gets one.
        let share = allowance / (self.ply as u32 + 1);
        let spare = allowance.saturating_sub(RESERVE * self.ply as u32);
        let lacks_better_move = || {
            self.price(self.ply)
                .is_some_and(|price| price.lost.seeds() > 0 && price.better.is_none())
        };
        let (task, allowance) = match (pass, evaluation.exact()) {
            _ if allowance == 0 => return None,
            (Pass::Solve, Some(value)) if lacks_better_move() => {
                (Task::AtLeast { value }, spare.max(share))
            }
            (_, Some(_)) | (Pass::Prepare, _) => return None,
            // The book answers before the first node.
            (Pass::Recall, _) => (Task::Solve { guess }, 1),
            (Pass::Sketch, _) => (Task::Estimate { plies: SKETCH_PLIES }, share),
            (Pass::Solve, _) => {
                let value = guess.max(evaluation.lower + 1).min(evaluation.upper);
                (Task::AtLeast { value }, spare.max(share))
            }
            (Pass::Estimate, _) if self.record.rules().variant().can_repeat() => {
                (Task::Estimate { plies: UNLIMITED_PLIES }, share)
            }
            (Pass::Estimate, _) => (Task::Estimate { plies: ESTIMATE_PLIES }, share),
            (Pass::Decide, _) if evaluation.is_decided() => return None,
            (Pass::Decide, _) if self.turning_point().is_some_and(|point| point.proven) => {
                return None;
            }
            (Pass::Decide, _) => {
                let value = i8::from(evaluation.lower == 0 || (evaluation.upper > 0 && guess >= 0));
                (Task::AtLeast { value }, allowance)
            }
        };
        Some(Query { position: self.record.positions()[self.ply], task, allowance })
    }

    fn learn(&mut self, query: Query, report: Report) {
        self.evaluations[self.ply].learn(report);
        self.reconcile();
        // One answer may leave the next question open. One that ran out of nodes ends the asking.
        let is_answered = match query.task {
            Task::AtLeast { value } => report.upper < value || report.pit.is_some(),
            _ => false,
        };
        if !is_answered {
            self.advance();
        }
    }

    fn advance(&mut self) {
        if self.ply > 0 {
            self.ply -= 1;
        } else {
            (self.pass, self.ply, self.used) = (self.pass + 1, self.record.moves().len(), 0);
        }
    }

    /// Shares what is proven between neighbouring positions, and works out the values again.
    ///
    /// A position is worth at least as much to its mover as the move played there. The bounds are
    /// made to agree with that first, and estimates are kept within them, so no price is negative.
    fn reconcile(&mut self) {
        let moves = self.record.moves().len();
        for ply in 0..moves {
            self.carry_forward(ply);
        }
        for ply in (0..moves).rev() {
            self.carry_back(ply);
        }
        for ply in (0..=moves).rev() {
            let pit = self.record.moves().get(ply).copied();
            let played = pit.zip(self.value_of_move(ply).map(Value::seeds));
            self.values[ply] = value_and_best_pit(self.evaluations[ply], played);
        }
    }

    /// Bounds the position after move `ply` by the one before it, which the book may have solved.
    fn carry_forward(&mut self, ply: usize) {
        let before = self.evaluations[ply];
        let keeps_lower = before.sure_pit == Some(self.record.moves()[ply]) || self.is_forced(ply);
        let lower = if keeps_lower { before.lower } else { -(MAX_SEEDS as i8) };
        let (lower, upper) = self.across_move(ply, (lower, before.upper));
        self.evaluations[ply + 1].narrow(lower, upper);
    }

    /// Bounds the position before move `ply` by the one after it.
    fn carry_back(&mut self, ply: usize) {
        let after = self.evaluations[ply + 1];
        let (lower, upper) = self.across_move(ply, (after.lower, after.upper));
        self.evaluations[ply].secure(self.record.moves()[ply], lower);
        if self.is_forced(ply) {
            self.evaluations[ply].narrow(lower, upper);
        }
    }

    /// Bounds on one side of move `ply`, as the position on its other side sees them.
    fn across_move(&self, ply: usize, (lower, upper): (i8, i8)) -> (i8, i8) {
        let positions = self.record.positions();
        let same_side = positions[ply].perspective() == positions[ply + 1].perspective();
        if same_side { (lower, upper) } else { (-upper, -lower) }
    }

    fn is_forced(&self, ply: usize) -> bool {
        self.record.positions()[ply].legal_moves().count() == 1
    }
}

/// A position's value and best pit, given the move played there and what that came to.
fn value_and_best_pit(
    evaluation: Evaluation,
    played: Option<(Pit, i8)>,
) -> Option<(Value, Option<Pit>)> {
    if let Some(value) = evaluation.exact() {
        return Some((Value::Exact(value), evaluation.sure_pit));
    }
    // What followed the move played was searched further than the estimate looked.
    let (estimate, pit) = match (evaluation.guess?, played) {
        ((estimate, best), Some((pit, got))) if best == pit || got >= estimate => (got, pit),
        (guess, _) => guess,
    };
    let pit = if estimate <= evaluation.lower { evaluation.sure_pit.unwrap_or(pit) } else { pit };
    Some((Value::Estimate(estimate.min(evaluation.upper).max(evaluation.lower)), Some(pit)))
}

#[cfg(test)]
mod tests;
