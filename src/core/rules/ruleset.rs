//! The standard rules and the house rules.

use super::{NotationError, Variant};
use core::{fmt, ops::RangeInclusive, str::FromStr};

/// The rules in force. Written `kalah4`: the game, the seeds a pit, then `e` for empty capture.
///
/// The other games are read from their names: `"oware4".parse()`, `"avalanche4".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    variant: Variant,
    seeds: u8,
    empty_capture: bool,
}

impl Variant {
    /// The game with no house rule.
    pub const fn standard_rules(self) -> Ruleset {
        Ruleset { variant: self, seeds: self.standard_seeds(), empty_capture: false }
    }
}

impl Ruleset {
    /// Kalah with four seeds a pit, and no capture against an empty pit.
    pub const STANDARD: Ruleset = Variant::Kalah.standard_rules();
    /// The seeds a pit that a game of Kalah may start with.
    pub const SEEDS: RangeInclusive<u8> = Variant::Kalah.seed_choices();

    /// The game that these are rules of.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// These rules with another number of seeds a pit, if the game offers it: see [`Self::SEEDS`].
    pub fn with_seeds(self, seeds: u8) -> Option<Ruleset> {
        self.variant.seed_choices().contains(&seeds).then_some(Ruleset { seeds, ..self })
    }

    /// These rules with empty capture on or off.
    #[must_use]
    pub const fn with_empty_capture(self, empty_capture: bool) -> Ruleset {
        Ruleset { empty_capture: empty_capture && self.variant.offers_empty_capture(), ..self }
    }

    /// Seeds in each pit at the start.
    pub const fn seeds(self) -> u8 {
        self.seeds
    }

    /// Whether a last seed in an own empty pit is stored even when the opposite pit is empty.
    pub const fn empty_capture(self) -> bool {
        self.empty_capture
    }
}

impl Default for Ruleset {
    fn default() -> Ruleset {
        Ruleset::STANDARD
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let house_rule = if self.empty_capture { "e" } else { "" };
        write!(f, "{}{}{house_rule}", self.variant().name(), self.seeds)
    }
}

impl FromStr for Ruleset {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Ruleset, NotationError> {
        let read = |variant: &Variant| {
            let (digit, empty_capture) = match *text.strip_prefix(variant.name())?.as_bytes() {
                [digit] => (digit, false),
                [digit, b'e'] if variant.offers_empty_capture() => (digit, true),
                _ => return None,
            };
            let rules = variant.standard_rules().with_empty_capture(empty_capture);
            rules.with_seeds(digit.wrapping_sub(b'0'))
        };
        Variant::ALL.iter().find_map(read).ok_or(NotationError::UnknownRules)
    }
}
