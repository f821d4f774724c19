//! Each game's rivals and levels on one scale, on which 200 points more score 76%.
//!
//! `lab ladder` prints these from its matches, whose settings are in docs/figures.md.

use super::Character;
use mancala_core::engine::Level;
use mancala_core::rules::Variant;

/// The ladder from the bottom, and then Easy, Medium and Hard.
fn ratings(variant: Variant) -> (&'static [u16], [u16; 3]) {
    match variant {
        Variant::Kalah => (KALAH, [600, 900, 1500]),
        Variant::Oware => (OWARE, [600, 900, 1500]),
        Variant::Avalanche => (AVALANCHE, [600, 900, 1500]),
    }
}

const KALAH: &[u16] = &[400, 500, 600, 700, 800, 900, 1000, 1100, 1200, 1300, 1400, 1500];
const OWARE: &[u16] = &[400, 500, 600, 700, 800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600];
const AVALANCHE: &[u16] = &[400, 500, 600, 700, 800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600];

impl Character {
    /// The first rival's, in every game.
    pub const LOWEST_RATING: u16 = 400;

    pub fn rating(self, variant: Variant) -> u16 {
        let below = Character::ladder(variant).into_iter().filter(|&it| it < self).count();
        let (ladder, _) = ratings(variant);
        ladder[below.min(ladder.len() - 1)]
    }
}

pub fn rating_of_level(level: Level, variant: Variant) -> u16 {
    let (_, levels) = ratings(variant);
    levels.get(level as usize).copied().unwrap_or(Character::TOP.rating(variant))
}
