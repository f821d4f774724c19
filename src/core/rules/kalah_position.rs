//! A position that Kalah's own engine may be given.
//!
//! That engine's tables, book and network know only orthodox Kalah. It takes this type, so the compiler refuses to
//! hand it other rules.

use super::{Board, IllegalMove, Pit, Position, Ruleset, Side, Variant};
use core::{fmt, ops::Deref};

/// A position of [orthodox](Ruleset::is_orthodox) Kalah. Its field is private, so no other can be wrapped in one.
#[derive(Clone, Copy)]
pub struct KalahPosition(Position);

impl Position {
    pub fn as_kalah(self) -> Option<KalahPosition> {
        self.rules().is_orthodox_kalah().then_some(KalahPosition(self))
    }
}

impl KalahPosition {
    /// The opening position with `seeds` in each pit and South to move, if Kalah offers that many.
    pub fn start(seeds: u8) -> Option<KalahPosition> {
        Some(KalahPosition(Variant::Kalah.standard_rules().with_seeds(seeds)?.start(Side::South)))
    }

    /// The opening position of the standard game, with South to move.
    pub fn standard_start() -> KalahPosition {
        KalahPosition(Variant::Kalah.standard_rules().start(Side::South))
    }

    /// Reads the notation as a position of Kalah.
    pub fn parse(text: &str) -> Result<KalahPosition, super::NotationError> {
        text.parse().map(KalahPosition)
    }

    /// The packed board as the mover sees it, or as South does once the game is over.
    pub const fn board(self) -> Board {
        self.0.packed()
    }

    /// As [`Position::play`]. Of `rules`, only empty capture counts.
    pub fn play(self, rules: Ruleset, pit: Pit) -> Result<KalahPosition, IllegalMove> {
        self.0
            .play(Ruleset::STANDARD.with_empty_capture(rules.empty_capture()), pit)
            .map(KalahPosition)
    }
}

impl fmt::Display for KalahPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Deref for KalahPosition {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.0
    }
}
