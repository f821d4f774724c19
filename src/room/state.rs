//! What a room holds, and how it looks from each seat.

use super::cluster::NodeId;
use super::context::Context;
use crate::protocol::{Code, GameState, Presence, Snapshot};
use crate::rules::{Ruleset, Side};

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
    pub game: GameState,
    /// The game clock's reading when the player to move got the move.
    pub turn_at: u64,
    pub expires_at: u64,
}

/// What is settled when a room opens, and holds for all its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Ruleset,
    pub pairing: Pairing,
}

impl Terms {
    pub const QUICK: Terms = Terms { rules: Ruleset::STANDARD, pairing: Pairing::Quick };

    pub fn invite(rules: Ruleset) -> Terms {
        Terms { rules, pairing: Pairing::Invite }
    }
}

/// How the two players find each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pairing {
    /// The host passes the code to a friend. Moves are not timed.
    Invite,
    /// The server pairs strangers from a queue. The win can be claimed from one who does not move.
    Quick,
}

/// How far a room has come. The guest plays North.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Only the host has a seat.
    Waiting,
    /// A quick match has its guest, and starts when the host answers a ping.
    Paired {
        guest: SeatKey,
    },
    Started {
        guest: SeatKey,
    },
}

/// Identifies a seat's holder. The server uses a hash of the seat's secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatKey(pub String);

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
            Stage::Waiting => None,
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

    pub fn is_quick(&self) -> bool {
        self.terms.pairing == Pairing::Quick
    }

    pub fn has_started(&self) -> bool {
        matches!(self.stage, Stage::Started { .. })
    }

    /// Whether this is only a place in the quick-match queue, which no player is shown.
    pub fn is_queueing(&self) -> bool {
        self.is_quick() && !self.has_started()
    }

    pub fn presence(&self, side: Side, context: &Context) -> Presence {
        match self.seats[side.index()] {
            _ if side == Side::North && self.stage == Stage::Waiting => Presence::Awaited,
            SeatStatus::Connected(node) if context.cluster.is_alive(node) => Presence::Here,
            SeatStatus::Connected(_) | SeatStatus::Away => Presence::Away,
            SeatStatus::Left => Presence::Left,
        }
    }

    pub fn snapshot(&self, side: Side, context: &Context) -> Snapshot {
        Snapshot {
            code: self.code,
            version: self.version,
            quick: self.is_quick(),
            side,
            opponent: self.presence(side.other(), context),
            claim_in: self.claim_in(context),
            game: GameState { offer: self.open_offer(context), ..self.game.clone() },
        }
    }

    /// Who has offered a rematch that can be accepted now. A friend may answer days later, but a
    /// stranger's offer holds only while they are here to play.
    pub(super) fn open_offer(&self, context: &Context) -> Option<Side> {
        let holds =
            |&side: &Side| !self.is_quick() || self.presence(side, context) == Presence::Here;
        self.game.offer.filter(holds)
    }

    /// Whether the room's first game is unfinished and has no move.
    pub(super) fn is_unplayed(&self) -> bool {
        self.game.number == 1 && self.game.record.moves().is_empty() && self.game.forfeit.is_none()
    }

    /// Milliseconds until the win can be claimed from the player to move, if it ever can.
    pub(super) fn claim_in(&self, context: &Context) -> Option<u64> {
        let late_at = self.turn_at + context.timeouts.claim;
        let is_timed = self.is_quick() && self.game.to_move().is_some();
        is_timed.then(|| context.cluster.clock.until(late_at, context.now))
    }
}
