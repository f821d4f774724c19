//! An online room and its rules, with no I/O and no clock of its own.
//!
//! The server keeps rooms in its database. The UI's tests keep them in a list, and so play against
//! the same rules.

pub mod animation;
pub mod cluster;
mod context;
mod game_clock;
mod held;
mod notices;
mod state;
#[cfg(test)]
mod tests;
mod tournament_game;
mod transitions;

pub use context::{Context, DAY, HOUR, MINUTE, Timeouts};
pub use game_clock::MAX_LAG;
pub use state::{Entrant, GameClock, Room, SeatKey, SeatStatus, Stage};
pub use transitions::Admission;
