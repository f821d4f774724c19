//! What is proven of a position and what is only estimated, kept apart.

use mancala_core::engine::Report;
use mancala_core::rules::{Pit, Position, Side};

/// A number of seeds, and how sure it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// Proven by the solver.
    Exact(i8),
    /// Judged from a few moves ahead. It may be wrong, even in its sign.
    Estimate(i8),
}

impl Value {
    pub fn seeds(self) -> i8 {
        let (Value::Exact(seeds) | Value::Estimate(seeds)) = self;
        seeds
    }

    pub fn is_exact(self) -> bool {
        matches!(self, Value::Exact(_))
    }

    /// The value from the other side if `sign` is -1.
    pub fn times(self, sign: i8) -> Value {
        match self {
            Value::Exact(seeds) => Value::Exact(seeds * sign),
            Value::Estimate(seeds) => Value::Estimate(seeds * sign),
        }
    }
}

/// The factor that turns a position's value into a value for `side`, and back.
pub(super) fn sign(position: Position, side: Side) -> i8 {
    if position.perspective() == side { 1 } else { -1 }
}

/// All that the engine has reported of one position, from its [`Position::perspective`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Evaluation {
    pub lower: i8,
    pub upper: i8,
    /// A pit that is proven to get `lower`.
    pub sure_pit: Option<Pit>,
    /// The estimate, and the pit that it rests on.
    pub guess: Option<(i8, Pit)>,
    /// How far the estimate looked.
    depth: u8,
}

impl Evaluation {
    pub fn new(position: Position) -> Evaluation {
        let (margin, in_play) = (position.margin(position.perspective()), position.in_play() as i8);
        let (lower, upper) = (margin - in_play, margin + in_play);
        Evaluation { lower, upper, sure_pit: None, guess: None, depth: 0 }
    }

    pub fn learn(&mut self, report: Report) {
        self.upper = self.upper.min(report.upper);
        match (report.estimate, report.pit) {
            (Some(estimate), Some(pit)) if report.depth >= self.depth => {
                (self.guess, self.depth) = (Some((estimate, pit)), report.depth);
            }
            (None, Some(pit)) => self.secure(pit, report.lower),
            _ => {}
        }
    }

    /// Notes that `pit` gets at least `value`. Of equal pits, the first noted is kept.
    pub fn secure(&mut self, pit: Pit, value: i8) {
        if value > self.lower || (value == self.lower && self.sure_pit.is_none()) {
            (self.lower, self.sure_pit) = (value, Some(pit));
        }
    }

    /// Notes bounds that were proven elsewhere, and so come with no pit.
    pub fn narrow(&mut self, lower: i8, upper: i8) {
        if lower > self.lower {
            (self.lower, self.sure_pit) = (lower, None);
        }
        self.upper = self.upper.min(upper);
    }

    pub fn exact(&self) -> Option<i8> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Whether it is proven who wins, if not by how much.
    pub fn is_decided(&self) -> bool {
        self.lower.signum() == self.upper.signum()
    }
}
