//! Online play with no I/O, as the game and the server share it.

pub mod matchplay;
pub mod online;
pub mod protocol;
pub mod room;
pub mod tournament;
