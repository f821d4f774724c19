//! The spelling of what the server sends.

#![cfg_attr(not(any(feature = "gui", test)), allow(dead_code, reason = "only clients decode"))]

use super::vocabulary::{
    FORFEITS, KINDS, NONE, OFFERS, PRESENCES, REFUSALS, SIDES, VERSION, rules_name, rules_named,
};
use crate::game::Record;
use crate::protocol::words::{Words, check_spelling, name_of, value_of};
use crate::protocol::{
    GameState, Presence, QueueStatus, Refusal, Reply, Snapshot, Subject, Terms, Viewer,
};

pub fn encode_reply(reply: &Reply) -> Result<String, Refusal> {
    Ok(match reply {
        Reply::Welcome => format!("welcome {VERSION}"),
        Reply::Queued(_) => "queued".to_owned(),
        Reply::Room(snapshot) => encode_room(snapshot)?,
        Reply::Left(Subject::Seat(tag)) => format!("left {tag}"),
        Reply::Ping => "ping".to_owned(),
        Reply::Refused(refusal, _) => format!("error {}", name_of(&REFUSALS, *refusal)?),
        _ => return Err(Refusal::Version),
    })
}

/// Whether this version can show a game on these terms.
pub fn can_show(terms: Terms, game: &GameState) -> bool {
    terms.are_plain() && name_of(&FORFEITS, game.ending).is_ok()
}

fn encode_room(room: &Snapshot) -> Result<String, Refusal> {
    let Snapshot { code, version, game: GameState { number, record, .. }, .. } = room;
    let (Viewer::Seat(side), true) = (room.viewer, can_show(room.terms, &room.game)) else {
        return Err(Refusal::Rules);
    };
    let kind = name_of(&KINDS, room.terms.is_quick())?;
    let side = name_of(&SIDES, side)?;
    let opponent = name_of(&PRESENCES, room.opponent())?;
    let claim_in = room.claim_in.map_or(NONE.to_owned(), |wait| wait.to_string());
    let (rules, moves) = (rules_name(record.rules())?, record.start_and_moves());
    let forfeit = name_of(&FORFEITS, room.game.ending)?;
    let offer = name_of(&OFFERS, room.game.offer)?;
    Ok(format!(
        "room {code} {version} {kind} {side} {opponent} {claim_in} \
         {number} {rules}.{moves} {forfeit} {offer}"
    ))
}

pub fn decode_reply(text: &str) -> Result<Reply, Refusal> {
    let mut words = Words::new(text);
    let reply = match words.word()? {
        "welcome" => Reply::Welcome,
        "queued" => Reply::Queued(QueueStatus::default()),
        "room" => Reply::Room(Box::new(decode_room(&mut words)?)),
        "left" => Reply::Left(Subject::Seat(words.parse()?)),
        "ping" => Reply::Ping,
        // The words after the reason are for people, and may change.
        "error" => {
            return Ok(Reply::Refused(value_of(&REFUSALS, words.word()?)?, Subject::Nothing));
        }
        _ => return Err(Refusal::Malformed),
    };
    check_spelling(text, &encode_reply(&reply)?)?;
    Ok(reply)
}

fn decode_room(words: &mut Words) -> Result<Snapshot, Refusal> {
    let (code, version) = (words.parse()?, words.parse()?);
    let is_quick = value_of(&KINDS, words.word()?)?;
    let side = value_of(&SIDES, words.word()?)?;
    let mut presence = [Presence::Away; 2];
    presence[side.other().index()] = value_of(&PRESENCES, words.word()?)?;
    // Any word but a number or `NONE` fails the check of the spelling afterwards.
    let claim_in = words.word()?.parse().ok();
    let number = words.parse()?;
    let record = decode_record(words.word()?).ok_or(Refusal::Malformed)?;
    let rules = record.rules();
    Ok(Snapshot {
        code,
        version,
        tag: None,
        viewer: Viewer::Seat(side),
        terms: if is_quick { Terms { rules, ..Terms::CASUAL_QUICK } } else { Terms::invite(rules) },
        players: [None; 2],
        presence,
        spectators: 0,
        idle_seconds: 0,
        claim_in,
        clocks: None,
        game: GameState {
            ending: value_of(&FORFEITS, words.word()?)?,
            offer: value_of(&OFFERS, words.word()?)?,
            ..GameState::of(number, record)
        },
    })
}

fn decode_record(word: &str) -> Option<Record> {
    let (rules, moves) = word.split_once('.')?;
    Record::from_start_and_moves(rules_named(rules).ok()?, moves).ok()
}
