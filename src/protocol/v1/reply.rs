//! The spelling of what the server sends.

#![cfg_attr(not(any(feature = "gui", test)), allow(dead_code, reason = "only clients decode"))]

use super::vocabulary::{
    FORFEITS, KINDS, NONE, OFFERS, PRESENCES, REFUSALS, SIDES, VERSION, name_of, rules_name,
    rules_named, value_of,
};
use super::words::{Words, check_spelling};
use crate::game::Record;
use crate::protocol::{GameState, Refusal, Reply, Snapshot};

pub fn encode_reply(reply: &Reply) -> Result<String, Refusal> {
    Ok(match reply {
        Reply::Welcome => format!("welcome {VERSION}"),
        Reply::Queued => "queued".to_owned(),
        Reply::Room(snapshot) => encode_room(snapshot)?,
        Reply::Left(tag) => format!("left {tag}"),
        Reply::Ping => "ping".to_owned(),
        Reply::Refused(refusal) => format!("error {}", name_of(&REFUSALS, *refusal)?),
    })
}

fn encode_room(room: &Snapshot) -> Result<String, Refusal> {
    let Snapshot { code, version, game: GameState { number, record, .. }, .. } = room;
    let kind = name_of(&KINDS, room.quick)?;
    let side = name_of(&SIDES, room.side)?;
    let opponent = name_of(&PRESENCES, room.opponent)?;
    let claim_in = room.claim_in.map_or(NONE.to_owned(), |wait| wait.to_string());
    let (rules, moves) = (rules_name(record.rules())?, record.start_and_moves());
    let forfeit = name_of(&FORFEITS, room.game.forfeit)?;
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
        "queued" => Reply::Queued,
        "room" => Reply::Room(decode_room(&mut words)?),
        "left" => Reply::Left(words.parse()?),
        "ping" => Reply::Ping,
        // The words after the reason are for people, and may change.
        "error" => return value_of(&REFUSALS, words.word()?).map(Reply::Refused),
        _ => return Err(Refusal::Malformed),
    };
    check_spelling(text, &encode_reply(&reply)?)?;
    Ok(reply)
}

fn decode_room(words: &mut Words) -> Result<Snapshot, Refusal> {
    Ok(Snapshot {
        code: words.parse()?,
        version: words.parse()?,
        quick: value_of(&KINDS, words.word()?)?,
        side: value_of(&SIDES, words.word()?)?,
        opponent: value_of(&PRESENCES, words.word()?)?,
        // Any word but a number or `NONE` fails the check of the spelling afterwards.
        claim_in: words.word()?.parse().ok(),
        game: GameState {
            number: words.parse()?,
            record: decode_record(words.word()?).ok_or(Refusal::Malformed)?,
            forfeit: value_of(&FORFEITS, words.word()?)?,
            offer: value_of(&OFFERS, words.word()?)?,
        },
    })
}

fn decode_record(word: &str) -> Option<Record> {
    let (rules, moves) = word.split_once('.')?;
    Record::from_start_and_moves(rules_named(rules).ok()?, moves).ok()
}
