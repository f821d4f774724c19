//! How each level chooses its move.

use super::moves::{Child, Pits};
use super::perfect::Perfect;
use super::{Level, Report, Tools, book};
use crate::rules::{Position, Ruleset, Side};
use fastrand::Rng;

/// How often Easy notices an extra turn or a capture, in percent.
const EASY_NOTICES: u32 = 50;
const MEDIUM_PLIES: u8 = 3;
/// How often Medium plays on instinct, in percent.
const MEDIUM_SLIPS: u32 = 40;
/// Hard looks this far however slow the device.
pub const HARD_PLIES: u8 = 10;
/// While the stores hold at most this many seeds, Hard plays any move that seems to win by this
/// margin. Otherwise it would play the same game every time.
const OPENING_SEEDS: u8 = 10;
const OPENING_MARGIN: i32 = 2;

pub struct Player {
    style: Style,
    rng: Rng,
    hurried: bool,
}

enum Style {
    Medium,
    /// In the opening, Hard varies its play more.
    Hard {
        opening: bool,
    },
    Perfect(Perfect),
    /// Needs no search.
    Chosen(Report),
}

/// What a player is asked.
pub struct Turn {
    pub rules: Ruleset,
    pub position: Position,
    pub mover: Side,
    pub from_start: bool,
    pub use_book: bool,
}

impl Player {
    pub fn new(level: Level, seed: u64, turn: Turn) -> Player {
        let Turn { rules, position, mover, from_start, use_book } = turn;
        let mut rng = Rng::with_seed(seed);
        let style = match level {
            Level::Medium if rng.u32(..100) >= MEDIUM_SLIPS => Style::Medium,
            Level::Easy | Level::Medium => {
                let pit = instinct(rules, position, &mut rng).pick(&mut rng);
                Style::Chosen(Report { pit, ..Report::unknown(position) })
            }
            Level::Hard => {
                let stored = position.total() - position.in_play();
                Style::Hard { opening: from_start && stored <= OPENING_SEEDS }
            }
            Level::Perfect => match use_book.then(|| book::find(rules, position)).flatten() {
                Some(entry) => {
                    let pit = entry.moves.pick(&mut rng).unwrap_or(entry.best);
                    Style::Chosen(Report::of_book(entry, pit))
                }
                None => {
                    let bound_to_prove = from_start && rules == Ruleset::STANDARD;
                    Style::Perfect(Perfect::new(position, mover, bound_to_prove))
                }
            },
        };
        // Nothing that more time could show would change a forced move.
        Player { style, rng, hurried: position.legal_moves().count() == 1 }
    }

    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// What is known so far, given what looking ahead has shown.
    pub fn report(&self, ahead: Report) -> Report {
        match &self.style {
            Style::Medium | Style::Hard { .. } => ahead,
            Style::Perfect(perfect) => perfect.report(ahead),
            Style::Chosen(report) => *report,
        }
    }

    pub fn run(&mut self, tools: &mut Tools) -> Option<Report> {
        if let Style::Hard { opening: true } = self.style {
            tools.lookahead.settle_for(OPENING_MARGIN);
        }
        let mut best_at = |plies| tools.look_ahead(plies).then(|| tools.lookahead.best());
        let choices = match &mut self.style {
            Style::Medium => best_at(MEDIUM_PLIES)?,
            Style::Hard { .. } => best_at(if self.hurried { HARD_PLIES } else { u8::MAX })?,
            Style::Perfect(perfect) => perfect.run(tools, self.hurried)?,
            Style::Chosen(report) => return Some(*report),
        };
        Some(Report { pit: choices.pick(&mut self.rng), ..self.report(tools.lookahead.report()) })
    }
}

/// The moves that catch a beginner's eye: extra turns and captures if they notice any, or else all.
fn instinct(rules: Ruleset, position: Position, rng: &mut Rng) -> Pits {
    let is_tempting = |pit: &crate::rules::Pit| {
        let child = Child::of(position.board().rows(), pit.index(), rules.empty_capture());
        child.again || child.gain > 1
    };
    let tempting: Pits = position.legal_moves().filter(is_tempting).collect();
    let notices = tempting.0 != 0 && rng.u32(..100) < EASY_NOTICES;
    if notices { tempting } else { position.legal_moves().collect() }
}
