//! All that the player has earned and cannot lose: stars, levels beaten, achievements and looks.

use super::json::FromJson;
use super::{Results, Rival, Saved, union};
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::rules::Variant;
use nanoserde::SerJson;

/// Each award by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Awards(Vec<String>);

/// For winning, for winning with no hint or undo, and for winning from a harder start.
pub type Stars = [bool; 3];

fn star_id(variant: Variant, rival: Character, star: usize) -> String {
    format!("{}-{}-{}", variant.standard_rules(), rival.id(), star + 1)
}

fn level_id(variant: Variant, level: Level) -> String {
    format!("{}-{}", variant.standard_rules(), level.name())
}

impl Awards {
    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|earned| earned == id)
    }

    pub fn add(&mut self, id: &str) {
        if !self.has(id) {
            self.0.push(id.to_owned());
        }
    }

    pub fn stars(&self, variant: Variant, rival: Character) -> Stars {
        [0, 1, 2].map(|star| self.has(&star_id(variant, rival, star)))
    }

    pub fn star_count(&self, variant: Variant) -> usize {
        let stars =
            Character::ladder(variant).into_iter().flat_map(|rival| self.stars(variant, rival));
        stars.filter(|&is_earned| is_earned).count()
    }

    pub fn add_stars(&mut self, variant: Variant, rival: Character, stars: Stars) {
        (0..3)
            .filter(|&star| stars[star])
            .for_each(|star| self.add(&star_id(variant, rival, star)));
    }

    pub fn has_beaten(&self, variant: Variant, level: Level) -> bool {
        self.has(&level_id(variant, level))
    }

    /// The wins over a level that the statistics show and this lacks. They open rivals, so they must
    /// outlast a reset. Saves and exports of earlier versions have them only in the statistics.
    pub fn missing_wins(&self, results: &Results) -> Awards {
        let mut missing = Awards::default();
        for &variant in Variant::ALL {
            for level in [Level::Medium, Level::Hard, Level::Perfect] {
                let [wins, ..] = results.tally(Rival::Computer(level), variant.standard_rules());
                if wins > 0 && !self.has_beaten(variant, level) {
                    missing.add(&level_id(variant, level));
                }
            }
        }
        missing
    }

    pub fn merge(&mut self, other: &Awards) {
        union(&mut self.0, &other.0);
    }
}

impl Saved for Awards {
    const KEY: &str = "awards";

    fn encode(&self) -> String {
        self.0.serialize_json()
    }

    fn decode(body: &str) -> Option<Awards> {
        Vec::from_json(body).map(Awards)
    }
}
