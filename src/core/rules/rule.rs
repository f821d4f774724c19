//! The ways in which a set of rules can depart from its game's standard ones, and the sets that have names.

use super::Variant;

/// One departure from a game's standard rules. The sowing, the menus, the rules sheet and the tests all read these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// A last seed in an own empty pit is stored even when the opposite pit is empty.
    EmptyCapture,
    NoCaptures,
    /// The game ends only when the player to move has no seeds, so an empty row can be refilled.
    PlayOn,
    /// The side that ran out takes all that is left.
    EmptyRowTakesAll,
    /// The first seed goes back into the pit that it came from, unless it is the only one.
    FirstSeedStays,
    /// A last seed that makes an even count in an opponent's pit captures that pit.
    EvenCapture,
    /// A single seed may not move while a pit that may be played holds more.
    SinglesWait,
    /// A grand slam captures. The mover then plays again, and must feed.
    GrandSlamCaptures,
}

impl Rule {
    /// The rules that a player of Kalah may combine, each with its letter, in the order of the notation.
    pub const HOUSE: [(Rule, char); 4] = [
        (Rule::EmptyCapture, 'e'),
        (Rule::NoCaptures, 'n'),
        (Rule::PlayOn, 'p'),
        (Rule::EmptyRowTakesAll, 't'),
    ];

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }

    /// The bits of the rules that cannot hold together with this one.
    pub(super) const fn excludes(self) -> u8 {
        match self {
            Rule::EmptyCapture => Rule::NoCaptures.bit(),
            Rule::NoCaptures => Rule::EmptyCapture.bit(),
            _ => 0,
        }
    }
}

/// A set of rules with a name of its own. It takes no house rule, and no other number of seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tradition {
    /// As played in Turkey.
    Mangala,
    /// As played in Cape Verde, and in Portugal's schools.
    Ouri,
}

impl Tradition {
    pub const ALL: [Tradition; 2] = [Tradition::Mangala, Tradition::Ouri];

    /// The word that begins the name of its rules, as in `mangala4`.
    pub const fn name(self) -> &'static str {
        match self {
            Tradition::Mangala => "mangala",
            Tradition::Ouri => "ouri",
        }
    }

    /// The game that it is offered under, and how it departs from that game.
    pub const fn description(self) -> (Variant, &'static [Rule]) {
        match self {
            Tradition::Mangala => {
                (Variant::Kalah, &[Rule::FirstSeedStays, Rule::EvenCapture, Rule::EmptyRowTakesAll])
            }
            Tradition::Ouri => (Variant::Oware, &[Rule::SinglesWait, Rule::GrandSlamCaptures]),
        }
    }
}
