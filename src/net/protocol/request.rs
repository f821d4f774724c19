//! What a client sends. Every request is safe to repeat.

use super::ids::{Code, PlayerId, Secret};
use super::people::{Name, Reaction};
use super::refusal::Subject;
use crate::matchplay::{Action, GameState, Terms};
use mancala_core::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Comes first, and names the protocol's version.
    Hello,
    /// Asks about the seat that this secret holds or is to hold.
    Seat(Secret, SeatRequest),
    Room(Code, RoomRequest),
    Act(Code, Action),
    /// Answers a ping with the version of a room's newest snapshot, if the socket has a room.
    Pong(Option<Code>, u64),
    /// Asks about the profile that this secret holds or is to hold.
    Profile(Secret, ProfileRequest),
    Rename(Name),
    Block(PlayerId, bool),
    Query(Query),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRequest {
    /// Opens a room for a friend.
    Create(Terms),
    /// Opens a room for an earlier opponent.
    Challenge(PlayerId, Terms),
    Quick(Queue),
    /// Keeps a place in the queue, but only tells of an opponent, and starts no game.
    Standby(Queue),
    /// Takes the room's free seat, unless its terms need consent.
    Join(Code),
    /// Takes it on its terms.
    Accept(Code),
    /// Returns to a seat, and never takes a free one.
    Resume(Code),
    Leave(Exit),
}

/// How a seat is given up. The first two name the state that the player saw, so that a request
/// which arrives late cannot end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Takes back an invite, a challenge or a place in a queue.
    Withdraw,
    /// Will not play the game with this number: a challenge's, which is 1, or a rematch.
    Decline(u32),
    /// Whatever is going on in the room, even if that resigns a game.
    Abandon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Queue {
    /// For classic Kalah, with no clock and no rating.
    Casual,
    Rated(Variant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRequest {
    /// Returns to a seat that the socket's profile holds.
    Follow,
    /// Gives that seat up.
    Quit(Exit),
    Watch,
    Unwatch,
    React(Reaction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProfileRequest {
    /// Signs in, and first makes the profile if there is none.
    Register(Name),
    SignIn,
    /// Gives the profile this secret in place of the other, and signs in.
    Rekey(Secret),
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Lobby,
    Overview,
    Leaders(Variant),
    /// The profile's games, from before the one with this id.
    Games(Option<u64>),
    Opponents,
    /// How the profile's games have ended since an earlier answer's mark or, with none, lately.
    Results(Option<u64>),
}

impl Exit {
    /// Whether it can still be taken, in a room that has come to `game`.
    pub fn is_open(self, has_begun: bool, game: &GameState) -> bool {
        match self {
            Exit::Withdraw | Exit::Decline(1) => !has_begun,
            Exit::Decline(next) => game.is_over() && game.number.wrapping_add(1) == next,
            Exit::Abandon => true,
        }
    }
}

impl Queue {
    pub fn terms(self) -> Terms {
        match self {
            Queue::Casual => Terms::CASUAL_QUICK,
            Queue::Rated(variant) => Terms::rated_quick(variant),
        }
    }
}

impl Request {
    /// What a refusal of it names.
    pub fn subject(self) -> Subject {
        match self {
            Request::Seat(secret, _) => Subject::Seat(secret.tag()),
            Request::Room(code, _) | Request::Act(code, _) | Request::Pong(Some(code), _) => {
                Subject::Room(code)
            }
            Request::Profile(secret, _) => Subject::Profile(secret.tag()),
            _ => Subject::Nothing,
        }
    }
}
