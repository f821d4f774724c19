//! Kalah: the board, its legal moves, what a move does seed by seed, and the notation.

mod board;
mod events;
mod notation;
mod place;
mod position;
mod ruleset;

pub(crate) use board::Board;
pub use events::Event;
pub use notation::NotationError;
pub use place::{Hole, Pit, Side};
pub use position::{IllegalMove, Outcome, Position};
pub use ruleset::Ruleset;

/// Pits in a row.
pub const PITS: usize = 6;
/// Pits and stores on the board.
pub const HOLES: usize = 2 * (PITS + 1);
/// The most seeds that a position may hold: six in every pit.
pub const MAX_SEEDS: u8 = 72;
