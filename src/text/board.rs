//! Puts levels, rules and errors of notation into words.

use super::Language;
use mancala_core::engine::Level;
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{NotationError, Ruleset, Variant};

impl Language {
    pub fn level(self, level: Level, variant: Variant) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Medium => self.medium(),
            Level::Hard => self.hard(),
            _ if variant.is_solved() => self.perfect(),
            _ => self.master(),
        }
    }

    /// How the rules differ from the standard ones, if they do.
    pub fn house_rules(self, rules: Ruleset) -> Option<String> {
        let seeds = self.seeds(rules.seeds());
        let name = if rules.empty_capture() { self.with_empty_capture(&seeds) } else { seeds };
        (rules != rules.variant().standard_rules()).then_some(name)
    }

    /// The game's name, unless it is the default one, and its house rules.
    pub fn rules(self, rules: Ruleset) -> Option<String> {
        self.after_name(rules.variant(), self.house_rules(rules))
    }

    /// The game's name, whichever it is, and its house rules.
    pub fn rules_in_full(self, rules: Ruleset) -> String {
        let name = self.variant(rules.variant());
        self.house_rules(rules).map_or(name.clone(), |house| format!("{name}, {house}"))
    }

    /// The title of a screen that is about one game.
    pub fn of_game(self, title: &str, variant: Variant) -> String {
        format!("{title} · {}", self.variant(variant))
    }

    /// What sets a game apart from the standard one: which it is, and a fair start or house rules.
    pub fn special_terms(self, record: &Record) -> Option<String> {
        let rules = record.rules();
        match record.has_fair_start() && !fair_starts::are_default_for(rules) {
            true => self.after_name(rules.variant(), Some(self.fair_start())),
            false => self.rules(rules),
        }
    }

    fn after_name(self, variant: Variant, terms: Option<String>) -> Option<String> {
        match terms {
            _ if variant == Ruleset::STANDARD.variant() => terms,
            Some(terms) => Some(format!("{}, {terms}", self.variant(variant))),
            None => Some(self.variant(variant)),
        }
    }

    /// Why a finished position cannot be played from.
    pub fn already_over(self, rules: Ruleset) -> String {
        if rules.variant().can_repeat() { self.would_be_over() } else { self.empty_row() }
    }

    /// Only Kalah's lower levels play without the searcher.
    pub fn searcher_failure(self, variant: Variant) -> String {
        if variant == Variant::Kalah { self.cannot_think() } else { self.cannot_think_at_all() }
    }

    pub fn notation_error(self, error: NotationError) -> String {
        match error {
            NotationError::WrongLength(found) => self.wrong_length(found),
            NotationError::NotACount(item) => self.not_a_count(item),
            NotationError::UnknownSide => self.unknown_side(),
            NotationError::TooManySeeds(total) => self.too_many_seeds(total),
            NotationError::NotOver => self.not_over(),
            NotationError::BadLiteral => self.bad_literal(),
            _ => self.unknown_rules(),
        }
    }
}
