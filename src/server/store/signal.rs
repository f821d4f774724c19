//! What one node tells the others, and how each signal is spelled as one word.

use mancala_core::rules::Side;
use mancala_net::protocol::{Code, PlayerId, Reaction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Says only that the node is alive.
    Beat,
    /// The room should be read again.
    Changed(Code),
    /// The sender has so many spectators in the room.
    Spectators(Code, u32),
    Reaction(Code, Side, Reaction),
    /// The profile should be read again.
    Profile(PlayerId),
    /// The profile has been given a seat in the room, or is challenged to take one.
    Seated(PlayerId, Code),
}

impl Signal {
    pub fn encode(self) -> String {
        match self {
            Signal::Beat => "beat".to_owned(),
            Signal::Changed(code) => code.to_string(),
            Signal::Spectators(code, count) => format!("s:{code}:{count}"),
            Signal::Reaction(code, side, it) => format!("r:{code}:{}:{}", side.index(), it as u8),
            Signal::Profile(id) => format!("p:{id}"),
            Signal::Seated(id, code) => format!("p:{id}:{code}"),
        }
    }

    pub fn decode(word: &str) -> Option<Signal> {
        Some(match word.split(':').collect::<Vec<_>>()[..] {
            ["beat"] => Signal::Beat,
            [code] => Signal::Changed(code.parse().ok()?),
            ["s", code, count] => Signal::Spectators(code.parse().ok()?, count.parse().ok()?),
            ["r", code, side, reaction] => Signal::Reaction(
                code.parse().ok()?,
                *Side::ALL.get(side.parse::<usize>().ok()?)?,
                *Reaction::ALL.get(reaction.parse::<usize>().ok()?)?,
            ),
            ["p", id] => Signal::Profile(id.parse().ok()?),
            ["p", id, code] => Signal::Seated(id.parse().ok()?, code.parse().ok()?),
            _ => return None,
        })
    }
}
