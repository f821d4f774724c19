//! The board, its legal moves, what a move does seed by seed, and the notation. The game is Kalah.

mod board;
mod by_variant;
mod errors;
mod events;
mod kalah;
mod notation;
mod place;
mod position;
mod ruleset;
#[cfg(any(feature = "searcher", test))]
mod summary;
mod variant;

pub(crate) use board::Board;
pub(crate) use by_variant::{ByVariant, KalahPosition};
pub use errors::{IllegalMove, NotationError};
pub use events::Event;
pub use place::{Hole, Pit, Side};
pub use position::{Outcome, Position};
pub use ruleset::Ruleset;
#[cfg(any(feature = "searcher", test))]
pub(crate) use summary::Capture;
#[cfg(any(feature = "gui", test))]
pub(crate) use summary::MoveSummary;
pub(crate) use variant::Variant;

/// Pits in a row.
pub const PITS: usize = 6;
/// Pits and stores on the board.
pub const HOLES: usize = 2 * (PITS + 1);
/// The most seeds that a position may hold: six in every pit.
pub const MAX_SEEDS: u8 = 72;

#[cfg(test)]
mod tests;
