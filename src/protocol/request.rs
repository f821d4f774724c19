//! What a client sends.

use super::game_state::Action;
use super::ids::{Code, Secret};
use crate::rules::Ruleset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Comes first, and names the protocol's version.
    Hello,
    /// Asks about the seat that this secret holds or is to hold. Safe to repeat.
    Seat(Secret, SeatRequest),
    Act(Action),
    /// Answers a ping with the newest snapshot's version, or 0.
    Pong(u64),
}

/// What a client asks for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRequest {
    /// Opens a room for a friend.
    Create(Ruleset),
    Quick,
    /// Takes the room's free seat.
    Join(Code),
    /// Returns to a seat, and never takes a free one.
    Resume(Code),
    /// Gives the seat up for good, resigning a game in progress.
    Leave,
}
