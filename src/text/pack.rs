//! A language pack: all that the game says in one language, as a text with a line for each row.
//!
//! A web page downloads only the pack that it needs, so its wasm holds no sentence. Other programs
//! write each pack from the table when they first use it.

use super::Language;
use super::languages::ROWS;
use super::table::Row;
use std::cell::Cell;
use std::fmt::Display;

thread_local! {
    static PACKS: [Cell<&'static [&'static str]>; Language::ALL.len()] = const { [const { Cell::new(&[]) }; _] };
}

impl Language {
    /// Writes the pack, with an empty line for each row whose name is not `wanted`. An argument goes
    /// by its place in the row, as in `{0|seed|seeds}`.
    pub fn pack(self, wanted: impl Fn(&str) -> bool) -> String {
        let line = |(name, arguments, text): Row| {
            let mut text = if wanted(name) { text } else { "" }.to_owned();
            for (place, name) in arguments.iter().enumerate() {
                for end in ['}', '|'] {
                    text = text.replace(&format!("{{{name}{end}"), &format!("{{{place}{end}"));
                }
            }
            text + "\n"
        };
        self.game_rows().into_iter().map(line).collect()
    }

    /// Takes a pack in the place of any other, unless it is something else, such as a login page.
    pub fn install(self, pack: String) -> bool {
        let is_a_pack = pack.lines().count() == ROWS && !pack.starts_with('<');
        if is_a_pack {
            PACKS
                .with(|packs| packs[self as usize].set(Vec::from_iter(pack.leak().lines()).leak()));
        }
        is_a_pack
    }

    pub fn is_installed(self) -> bool {
        !self.pack_lines().is_empty()
    }

    fn pack_lines(self) -> &'static [&'static str] {
        PACKS.with(|packs| packs[self as usize].get())
    }

    /// The sentence of a row, with its arguments put in.
    #[inline(never)]
    pub(super) fn fill(self, row: usize, arguments: &[&dyn Display]) -> String {
        #[cfg(not(target_arch = "wasm32"))]
        if !self.is_installed() {
            self.install(self.pack(|_| true));
        }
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
