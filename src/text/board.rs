//! Puts levels, rules and errors of notation into words.

use super::Language;
use mancala_core::engine::Level;
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{NotationError, Ruleset, Tradition};

impl Language {
    pub fn level(self, level: Level, rules: Ruleset) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Medium => self.medium(),
            Level::Hard => self.hard(),
            _ if rules.is_solved() => self.perfect(),
            _ => self.master(),
        }
    }

    /// The name of a tradition, or else of the game.
    pub fn rules_name(self, rules: Ruleset) -> String {
        match rules.tradition() {
            Some(Tradition::Mangala) => self.mangala(),
            Some(Tradition::Ouri) => self.ouri(),
            None => self.variant(rules.variant()),
        }
    }

    /// The seeds a pit and each house rule, if any is not the usual.
    pub fn house_rules(self, rules: Ruleset) -> Option<String> {
        let (names, is_usual) = (self.house_rule_names(), rules.seeds() == rules.plain().seeds());
        let house = rules.house_rules().filter_map(|(rule, _)| names.split(';').nth(rule as usize));
        let mut parts = Vec::from_iter(house.map(String::from));
        parts.splice(..0, (!is_usual).then(|| self.seeds(rules.seeds())));
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// The game's name, unless it is the default one, and its house rules.
    pub fn rules(self, rules: Ruleset) -> Option<String> {
        self.after_name(rules, self.house_rules(rules))
    }

    /// The game's name, whichever it is, and its house rules.
    pub fn rules_in_full(self, rules: Ruleset) -> String {
        let name = self.rules_name(rules);
        self.house_rules(rules).map_or(name.clone(), |house| format!("{name}, {house}"))
    }

    /// The title of a screen that is about one game.
    pub fn of_game(self, title: &str, rules: Ruleset) -> String {
        format!("{title} · {}", self.rules_name(rules))
    }

    /// What sets a game apart from the standard one: which it is, and a fair start or house rules.
    pub fn special_terms(self, record: &Record) -> Option<String> {
        let rules = record.rules();
        match record.has_fair_start() && !fair_starts::are_default_for(rules) {
            true => self.after_name(rules, Some(self.fair_start())),
            false => self.rules(rules),
        }
    }

    fn after_name(self, rules: Ruleset, terms: Option<String>) -> Option<String> {
        match terms {
            _ if rules.plain() == Ruleset::STANDARD => terms,
            Some(terms) => Some(format!("{}, {terms}", self.rules_name(rules))),
            None => Some(self.rules_name(rules)),
        }
    }

    /// Why a finished position cannot be played from.
    pub fn already_over(self, rules: Ruleset) -> String {
        if rules.variant().can_repeat() { self.would_be_over() } else { self.empty_row() }
    }

    /// Only orthodox Kalah's lower levels play without the searcher.
    pub fn searcher_failure(self, rules: Ruleset) -> String {
        if rules.is_orthodox_kalah() { self.cannot_think() } else { self.cannot_think_at_all() }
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
