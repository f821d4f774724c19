//! What the server sends.

use super::words::{Words, exactly, name_of, optional};
use super::{Code, Play, VERSION};
use crate::rules::Side;
use std::{fmt, str::FromStr};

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
    pub quick: bool,
    pub side: Side,
    pub opponent: Presence,
    /// Milliseconds until the win may be claimed against the player to move.
    pub claim_in: Option<u64>,
    pub play: Play,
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

/// Why the server will not do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It does not speak this version of the protocol.
    Version,
    /// It does not play these rules.
    Rules,
    /// No room has this code, or the secret holds no seat in it.
    Unknown,
    /// The room ran out of time, or its host withdrew the invite.
    Expired,
    /// Both seats are taken.
    Full,
    /// The action is out of turn, illegal, early or a repeat.
    Rejected,
    Malformed,
    TooLong,
    /// Too many messages on this socket.
    TooFast,
    /// Too many wrong codes from this address.
    TooManyGuesses,
    /// Too many new rooms from this address.
    TooManyRooms,
    /// Too many sockets, from this address or in all.
    TooManyConnections,
    /// It has no space for another room.
    ServerFull,
    /// It is stopping, or cannot reach its database.
    Unavailable,
}

const KINDS: [(&str, bool); 2] = [("invite", false), ("quick", true)];

const PRESENCES: [(&str, Presence); 4] = [
    ("awaited", Presence::Awaited),
    ("here", Presence::Here),
    ("away", Presence::Away),
    ("left", Presence::Left),
];

const REFUSALS: [(&str, Refusal); 14] = [
    ("version", Refusal::Version),
    ("rules", Refusal::Rules),
    ("unknown", Refusal::Unknown),
    ("expired", Refusal::Expired),
    ("full", Refusal::Full),
    ("rejected", Refusal::Rejected),
    ("malformed", Refusal::Malformed),
    ("too-long", Refusal::TooLong),
    ("too-fast", Refusal::TooFast),
    ("too-many-guesses", Refusal::TooManyGuesses),
    ("too-many-rooms", Refusal::TooManyRooms),
    ("too-many-connections", Refusal::TooManyConnections),
    ("server-full", Refusal::ServerFull),
    ("unavailable", Refusal::Unavailable),
];

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(name_of(&REFUSALS, *self))
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Snapshot { code, version, side, play, .. } = self;
        let (kind, opponent) = (name_of(&KINDS, self.quick), name_of(&PRESENCES, self.opponent));
        let claim_in = optional(&self.claim_in);
        write!(f, "room {code} {version} {kind} {side} {opponent} {claim_in} {play}")
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Welcome => write!(f, "welcome {VERSION}"),
            Self::Queued => f.write_str("queued"),
            Self::Room(snapshot) => snapshot.fmt(f),
            Self::Left(tag) => write!(f, "left {tag}"),
            Self::Ping => f.write_str("ping"),
            Self::Refused(refusal) => write!(f, "error {refusal}"),
        }
    }
}

impl FromStr for Reply {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Reply, Refusal> {
        let mut words = Words::new(text);
        let reply = match words.word()? {
            "welcome" => Reply::Welcome,
            "queued" => Reply::Queued,
            "room" => Reply::Room(Snapshot {
                code: words.parse()?,
                version: words.parse()?,
                quick: words.one_of(&KINDS)?,
                side: words.side()?,
                opponent: words.one_of(&PRESENCES)?,
                claim_in: words.optional(Words::parse)?,
                play: Play::read(&mut words)?,
            }),
            "left" => Reply::Left(words.parse()?),
            "ping" => Reply::Ping,
            // The rest explains it to whoever reads the traffic.
            "error" => return words.one_of(&REFUSALS).map(Reply::Refused),
            _ => return Err(Refusal::Malformed),
        };
        exactly(text, reply)
    }
}
