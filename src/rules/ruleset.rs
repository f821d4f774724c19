//! The standard rules and the house rules.

use super::{HOLES, Hole, NotationError, Position, Side};
use core::{fmt, ops::RangeInclusive, str::FromStr};

/// The rules in force. Written `kalah4`: the game, the seeds a pit, then `e` for empty capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    seeds: u8,
    empty_capture: bool,
}

impl Ruleset {
    /// Kalah with four seeds a pit, and no capture against an empty pit.
    pub const STANDARD: Ruleset = Ruleset { seeds: 4, empty_capture: false };
    /// The seeds a pit that a game may start with.
    pub const SEEDS: RangeInclusive<u8> = 3..=6;

    /// These rules with another number of seeds a pit, if it is in [`Self::SEEDS`].
    pub fn with_seeds(self, seeds: u8) -> Option<Ruleset> {
        Self::SEEDS.contains(&seeds).then_some(Ruleset { seeds, ..self })
    }

    /// These rules with empty capture on or off.
    #[must_use]
    pub const fn with_empty_capture(self, empty_capture: bool) -> Ruleset {
        Ruleset { empty_capture, ..self }
    }

    /// Seeds in each pit at the start.
    pub const fn seeds(self) -> u8 {
        self.seeds
    }

    /// Whether a last seed in an own empty pit is stored even when the opposite pit is empty.
    pub const fn empty_capture(self) -> bool {
        self.empty_capture
    }

    /// The opening position, with `first` to move.
    pub fn start(self, first: Side) -> Position {
        let mut counts = [self.seeds; HOLES];
        for side in Side::ALL {
            counts[Hole::store(side).index()] = 0;
        }
        Position::from_counts(counts, first)
    }
}

impl Default for Ruleset {
    fn default() -> Ruleset {
        Ruleset::STANDARD
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "kalah{}{}", self.seeds, if self.empty_capture { "e" } else { "" })
    }
}

impl FromStr for Ruleset {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Ruleset, NotationError> {
        let (digit, empty_capture) = match text.strip_prefix("kalah").map(str::as_bytes) {
            Some(&[digit]) => (digit, false),
            Some(&[digit, b'e']) => (digit, true),
            _ => return Err(NotationError::UnknownRules),
        };
        let rules = Ruleset::STANDARD.with_empty_capture(empty_capture);
        rules.with_seeds(digit.wrapping_sub(b'0')).ok_or(NotationError::UnknownRules)
    }
}
