//! A set of rules: a game, the seeds a pit, and each [`Rule`] by which it departs from the standard.

use super::{NotationError, Rule, Tradition, Variant};
use core::fmt::{self, Write};
use core::{ops::RangeInclusive, str::FromStr};

/// The rules in force. Written `kalah4`: the game, the seeds a pit, and then a letter for each house rule, as in
/// `kalah5ept`.
///
/// Any set is read from its name: `"oware4".parse()`, `"mangala4".parse()`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    variant: Variant,
    seeds: u8,
    /// A bit for each [`Rule`] in force.
    departures: u8,
}

impl Variant {
    /// The game with no house rule.
    pub const fn standard_rules(self) -> Ruleset {
        Ruleset { variant: self, seeds: 4, departures: 0 }
    }
}

impl Tradition {
    pub fn rules(self) -> Ruleset {
        let (variant, rules) = self.description();
        let departures = rules.iter().fold(0, |bits, rule| bits | rule.bit());
        Ruleset { departures, ..variant.standard_rules() }
    }
}

impl Ruleset {
    /// Kalah with four seeds a pit, and no capture against an empty pit.
    pub const STANDARD: Ruleset = Variant::Kalah.standard_rules();
    /// The seeds a pit that a game of Kalah may start with.
    pub const SEEDS: RangeInclusive<u8> = 3..=6;

    /// Every set that has a name and no house rule: the games, and then the traditions.
    pub fn named() -> impl Iterator<Item = Ruleset> {
        let games = Variant::ALL.iter().map(|game| game.standard_rules());
        games.chain(Tradition::ALL.map(Tradition::rules))
    }

    /// Every set of rules that can be played, each once.
    pub fn all() -> impl Iterator<Item = Ruleset> {
        let by_seeds = Ruleset::named()
            .flat_map(|named| Ruleset::SEEDS.filter_map(move |seeds| named.with_seeds(seeds)));
        by_seeds.flat_map(|plain| {
            (0..1 << Rule::HOUSE.len()).filter_map(move |bits: u8| {
                let mut wanted = Rule::HOUSE.iter().filter(|(rule, _)| bits & rule.bit() != 0);
                wanted.try_fold(plain, |rules, &(rule, _)| rules.adding(rule))
            })
        })
    }

    /// The game that these are rules of.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    pub fn tradition(self) -> Option<Tradition> {
        Tradition::ALL.into_iter().find(|it| it.rules() == self)
    }

    /// The word that begins their name: the tradition's, or else the game's.
    pub fn name(self) -> &'static str {
        self.tradition().map_or(self.variant.name(), Tradition::name)
    }

    /// The set of the same name with no house rule, and the usual seeds.
    #[must_use]
    pub fn plain(self) -> Ruleset {
        self.tradition().map_or(self.variant.standard_rules(), Tradition::rules)
    }

    /// These rules with another number of seeds a pit, if the game offers it: see [`Self::SEEDS`].
    pub fn with_seeds(self, seeds: u8) -> Option<Ruleset> {
        let is_offered = self.offers_other_seeds() && Ruleset::SEEDS.contains(&seeds);
        (is_offered || seeds == self.seeds).then_some(Ruleset { seeds, ..self })
    }

    pub fn offers_other_seeds(self) -> bool {
        self.variant != Variant::Oware && self.tradition().is_none()
    }

    /// Whether the rules of [`Rule::HOUSE`] can be turned on and off.
    pub const fn offers_house_rules(self) -> bool {
        matches!(self.variant, Variant::Kalah) && self.departures >> Rule::HOUSE.len() == 0
    }

    /// These rules with a house rule on or off, if they offer it. Turning one on turns off what it excludes.
    #[must_use]
    pub const fn with(self, rule: Rule, is_on: bool) -> Ruleset {
        let departures = match is_on {
            _ if !self.offers_house_rules() || rule as usize >= Rule::HOUSE.len() => {
                self.departures
            }
            true => self.departures & !rule.excludes() | rule.bit(),
            false => self.departures & !rule.bit(),
        };
        Ruleset { departures, ..self }
    }

    /// These rules and one more house rule, unless that would change nothing or turn another off.
    fn adding(self, rule: Rule) -> Option<Ruleset> {
        let more = self.with(rule, true);
        (more.departures.count_ones() > self.departures.count_ones()).then_some(more)
    }

    /// These rules with empty capture on or off.
    #[must_use]
    pub const fn with_empty_capture(self, empty_capture: bool) -> Ruleset {
        self.with(Rule::EmptyCapture, empty_capture)
    }

    /// Seeds in each pit at the start.
    pub const fn seeds(self) -> u8 {
        self.seeds
    }

    #[inline(always)]
    pub const fn has(self, rule: Rule) -> bool {
        self.departures & rule.bit() != 0
    }

    /// The house rules that are on, with their letters. A tradition has none.
    pub fn house_rules(self) -> impl Iterator<Item = (Rule, char)> {
        Rule::HOUSE
            .into_iter()
            .filter(move |&(rule, _)| self.offers_house_rules() && self.has(rule))
    }

    /// Whether a last seed in an own empty pit is stored even when the opposite pit is empty.
    pub const fn empty_capture(self) -> bool {
        self.has(Rule::EmptyCapture)
    }

    pub const fn has_captures(self) -> bool {
        !matches!(self.variant, Variant::Avalanche) && !self.has(Rule::NoCaptures)
    }

    /// Whether the game's own engine, tables, themes and tips hold: only the seeds and empty capture may differ.
    #[inline(always)]
    pub const fn is_orthodox(self) -> bool {
        self.departures & !Rule::EmptyCapture.bit() == 0
    }

    /// Whether they are Kalah's, with no house rule but empty capture.
    pub const fn is_orthodox_kalah(self) -> bool {
        matches!(self.variant, Variant::Kalah) && self.is_orthodox()
    }

    /// Whether the top level proves its way through a whole game. If not, it is called Master.
    pub fn is_solved(self) -> bool {
        self == Ruleset::STANDARD || self == Variant::Avalanche.standard_rules()
    }

    /// Whether every move does the same under both, so that what is learnt of one holds for the other.
    pub fn moves_like(self, other: Ruleset) -> bool {
        (self.variant, self.departures) == (other.variant, other.departures)
    }
}

impl Default for Ruleset {
    fn default() -> Ruleset {
        Ruleset::STANDARD
    }
}

/// Saves, links, the wire and the database all hold this name, so it can never change.
impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name(), self.seeds)?;
        self.house_rules().try_for_each(|(_, letter)| f.write_char(letter))
    }
}

impl FromStr for Ruleset {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Ruleset, NotationError> {
        let read = |named: Ruleset| {
            let (digit, mut letters) = text.strip_prefix(named.name())?.as_bytes().split_first()?;
            let mut rules = named.with_seeds(digit.wrapping_sub(b'0'))?;
            for (rule, letter) in Rule::HOUSE {
                if let Some(rest) = letters.strip_prefix(&[letter as u8]) {
                    (rules, letters) = (rules.adding(rule)?, rest);
                }
            }
            letters.is_empty().then_some(rules)
        };
        Ruleset::named().find_map(read).ok_or(NotationError::UnknownRules)
    }
}
