//! Questions for the tests.

use super::Question;
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::rules::{Ruleset, Side};

pub const RULES: Ruleset = Ruleset::STANDARD;

/// Has no answer until it is hurried.
pub fn hard_opening() -> Question {
    let position = RULES.start(Side::South);
    Question::Move {
        game: Record::from_position(RULES, position),
        level: Level::Hard,
        seed: 1,
        from_start: true,
    }
}

/// A hint that is found at once.
pub fn only_move() -> Question {
    Question::Hint(Record::from_position(RULES, "0,1,0,0,0,0,20,0,0,0,0,6,0,21".parse().unwrap()))
}

pub fn prepare() -> Question {
    Question::Prepare(RULES)
}
