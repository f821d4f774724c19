//! The rivals, and how each plays each game.

use super::Sight::{Counting, Searching, Thinking};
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
    /// The owl again, looking further each time. Her steps are numbered from 2.
    OwlStep(u8),
    Jaguar,
}

/// The sight, the lean and the doubt of every rival but the last. `lab duel` tries other values.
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
    (Searching(3), 53, 40),
    (Searching(4), 30, 22),
    (Searching(6), 32, 24),
    (Searching(7), 18, 14),
];

/// The same of each step between the owl and full strength, in the games that have such a gap.
const OWARE_STEPS: &[(Sight, u16, u16)] = &[
    (Searching(4), 40, 30),
    (Searching(4), 10, 8),
    (Searching(5), 8, 6),
    (Searching(6), 10, 8),
    (Searching(7), 4, 3),
    (Searching(9), 11, 8),
    (Searching(11), 10, 8),
    (Thinking(4), 0, 0),
    (Thinking(10), 0, 0),
    (Thinking(25), 0, 0),
    (Thinking(90), 0, 0),
    (Thinking(300), 0, 0),
];
const AVALANCHE_STEPS: &[(Sight, u16, u16)] = &[(Searching(10), 10, 8)];
const STEP_IDS: &str = "owl2 owl3 owl4 owl5 owl6 owl7 owl8 owl9 owl10 owl11 owl12 owl13";
const FIRST_STEP: u8 = 2;

fn steps(variant: Variant) -> &'static [(Sight, u16, u16)] {
    match variant {
        Variant::Kalah => &[],
        Variant::Oware => OWARE_STEPS,
        Variant::Avalanche => AVALANCHE_STEPS,
    }
}

impl Character {
    /// Those who have a face of their own, and are on every game's ladder.
    pub const ALL: [Character; 12] = {
        use Character::*;
        [
            Capybara, Sloth, Tamarin, Toucan, Tortoise, Armadillo, Macaw, Dolphin, Caiman, Wolf,
            Owl, Jaguar,
        ]
    };

    /// The one who is the game's top level.
    pub const TOP: Character = Character::Jaguar;

    /// A game's ladder, from the bottom.
    pub fn ladder(variant: Variant) -> Vec<Character> {
        let mut ladder = Vec::from(Character::ALL);
        for step in 0..steps(variant).len() as u8 {
            ladder.insert(ladder.len() - 1, Character::OwlStep(FIRST_STEP + step));
        }
        ladder
    }

    /// The place in [`Character::ALL`] of the one whose face, name and words it has.
    pub fn face(self) -> usize {
        Character::ALL.iter().rposition(|&rival| rival <= self).unwrap_or(0)
    }

    /// Its name in saves and in `data-id`s.
    pub fn id(self) -> &'static str {
        let ids =
            "capybara sloth tamarin toucan tortoise armadillo macaw dolphin caiman wolf owl jaguar";
        let (ids, place) = match self {
            Character::OwlStep(step) => (STEP_IDS, step.wrapping_sub(FIRST_STEP).into()),
            _ => (ids, self.face()),
        };
        ids.split(' ').nth(place).unwrap_or_default()
    }

    pub fn from_id(id: &str) -> Option<Character> {
        // Oware's ladder has every rung that another has.
        Character::ladder(Variant::Oware).into_iter().find(|character| character.id() == id)
    }

    /// Whether it plays with the engine's largest tables.
    pub fn uses_tables(self, variant: Variant) -> bool {
        self.personality(variant).is_none_or(Personality::uses_tables)
    }

    /// `None` for the last rival, who is the game's top level.
    pub fn personality(self, variant: Variant) -> Option<Personality> {
        let strengths = match variant {
            Variant::Kalah => &KALAH,
            Variant::Oware => &OWARE,
            Variant::Avalanche => &AVALANCHE,
        };
        let &(sight, lean, doubt) = match self {
            // A step that this game lacks can only come from an edited save. It plays as the owl.
            Character::OwlStep(step) => {
                steps(variant).get(usize::from(step.wrapping_sub(FIRST_STEP))).or(strengths.last())
            }
            _ => strengths.get(self.face()),
        }?;
        let has_extra_turns = variant != Variant::Oware;
        let style = match self {
            Character::Capybara => Style::Generous,
            Character::Sloth => Style::SmallPits,
            Character::Macaw => Style::BigPits,
            Character::Tamarin | Character::Dolphin if has_extra_turns => Style::ExtraTurns,
            Character::Tamarin | Character::Dolphin | Character::Wolf => Style::Attacker,
            Character::Toucan | Character::Caiman => Style::Greedy,
            Character::Tortoise => Style::Hoarder,
            Character::Armadillo | Character::Owl | Character::OwlStep(_) | Character::Jaguar => {
                Style::Defender
            }
        };
        Some(Personality { sight, style, lean, doubt })
    }
}
