//! A language pack: all that the game says in one language, as a text with a line for each row of
//! the table and then for each title and paragraph of the help.
//!
//! A web page downloads only the pack that it needs, so its wasm holds no sentence. Other programs
//! write each pack from the table when they first use it.

use super::Language;
use super::help::HELP;
use super::table::{SECTIONS, rows_in};
use std::fmt::Display;
use std::sync::OnceLock;

const ROWS: usize = rows_in(SECTIONS.len());
/// Begins a line that is a title of the help.
const TITLE_MARK: char = '#';

static PACKS: [OnceLock<Vec<&str>>; Language::ALL.len()] = [const { OnceLock::new() }; _];

pub enum HelpLine {
    Title(&'static str),
    Paragraph(&'static str),
}

impl Language {
    /// Writes the pack. An argument goes by its place in the row, as in `{0|seed|seeds}`.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn pack(self) -> String {
        let mut lines = Vec::new();
        for (phrase, arguments) in SECTIONS.into_iter().flatten() {
            let mut text = self.get(phrase).to_owned();
            for (place, name) in arguments.iter().enumerate() {
                for end in ['}', '|'] {
                    text = text.replace(&format!("{{{name}{end}"), &format!("{{{place}{end}"));
                }
            }
            lines.push(text);
        }
        for section in HELP {
            lines.push(format!("{TITLE_MARK}{}", self.get(&section.title)));
            lines.extend(section.paragraphs.iter().map(|phrase| self.get(phrase).to_owned()));
        }
        lines.join("\n")
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn pack_lines(self) -> &'static [&'static str] {
        PACKS[self as usize].get_or_init(|| self.pack().leak().lines().collect())
    }

    /// Takes a downloaded pack, unless it is something else, such as a network's login page.
    #[cfg(target_arch = "wasm32")]
    pub fn install(self, pack: String) -> bool {
        const LINES: usize = {
            let (mut lines, mut section) = (ROWS, 0);
            while section < HELP.len() {
                lines += 1 + HELP[section].paragraphs.len();
                section += 1;
            }
            lines
        };
        let lines: Vec<&str> = pack.leak().lines().collect();
        let is_a_pack = lines.len() == LINES && lines[ROWS].starts_with(TITLE_MARK);
        if is_a_pack {
            PACKS[self as usize].get_or_init(|| lines);
        }
        is_a_pack
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_installed(self) -> bool {
        !self.pack_lines().is_empty()
    }

    #[cfg(target_arch = "wasm32")]
    fn pack_lines(self) -> &'static [&'static str] {
        PACKS[self as usize].get().map_or(&[], Vec::as_slice)
    }

    pub fn help(self) -> impl Iterator<Item = HelpLine> {
        let lines = self.pack_lines().iter().skip(ROWS);
        lines.map(|line| {
            line.strip_prefix(TITLE_MARK).map_or(HelpLine::Paragraph(line), HelpLine::Title)
        })
    }

    /// The sentence of a row, with its arguments put in.
    #[inline(never)]
    pub(super) fn fill(self, row: usize, arguments: &[&dyn Display]) -> String {
        fill_in(self.pack_lines().get(row).copied().unwrap_or_default(), arguments)
    }
}

/// A line of a pack, with each `{PLACE}` or `{PLACE|ONE|MANY}` replaced.
pub fn fill_in(mut text: &str, arguments: &[&dyn Display]) -> String {
    let mut filled = String::new();
    while let Some((before, rest)) = text.split_once('{') {
        let (field, after) = rest.split_once('}').unwrap_or((rest, ""));
        let (place, forms) = field.split_once('|').unwrap_or((field, ""));
        let argument = place.parse().ok().and_then(|place: usize| arguments.get(place));
        let value = argument.map(ToString::to_string).unwrap_or_default();
        filled.push_str(before);
        filled.push_str(match forms.split_once('|') {
            Some((one, _)) if value == "1" => one,
            Some((_, many)) => many,
            None => &value,
        });
        text = after;
    }
    filled + text
}
