//! The puzzles, and the file that holds them.

use crate::game::Record;
#[cfg(feature = "gui")]
use crate::rules::{HOLES, Pit, Position, Ruleset, Side};

/// A heading with the format's version, then a puzzle a line, whose id is its place from 0.
/// Saved progress holds ids, so lines may only be added at the end.
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
fn file() -> Option<&'static str> {
    Some(include_str!("../../assets/puzzles.txt"))
}

/// A web page downloads the file later.
#[cfg(all(feature = "gui", target_arch = "wasm32"))]
fn file() -> Option<&'static str> {
    DOWNLOADED_FILE.get().map(String::as_str)
}

#[cfg(all(feature = "gui", target_arch = "wasm32"))]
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

/// South to move and win, under the standard rules. At each of South's moves exactly one pit wins,
/// and the line ends with more than half of the seeds in South's store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 0 up to [`Puzzle::COUNT`]. It means the same puzzle in every version.
    pub id: u16,
    /// The start and the solution, with North's toughest replies.
    pub line: Record,
}

impl Puzzle {
    /// How many the game has.
    pub const COUNT: u16 = 240;

    /// The first line of the file.
    #[cfg(any(feature = "cli", target_arch = "wasm32"))]
    pub const HEADING: &str = "mancala-puzzles 1";

    /// The grades take turns, so that any number of puzzles is an even mix.
    pub fn grade_of(id: u16) -> Grade {
        Grade::ALL[usize::from(id) % Grade::ALL.len()]
    }
}

#[cfg(feature = "gui")]
impl Puzzle {
    /// The puzzle with this id, if there is one.
    pub fn get(id: u16) -> Option<Puzzle> {
        let (digits, moves) = file()?.lines().nth(usize::from(id) + 1)?.split_once(' ')?;
        let mut counts = [0; HOLES];
        for (count, digit) in counts.iter_mut().zip(digits.chars()) {
            *count = digit.to_digit(RADIX)? as u8;
        }
        let start = Position::new(counts, Side::South).ok()?;
        let mut line = Record::from_position(Ruleset::STANDARD, start);
        for digit in moves.chars() {
            line.play(Pit::from_digit(digit)?).ok()?;
        }
        Some(Puzzle { id, line })
    }

    /// The id of everyone's puzzle on a day, counted in UTC from 1 January 1970.
    pub fn daily(day: u32) -> u16 {
        // The cycle must not grow with the file, or versions would disagree. The stride shares no
        // factor with it, so it visits every puzzle, and it takes the grades in turn.
        const CYCLE: u32 = 240;
        const STRIDE: u32 = 103;
        (day % CYCLE * STRIDE % CYCLE) as u16
    }
}

#[cfg(all(feature = "gui", target_arch = "wasm32"))]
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

#[cfg(feature = "cli")]
impl Puzzle {
    /// The puzzle's line in the file.
    pub fn to_line(&self) -> String {
        let digit = |count: u8| char::from_digit(count.into(), RADIX).unwrap_or('?');
        let counts = String::from_iter(self.line.start().counts().map(digit));
        let moves: String = self.line.moves().iter().map(|pit| pit.to_string()).collect();
        format!("{counts} {moves}")
    }
}

#[cfg(all(test, feature = "gui"))]
mod tests;
