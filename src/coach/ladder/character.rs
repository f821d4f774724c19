//! The twelve rivals, and how each plays each game.

use super::Sight::{Counting, Searching};
use super::{Personality, Sight, Style};
use mancala_core::rules::Variant;

/// In the order of the ladder, from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Character {
    Capybara,
    Sloth,
    Tamarin,
    Toucan,
    Tortoise,
    Armadillo,
    Macaw,
    Dolphin,
    Caiman,
    Wolf,
    Owl,
    Jaguar,
}

/// The sight, the lean and the doubt of every rival but the last. `mancala-cli lab duel` tries other values.
type Strengths = [(Sight, u16, u16); Character::ALL.len() - 1];

const KALAH: Strengths = [
    (Counting(1), 210, 158),
    (Counting(1), 51, 38),
    (Counting(1), 175, 188),
    (Counting(1), 33, 25),
    (Counting(2), 17, 13),
    (Counting(3), 40, 30),
    (Counting(4), 28, 21),
    (Counting(4), 87, 65),
    (Searching(1), 69, 52),
    (Searching(2), 20, 15),
    (Searching(6), 14, 10),
];

const OWARE: Strengths = [
    (Counting(1), 40, 30),
    (Counting(1), 50, 245),
    (Counting(2), 69, 52),
    (Counting(2), 239, 179),
    (Counting(2), 81, 61),
    (Counting(3), 83, 62),
    (Searching(2), 61, 46),
    (Searching(2), 49, 37),
    (Searching(2), 61, 46),
    (Searching(2), 16, 12),
    (Searching(3), 17, 13),
];

const AVALANCHE: Strengths = [
    (Counting(1), 115, 86),
    (Counting(1), 158, 118),
    (Counting(1), 50, 240),
    (Counting(1), 58, 44),
    (Counting(2), 58, 44),
    (Counting(3), 36, 27),
    (Counting(4), 13, 10),
    (Searching(6), 53, 40),
    (Searching(8), 49, 37),
    (Searching(10), 20, 15),
    (Searching(12), 25, 19),
];

impl Character {
    pub const ALL: [Character; 12] = {
        use Character::*;
        [
            Capybara, Sloth, Tamarin, Toucan, Tortoise, Armadillo, Macaw, Dolphin, Caiman, Wolf,
            Owl, Jaguar,
        ]
    };

    /// The one who is the game's top level.
    pub const TOP: Character = Character::Jaguar;

    /// Its name in saves and in `data-id`s.
    pub fn id(self) -> &'static str {
        let ids =
            "capybara sloth tamarin toucan tortoise armadillo macaw dolphin caiman wolf owl jaguar";
        ids.split(' ').nth(self as usize).unwrap_or_default()
    }

    pub fn from_id(id: &str) -> Option<Character> {
        Character::ALL.into_iter().find(|character| character.id() == id)
    }

    /// `None` for the last rival, who is the game's top level.
    pub fn personality(self, variant: Variant) -> Option<Personality> {
        let strengths = match variant {
            Variant::Kalah => &KALAH,
            Variant::Oware => &OWARE,
            Variant::Avalanche => &AVALANCHE,
        };
        let &(sight, lean, doubt) = strengths.get(self as usize)?;
        let has_extra_turns = variant != Variant::Oware;
        let style = match self {
            Character::Capybara => Style::Generous,
            Character::Sloth => Style::SmallPits,
            Character::Macaw => Style::BigPits,
            Character::Tamarin | Character::Dolphin if has_extra_turns => Style::ExtraTurns,
            Character::Tamarin | Character::Dolphin | Character::Wolf => Style::Attacker,
            Character::Toucan | Character::Caiman => Style::Greedy,
            Character::Tortoise => Style::Hoarder,
            Character::Armadillo | Character::Owl | Character::Jaguar => Style::Defender,
        };
        Some(Personality { sight, style, lean, doubt })
    }
}
