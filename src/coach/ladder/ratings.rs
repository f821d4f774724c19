//! Each game's rivals and levels on one scale, on which 200 points more score 76%.
//!
//! `lab ladder` prints these from its matches, whose settings are in docs/figures.md.

use super::Character;
use mancala_core::engine::Level;
use mancala_core::rules::Variant;

/// The ladder from the bottom, and then Easy, Medium and Hard.
fn ratings(variant: Variant) -> (&'static [u16], [u16; 3]) {
    match variant {
        Variant::Kalah => (KALAH, [512, 844, 1859]),
        Variant::Oware => (OWARE, [666, 1050, 1222]),
        Variant::Avalanche => (AVALANCHE, [637, 957, 1269]),
    }
}

const KALAH: &[u16] = &[400, 548, 618, 698, 810, 907, 966, 1047, 1128, 1358, 1671, 1944];
const OWARE: &[u16] = &[
    400, 546, 741, 891, 1058, 1216, 1354, 1502, 1676, 1835, 1978, 2092, 2287, 2432, 2597, 2755,
    2944, 3146, 3311, 3424, 3523, 3689, 3796, 3906,
];
const AVALANCHE: &[u16] =
    &[400, 539, 680, 845, 1021, 1195, 1384, 1576, 1708, 1877, 1986, 2122, 2269];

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
