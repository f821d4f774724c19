//! Who a game is against.

use mancala_coach::ladder::Character;
use mancala_core::engine::Level;
use mancala_core::rules::{Ruleset, Variant};
use mancala_text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// These two are always North.
    Computer(Level),
    Character(Character),
    Friend,
    Online,
}

impl Rival {
    /// Its name in saves and in `data-id`s.
    pub fn name(self) -> &'static str {
        match self {
            Rival::Computer(level) => level.name(),
            Rival::Character(character) => character.id(),
            Rival::Friend => "friend",
            Rival::Online => "online",
        }
    }

    /// The level of the engine that plays it, if one does.
    pub fn level(self) -> Option<Level> {
        match self {
            Rival::Computer(level) => Some(level),
            Rival::Character(Character::TOP) => Some(Level::Perfect),
            _ => None,
        }
    }

    pub fn uses_tables(self, variant: Variant) -> bool {
        match self {
            Rival::Character(rival) => rival.uses_tables(variant),
            _ => self == Rival::Computer(Level::Perfect),
        }
    }

    pub fn label(self, rules: Ruleset, say: Language) -> String {
        match self {
            Rival::Computer(level) => say.level(level, rules),
            Rival::Character(rival) => say.character(rival),
            Rival::Friend => say.friend(),
            Rival::Online => say.online(),
        }
    }

    /// Whether it is one that a beginner starts with.
    pub fn is_gentle(self) -> bool {
        matches!(
            self,
            Rival::Computer(Level::Easy)
                | Rival::Character(Character::Capybara | Character::Sloth | Character::Tamarin)
        )
    }

    pub fn named(name: &str) -> Option<Rival> {
        let computer = name.parse().ok().map(Rival::Computer);
        let character = Character::from_id(name).map(Rival::Character);
        let person = [Rival::Friend, Rival::Online].into_iter().find(|rival| rival.name() == name);
        computer.or(character).or(person)
    }
}
