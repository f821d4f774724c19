//! Each version's spelling of a reply, with an explanation after each error.

use crate::protocol::{MAX_TOURNAMENT_REQUEST, Refusal, Reply, Tournament, v1, v2};
use crate::server::config::Limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    One,
    Two,
}

/// Whether the socket closes after this refusal.
pub fn is_fatal(refusal: Refusal) -> bool {
    use Refusal::{
        DiskFull, Malformed, TooFast, TooLong, TooManyConnections, Unavailable, Version,
    };
    matches!(
        refusal,
        Version | Malformed | TooLong | TooFast | TooManyConnections | Unavailable | DiskFull
    )
}

impl Version {
    /// `--max-message-bytes` may be set lower than the longest request of protocol 2.
    pub fn longest_message(self, limits: &Limits) -> usize {
        limits.max_message_bytes.max(if self == Version::One { 0 } else { MAX_TOURNAMENT_REQUEST })
    }

    pub fn encode(self, reply: &Reply, limits: &Limits) -> String {
        let text = match self {
            // Version 1 has no word for it, and its clients retry after this one.
            Version::One if matches!(reply, Reply::Refused(Refusal::DiskFull, _)) => {
                "error unavailable".to_owned()
            }
            Version::One => v1::encode_reply(reply).unwrap_or_else(|_| "error rules".to_owned()),
            Version::Two => v2::encode_reply(reply),
        };
        match reply {
            Reply::Refused(refusal, _) => format!("{text} {}", self.explain(*refusal, limits)),
            _ => text,
        }
    }

    /// For whoever reads the traffic. The game has its own sentences.
    fn explain(self, refusal: Refusal, limits: &Limits) -> String {
        let fixed = match refusal {
            Refusal::Version => "this server answers to \"hello 1\" and \"hello 2 mancala\"",
            Refusal::Rules if self == Version::One => {
                "version 1 plays only kalah3 to kalah6e, unrated, with no clock and the classic start"
            }
            Refusal::Rules => "this server does not play on those terms",
            Refusal::Unknown => "no such room or seat",
            Refusal::Expired => "the room has expired or was withdrawn",
            Refusal::Full => "both seats are taken",
            Refusal::Rejected => "that cannot be done now",
            Refusal::Malformed => "not a message of the protocol, or sent before hello",
            Refusal::TooLong => {
                return format!("the limit is {} bytes", self.longest_message(limits));
            }
            Refusal::TooFast => {
                return format!("the limit is {} a second", limits.max_messages_per_second);
            }
            Refusal::TooManyGuesses => "too many wrong codes from this address; wait a minute",
            Refusal::TooManyRooms => "too many rooms from this address or profile; try again later",
            Refusal::TooManyConnections => "too many sockets are open; try again later",
            Refusal::ServerFull => "no space for another room; try again later",
            Refusal::Unavailable => "the server is stopping or has lost its database; reconnect",
            Refusal::DiskFull => "the server's disk is full, so nothing was saved; reconnect",
            Refusal::NoProfile => "no such profile, or none is signed in",
            Refusal::HeldByProfile => "your profile holds this seat; follow it by its code",
            Refusal::Private => "the host has forbidden watching",
            Refusal::Unreachable => "that player cannot be played just now",
            Refusal::TooManyGames => "too many unfinished games; finish or leave one",
            Refusal::TooManyRequests => "too many such requests; wait a minute",
            Refusal::IsTournament => "that code is a tournament's; attend it",
            Refusal::Forbidden => "that is not yours to do in this tournament",
            Refusal::DoorClosed => "the organiser has closed the door",
            Refusal::TournamentFull => {
                return format!("a tournament takes at most {} entrants", Tournament::MAX_ENTRANTS);
            }
            Refusal::NameTaken => "another device has picked that name",
        };
        fixed.to_owned()
    }
}
