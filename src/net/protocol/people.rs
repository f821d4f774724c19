//! What the server knows of people. None of it is typed text.

use super::ids::{Code, PlayerId};
use crate::matchplay::Ending;
use mancala_core::record::Record;
use mancala_core::rules::{Side, Variant};

/// A face, and a name as two places in our word lists, which each viewer reads in their language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub face: u8,
    pub noun: u8,
    pub adjective: u8,
}

impl Name {
    pub const FACES: u8 = 12;
    /// The length of each list. A released client cannot read a name beyond it, or beyond the faces.
    pub const WORDS: u8 = 24;

    /// The name that any three bytes pick.
    pub fn picked_by([face, noun, adjective]: [u8; 3]) -> Name {
        let (noun, adjective) = (noun % Name::WORDS, adjective % Name::WORDS);
        Name { face: face % Name::FACES, noun, adjective }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub points: i16,
    /// It rests on too few recent games to be trusted.
    pub is_provisional: bool,
}

impl Rating {
    /// Before the first rated game.
    pub const FIRST: Rating = Rating { points: 1500, is_provisional: true };
}

/// A profile as others see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// In the game in question.
    pub rating: Rating,
}

/// A profile as its owner sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub id: PlayerId,
    pub name: Name,
    /// One for each game that has been played rated.
    pub ratings: Vec<GameRating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRating {
    pub game: Variant,
    pub rating: Rating,
    /// How many rated games made it.
    pub games: u32,
}

/// Someone whom the player has finished a game with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub id: PlayerId,
    pub name: Name,
    /// The player's own results against them.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub is_blocked: bool,
}

/// One of a profile's finished games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastGame {
    /// A later game has a higher one.
    pub id: u64,
    /// Whole days since it ended.
    pub days_ago: u32,
    pub side: Side,
    /// `None` if they had no profile, or have deleted it.
    pub opponent: Option<Name>,
    pub record: Record,
    pub ending: Option<Ending>,
    pub rating_change: Option<i16>,
}

/// One of a profile's finished games, with the room that it was played in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndedGame {
    pub code: Code,
    /// 1, and one more for each rematch.
    pub number: u32,
    pub side: Side,
    pub record: Record,
    pub ending: Option<Ending>,
    pub rating_changes: Option<[i16; 2]>,
}

/// Who is on the server now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    /// People who are connected, and have a game going.
    pub playing: u32,
    /// People in each game's queue, in the order of [`Variant::ALL`].
    pub waiting: [u32; Variant::ALL.len()],
    /// A quick match that can be watched.
    pub featured: Option<Code>,
}

/// What the Online tab needs besides the [`Lobby`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overview {
    /// People in the queue that is not rated.
    pub casual_waiting: u32,
    /// The games whose leaderboard has anyone on it.
    pub ranked: Vec<Variant>,
}

/// All that one player can say to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    GoodLuck,
    NiceMove,
    Wow,
    Oops,
    Thanks,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Reaction; 6] = {
        use Reaction::{GoodGame, GoodLuck, NiceMove, Oops, Thanks, Wow};
        [GoodLuck, NiceMove, Wow, Oops, Thanks, GoodGame]
    };
}
