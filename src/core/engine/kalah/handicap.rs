//! Easy, Medium and Hard outside orthodox Kalah. They use no table and no clock, so they play the same on every device.

use super::net::ONE_SEED;
use crate::engine::Level;
use crate::rules::{PITS, Ruleset, Variant};

/// For each level: the plies that it looks ahead, and the most by which it misjudges a move, either way.
const AVALANCHE: [(u8, i32); 3] = [(1, 24 * ONE_SEED), (1, 5 * ONE_SEED), (3, 5 * ONE_SEED)];
const KIN: [(u8, i32); 3] = [(1, 20 * ONE_SEED), (2, 7 * ONE_SEED / 4), (5, ONE_SEED)];

/// How far a level below the top looks, and what it adds to the score of each pit.
pub fn handicap(rules: Ruleset, level: Level, seed: u64) -> (u8, [i32; PITS]) {
    let levels = if rules.variant() == Variant::Avalanche { AVALANCHE } else { KIN };
    let ((plies, noise), mut rng) = (levels[level as usize], fastrand::Rng::with_seed(seed));
    (plies, core::array::from_fn(|_| rng.i32(-noise..=noise)))
}
