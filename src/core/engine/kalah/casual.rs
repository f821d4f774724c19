//! Orthodox Kalah's Easy and Medium levels. They use no table, prover or book, so a program can play them
//! without linking those.

use super::games::{Game, Orthodox};
use super::lookahead::Lookahead;
use super::moves::PitSet;
use crate::engine::{Level, Report};
use crate::rules::{Pit, Position, Ruleset};
use fastrand::Rng;

/// How often Easy notices an extra turn or a capture, in percent.
const EASY_NOTICES: u32 = 50;
const MEDIUM_PLIES: u8 = 3;
/// How often Medium plays on instinct, in percent.
const MEDIUM_SLIPS: u32 = 40;

pub struct CasualPlayer {
    game: Orthodox,
    rng: Rng,
    /// The move, if it was played on instinct. Otherwise the player looks ahead.
    chosen: Option<Report>,
}

impl CasualPlayer {
    /// A player for an unfinished game. Any level but Easy plays as Medium.
    pub fn new(rules: Ruleset, position: Position, level: Level, seed: u64) -> CasualPlayer {
        let mut rng = Rng::with_seed(seed);
        let on_instinct = level == Level::Easy || rng.u32(..100) < MEDIUM_SLIPS;
        let chosen = on_instinct.then(|| {
            let pit = instinct(rules, position, &mut rng).pick(&mut rng);
            Report { pit, ..Report::unknown(position) }
        });
        CasualPlayer { game: Orthodox::new(rules), rng, chosen }
    }

    /// What is known so far, given what looking ahead has shown.
    pub fn report(&self, ahead: Report) -> Report {
        self.chosen.unwrap_or(ahead)
    }

    /// Thinks while `budget` lasts, and gives the move once it is chosen.
    pub fn run(&mut self, lookahead: &mut Lookahead, budget: &mut u32) -> Option<Report> {
        if self.chosen.is_none() && lookahead.run(self.game, MEDIUM_PLIES, budget) {
            let pit = lookahead.best().pick(&mut self.rng);
            self.chosen = Some(Report { pit, ..lookahead.report() });
        }
        self.chosen
    }
}

/// Plays a whole move in one call. There is none in a finished game.
pub fn casual_move(rules: Ruleset, position: Position, level: Level, seed: u64) -> Option<Pit> {
    position.to_move()?;
    let mut player = CasualPlayer::new(rules, position, level, seed);
    player.run(&mut Lookahead::new(position), &mut { u32::MAX })?.pit
}

/// The same for Easy alone, which needs none of the network's weights.
pub fn easy_move(rules: Ruleset, position: Position, seed: u64) -> Option<Pit> {
    position.to_move()?;
    let mut rng = Rng::with_seed(seed);
    instinct(rules, position, &mut rng).pick(&mut rng)
}

/// The moves that catch a beginner's eye: extra turns and captures if they notice any, or else all.
fn instinct(rules: Ruleset, position: Position, rng: &mut Rng) -> PitSet {
    let is_tempting = |pit: &Pit| {
        let child = Orthodox::new(rules).play(position.packed().rows(), pit.index());
        child.again || child.gain > 1
    };
    let tempting: PitSet = position.legal_moves().filter(is_tempting).collect();
    let notices = !tempting.is_empty() && rng.u32(..100) < EASY_NOTICES;
    if notices { tempting } else { position.legal_moves().collect() }
}
