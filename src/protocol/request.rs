//! What a client sends.

use super::words::{Words, exactly};
use super::{Action, Code, Refusal, Secret, VERSION};
use crate::rules::Ruleset;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Comes first, and names the protocol's version.
    Hello,
    /// Asks about the seat that this secret holds or is to hold. Safe to repeat.
    Seat(Secret, Want),
    Act(Action),
    /// Answers a ping with the newest snapshot's number, or 0.
    Pong(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    /// Opens a room for a friend.
    Create(Ruleset),
    Quick,
    /// Takes the room's free seat.
    Join(Code),
    /// Returns to a seat, and never takes a free one.
    Resume(Code),
    /// Gives the seat up for good, resigning a game in progress.
    Leave,
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello => write!(f, "hello {VERSION}"),
            Self::Seat(secret, Want::Create(rules)) => write!(f, "create {secret} {rules}"),
            Self::Seat(secret, Want::Quick) => write!(f, "quick {secret}"),
            Self::Seat(secret, Want::Join(code)) => write!(f, "join {secret} {code}"),
            Self::Seat(secret, Want::Resume(code)) => write!(f, "resume {secret} {code}"),
            Self::Seat(secret, Want::Leave) => write!(f, "leave {secret}"),
            Self::Act(action) => action.fmt(f),
            Self::Pong(version) => write!(f, "pong {version}"),
        }
    }
}

impl FromStr for Request {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Request, Refusal> {
        let mut words = Words::new(text);
        let request = match words.word()? {
            // A later version may add words, so its number is judged before they are.
            "hello" if words.parse::<u32>()? != VERSION => return Err(Refusal::Version),
            "hello" => Request::Hello,
            "create" => {
                let secret = words.parse()?;
                let rules = words.word()?.parse().map_err(|_| Refusal::Rules)?;
                Request::Seat(secret, Want::Create(rules))
            }
            "quick" => Request::Seat(words.parse()?, Want::Quick),
            "join" => Request::Seat(words.parse()?, Want::Join(words.parse()?)),
            "resume" => Request::Seat(words.parse()?, Want::Resume(words.parse()?)),
            "leave" => Request::Seat(words.parse()?, Want::Leave),
            "pong" => Request::Pong(words.parse()?),
            _ => return text.parse().map(Request::Act),
        };
        exactly(text, request)
    }
}
