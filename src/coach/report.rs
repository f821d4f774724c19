//! What a review has found, as the game and the tool read it.

use crate::{Accuracy, Drill, Moment, Price, Quality, Stake, TurningPoint, Value};
use mancala_core::rules::Side;

/// What is known of a game so far. The default knows nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewReport {
    pub(crate) values: Vec<Option<Value>>,
    pub(crate) prices: Vec<Option<Price>>,
    /// These five are there once it is finished.
    pub(crate) qualities: Vec<Option<Quality>>,
    pub(crate) stakes: Vec<Option<Stake>>,
    pub(crate) accuracies: Vec<Option<Accuracy>>,
    pub moments: Vec<Moment>,
    pub drills: Vec<Drill>,
    pub turning_point: Option<TurningPoint>,
    /// In percent.
    pub progress: u8,
    pub is_finished: bool,
}

impl ReviewReport {
    /// South's final margin under best play from the position before move `ply`.
    pub fn value(&self, ply: usize) -> Option<Value> {
        *self.values.get(ply)?
    }

    /// What move `ply` cost its player.
    pub fn price(&self, ply: usize) -> Option<Price> {
        *self.prices.get(ply)?
    }

    /// How good move `ply` was, if it is judged.
    pub fn quality(&self, ply: usize) -> Option<Quality> {
        *self.qualities.get(ply)?
    }

    /// What move `ply` gave up.
    pub fn stake(&self, ply: usize) -> Option<Stake> {
        *self.stakes.get(ply)?
    }

    pub fn accuracy(&self, side: Side) -> Option<Accuracy> {
        *self.accuracies.get(side.index())?
    }
}
