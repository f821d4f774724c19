//! The puzzles, and the file that holds them.

use super::Theme;
use super::horizon::Aim;
use super::refutation::Horizon;
use super::tactics::{largest, threats};
use mancala_core::record::Record;
use mancala_core::rules::Variant;
use mancala_core::rules::{HOLES, Pit, Side};
use std::ops::Range;

/// Each of the [`LISTS`] in turn: a heading with the format's version, then a puzzle a line, in the order
/// of their ids. Saved progress holds ids, so lines may only be added at the end of a list.
#[cfg(not(target_arch = "wasm32"))]
fn file() -> Option<&'static str> {
    Some(concat!(
        include_str!("../../assets/puzzles.txt"),
        include_str!("../../assets/puzzles-oware.txt"),
        include_str!("../../assets/course.txt"),
        include_str!("../../assets/course-oware.txt")
    ))
}

/// A web page downloads the file later.
#[cfg(target_arch = "wasm32")]
fn file() -> Option<&'static str> {
    DOWNLOADED_FILE.get().map(String::as_str)
}

#[cfg(target_arch = "wasm32")]
static DOWNLOADED_FILE: std::sync::OnceLock<String> = std::sync::OnceLock::new();

/// The game and the ids of each list. The gaps let them grow.
const LISTS: [(Variant, Range<u16>); 4] = [
    (Variant::Kalah, Puzzle::ids(Variant::Kalah)),
    (Variant::Oware, Puzzle::ids(Variant::Oware)),
    (Variant::Kalah, Puzzle::course_ids(Variant::Kalah)),
    (Variant::Oware, Puzzle::course_ids(Variant::Oware)),
];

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

/// South to move, under the standard rules. At each of South's moves exactly one pit is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// It means the same puzzle in every version.
    pub id: u16,
    /// The start and the solution, with North's toughest replies.
    pub line: Record,
    /// By how much the first move beats every other: in Kalah at the end of the game, and in Oware
    /// at the end of the line. With none, the right moves are the only ones that win, and the line
    /// ends with more than half of the seeds in South's store.
    pub gain: Option<u8>,
}

impl Puzzle {
    /// The first line of a list.
    pub const HEADING: &str = "mancala-puzzles 1";

    /// A theme's puzzles. Before them comes its demonstration.
    pub const IN_THEME: u16 = 20;

    /// The ids of a game's endings: those for practice, and then the daily ones.
    pub const fn ids(variant: Variant) -> Range<u16> {
        match variant {
            Variant::Kalah => 0..1008,
            Variant::Oware => 3000..3882,
            Variant::Avalanche => 0..0,
        }
    }

    /// The ids of a game's course, a theme at a time.
    pub const fn course_ids(variant: Variant) -> Range<u16> {
        let first = Puzzle::ids(variant).start + 2000;
        first..first + Theme::of(variant).len() as u16 * (Puzzle::IN_THEME + 1)
    }

    /// The id of a theme's demonstration, and the ids of its puzzles.
    pub fn of_theme(variant: Variant, theme: Theme) -> (u16, Range<u16>) {
        let earlier = Theme::of(variant).iter().take_while(|&&it| it != theme).count() as u16;
        let shown = Puzzle::course_ids(variant).start + earlier * (Puzzle::IN_THEME + 1);
        (shown, shown + 1..shown + 1 + Puzzle::IN_THEME)
    }

    /// The theme of a puzzle of the course, and its place there, which is 0 for the demonstration.
    pub fn theme_of(id: u16) -> Option<(Theme, u16)> {
        let variant = Puzzle::variant_of(id)?;
        let place = id.checked_sub(Puzzle::course_ids(variant).start)?;
        let theme = Theme::of(variant).get(usize::from(place / (Puzzle::IN_THEME + 1)))?;
        Some((*theme, place % (Puzzle::IN_THEME + 1)))
    }

    /// The wrong first move that a beginner would see to be worst: it allows the largest capture or,
    /// failing that, gives away most seeds.
    pub fn worst_move(&self) -> Option<Pit> {
        let (start, rules) = (self.line.start(), self.line.rules());
        let harm = |pit: &Pit| {
            let summary = start.summarize(rules, *pit).ok().filter(|it| !it.extra_turn)?;
            let threat = largest(threats(rules, summary.after, Side::North));
            Some((threat.map_or(0, |threat| threat.seeds), summary.given_away()))
        };
        start.legal_moves().filter(|pit| self.line.moves().first() != Some(pit)).max_by_key(harm)
    }

    /// Oware's are judged at the end of the line, because what comes later can seldom be proven.
    pub fn horizon(&self) -> Option<Horizon> {
        let aim = if self.gain.is_some() { Aim::Seeds } else { Aim::Win };
        let plies = self.line.moves().len().next_multiple_of(2);
        self.line.rules().variant().can_repeat().then_some((aim, plies))
    }

    /// The grades take turns, so that any number of puzzles is an even mix.
    pub fn grade_of(id: u16) -> Grade {
        Grade::ALL[usize::from(id) % Grade::ALL.len()]
    }
}

impl Puzzle {
    /// The game of the puzzle with this id, if there is one.
    pub fn variant_of(id: u16) -> Option<Variant> {
        LISTS.into_iter().find(|list| list.1.contains(&id)).map(|list| list.0)
    }

    /// An ending's place among its game's, from 1.
    pub fn number_of(id: u16) -> u16 {
        id + 1 - Puzzle::variant_of(id).map_or(0, |variant| Puzzle::ids(variant).start)
    }

    /// The puzzle with this id, if there is one.
    pub fn get(id: u16) -> Option<Puzzle> {
        Puzzle::in_file(file()?, id)
    }

    pub fn in_file(file: &str, id: u16) -> Option<Puzzle> {
        let list = LISTS.iter().position(|list| list.1.contains(&id))?;
        let ((variant, ids), mut lines) = (&LISTS[list], file.lines());
        for _ in 0..=list {
            lines.find(|&line| line == Puzzle::HEADING)?;
        }
        let mut words = lines.nth((id - ids.start).into())?.split(' ');
        let (digits, moves) = (words.next()?, words.next()?);
        let mut counts = [0; HOLES];
        for (count, digit) in counts.iter_mut().zip(digits.chars()) {
            *count = digit.to_digit(RADIX)? as u8;
        }
        let start = variant.standard_rules().position(counts, Side::South).ok()?;
        let mut line = Record::from_position(variant.standard_rules(), start);
        for digit in moves.chars() {
            line.play(Pit::from_digit(digit)?).ok()?;
        }
        Some(Puzzle { id, line, gain: words.next().and_then(|gain| gain.parse().ok()) })
    }

    /// The ids of a game's puzzles that can be played on any day.
    pub fn practice_ids(variant: Variant) -> Range<u16> {
        let Range { start, end } = Puzzle::ids(variant);
        start..end.min(start + if variant == Variant::Kalah { 240 } else { 150 })
    }

    /// The id of everyone's puzzle on a date, given as days since 1 January 1970. The grades take
    /// turns, and a puzzle comes back after more than two years. These are offered nowhere else.
    pub fn daily(variant: Variant, day: u32) -> Option<u16> {
        let ids = Puzzle::practice_ids(variant).end..Puzzle::ids(variant).end;
        Some(ids.start + day.checked_rem(ids.len() as u32)? as u16)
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
        let gain = self.gain.map(|gain| format!(" {gain}")).unwrap_or_default();
        format!("{counts} {moves}{gain}")
    }
}

#[cfg(test)]
mod course_tests;
#[cfg(test)]
mod tests;
