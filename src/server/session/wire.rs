//! The spelling of a reply, with an explanation after each error.

use crate::config::Limits;
use mancala_net::protocol::{
    MAX_NOTICE_REQUEST, MAX_TOURNAMENT_REQUEST, Refusal, Reply, Tournament, v2,
};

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

/// `--max-message-bytes` may be set lower than the longest request.
pub fn longest_message(limits: &Limits, is_about_notices: bool) -> usize {
    limits.max_message_bytes.max(if is_about_notices {
        MAX_NOTICE_REQUEST
    } else {
        MAX_TOURNAMENT_REQUEST
    })
}

/// Until a client has been greeted its version is unknown, so an error then has no subject.
pub fn encode(reply: &Reply, is_greeted: bool, limits: &Limits) -> String {
    let Reply::Refused(refusal, _) = *reply else { return v2::encode_reply(reply) };
    let error = match is_greeted {
        true => v2::encode_reply(reply),
        false => format!("error {}", v2::refusal_name(refusal)),
    };
    format!("{error} {}", explain(refusal, limits))
}

/// For whoever reads the traffic. The game has its own sentences.
fn explain(refusal: Refusal, limits: &Limits) -> String {
    let fixed = match refusal {
        Refusal::Version => "update the game: this server answers only to \"hello 2 mancala\"",
        Refusal::Rules => "this server does not play on those terms",
        Refusal::Unknown => "no such room or seat",
        Refusal::Expired => "the room has expired or was withdrawn",
        Refusal::Full => "both seats are taken",
        Refusal::Rejected => "that cannot be done now",
        Refusal::Malformed => "not a message of the protocol, or sent before hello",
        Refusal::TooLong => {
            return format!("the limit is {} bytes", longest_message(limits, false));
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
