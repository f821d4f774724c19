//! The player's rating in each game, on the scale of its rivals.

use crate::save::{OfflineGame, Rival, Saves, Score};
use mancala_coach::ladder::{Character, rating_of_level};
use mancala_core::rules::Variant;
use std::f32::consts::LN_10;

/// Where a newcomer begins, a little above the first rival, and how unsure that is.
const FIRST_RATING: f32 = 500.0;
const FIRST_DOUBT: f32 = 350.0;
/// It never becomes surer than this, because the player goes on learning.
const LEAST_DOUBT: f32 = 80.0;
const LOWEST_RATING: f32 = 100.0;

impl OfflineGame {
    /// Whether it is a whole game against the computer, under the standard rules and with no help.
    pub fn is_rated(&self) -> bool {
        let rules = self.record.rules();
        self.counts() && self.is_unaided() && rules == rules.variant().standard_rules()
    }
}

pub fn rating_of(rival: Rival, variant: Variant) -> Option<u16> {
    match rival {
        Rival::Character(rival) => Some(rival.rating(variant)),
        Rival::Computer(level) => Some(rating_of_level(level, variant)),
        Rival::Friend | Rival::Online => None,
    }
}

/// The rating after each rated game, by Glicko's rule for an opponent whose own rating is sure.
/// Games that could only go one way teach it nothing, so it stays quick to follow a surprise.
pub fn ratings(saves: &Saves, variant: Variant) -> Vec<u16> {
    let (mut rating, mut variance, slope) = (FIRST_RATING, FIRST_DOUBT.powi(2), LN_10 / 400.0);
    let update = |(_, rival, score)| {
        let expected =
            1.0 / (1.0 + (slope * (f32::from(rating_of(rival, variant)?) - rating)).exp());
        let points = match score {
            Score::Won => 1.0,
            Score::Drawn => 0.5,
            Score::Lost => 0.0,
        };
        let learnt = slope * slope * expected * (1.0 - expected);
        variance = (1.0 / (1.0 / variance + learnt)).max(LEAST_DOUBT.powi(2));
        rating = (rating + slope * variance * (points - expected)).max(LOWEST_RATING);
        Some(rating.round() as u16)
    };
    saves.training.games.of(variant).filter_map(update).collect()
}

/// The rival who is nearest to the player's rating, if they have one.
pub fn even_match(saves: &Saves, variant: Variant) -> Option<Character> {
    let rating = ratings(saves, variant).pop()?;
    Character::ladder(variant)
        .into_iter()
        .min_by_key(|rival| rival.rating(variant).abs_diff(rating))
}
