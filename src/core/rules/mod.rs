//! The board, its legal moves, what a move does seed by seed, and the notation, for Kalah,
//! Oware and Avalanche. A [`Ruleset`] says which.

mod avalanche;
mod board;
mod errors;
mod events;
mod kalah;
mod notation;
mod oware;
mod place;
mod play;
mod position;
mod rule;
mod ruleset;
mod summary;
mod variant;

pub use board::{Board, Moves};
pub use errors::{IllegalMove, NotationError};
pub use events::Event;
pub use oware::WINNING_STORE;
pub use place::{Hole, Pit, Side};
pub use position::{Outcome, Position};
pub use rule::{Rule, Tradition};
pub use ruleset::Ruleset;
pub use summary::Capture;
pub use summary::MoveSummary;
pub use variant::Variant;

/// Pits in a row.
pub const PITS: usize = 6;
/// Pits and stores on the board.
pub const HOLES: usize = 2 * (PITS + 1);
/// The most seeds that a position may hold: six in every pit.
pub const MAX_SEEDS: u8 = 72;
/// A game of Oware ends with this move at the latest, as if its position had come back. The other
/// games cannot go round in circles, and need no limit.
pub const MAX_MOVES: usize = 2000;

#[cfg(test)]
mod tests;
