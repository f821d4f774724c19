//! The review of a game: each position's value, each move's price and the turning point.

use super::belief::{Belief, Value, sign};
use super::inquiry::{Inquiry, Question};
use crate::engine::{Engine, Report, Task};
use crate::game::Record;
use crate::rules::{Pit, Side};

const SKETCH_PLIES: u8 = 6;
const ESTIMATE_PLIES: u8 = 12;
/// Nodes kept back for each earlier position, since the opening book or the table may know it.
const RESERVE: u32 = 10_000;

/// The passes over the game, in order. Each goes from the last position to the first, so that the
/// engine's table already holds what followed the move played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pass {
    /// Rough estimates, so that there is a chart at once.
    Sketch,
    /// Exact values, as far back as the budget reaches.
    Solve,
    /// Better estimates for the rest.
    Estimate,
    /// Proofs of who wins, which cost less than values, until one shows the turning point.
    Decide,
}

/// Each pass with its budget in nodes.
type Plan = [(Pass, u32); 4];
const PLAN: Plan = [
    (Pass::Sketch, 1_000_000),
    (Pass::Solve, 30_000_000),
    (Pass::Estimate, 3_000_000),
    (Pass::Decide, 9_000_000),
];

/// What a move cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub mover: Side,
    pub pit: Pit,
    /// How far the mover's final margin fell short of the best move's. Never negative.
    pub lost: Value,
    /// The best move, if the one played lost anything. It is as sure as `lost`.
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
    beliefs: Vec<Belief>,
    /// Each position's value for its side to move, and its best pit, in the light of what followed.
    values: Vec<Option<(Value, Option<Pit>)>>,
    inquiry: Inquiry,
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
            beliefs: record.positions().iter().map(|&position| Belief::new(position)).collect(),
            values: vec![None; record.positions().len()],
            inquiry: Inquiry::new(record.rules()),
            plan: PLAN,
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
            let Some(question) = self.question() else {
                self.advance();
                continue;
            };
            if let Some((report, cost)) = self.inquiry.step(engine, question, nodes) {
                self.used += cost;
                self.learn(question, report);
            }
            break;
        }
        self.is_finished()
    }

    pub fn is_finished(&self) -> bool {
        self.pass == self.plan.len()
    }

    /// The share of the budget that is behind, in percent. It never falls, and ends at 100.
    pub fn progress(&self) -> u8 {
        let budget = |passes: &[(Pass, u32)]| passes.iter().map(|pass| pass.1).sum::<u32>();
        let behind = budget(&self.plan[..self.pass]) + self.used + self.inquiry.spent();
        (u64::from(behind) * 100 / u64::from(budget(&self.plan))) as u8
    }

    /// South's final margin under best play from the record's position `ply`, once there is one.
    pub fn value(&self, ply: usize) -> Option<Value> {
        let (value, _) = (*self.values.get(ply)?)?;
        Some(value.times(sign(self.record.positions()[ply], Side::South)))
    }

    /// What the record's move `ply` cost: the step from `value(ply)` to `value(ply + 1)`, or
    /// nothing if it is the move that looks best.
    pub fn price(&self, ply: usize) -> Option<Price> {
        let pit = *self.record.moves().get(ply)?;
        let position = self.record.positions()[ply];
        let ((best, better), got) = (self.values[ply]?, self.value_of_move(ply)?);
        // Two margins can be 144 apart.
        let seeds = best.seeds().saturating_sub(got.seeds()).max(0);
        let seeds = if better == Some(pit) { 0 } else { seeds };
        let is_exact = (best.is_exact() && got.is_exact()) || position.legal_moves().count() == 1;
        let lost = if is_exact { Value::Exact(seeds) } else { Value::Estimate(seeds) };
        Some(Price {
            mover: position.perspective(),
            pit,
            lost,
            better: better.filter(|_| seeds > 0),
        })
    }

    /// Where the result last changed hands, once the values reach back that far.
    pub fn turning_point(&self) -> Option<TurningPoint> {
        let last = self.record.moves().len();
        let result = self.value(last)?.seeds().signum();
        let mut proven = true;
        for ply in (0..=last).rev() {
            proven &= self.beliefs[ply].is_decided();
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
    fn question(&self) -> Option<Question> {
        let (pass, budget) = self.plan[self.pass];
        let belief = self.beliefs[self.ply];
        let guess = self.value_of_move(self.ply).map_or(0, Value::seeds);
        let allowance = budget - self.used;
        // Estimates share their budget, so that every position gets one.
        let share = allowance / (self.ply as u32 + 1);
        let spare = allowance.saturating_sub(RESERVE * self.ply as u32);
        let (task, allowance) = match pass {
            _ if belief.exact().is_some() || allowance == 0 => return None,
            Pass::Sketch => (Task::Estimate { plies: SKETCH_PLIES }, share),
            Pass::Solve => (Task::Solve { guess }, spare.max(share)),
            Pass::Estimate => (Task::Estimate { plies: ESTIMATE_PLIES }, share),
            Pass::Decide if belief.is_decided() => return None,
            Pass::Decide if self.turning_point().is_some_and(|point| point.proven) => return None,
            Pass::Decide => {
                let value = i8::from(belief.lower == 0 || (belief.upper > 0 && guess >= 0));
                (Task::AtLeast { value }, allowance)
            }
        };
        Some(Question { position: self.record.positions()[self.ply], task, allowance })
    }

    fn learn(&mut self, question: Question, report: Report) {
        self.beliefs[self.ply].learn(report);
        self.reconcile();
        // To tell a draw from a win or a loss takes a second question.
        if !matches!(question.task, Task::AtLeast { .. }) {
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

    /// Carries what is known of each position back to the one before, which is worth at least as
    /// much to its mover. So no move seems to gain.
    fn reconcile(&mut self) {
        let positions = self.record.positions();
        for (ply, &position) in positions.iter().enumerate().rev() {
            let played = self.record.moves().get(ply).copied();
            if let Some(pit) = played {
                let Belief { lower, upper, .. } = self.beliefs[ply + 1];
                let same_side = positions[ply + 1].perspective() == position.perspective();
                let (lower, upper) = if same_side { (lower, upper) } else { (-upper, -lower) };
                let belief = &mut self.beliefs[ply];
                belief.secure(pit, lower);
                if position.legal_moves().count() == 1 {
                    belief.upper = belief.upper.min(upper);
                }
            }
            let played = played.zip(self.value_of_move(ply).map(Value::seeds));
            self.values[ply] = conclude(self.beliefs[ply], played);
        }
        (0..self.record.moves().len()).for_each(|ply| self.bound_next(ply));
    }

    /// Keeps the estimate after a move in line with the value before it, which the book may give.
    fn bound_next(&mut self, ply: usize) {
        let (Some((best, pit)), Some(Value::Estimate(got))) =
            (self.values[ply], self.value_of_move(ply))
        else {
            return;
        };
        let was_best = pit == Some(self.record.moves()[ply]);
        let got = if was_best { best.seeds() } else { got.min(best.seeds()) };
        let positions = self.record.positions();
        let seeds = got * sign(positions[ply + 1], positions[ply].perspective());
        let Belief { lower, upper, .. } = self.beliefs[ply + 1];
        if let Some((value, _)) = &mut self.values[ply + 1] {
            *value = Value::Estimate(seeds.min(upper).max(lower));
        }
    }
}

/// A position's value and best pit, given the move played there and what that came to.
fn conclude(belief: Belief, played: Option<(Pit, i8)>) -> Option<(Value, Option<Pit>)> {
    if let Some(value) = belief.exact() {
        return Some((Value::Exact(value), belief.sure_pit));
    }
    let (estimate, pit) = match (belief.guess?, played) {
        ((estimate, best), Some((pit, got))) if best == pit || got >= estimate => (got, pit),
        (guess, _) => guess,
    };
    let pit = if estimate <= belief.lower { belief.sure_pit.unwrap_or(pit) } else { pit };
    let floor = played.map_or(belief.lower, |(_, got)| got.max(belief.lower));
    Some((Value::Estimate(estimate.min(belief.upper).max(floor)), Some(pit)))
}

#[cfg(test)]
mod tests;
