//! Takes in the parts that the page has downloaded. `web/js/parts.js` knows them by these names.

use mancala_coach::Puzzle;
use mancala_game::app::Part;
use mancala_text::Language;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static HAS_EXTRAS: AtomicBool = AtomicBool::new(false);
static HAS_ORGANISER: AtomicBool = AtomicBool::new(false);

fn all() -> impl Iterator<Item = Part> {
    Language::ALL.into_iter().map(Part::Language).chain([
        Part::Puzzles,
        Part::Extras,
        Part::Organiser,
    ])
}

pub fn name(part: Part) -> &'static str {
    match part {
        Part::Language(language) => language.code(),
        Part::Puzzles => "puzzles",
        Part::Extras => "extras",
        Part::Organiser => "organiser",
    }
}

pub fn named(text: &str) -> Option<Part> {
    all().find(|&part| name(part) == text)
}

/// False if `content` is not that part.
pub fn install(part: Part, content: String) -> bool {
    match part {
        Part::Language(language) => language.install(content),
        Part::Puzzles => Puzzle::install(content),
        // They are code, which the page has already joined to ours.
        Part::Extras | Part::Organiser => {
            let is_here = if part == Part::Extras { &HAS_EXTRAS } else { &HAS_ORGANISER };
            is_here.store(true, Relaxed);
            true
        }
    }
}

pub fn absent() -> Vec<Part> {
    let is_absent = |part: &Part| match part {
        Part::Language(language) => !language.is_installed(),
        Part::Puzzles => !Puzzle::are_installed(),
        Part::Extras => !HAS_EXTRAS.load(Relaxed),
        Part::Organiser => !HAS_ORGANISER.load(Relaxed),
    };
    all().filter(is_absent).collect()
}
