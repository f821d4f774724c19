//! How Hard and Perfect choose their moves.

use super::book;
use super::context::SearchContext;
use super::lookahead::MIN_PLIES;
use super::perfect::Perfect;
use crate::engine::task::{Report, UNLIMITED_PLIES};
use crate::rules::{Position, Ruleset, Side};
use fastrand::Rng;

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
    /// In the opening, Hard varies its play more.
    Hard {
        opening: bool,
    },
    Perfect(Perfect),
    /// Needs no search.
    Chosen(Report),
}

/// What Perfect is asked.
pub struct MoveRequest {
    pub rules: Ruleset,
    pub position: Position,
    pub mover: Side,
    pub from_start: bool,
    pub use_book: bool,
}

impl Player {
    pub fn hard(seed: u64, position: Position, from_start: bool) -> Player {
        let strategy = Strategy::Hard { opening: from_start && is_opening(position) };
        Player::new(strategy, Rng::with_seed(seed), position)
    }

    pub fn perfect(seed: u64, request: MoveRequest) -> Player {
        let MoveRequest { rules, position, mover, from_start, use_book } = request;
        let mut rng = Rng::with_seed(seed);
        let strategy = match use_book.then(|| book::find(position)).flatten() {
            Some(entry) => {
                let pit = entry.moves.pick(&mut rng).unwrap_or(entry.best);
                Strategy::Chosen(Report::exact(entry.value, pit))
            }
            None => {
                let must_prove = from_start && rules.is_solved();
                Strategy::Perfect(Perfect::new(position, mover, must_prove))
            }
        };
        Player::new(strategy, rng, position)
    }

    fn new(strategy: Strategy, rng: Rng, position: Position) -> Player {
        // A forced move starts hurried, since more thinking could not change it.
        Player { strategy, rng, hurried: position.legal_moves().count() == 1 }
    }

    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// What is known so far, given what looking ahead has shown.
    pub fn report(&self, ahead: Report) -> Report {
        match &self.strategy {
            Strategy::Hard { .. } => ahead,
            Strategy::Perfect(perfect) => perfect.report(ahead),
            Strategy::Chosen(report) => *report,
        }
    }

    pub fn run(&mut self, context: &mut SearchContext) -> Option<Report> {
        if let Strategy::Hard { opening: true } = self.strategy {
            context.lookahead.settle_for(OPENING_MARGIN);
        }
        let choices = match &mut self.strategy {
            Strategy::Hard { .. } => {
                let plies = if self.hurried { MIN_PLIES } else { UNLIMITED_PLIES };
                context.look_ahead(plies).then(|| context.lookahead.best())?
            }
            Strategy::Perfect(perfect) => perfect.run(context, self.hurried)?,
            Strategy::Chosen(report) => return Some(*report),
        };
        Some(Report { pit: choices.pick(&mut self.rng), ..self.report(context.lookahead.report()) })
    }
}

fn is_opening(position: Position) -> bool {
    position.total() - position.in_play() <= OPENING_SEEDS
}

/// The moves that Hard picks from in a standard game, with no thinking time.
pub fn hard_choices(position: Position) -> super::moves::PitSet {
    let mut lookahead = super::lookahead::Lookahead::new(position);
    if is_opening(position) {
        lookahead.settle_for(OPENING_MARGIN);
    }
    lookahead.finish(MIN_PLIES);
    lookahead.best()
}
