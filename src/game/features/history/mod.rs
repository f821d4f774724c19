//! Finished games.

mod list;
mod ogn;
pub mod open_game;
pub mod statistics;

pub use list::history;
pub use ogn::OGN_FIELD;
