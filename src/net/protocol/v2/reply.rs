//! The spelling of what the server sends.

use super::spelling::{list, message};
use super::{notices, tournament_messages};
use crate::matchplay::GameState;
use crate::protocol::words::Words;
use crate::protocol::{Lobby, Overview, Profile, QueueStatus, Refusal, Reply, Snapshot, Subject};

pub fn encode_reply(reply: &Reply) -> String {
    match reply {
        Reply::Welcome => "welcome 2".to_owned(),
        Reply::Queued(QueueStatus { tag, delay, has_opponent }) => {
            message(&[&"queued", tag, delay, has_opponent])
        }
        Reply::Room(room) => encode_room(room),
        Reply::Left(subject) => message(&[&"left", subject]),
        Reply::Ping => "ping".to_owned(),
        Reply::Refused(refusal, subject) => message(&[&"error", refusal, subject]),
        Reply::Profile(profile) => encode_profile(profile),
        Reply::Reaction(code, reaction) => message(&[&"reaction", code, reaction]),
        Reply::Lobby(Lobby { playing, featured, waiting }) => {
            list(&[&"lobby", playing, featured], waiting)
        }
        Reply::Overview(Overview { casual_waiting, ranked }) => {
            list(&[&"overview", casual_waiting], ranked)
        }
        Reply::Leaders(game, players) => list(&[&"leaders", game], players),
        Reply::Games(before, games) => list(&[&"games", before], games),
        Reply::Opponents(opponents) => list(&[&"opponents"], opponents),
        Reply::Results(mark, games) => list(&[&"results", mark], games),
        Reply::Notices(reply) => notices::encode_reply(reply),
        Reply::Tournament(reply) => tournament_messages::encode_reply(reply),
    }
}

/// The game stores these two replies, and needs no code to write any other.
pub fn encode_profile(Profile { id, name, ratings }: &Profile) -> String {
    list(&[&"profile", id, name], ratings)
}

pub fn encode_room(room: &Snapshot) -> String {
    let game = &room.game;
    message(&[
        &"room",
        &room.code,
        &room.version,
        &room.tag,
        &room.viewer,
        &room.terms,
        &room.players,
        &room.presence,
        &room.spectators,
        &room.idle_seconds,
        &room.claim_in,
        &room.clocks,
        &game.number,
        &game.record,
        &game.ending,
        &game.rematch_offer,
        &game.draw_offer,
        &game.rating_changes,
    ])
}

/// Words after the last that this version knows are ignored. It fails with [`Refusal::Rules`] for a
/// message about rules that it does not know.
pub fn decode_reply(text: &str) -> Result<Reply, Refusal> {
    let mut words = Words::new(text);
    match words.word()? {
        "event" => Ok(Reply::Tournament(Box::new(tournament_messages::decode_reply(&mut words)?))),
        "notices" => notices::decode_notice_reply(text).map(Reply::Notices),
        _ => decode_common_reply(text),
    }
}

/// The same, for any message but a tournament's or one about notices.
pub fn decode_common_reply(text: &str) -> Result<Reply, Refusal> {
    let mut words = Words::new(text);
    Ok(match words.word()? {
        "welcome" => Reply::Welcome,
        "queued" => Reply::Queued(QueueStatus {
            tag: words.read()?,
            delay: words.read()?,
            has_opponent: words.read()?,
        }),
        "room" => Reply::Room(Box::new(decode_room(&mut words)?)),
        "left" => Reply::Left(words.read()?),
        "ping" => Reply::Ping,
        // The words after the subject are for people. An error before the greeting has no subject.
        "error" => Reply::Refused(words.read()?, words.read().unwrap_or(Subject::Nothing)),
        "profile" => Reply::Profile(Profile {
            id: words.read()?,
            name: words.read()?,
            ratings: words.read_known(),
        }),
        "reaction" => Reply::Reaction(words.read()?, words.read()?),
        "lobby" => Reply::Lobby(Lobby {
            playing: words.read()?,
            featured: words.read()?,
            waiting: [words.read()?, words.read()?, words.read()?],
        }),
        "overview" => {
            Reply::Overview(Overview { casual_waiting: words.read()?, ranked: words.read_known() })
        }
        "leaders" => Reply::Leaders(words.read()?, words.read_rest()?),
        "games" => Reply::Games(words.read()?, words.read_known()),
        "opponents" => Reply::Opponents(words.read_rest()?),
        "results" => Reply::Results(words.read()?, words.read_known()),
        _ => return Err(Refusal::Malformed),
    })
}

fn decode_room(words: &mut Words) -> Result<Snapshot, Refusal> {
    Ok(Snapshot {
        code: words.read()?,
        version: words.read()?,
        tag: words.read()?,
        viewer: words.read()?,
        terms: words.read()?,
        players: words.read()?,
        presence: words.read()?,
        spectators: words.read()?,
        idle_seconds: words.read()?,
        claim_in: words.read()?,
        clocks: words.read()?,
        game: GameState {
            number: words.read()?,
            record: words.read()?,
            ending: words.read()?,
            rematch_offer: words.read()?,
            draw_offer: words.read()?,
            rating_changes: words.read()?,
        },
    })
}
