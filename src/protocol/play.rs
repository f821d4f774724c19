//! The game in a room, and what a player's action does to it. The server judges by this, and the
//! client uses it to show its own actions before they are confirmed.

use super::Refusal;
use super::words::{Words, exactly, name_of, optional};
use crate::game::Record;
use crate::rules::{Pit, Side};
use std::{fmt, str::FromStr};

/// A room's current game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// 1, and one more for each rematch.
    pub game: u32,
    pub record: Record,
    /// Who lost before the last move, and how.
    pub forfeit: Option<(Side, Forfeit)>,
    /// Who has offered a rematch.
    pub offer: Option<Side>,
}

/// How a player loses an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned,
    /// They did not move in time, and the opponent claimed the win.
    Idle,
}

const FORFEITS: [(&str, Option<(Side, Forfeit)>); 5] = [
    ("-", None),
    ("S-resigned", Some((Side::South, Forfeit::Resigned))),
    ("N-resigned", Some((Side::North, Forfeit::Resigned))),
    ("S-idle", Some((Side::South, Forfeit::Idle))),
    ("N-idle", Some((Side::North, Forfeit::Idle))),
];

/// A deed, numbered so that a repeat or a straggler from an earlier game does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub game: u32,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// `ply` is the number of moves before this one.
    Move {
        ply: usize,
        pit: Pit,
    },
    Resign,
    /// Takes the win from an idle opponent. Only the server knows whether it is time.
    Claim,
    /// Offers a rematch, or accepts the opponent's offer.
    Rematch,
}

impl Play {
    #[cfg(any(feature = "gui", test))]
    pub fn outcome(&self) -> Option<crate::rules::Outcome> {
        use crate::rules::Outcome;
        let by_forfeit = self.forfeit.map(|(loser, _)| Outcome::Won(loser.other()));
        by_forfeit.or(self.record.position().outcome())
    }

    /// Who moves, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.record.position().to_move().filter(|_| self.forfeit.is_none())
    }

    /// Does what `side` asks and says so, or changes nothing.
    pub fn apply(&mut self, side: Side, action: Action) -> bool {
        if action.game != self.game {
            return false;
        }
        match (action.deed, self.to_move()) {
            (Deed::Move { ply, pit }, Some(mover)) if mover == side => {
                return ply == self.record.moves().len() && self.record.play(pit).is_ok();
            }
            (Deed::Resign, Some(_)) => self.forfeit = Some((side, Forfeit::Resigned)),
            (Deed::Claim, Some(mover)) if mover != side => {
                self.forfeit = Some((mover, Forfeit::Idle));
            }
            (Deed::Rematch, None) if self.offer.is_none() => self.offer = Some(side),
            (Deed::Rematch, None) if self.offer != Some(side) => {
                let first = self.record.start().to_move().map_or(Side::South, Side::other);
                let record = Record::new(self.record.rules(), first);
                *self =
                    Play { game: self.game.wrapping_add(1), record, forfeit: None, offer: None };
            }
            _ => return false,
        }
        true
    }

    pub(super) fn read(words: &mut Words) -> Result<Play, Refusal> {
        Ok(Play {
            game: words.parse()?,
            record: words.parse()?,
            forfeit: words.one_of(&FORFEITS)?,
            offer: words.optional(Words::side)?,
        })
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let forfeit = name_of(&FORFEITS, self.forfeit);
        write!(f, "{} {} {forfeit} {}", self.game, self.record, optional(&self.offer))
    }
}

impl FromStr for Play {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Play, Refusal> {
        exactly(text, Play::read(&mut Words::new(text))?)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.game;
        match self.deed {
            Deed::Move { ply, pit } => write!(f, "move {game} {ply} {pit}"),
            Deed::Resign => write!(f, "resign {game}"),
            Deed::Claim => write!(f, "claim {game}"),
            Deed::Rematch => write!(f, "rematch {game}"),
        }
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Action, Refusal> {
        let mut words = Words::new(text);
        let (verb, game) = (words.word()?, words.parse()?);
        let deed = match verb {
            "move" => Deed::Move {
                ply: words.parse()?,
                pit: Pit::new(words.parse()?).ok_or(Refusal::Malformed)?,
            },
            "resign" => Deed::Resign,
            "claim" => Deed::Claim,
            "rematch" => Deed::Rematch,
            _ => return Err(Refusal::Malformed),
        };
        exactly(text, Action { game, deed })
    }
}
