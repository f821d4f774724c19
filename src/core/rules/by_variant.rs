//! Positions whose type says which game they belong to.
//!
//! A search that knows one game's rules takes that game's type, so the compiler refuses to hand it
//! another game. Outside `rules`, these types are also the only way to a position's packed board.

use super::{Board, IllegalMove, Pit, Position, Ruleset, Side, Variant};
use core::{fmt, ops::Deref};

/// A position, sorted by its game.
pub enum ByVariant {
    Kalah(KalahPosition),
    Oware(OwarePosition),
    Avalanche(AvalanchePosition),
}

impl Position {
    /// This position, as the type of its own game.
    pub fn by_variant(self) -> ByVariant {
        match self.variant() {
            Variant::Kalah => ByVariant::Kalah(KalahPosition(self)),
            Variant::Oware => ByVariant::Oware(OwarePosition(self)),
            Variant::Avalanche => ByVariant::Avalanche(AvalanchePosition(self)),
        }
    }
}

/// A position of Oware.
#[derive(Clone, Copy)]
pub struct OwarePosition(Position);

impl OwarePosition {
    /// The packed board as the mover sees it, or as South does once the game is over.
    pub const fn board(self) -> Board {
        self.0.packed()
    }
}

/// A position of Avalanche.
#[derive(Clone, Copy)]
pub struct AvalanchePosition(Position);

impl AvalanchePosition {
    /// The packed board as the mover sees it, or as South does once the game is over.
    pub const fn board(self) -> Board {
        self.0.packed()
    }
}

/// A position of Kalah. Its field is private, so no other game's position can be wrapped in one.
#[derive(Clone, Copy)]
pub struct KalahPosition(Position);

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
        Variant::Kalah.parse_position(text).map(KalahPosition)
    }

    /// The packed board as the mover sees it, or as South does once the game is over.
    pub const fn board(self) -> Board {
        self.0.packed()
    }

    /// As [`Position::play`]. A move never changes the game.
    pub fn play(self, rules: Ruleset, pit: Pit) -> Result<KalahPosition, IllegalMove> {
        self.0.play(rules, pit).map(KalahPosition)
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
