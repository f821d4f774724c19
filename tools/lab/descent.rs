//! Gradient descent for the engine's networks.

use fastrand::Rng;
use mancala_core::engine::lab::{MAX_WEIGHT, ROWS, UNITS, network_inputs};
use mancala_core::rules::Board;
use std::array;

/// The rows of weights that a position picks.
pub type Inputs = [[u16; 7]; 2];

/// What the engine's network reads, in a file's network of this number.
pub fn inputs(network: usize, board: Board, mine: i32, theirs: i32) -> Inputs {
    let rows = [network_inputs(board.mine, mine), network_inputs(board.theirs, theirs)];
    array::from_fn(|side| rows[side].map(|row| ((2 * network + side) * ROWS + row) as u16))
}

type Units = [f32; UNITS];

/// Scores come from the rounded weights that the engine will have, and steps add up in exact ones.
pub struct Weights {
    exact: Vec<Units>,
    rounded: Vec<Units>,
}

fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

impl Weights {
    pub fn random(networks: usize, rng: &mut Rng) -> Weights {
        let row = |_| array::from_fn(|_| rng.i8(-1..=1).into());
        let exact: Vec<Units> = (0..2 * networks * ROWS).map(row).collect();
        Weights { rounded: exact.clone(), exact }
    }

    fn units(&self, inputs: &Inputs) -> Units {
        let add = |sum: Units, &row: &u16| {
            let row = &self.rounded[usize::from(row)];
            array::from_fn(|unit| sum[unit] + row[unit])
        };
        inputs.as_flattened().iter().fold([0.0; UNITS], add)
    }

    pub fn score(&self, inputs: &Inputs) -> f32 {
        let units = self.units(inputs).into_iter().enumerate();
        units.map(|(unit, sum)| (sign(unit) * sum.max(0.0)) as i32).sum::<i32>() as f32
    }

    /// Moves by `step` every weight that bears on a position's score, upwards for the score.
    pub fn nudge(&mut self, inputs: &Inputs, step: f32) {
        // Adding this pushes a float's fraction out, and unlike `round` it needs no call.
        const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
        let (units, limit) = (self.units(inputs), f32::from(MAX_WEIGHT));
        let steps: Units =
            array::from_fn(|unit| if units[unit] > 0.0 { sign(unit) * step } else { 0.0 });
        for &row in inputs.as_flattened() {
            let exact = &mut self.exact[usize::from(row)];
            *exact = array::from_fn(|unit| (exact[unit] + steps[unit]).clamp(-limit, limit));
            self.rounded[usize::from(row)] = exact.map(|weight| weight + ROUNDER - ROUNDER);
        }
    }

    /// The file that the engine embeds.
    pub fn bytes(&self) -> Vec<u8> {
        self.rounded
            .as_flattened()
            .iter()
            .map(|weight| (weight + f32::from(MAX_WEIGHT)) as u8)
            .collect()
    }
}
