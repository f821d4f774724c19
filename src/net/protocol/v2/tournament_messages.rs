//! The spelling of the messages about a tournament, all of which begin with `event`.

use super::spelling::{Spell, list, message};
use super::tournament_words::Items;
use crate::protocol::words::{Words, check_spelling};
use crate::protocol::{
    Order, Refusal, Tournament, TournamentDetails, TournamentReply, TournamentRequest,
    TournamentSnapshot,
};

pub fn is_about_tournament(text: &str) -> bool {
    text.starts_with("event ")
}

pub fn encode_tournament_request(request: &TournamentRequest) -> String {
    match request {
        TournamentRequest::Host(secret, settings) => message(&[&"event host", secret, settings]),
        TournamentRequest::Attend(secret, code) => message(&[&"event attend", secret, code]),
        TournamentRequest::Order(number, order) => {
            message(&[&"event order", number, &encode_order(order).as_str()])
        }
        TournamentRequest::Records(game) => message(&[&"event records", game]),
        TournamentRequest::Details => "event details".to_owned(),
    }
}

fn encode_order(order: &Order) -> String {
    match order {
        Order::Enter(name, typed) => message(&[&"enter", name, typed]),
        Order::Pick(entrant) => message(&[&"pick", entrant]),
        Order::UndoEntry(entrant) => message(&[&"undo", entrant]),
        Order::Decline(knock) => message(&[&"decline", knock]),
        Order::Admit(answers) => list(&[&"admit"], answers),
        Order::SitOut(entrant, sits_out) => message(&[&"sit-out", entrant, sits_out]),
        Order::Settings(settings) => message(&[&"settings", settings]),
        Order::OpenDoor(is_open) => message(&[&"door", is_open]),
        Order::Pause(is_paused) => message(&[&"pause", is_paused]),
        Order::Add(names) => list(&[&"add"], names),
        Order::Rename(entrant, typed) => message(&[&"rename", entrant, typed]),
        Order::Remove(entrant) => message(&[&"remove", entrant]),
        Order::Move(entrant) => message(&[&"move", entrant]),
        Order::MoveAll => "move-all".to_owned(),
        Order::WithoutDevice(entrant) => message(&[&"no-device", entrant]),
        Order::StartRound(round) => message(&[&"round", round]),
        Order::DropRound(round) => message(&[&"drop", round]),
        Order::Result(game, outcome, margin) => message(&[&"result", game, outcome, margin]),
        Order::Wooden(game) => message(&[&"wooden", game]),
        Order::Delete => "delete".to_owned(),
    }
}

pub fn decode_tournament_request(text: &str) -> Result<TournamentRequest, Refusal> {
    let mut words = Words::new(text);
    let request = match (words.word()?, words.word()?) {
        ("event", "host") => TournamentRequest::Host(words.read()?, words.read()?),
        ("event", "attend") => TournamentRequest::Attend(words.read()?, words.read()?),
        ("event", "order") => TournamentRequest::Order(words.read()?, decode_order(&mut words)?),
        ("event", "records") => TournamentRequest::Records(words.read()?),
        ("event", "details") => TournamentRequest::Details,
        _ => return Err(Refusal::Malformed),
    };
    check_spelling(text, &encode_tournament_request(&request))?;
    Ok(request)
}

fn decode_order(words: &mut Words) -> Result<Order, Refusal> {
    Ok(match words.word()? {
        "enter" => Order::Enter(words.read()?, words.read()?),
        "pick" => Order::Pick(words.read()?),
        "undo" => Order::UndoEntry(words.read()?),
        "decline" => Order::Decline(words.read()?),
        "admit" => Order::Admit(words.read_rest()?),
        "sit-out" => Order::SitOut(words.read()?, words.read()?),
        "settings" => Order::Settings(words.read()?),
        "door" => Order::OpenDoor(words.read()?),
        "pause" => Order::Pause(words.read()?),
        "add" => Order::Add(words.read_rest()?),
        "rename" => Order::Rename(words.read()?, words.read()?),
        "remove" => Order::Remove(words.read()?),
        "move" => Order::Move(words.read()?),
        "move-all" => Order::MoveAll,
        "no-device" => Order::WithoutDevice(words.read()?),
        "round" => Order::StartRound(words.read()?),
        "drop" => Order::DropRound(words.read()?),
        "result" => Order::Result(words.read()?, words.read()?, words.read()?),
        "wooden" => Order::Wooden(words.read()?),
        "delete" => Order::Delete,
        _ => return Err(Refusal::Malformed),
    })
}

pub(super) fn encode_reply(reply: &TournamentReply) -> String {
    match reply {
        TournamentReply::State(snapshot) => encode_state(snapshot),
        TournamentReply::Details(TournamentDetails { knocks, benched, waiting }) => {
            message(&[&"event details", &Items(knocks), &Items(benched), &Items(waiting)])
        }
        TournamentReply::Boards(boards) => list(&[&"event boards"], boards),
        TournamentReply::Done(number) => message(&[&"event done", number]),
        TournamentReply::Records(records) => list(&[&"event records"], records),
    }
}

fn encode_state(snapshot: &TournamentSnapshot) -> String {
    let tournament = &snapshot.tournament;
    let words: [&dyn Spell; 13] = [
        &"event state",
        &snapshot.code,
        &snapshot.tag,
        &snapshot.role,
        &snapshot.elapsed,
        &snapshot.keep_days,
        &tournament.settings,
        &tournament.is_door_open,
        &tournament.is_paused,
        &Items(&tournament.starts),
        &Items(&tournament.entrants),
        &Items(&tournament.games),
        &Items(&snapshot.standings),
    ];
    message(&words)
}

/// `words` are those after `event`.
pub(super) fn decode_reply(words: &mut Words) -> Result<TournamentReply, Refusal> {
    Ok(match words.word()? {
        "state" => TournamentReply::State(TournamentSnapshot {
            code: words.read()?,
            tag: words.read()?,
            role: words.read()?,
            elapsed: words.read()?,
            keep_days: words.read()?,
            tournament: Some(Tournament {
                settings: words.read()?,
                is_door_open: words.read()?,
                is_paused: words.read()?,
                starts: words.read_items()?,
                entrants: words.read_items()?,
                games: words.read_items()?,
            })
            .filter(Tournament::is_whole)
            .ok_or(Refusal::Malformed)?,
            standings: words.read_items()?,
        }),
        "details" => TournamentReply::Details(TournamentDetails {
            knocks: words.read_items()?,
            benched: words.read_items()?,
            waiting: words.read_items()?,
        }),
        "boards" => TournamentReply::Boards(words.read_rest()?),
        "done" => TournamentReply::Done(words.read()?),
        "records" => TournamentReply::Records(words.read_rest()?),
        _ => return Err(Refusal::Malformed),
    })
}
