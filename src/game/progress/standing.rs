//! Where the player stands on a game's ladder.

use crate::save::{Rival, Saves};
use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::rules::Variant;

/// A win over a level opens the ladder up to a rival who is no stronger.
const OPENED_BY_LEVEL: [(Level, Character); 3] = [
    (Level::Medium, Character::Toucan),
    (Level::Hard, Character::Macaw),
    (Level::Perfect, Character::Jaguar),
];

pub struct Standing {
    /// Any rival above this one can only be challenged.
    pub highest_open: Character,
    /// Whom to play now.
    pub next: Character,
}

impl Standing {
    pub fn of(saves: &Saves, variant: Variant) -> Standing {
        let stars = |rival: &Character| saves.awards.stars(variant, *rival);
        let ladder = Character::ladder(variant);
        let above_beaten = ladder.iter().rposition(|it| stars(it)[0]).map_or(0, |rung| rung + 1);
        let has_beaten = |level| saves.awards.has_beaten(variant, level);
        let by_level = OPENED_BY_LEVEL.into_iter().rfind(|&(level, _)| has_beaten(level));
        let opened = by_level.and_then(|(_, rival)| ladder.iter().position(|&it| it == rival));
        match ladder.get(above_beaten.max(opened.unwrap_or(0))) {
            // Beating the owl opens the top rival in every game. Her further steps only lead there.
            Some(&next) if next > Character::Owl => Standing { highest_open: Character::TOP, next },
            Some(&next) => Standing { highest_open: next, next },
            // At the top, what is left to do is the stars that are missing.
            None => Standing {
                highest_open: Character::TOP,
                next: ladder
                    .into_iter()
                    .find(|it| stars(it) != [true; 3])
                    .unwrap_or(Character::TOP),
            },
        }
    }

    /// Whether the offline game is against a rival who is not open yet. It then has no hint or undo.
    pub fn is_challenge(saves: &Saves) -> bool {
        let Rival::Character(rival) = saves.game.rival else { return false };
        saves.game.counts()
            && rival > Standing::of(saves, saves.game.record.rules().variant()).highest_open
    }
}
