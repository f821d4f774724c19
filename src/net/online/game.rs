//! An online game as the app reads it.

use super::error::Error;
use crate::matchplay::{Ending, Terms, TimeControl};
use crate::protocol::{Code, Player, Presence, Viewer};
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Side};

/// How far a seat has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Asking to create, join or watch a room.
    Entering,
    /// The player has yet to agree to the terms.
    Invited,
    /// The invite is open, and the friend has not come.
    Waiting(Code),
    /// Looking for an opponent, but only after so many seconds if games have been abandoned.
    Queueing {
        terms: Terms,
        delay: u32,
    },
    Playing,
    /// What the player has done would end the game, and the server has yet to say how it ended.
    Ending,
    /// An aborted game has no outcome, and one that was played out has no ending.
    Over {
        outcome: Option<Outcome>,
        ending: Option<Ending>,
    },
    /// The server no longer has the room, for this reason.
    Gone(Error),
}

/// Why a seat waits for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// A friend has taken up the invite, and the first move is the player's.
    Joined,
    Turn,
    Challenge,
    Rematch,
    /// The player is on standby, and someone is waiting in the queue.
    Opponent,
    News(News),
}

/// What has happened to a seat, and waits until the player has seen it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The game has ended, with a result or aborted.
    Ended,
    RematchDeclined,
    /// The invite or the game is no longer on the server.
    Gone,
}

/// A room, with this player's unconfirmed actions already in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    /// Changes with the room and with each rematch; it becomes the `Finished::id`.
    pub id: u64,
    pub code: Code,
    pub terms: Terms,
    pub viewer: Viewer,
    /// This player's, or South for a spectator.
    pub side: Side,
    /// Usually grows, by several moves after an absence. It can also lose an unconfirmed move,
    /// when the opponent resigned or another tab moved first.
    pub record: Record,
    pub players: [Option<Player>; 2],
    /// By side. Up to date only while connected, as are the next two.
    pub presence: [Presence; 2],
    pub spectators: u32,
    pub idle_seconds: Option<u64>,
    /// Who has offered a rematch.
    pub rematch_offer: Option<Side>,
    pub draw_offer: Option<Side>,
    pub may_offer_draw: bool,
    /// Whether giving up now would abort the game, and not lose it.
    pub would_abort: bool,
    pub rating_changes: Option<[i16; 2]>,
    /// The server has ended a rated game between two profiles, and has changed no rating.
    pub is_uncounted: bool,
    /// Whether the server has yet to confirm one of this player's moves.
    pub has_unsent_move: bool,
    /// In a quick match, while connected: when the player to move can be claimed against.
    pub claim_at: Option<u64>,
    /// Unknown without a connection, since they stop if it is the server that is down.
    pub clocks: Option<Clocks>,
    /// A tournament or a restore has stopped the clocks, and nobody can move.
    pub is_paused: bool,
}

/// The server's clocks, on this device's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub(super) left: [u64; 2],
    /// Whose time runs, and from when.
    pub running: Option<(Side, u64)>,
    /// Who has yet to make their first move, and when the game is aborted without it.
    pub first_move: Option<(Side, u64)>,
}

/// A seat that can be reopened, as last seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub id: u32,
    pub phase: Phase,
    /// `None` in the phases `Entering` and `Queueing`.
    pub game: Option<OnlineGame>,
    pub call: Option<Call>,
}

impl Held {
    /// Whether the player is in a game whose clock of minutes is running.
    pub fn runs_minutes(&self) -> bool {
        let runs = |game: &OnlineGame| game.has_minutes() && !game.is_paused && !game.is_watched();
        self.phase == Phase::Playing && self.game.as_ref().is_some_and(runs)
    }

    pub fn has_news(&self) -> bool {
        matches!(self.call, Some(Call::News(_)))
    }
}

impl OnlineGame {
    pub fn has_minutes(&self) -> bool {
        matches!(self.terms.clock, Some(TimeControl::Live { .. }))
    }

    pub fn opponent(&self) -> Presence {
        self.presence[self.side.other().index()]
    }

    pub fn is_watched(&self) -> bool {
        self.viewer == Viewer::Spectator
    }
}

impl Clocks {
    /// A side's milliseconds at this time.
    pub fn left(self, side: Side, now: u64) -> u64 {
        let since =
            self.running.filter(|&(mover, _)| mover == side).map_or(now, |(_, since)| since);
        self.left[side.index()].saturating_sub(now.saturating_sub(since))
    }

    /// The same or, before the side's first move, the time until the game is aborted.
    pub fn left_to_move(self, side: Side, now: u64) -> u64 {
        match self.first_move {
            Some((mover, deadline)) if mover == side => deadline.saturating_sub(now),
            _ => self.left(side, now),
        }
    }
}
