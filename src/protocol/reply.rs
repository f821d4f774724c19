//! What the server sends.

use super::game_state::GameState;
use super::ids::Code;
use super::refusal::Refusal;
use crate::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Welcome,
    /// The quick match has no opponent yet.
    Queued,
    Room(Snapshot),
    /// The seat whose secret has this tag is given up.
    Left(u32),
    Ping,
    Refused(Refusal),
}

/// A whole room, as one seat sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub code: Code,
    /// Grows with each change to the room.
    pub version: u64,
    /// Whether the room is a quick match, and not an invite.
    pub quick: bool,
    pub side: Side,
    pub opponent: Presence,
    /// Milliseconds until the win may be claimed against the player to move.
    pub claim_in: Option<u64>,
    pub game: GameState,
}

/// Where the opponent is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Nobody has taken the seat.
    Awaited,
    Here,
    /// Not connected, but may come back.
    Away,
    /// Gone for good, so there will be no rematch.
    Left,
}
