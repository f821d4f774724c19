//! The spelling of what a client sends.

use super::spelling::{Read, Spell, message};
use crate::matchplay::{Action, ActionKind};
use crate::protocol::words::{Words, check_spelling};
use crate::protocol::{
    Code, Exit, ProfileRequest, Query, Refusal, Request, RoomRequest, SeatRequest, Secret,
};

pub const HELLO: &str = "hello 2 mancala";

pub fn encode_request(request: Request) -> String {
    match request {
        Request::Hello => HELLO.to_owned(),
        Request::Seat(secret, request) => encode_seat_request(&secret, request),
        Request::Room(code, request) => match request {
            RoomRequest::Follow => message(&[&"follow", &code]),
            RoomRequest::Quit(exit) => encode_exit(exit, "quit", &code),
            RoomRequest::Watch => message(&[&"watch", &code]),
            RoomRequest::Unwatch => message(&[&"unwatch", &code]),
            RoomRequest::React(reaction) => message(&[&"react", &code, &reaction]),
        },
        Request::Act(code, Action { game, kind }) => match kind {
            ActionKind::Move { ply, pit } => message(&[&"move", &code, &game, &ply, &pit]),
            ActionKind::Resign => message(&[&"resign", &code, &game]),
            ActionKind::Abort => message(&[&"abort", &code, &game]),
            ActionKind::Claim => message(&[&"claim", &code, &game]),
            ActionKind::Rematch => message(&[&"rematch", &code, &game]),
            ActionKind::Draw { ply } => message(&[&"draw", &code, &game, &ply]),
            ActionKind::DeclineDraw { ply } => message(&[&"decline", &code, &game, &ply]),
        },
        Request::Pong(code, version) => message(&[&"pong", &code, &version]),
        Request::Profile(secret, request) => match request {
            ProfileRequest::Register(name) => message(&[&"register", &secret, &name]),
            ProfileRequest::SignIn => message(&[&"profile", &secret]),
            ProfileRequest::Rekey(new) => message(&[&"rekey", &secret, &new]),
            ProfileRequest::Delete => message(&[&"delete", &secret]),
        },
        Request::Rename(name) => message(&[&"rename", &name]),
        Request::Block(player, is_blocked) => message(&[&"block", &player, &is_blocked]),
        Request::Query(query) => match query {
            Query::Lobby => "lobby".to_owned(),
            Query::Overview => "overview".to_owned(),
            Query::Leaders(game) => message(&[&"leaders", &game]),
            Query::Games(before) => message(&[&"games", &before]),
            Query::Opponents => "opponents".to_owned(),
            Query::Results(mark) => message(&[&"results", &mark]),
        },
    }
}

fn encode_seat_request(secret: &dyn Spell, request: SeatRequest) -> String {
    match request {
        SeatRequest::Create(terms) => message(&[&"create", secret, &terms]),
        SeatRequest::Challenge(player, terms) => message(&[&"challenge", secret, &player, &terms]),
        SeatRequest::Quick(queue) => message(&[&"quick", secret, &queue]),
        SeatRequest::Standby(queue) => message(&[&"standby", secret, &queue]),
        SeatRequest::Join(code) => message(&[&"join", secret, &code]),
        SeatRequest::Accept(code) => message(&[&"accept", secret, &code]),
        SeatRequest::Resume(code) => message(&[&"resume", secret, &code]),
        SeatRequest::Leave(exit) => encode_exit(exit, "leave", secret),
    }
}

fn encode_exit(exit: Exit, abandon: &str, seat: &dyn Spell) -> String {
    match exit {
        Exit::Withdraw => message(&[&"withdraw", seat]),
        Exit::Decline(game) => message(&[&"turn-down", seat, &game]),
        Exit::Abandon => message(&[&abandon, seat]),
    }
}

pub fn decode_request(text: &str) -> Result<Request, Refusal> {
    let mut words = Words::new(text);
    let (verb, words) = (words.word()?, &mut words);
    let request = match verb {
        "hello" => Request::Hello,
        "pong" => Request::Pong(words.read()?, words.read()?),
        "rename" => Request::Rename(words.read()?),
        "block" => Request::Block(words.read()?, words.read()?),
        "lobby" => Request::Query(Query::Lobby),
        "overview" => Request::Query(Query::Overview),
        "leaders" => Request::Query(Query::Leaders(words.read()?)),
        "games" => Request::Query(Query::Games(words.read()?)),
        "opponents" => Request::Query(Query::Opponents),
        "results" => Request::Query(Query::Results(words.read()?)),
        // The rest go on with a code or a secret, which differ in length.
        _ => {
            let name = words.word()?;
            match name.parse() {
                Ok(code) => decode_for_room(verb, code, words)?,
                Err(_) => decode_for_secret(verb, Secret::read(name)?, words)?,
            }
        }
    };
    check_spelling(text, &encode_request(request))?;
    Ok(request)
}

fn decode_for_room(verb: &str, code: Code, words: &mut Words) -> Result<Request, Refusal> {
    let act = |game, kind| Request::Act(code, Action { game, kind });
    Ok(match verb {
        "follow" => Request::Room(code, RoomRequest::Follow),
        "withdraw" => Request::Room(code, RoomRequest::Quit(Exit::Withdraw)),
        "turn-down" => Request::Room(code, RoomRequest::Quit(Exit::Decline(words.read()?))),
        "quit" => Request::Room(code, RoomRequest::Quit(Exit::Abandon)),
        "watch" => Request::Room(code, RoomRequest::Watch),
        "unwatch" => Request::Room(code, RoomRequest::Unwatch),
        "react" => Request::Room(code, RoomRequest::React(words.read()?)),
        "move" => act(words.read()?, ActionKind::Move { ply: words.read()?, pit: words.read()? }),
        "resign" => act(words.read()?, ActionKind::Resign),
        "abort" => act(words.read()?, ActionKind::Abort),
        "claim" => act(words.read()?, ActionKind::Claim),
        "rematch" => act(words.read()?, ActionKind::Rematch),
        "draw" => act(words.read()?, ActionKind::Draw { ply: words.read()? }),
        "decline" => act(words.read()?, ActionKind::DeclineDraw { ply: words.read()? }),
        _ => return Err(Refusal::Malformed),
    })
}

fn decode_for_secret(verb: &str, secret: Secret, words: &mut Words) -> Result<Request, Refusal> {
    let seat = |request| Request::Seat(secret, request);
    let profile = |request| Request::Profile(secret, request);
    Ok(match verb {
        "create" => seat(SeatRequest::Create(words.read()?)),
        "challenge" => seat(SeatRequest::Challenge(words.read()?, words.read()?)),
        "quick" => seat(SeatRequest::Quick(words.read()?)),
        "standby" => seat(SeatRequest::Standby(words.read()?)),
        "join" => seat(SeatRequest::Join(words.read()?)),
        "accept" => seat(SeatRequest::Accept(words.read()?)),
        "resume" => seat(SeatRequest::Resume(words.read()?)),
        "withdraw" => seat(SeatRequest::Leave(Exit::Withdraw)),
        "turn-down" => seat(SeatRequest::Leave(Exit::Decline(words.read()?))),
        "leave" => seat(SeatRequest::Leave(Exit::Abandon)),
        "register" => profile(ProfileRequest::Register(words.read()?)),
        "profile" => profile(ProfileRequest::SignIn),
        "rekey" => profile(ProfileRequest::Rekey(words.read()?)),
        "delete" => profile(ProfileRequest::Delete),
        _ => return Err(Refusal::Malformed),
    })
}
