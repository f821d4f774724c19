//! How each level chooses its move.

use super::book;
use super::context::SearchContext;
use super::lookahead::MIN_PLIES;
use super::moves::{Child, PitSet};
use super::perfect::Perfect;
use crate::engine::Level;
use crate::engine::task::{Report, UNLIMITED_PLIES};
use crate::rules::{KalahPosition, Pit, Ruleset, Side};
use fastrand::Rng;

/// How often Easy notices an extra turn or a capture, in percent.
const EASY_NOTICES: u32 = 50;
const MEDIUM_PLIES: u8 = 3;
/// How often Medium plays on instinct, in percent.
const MEDIUM_SLIPS: u32 = 40;
/// While the stores hold at most this many seeds, Hard plays any move that seems to win by this
/// margin. Otherwise it would play the same game every time.
const OPENING_SEEDS: u8 = 10;
const OPENING_MARGIN: i32 = 2;

pub struct Player {
    strategy: Strategy,
    rng: Rng,
    hurried: bool,
}

enum Strategy {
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
pub struct MoveRequest {
    pub rules: Ruleset,
    pub position: KalahPosition,
    pub mover: Side,
    pub from_start: bool,
    pub use_book: bool,
}

impl Player {
    pub fn new(level: Level, seed: u64, request: MoveRequest) -> Player {
        let MoveRequest { rules, position, mover, from_start, use_book } = request;
        let mut rng = Rng::with_seed(seed);
        let strategy = match level {
            Level::Medium if rng.u32(..100) >= MEDIUM_SLIPS => Strategy::Medium,
            Level::Easy | Level::Medium => {
                let pit = instinct(rules, position, &mut rng).pick(&mut rng);
                Strategy::Chosen(Report { pit, ..Report::unknown(*position) })
            }
            Level::Hard => {
                let stored = position.total() - position.in_play();
                Strategy::Hard { opening: from_start && stored <= OPENING_SEEDS }
            }
            Level::Perfect => match use_book.then(|| book::find(rules, position)).flatten() {
                Some(entry) => {
                    let pit = entry.moves.pick(&mut rng).unwrap_or(entry.best);
                    Strategy::Chosen(Report::exact(entry.value, pit))
                }
                None => {
                    let must_prove = from_start && rules == Ruleset::STANDARD;
                    Strategy::Perfect(Perfect::new(position, mover, must_prove))
                }
            },
        };
        // A forced move starts hurried, since more thinking could not change it.
        Player { strategy, rng, hurried: position.legal_moves().count() == 1 }
    }

    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// What is known so far, given what looking ahead has shown.
    pub fn report(&self, ahead: Report) -> Report {
        match &self.strategy {
            Strategy::Medium | Strategy::Hard { .. } => ahead,
            Strategy::Perfect(perfect) => perfect.report(ahead),
            Strategy::Chosen(report) => *report,
        }
    }

    pub fn run(&mut self, context: &mut SearchContext) -> Option<Report> {
        if let Strategy::Hard { opening: true } = self.strategy {
            context.lookahead.settle_for(OPENING_MARGIN);
        }
        let mut best_at = |plies| context.look_ahead(plies).then(|| context.lookahead.best());
        let choices = match &mut self.strategy {
            Strategy::Medium => best_at(MEDIUM_PLIES)?,
            Strategy::Hard { .. } => {
                best_at(if self.hurried { MIN_PLIES } else { UNLIMITED_PLIES })?
            }
            Strategy::Perfect(perfect) => perfect.run(context, self.hurried)?,
            Strategy::Chosen(report) => return Some(*report),
        };
        Some(Report { pit: choices.pick(&mut self.rng), ..self.report(context.lookahead.report()) })
    }
}

/// The moves that catch a beginner's eye: extra turns and captures if they notice any, or else all.
fn instinct(rules: Ruleset, position: KalahPosition, rng: &mut Rng) -> PitSet {
    let is_tempting = |pit: &Pit| {
        let child = Child::of(position.board().rows(), pit.index(), rules.empty_capture());
        child.again || child.gain > 1
    };
    let tempting: PitSet = position.legal_moves().filter(is_tempting).collect();
    let notices = !tempting.is_empty() && rng.u32(..100) < EASY_NOTICES;
    if notices { tempting } else { position.legal_moves().collect() }
}
