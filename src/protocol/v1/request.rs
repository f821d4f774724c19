//! The spelling of what a client sends.

use super::vocabulary::{VERSION, rules_name, rules_named};
use crate::protocol::words::{Words, check_spelling};
use crate::protocol::{Action, ActionKind, Queue, Refusal, Request, SeatRequest, Terms};
use crate::rules::Pit;

pub fn encode_request(request: Request) -> Result<String, Refusal> {
    Ok(match request {
        Request::Hello => format!("hello {VERSION}"),
        Request::Seat(secret, request) => match request {
            SeatRequest::Create(terms) if terms == Terms::invite(terms.rules) => {
                format!("create {secret} {}", rules_name(terms.rules)?)
            }
            SeatRequest::Quick(Queue::Casual) => format!("quick {secret}"),
            SeatRequest::Join(code) => format!("join {secret} {code}"),
            SeatRequest::Resume(code) => format!("resume {secret} {code}"),
            SeatRequest::Leave => format!("leave {secret}"),
            _ => return Err(Refusal::Version),
        },
        Request::Act(_, Action { game, kind }) => match kind {
            ActionKind::Move { ply, pit } => format!("move {game} {ply} {pit}"),
            ActionKind::Resign => format!("resign {game}"),
            ActionKind::Claim => format!("claim {game}"),
            ActionKind::Rematch => format!("rematch {game}"),
            _ => return Err(Refusal::Version),
        },
        Request::Pong(_, version) => format!("pong {version}"),
        _ => return Err(Refusal::Version),
    })
}

pub fn decode_request(text: &str) -> Result<Request, Refusal> {
    let mut words = Words::new(text);
    let act = |game, kind| Request::Act(None, Action { game, kind });
    let request = match words.word()? {
        // A later version may add words, so its number is judged before they are.
        "hello" if words.parse::<u32>()? != VERSION => return Err(Refusal::Version),
        "hello" => Request::Hello,
        "create" => {
            let (secret, rules) = (words.parse()?, rules_named(words.word()?)?);
            Request::Seat(secret, SeatRequest::Create(Terms::invite(rules)))
        }
        "quick" => Request::Seat(words.parse()?, SeatRequest::Quick(Queue::Casual)),
        "join" => Request::Seat(words.parse()?, SeatRequest::Join(words.parse()?)),
        "resume" => Request::Seat(words.parse()?, SeatRequest::Resume(words.parse()?)),
        "leave" => Request::Seat(words.parse()?, SeatRequest::Leave),
        "move" => {
            let (game, ply) = (words.parse()?, words.parse()?);
            let pit = Pit::new(words.parse()?).ok_or(Refusal::Malformed)?;
            act(game, ActionKind::Move { ply, pit })
        }
        "resign" => act(words.parse()?, ActionKind::Resign),
        "claim" => act(words.parse()?, ActionKind::Claim),
        "rematch" => act(words.parse()?, ActionKind::Rematch),
        "pong" => Request::Pong(None, words.parse()?),
        _ => return Err(Refusal::Malformed),
    };
    check_spelling(text, &encode_request(request)?)?;
    Ok(request)
}
