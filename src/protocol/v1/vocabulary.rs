//! Every word that version 1 has for a value. These lists are closed: never add to them.

use crate::protocol::words::value_of;
use crate::protocol::{Ending, Forfeit, Presence, Refusal};
use crate::rules::{Ruleset, Side};

/// The number in `hello` and `welcome`.
pub const VERSION: u32 = 1;
/// Stands for a value that is absent.
pub const NONE: &str = "-";

/// Each name with its seeds a pit, and whether it has empty capture.
const RULES: [(&str, (u8, bool)); 8] = [
    ("kalah3", (3, false)),
    ("kalah3e", (3, true)),
    ("kalah4", (4, false)),
    ("kalah4e", (4, true)),
    ("kalah5", (5, false)),
    ("kalah5e", (5, true)),
    ("kalah6", (6, false)),
    ("kalah6e", (6, true)),
];

pub const SIDES: [(&str, Side); 2] = [("S", Side::South), ("N", Side::North)];

pub const OFFERS: [(&str, Option<Side>); 3] =
    [(NONE, None), ("S", Some(Side::South)), ("N", Some(Side::North))];

pub const FORFEITS: [(&str, Option<Ending>); 5] = [
    (NONE, None),
    ("S-resigned", Some(Ending::Forfeit(Side::South, Forfeit::Resigned))),
    ("N-resigned", Some(Ending::Forfeit(Side::North, Forfeit::Resigned))),
    ("S-idle", Some(Ending::Forfeit(Side::South, Forfeit::Idle))),
    ("N-idle", Some(Ending::Forfeit(Side::North, Forfeit::Idle))),
];

/// Whether the room is a quick match.
pub const KINDS: [(&str, bool); 2] = [("invite", false), ("quick", true)];

pub const PRESENCES: [(&str, Presence); 4] = [
    ("awaited", Presence::Awaited),
    ("here", Presence::Here),
    ("away", Presence::Away),
    ("left", Presence::Left),
];

pub const REFUSALS: [(&str, Refusal); 14] = [
    ("version", Refusal::Version),
    ("rules", Refusal::Rules),
    ("unknown", Refusal::Unknown),
    ("expired", Refusal::Expired),
    ("full", Refusal::Full),
    ("rejected", Refusal::Rejected),
    ("malformed", Refusal::Malformed),
    ("too-long", Refusal::TooLong),
    ("too-fast", Refusal::TooFast),
    ("too-many-guesses", Refusal::TooManyGuesses),
    ("too-many-rooms", Refusal::TooManyRooms),
    ("too-many-connections", Refusal::TooManyConnections),
    ("server-full", Refusal::ServerFull),
    ("unavailable", Refusal::Unavailable),
];

pub fn rules_named(word: &str) -> Result<Ruleset, Refusal> {
    let (seeds, empty_capture) = value_of(&RULES, word).map_err(|_| Refusal::Rules)?;
    Ruleset::STANDARD.with_empty_capture(empty_capture).with_seeds(seeds).ok_or(Refusal::Rules)
}

/// Whole rulesets are compared, so another game with as many seeds is not taken for Kalah.
pub fn rules_name(rules: Ruleset) -> Result<&'static str, Refusal> {
    let mut names = RULES.iter().map(|&(name, _)| name);
    names.find(|name| rules_named(name) == Ok(rules)).ok_or(Refusal::Rules)
}
