//! A whole room, as one viewer sees it.

use super::ids::Code;
use super::people::Player;
use crate::matchplay::{GameState, Terms};
use mancala_core::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub code: Code,
    /// Grows with each change to the room.
    pub version: u64,
    /// The tag of the secret by which this socket asked for the room, if it did.
    pub tag: Option<u32>,
    pub viewer: Viewer,
    pub terms: Terms,
    /// By side. `None` for a seat that no profile holds.
    pub players: [Option<Player>; 2],
    pub presence: [Presence; 2],
    pub spectators: u32,
    /// Seconds since the last move, or since the room opened.
    pub idle_seconds: u64,
    /// Milliseconds until the win may be claimed against the player to move.
    pub claim_in: Option<u64>,
    pub clocks: Option<Clocks>,
    pub game: GameState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Seat(Side),
    /// May take North, and has yet to agree to the terms.
    Invited,
    Spectator,
}

/// Where a player is.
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

/// The players' times when the snapshot was made, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// By side.
    pub left: [u64; 2],
    pub run: ClockRun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockRun {
    /// The mover's time runs after so long. A player's first move is not charged, so before it this is
    /// the time until the game is aborted.
    After(u64),
    Paused,
}

impl Viewer {
    /// The side whose row is nearest.
    pub fn side(self) -> Side {
        match self {
            Viewer::Seat(side) => side,
            Viewer::Invited => Side::North,
            Viewer::Spectator => Side::South,
        }
    }
}

impl Snapshot {
    pub fn is_paused(&self) -> bool {
        self.clocks.is_some_and(|clocks| clocks.run == ClockRun::Paused) && !self.game.is_over()
    }

    /// Paused after a restore of the server, until both players are back. Giving it up aborts it.
    pub fn is_held(&self) -> bool {
        self.is_paused() && !self.terms.is_tournament()
    }

    /// Where the far player is.
    pub fn opponent(&self) -> Presence {
        self.presence[self.viewer.side().other().index()]
    }
}
