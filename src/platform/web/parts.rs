//! Takes in the parts that the page has downloaded. `web/js/parts.js` knows them by these names.

use mancala_coach::Puzzle;
use mancala_game::Part;
use mancala_text::Language;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const CODE: [Part; 3] = [Part::Online, Part::Extras, Part::Organiser];
/// How many of those have been joined, which the page does in order.
static JOINED: AtomicUsize = AtomicUsize::new(0);

fn all() -> impl Iterator<Item = Part> {
    Language::ALL.into_iter().map(Part::Language).chain([Part::Puzzles]).chain(CODE)
}

pub fn name(part: Part) -> &'static str {
    match part {
        Part::Language(language) => language.code(),
        Part::Puzzles => "puzzles",
        Part::Online => "online",
        Part::Extras => "extras",
        Part::Organiser => "organiser",
    }
}

/// What follows a hyphen, as in `pt-first`, says which of a language's sentences a pack has.
pub fn named(text: &str) -> Option<Part> {
    all().find(|&part| name(part) == text.split_once('-').map_or(text, |(name, _)| name))
}

/// False if `content` is not that part.
pub fn install(part: Part, content: String) -> bool {
    match part {
        Part::Language(language) => language.install(content),
        Part::Puzzles => Puzzle::install(content),
        // They are code, which the page has already joined to ours.
        Part::Online | Part::Extras | Part::Organiser => {
            JOINED.fetch_max(1 + CODE.iter().take_while(|&&it| it != part).count(), Relaxed);
            true
        }
    }
}

pub fn absent() -> Vec<Part> {
    let is_absent = |part: &Part| match part {
        Part::Language(language) => !language.is_installed(),
        Part::Puzzles => !Puzzle::are_installed(),
        code => CODE[JOINED.load(Relaxed)..].contains(code),
    };
    all().filter(is_absent).collect()
}
