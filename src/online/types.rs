//! What passes between the client and the app.

use super::address::Address;
use crate::game::Record;
use crate::protocol::{Code, Forfeit, Presence, Refusal};
use crate::rules::{Outcome, Pit, Ruleset, Side};

/// Fresh bytes from the system's secure randomness, which may become a seat's secret.
pub type Random = [u8; 16];

/// Something that happened. A command that makes no sense just now does nothing.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// Whether the Online tab is showing. While it is, the home server is checked.
    Watch(bool),
    /// Makes an invite on the home server.
    Create(Ruleset, Random),
    /// Joins by whatever was typed or pasted: a code, a link, a private link, or the page's own
    /// address. A room in which a seat is already held is reopened.
    Join(&'a str, Random),
    /// Looks for an opponent, or returns to the quick match that is under way.
    Quick(Random),
    /// Reopens the seat with this [`Held::id`].
    Resume(u32),
    /// Reopens the seat last opened, as after a reload.
    ResumeLast,
    /// Withdraws the invite or leaves the queue. Does nothing once the game has begun.
    Cancel,
    Play(Pit),
    Resign,
    Claim,
    /// Offers a rematch, or accepts the opponent's offer.
    Rematch,
    /// Takes the open seat off the screen. An invite or a friend's game is kept, to be reopened,
    /// and stays connected while it has news to wait for. A queue or a quick match is given up.
    Hide,
    DismissError,

    /// The socket of the last [`Effect::Connect`] is open.
    Opened,
    Received(&'a str),
    /// That socket closed or failed, or could not be opened.
    Closed,
    /// The network changed, or the game is visible again: checks the socket at once.
    Nudge,
    /// The time that `next_tick` gave has come. Extra ticks are harmless.
    Tick,
    /// Another tab changed the stored text, which is now this.
    Stored(&'a str),
}

/// Something for the app to do, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Stores this text, for `Online::new` and for other tabs. It comes before all other effects.
    Persist(String),
    /// Opens a WebSocket to this URL.
    Connect(String),
    Send(String),
    /// Closes the socket after what was sent. No more of its events may be passed in.
    Close,
    Event(Event),
}

/// What has happened. All but the first concern the open seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A game has ended for certain. After a reload or in another tab it may be told again.
    Finished(Finished),
    /// Play has begun: an opponent came, or a rematch was accepted.
    Began,
    /// Another seat is open, or its room has arrived with no game to begin.
    GameReplaced,
    /// The record has gained moves, or lost an unconfirmed one.
    Moved,
    /// The game shows a result, which the server may have yet to confirm.
    Ended,
    /// The connection, the opponent's presence, a rematch offer or the error has changed.
    StatusChanged,
    /// Something that needs no telling has changed, such as the time left.
    Updated,
    /// The seat is gone: refused for this reason, or given up here or in another tab.
    SeatLost(Option<Error>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    /// The same in every tab and after every reload, and below 2^53: count each id once.
    pub id: u64,
    pub side: Side,
    pub record: Record,
    pub outcome: Outcome,
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    /// No server is needed, or none is known.
    #[default]
    Idle,
    /// The first attempt.
    Connecting,
    Connected,
    /// It was connected, and is trying again.
    Reconnecting,
    /// It has never been connected, and is trying again.
    Unreachable,
}

/// How far the open seat has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Asking to create or join a room.
    Entering,
    /// The invite is open, and the friend has not come.
    Waiting(Code),
    /// Looking for an opponent, since this time.
    Queueing {
        since: u64,
    },
    Playing,
    /// With a forfeit, the loser resigned or was idle; without, the game was played out.
    Over {
        outcome: Outcome,
        forfeit: Option<Forfeit>,
    },
}

/// The room to show, with this player's unconfirmed actions already in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OnlineGame {
    /// Changes with the room and with each rematch; it becomes the [`Finished::id`].
    pub id: u64,
    pub code: Code,
    pub quick: bool,
    /// This player's.
    pub side: Side,
    /// Usually grows, by several moves after an absence. It can also lose an unconfirmed move,
    /// when the opponent resigned or another tab moved first.
    pub record: Record,
    /// Up to date only while connected.
    pub opponent: Presence,
    /// Who has offered a rematch.
    pub offer: Option<Side>,
    /// Whether the server has yet to confirm one of this player's moves.
    pub has_unsent_move: bool,
    /// In a quick match, while connected: when the player to move can be claimed against.
    pub claim_at: Option<u64>,
}

/// A seat that can be reopened, as last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held<'a> {
    pub id: u32,
    pub server: &'a Address,
    pub code: Code,
    pub phase: Phase,
    pub my_turn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// What was typed is neither a code nor a link with one.
    BadCode,
    /// It is as long as a code, but has a character that no code has.
    BadLetter,
    /// The server no longer has this player's invite, which nobody took up.
    OwnInviteExpired,
    /// The server no longer has the game.
    GameExpired,
    /// The link has a code, but its address or its seat is damaged.
    BadLink,
    /// There is no home server, and no link named one.
    NoServer,
    /// Never `Rejected`. If there is still a phase, the client is trying again by itself (except
    /// after `Version`), and the error goes when it succeeds.
    Refused(Refusal),
}
