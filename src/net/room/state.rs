//! What a room holds, and how it looks to each viewer.

use super::cluster::NodeId;
use super::context::Context;
use crate::matchplay::{GameState, Terms};
use crate::protocol::{Code, Player, PlayerId, Presence, Viewer};
use mancala_core::rules::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub code: Code,
    /// Grows with each change. Whoever stores the room counts it up.
    pub version: u64,
    pub terms: Terms,
    pub stage: Stage,
    /// Who opened the room, and plays South.
    pub host: SeatKey,
    /// By side.
    pub seats: [SeatStatus; 2],
    /// The profile that holds each seat, or that a challenge keeps it for.
    pub players: [Option<Player>; 2],
    pub game: GameState,
    /// The service clock's reading from which a claim and the idle time count.
    pub turn_at: u64,
    /// From the start of a game whose terms have a clock.
    pub clock: Option<GameClock>,
    /// By side, who has yet to come back after a restore of the database.
    pub missing: [bool; 2],
    pub created_at: u64,
    pub expires_at: u64,
}

/// The players' times. Readings are those of the service clock, which stands still in an outage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    /// Milliseconds by side, not counting the move being thought about.
    pub left: [u64; 2],
    /// The reading from which the mover is charged: when the last move has played out.
    pub runs_from: u64,
    /// No flag can fall before this reading, whatever moves are made. Nodes find the rooms to look
    /// at by an index on it, which a move therefore need not write.
    pub check_at: u64,
    /// Only a tournament pauses a game.
    pub is_paused: bool,
}

/// How far a room has come. The guest plays North.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Only the host has a seat.
    Waiting,
    /// The host has a place in the queue, but is busy, and must be asked before being paired.
    Standby,
    /// A quick match has its guest, and starts when the host answers a ping.
    Paired {
        guest: SeatKey,
    },
    Started {
        guest: SeatKey,
    },
}

/// Identifies a seat's holder. The server uses a hash of the seat's secret.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SeatKey(pub String);

/// Someone who asks for a seat.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub key: SeatKey,
    pub player: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatStatus {
    Away,
    /// Connected to this node, if it is alive, and perhaps to others.
    Connected(NodeId),
    /// Given up for good.
    Left,
}

impl Room {
    pub fn guest(&self) -> Option<&SeatKey> {
        match &self.stage {
            Stage::Waiting | Stage::Standby => None,
            Stage::Paired { guest } | Stage::Started { guest } => Some(guest),
        }
    }

    pub fn side_of(&self, key: &SeatKey) -> Option<Side> {
        if self.host == *key {
            Some(Side::South)
        } else {
            (self.guest() == Some(key)).then_some(Side::North)
        }
    }

    pub fn player_id(&self, side: Side) -> Option<PlayerId> {
        self.players[side.index()].map(|player| player.id)
    }

    /// The side that a profile holds, or is challenged to take.
    pub fn side_of_player(&self, id: PlayerId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.player_id(side) == Some(id))
    }

    /// How the room is shown to whoever has that side, or may take it.
    pub fn viewer(&self, side: Side) -> Viewer {
        if self.is_free(side) { Viewer::Invited } else { Viewer::Seat(side) }
    }

    pub(super) fn is_free(&self, side: Side) -> bool {
        side == Side::North && self.guest().is_none()
    }

    pub fn is_quick(&self) -> bool {
        self.terms.is_quick()
    }

    pub fn has_started(&self) -> bool {
        matches!(self.stage, Stage::Started { .. })
    }

    pub fn is_playing(&self) -> bool {
        self.has_started() && !self.game.is_over()
    }

    /// Whether this is only a place in the quick-match queue, which no player is shown.
    pub fn is_queueing(&self) -> bool {
        self.is_quick() && !self.has_started()
    }

    /// Whether the room's first game has no move.
    pub fn is_unplayed(&self) -> bool {
        self.game.number == 1 && self.game.record.moves().is_empty()
    }

    pub fn presence(&self, side: Side, context: &Context) -> Presence {
        match self.seats[side.index()] {
            _ if self.is_free(side) => Presence::Awaited,
            SeatStatus::Connected(node) if context.cluster.is_alive(node) => Presence::Here,
            SeatStatus::Connected(_) | SeatStatus::Away => Presence::Away,
            SeatStatus::Left => Presence::Left,
        }
    }

    /// Who has offered a rematch that can be accepted now. A friend may answer days later, but a
    /// stranger's offer holds only while they are here to play.
    pub(super) fn open_offer(&self, context: &Context) -> Option<Side> {
        let holds =
            |&side: &Side| !self.is_quick() || self.presence(side, context) == Presence::Here;
        self.game.rematch_offer.filter(holds)
    }

    /// Milliseconds until the win can be claimed from the player to move, if it can be. With a
    /// clock, a player who is here may take all of their time.
    pub(super) fn claim_in(&self, context: &Context) -> Option<u64> {
        let mover = self.game.to_move().filter(|_| self.is_quick() && !self.is_held())?;
        let has_gone = self.seats[mover.index()] == SeatStatus::Away && self.game.have_both_moved();
        let late_at = self.turn_at + context.timeouts.claim;
        (self.terms.clock.is_none() || has_gone)
            .then(|| context.cluster.clock.until(late_at, context.now))
    }

    /// Who has left a stranger waiting, if that is how the game ended.
    pub fn abandoner(&self) -> Option<Side> {
        use crate::matchplay::{Ending, Forfeit};
        let is_connected =
            |side: Side| matches!(self.seats[side.index()], SeatStatus::Connected(_));
        match self.game.ending.filter(|_| self.is_quick())? {
            Ending::Aborted(side) if is_connected(side.other()) => Some(side),
            Ending::Forfeit(side, Forfeit::Idle) => Some(side),
            Ending::Forfeit(side, Forfeit::Time) if !is_connected(side) => Some(side),
            _ => None,
        }
    }
}
