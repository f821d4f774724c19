//! Puts levels, rules and errors of notation into words.

use super::Language;
use crate::engine::Level;
use crate::game::Record;
use crate::rules::{NotationError, Ruleset};

impl Language {
    pub fn level(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Medium => self.medium(),
            Level::Hard => self.hard(),
            Level::Perfect => self.perfect(),
        }
    }

    /// How the rules differ from the standard ones, if they do.
    pub fn house_rules(self, rules: Ruleset) -> Option<String> {
        let seeds = self.seeds(rules.seeds());
        let name = if rules.empty_capture() { self.with_empty_capture(&seeds) } else { seeds };
        (rules != rules.variant().standard_rules()).then_some(name)
    }

    /// What sets a game apart from the standard one: a fair start, or house rules.
    pub fn special_terms(self, record: &Record) -> Option<String> {
        match record.has_fair_start() {
            true => Some(self.fair_start()),
            false => self.house_rules(record.rules()),
        }
    }

    pub fn notation_error(self, error: NotationError) -> String {
        match error {
            NotationError::WrongLength(found) => self.wrong_length(found),
            NotationError::NotACount(item) => self.not_a_count(item),
            NotationError::UnknownSide => self.unknown_side(),
            NotationError::TooManySeeds(total) => self.too_many_seeds(total),
            NotationError::NotOver => self.not_over(),
            NotationError::BadLiteral => self.bad_literal(),
            NotationError::UnknownRules => self.unknown_rules(),
        }
    }
}
