//! The puzzles, and the file that holds them.

use mancala_core::record::Record;
use mancala_core::rules::Variant;
use mancala_core::rules::{HOLES, Pit, Side};
use std::ops::Range;

/// Each game's list in turn: a heading with the format's version, then a puzzle a line, in the order
/// of their ids. Saved progress holds ids, so lines may only be added at the end of a list.
#[cfg(not(target_arch = "wasm32"))]
fn file() -> Option<&'static str> {
    Some(concat!(
        include_str!("../../assets/puzzles.txt"),
        include_str!("../../assets/puzzles-oware.txt")
    ))
}

/// A web page downloads the file later.
#[cfg(target_arch = "wasm32")]
fn file() -> Option<&'static str> {
    DOWNLOADED_FILE.get().map(String::as_str)
}

#[cfg(target_arch = "wasm32")]
static DOWNLOADED_FILE: std::sync::OnceLock<String> = std::sync::OnceLock::new();

/// Each count is one digit in this base.
const RADIX: u32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}

/// South to move and win, under the standard rules. At each of South's moves exactly one pit wins
/// (in Oware: wins within the line's moves), and the line ends with more than half of the seeds in
/// South's store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// One of [`Puzzle::ids`]. It means the same puzzle in every version.
    pub id: u16,
    /// The start and the solution, with North's toughest replies.
    pub line: Record,
}

impl Puzzle {
    /// The first line of a list.
    pub const HEADING: &str = "mancala-puzzles 1";

    /// Those of Kalah's that are kept for the daily puzzle, so that nobody has met it before.
    const DAILY_IDS: Range<u16> = 240..1008;

    /// The ids of a game's puzzles. The gap lets Kalah's list grow.
    pub const fn ids(variant: Variant) -> Range<u16> {
        match variant {
            Variant::Kalah => 0..Puzzle::DAILY_IDS.end,
            Variant::Oware => 3000..3150,
            Variant::Avalanche => 0..0,
        }
    }

    /// The grades take turns, so that any number of puzzles is an even mix.
    pub fn grade_of(id: u16) -> Grade {
        Grade::ALL[usize::from(id) % Grade::ALL.len()]
    }
}

impl Puzzle {
    /// The game of the puzzle with this id, if there is one.
    pub fn variant_of(id: u16) -> Option<Variant> {
        Variant::ALL.iter().copied().find(|&variant| Puzzle::ids(variant).contains(&id))
    }

    /// The puzzle's place among its game's, from 1.
    pub fn number_of(id: u16) -> u16 {
        id + 1 - Puzzle::variant_of(id).map_or(0, |variant| Puzzle::ids(variant).start)
    }

    /// The puzzle with this id, if there is one.
    pub fn get(id: u16) -> Option<Puzzle> {
        Puzzle::in_file(file()?, id)
    }

    pub fn in_file(file: &str, id: u16) -> Option<Puzzle> {
        let variant = Puzzle::variant_of(id)?;
        let mut lines = file.lines();
        for _ in 0..=variant as usize {
            lines.find(|&line| line == Puzzle::HEADING)?;
        }
        let (digits, moves) =
            lines.nth((id - Puzzle::ids(variant).start).into())?.split_once(' ')?;
        let mut counts = [0; HOLES];
        for (count, digit) in counts.iter_mut().zip(digits.chars()) {
            *count = digit.to_digit(RADIX)? as u8;
        }
        let start = variant.position(counts, Side::South).ok()?;
        let mut line = Record::from_position(variant.standard_rules(), start);
        for digit in moves.chars() {
            line.play(Pit::from_digit(digit)?).ok()?;
        }
        Some(Puzzle { id, line })
    }

    /// The ids of a game's puzzles that can be played on any day.
    pub fn practice_ids(variant: Variant) -> Range<u16> {
        if variant == Variant::Kalah { 0..Puzzle::DAILY_IDS.start } else { Puzzle::ids(variant) }
    }

    /// The id of everyone's puzzle on a date, given as days since 1 January 1970. The grades take
    /// turns, and a puzzle comes back after more than two years.
    pub fn daily(day: u32) -> u16 {
        Puzzle::DAILY_IDS.start + (day % Puzzle::DAILY_IDS.len() as u32) as u16
    }

    /// How hard it is, on the scale of a solver's strength: by its grade, its length and its seeds.
    pub fn difficulty(&self) -> u32 {
        let (moves, seeds) =
            (self.line.moves().len() as u32, u32::from(self.line.start().in_play()));
        400 + 300 * Puzzle::grade_of(self.id) as u32 + 40 * moves.min(14) + 10 * seeds
    }
}

#[cfg(target_arch = "wasm32")]
impl Puzzle {
    /// Takes the downloaded file, unless it is something else, such as a network's login page.
    pub fn install(file: String) -> bool {
        let is_the_file = file.starts_with(Puzzle::HEADING);
        if is_the_file {
            DOWNLOADED_FILE.get_or_init(|| file);
        }
        is_the_file
    }

    pub fn are_installed() -> bool {
        file().is_some()
    }
}

impl Puzzle {
    /// The puzzle's line in the file.
    pub fn to_line(&self) -> String {
        let digit = |count: u8| char::from_digit(count.into(), RADIX).unwrap_or('?');
        let counts = String::from_iter(self.line.start().counts().map(digit));
        let moves: String = self.line.moves().iter().map(|pit| pit.to_string()).collect();
        format!("{counts} {moves}")
    }
}

#[cfg(test)]
mod tests;
