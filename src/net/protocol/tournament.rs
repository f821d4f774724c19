//! A tournament as all who are in it see it.

use super::ids::Code;
use super::people::Name;
use super::typed_text::TypedText;
use crate::matchplay::TimeControl;
use mancala_core::record::Record;
use mancala_core::rules::{NotationError, Ruleset};
use mancala_core::rules::{Outcome, Side, Variant};
use std::{fmt, str::FromStr};

/// An entrant's place in [`Tournament::entrants`], which never changes.
pub type EntrantId = u16;
/// No two games of a tournament have the same, even after a round has been dropped.
pub type GameId = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub settings: TournamentSettings,
    pub is_door_open: bool,
    pub is_paused: bool,
    /// For each round so far, the game with no moves that all its games begin as. In an arena a
    /// round is only a few minutes that share a start.
    pub starts: Vec<Record>,
    pub entrants: Vec<Competitor>,
    /// In the order in which they were paired.
    pub games: Vec<TournamentGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentSettings {
    pub title: TypedText,
    pub game: TournamentRules,
    pub format: Format,
    /// Rounds or, in an arena, minutes. For all-play-all, 0 means until all have met.
    pub length: u8,
    pub clock: Option<TimeControl>,
    pub allows_typed_names: bool,
    /// Every game is played on a real board, and the organiser enters its result.
    pub is_wooden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss,
    AllPlayAll,
    /// Pairs whoever is free, until the time is up.
    Arena,
}

/// An entrant. A room has its own `Entrant`, who asks for one seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Competitor {
    /// The face, and the name if none is typed.
    pub name: Name,
    pub typed_name: Option<TypedText>,
    pub device: EntrantDevice,
    pub status: EntrantStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrantDevice {
    /// The name is on the class list, and nobody has picked it.
    Listed,
    /// The name waits to be picked on another device, even if the door is closed.
    Moving,
    /// Entrants who share a device have the same number.
    Numbered(u16),
    /// They are here, and play on a wooden board.
    Without,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrantStatus {
    Playing,
    /// Keeps their results, and is not paired until they come back.
    SittingOut,
    /// Has no name and no place. Their opponents keep their results.
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentGame {
    pub id: GameId,
    /// From 1.
    pub round: u8,
    /// Moves first.
    pub south: EntrantId,
    /// `None` for a bye.
    pub north: Option<EntrantId>,
    /// `None` on a wooden board.
    pub room: Option<Code>,
    /// The room's game has ended, and its moves are kept with the tournament.
    pub has_record: bool,
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// `None` if neither player gets a point.
    pub outcome: Option<Outcome>,
    /// South's seeds less North's. It is 0 unless the game was played out and counted.
    pub margin: i8,
    pub source: ResultSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultSource {
    Played,
    /// The loser never moved.
    NoShow,
    Organiser,
    Bye,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// From 1. Entrants whom nothing parts share one.
    pub place: usize,
    pub points: u32,
    /// Buchholz in a Swiss, Sonneborn-Berger in all-play-all, and 0 in an arena.
    pub tie_break: u32,
    /// Seeds won less seeds lost.
    pub seeds: i32,
    /// A bye or an annulled game is in none of these three.
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl GameResult {
    /// A draw is worth 1, so that no score has a half, or needs a decimal mark in a spreadsheet.
    pub const WIN: u32 = 2;

    pub fn points(self, side: Side) -> u32 {
        match self.outcome {
            Some(Outcome::Won(winner)) if winner == side => GameResult::WIN,
            Some(Outcome::Draw) => 1,
            _ => 0,
        }
    }
}

impl TournamentSettings {
    pub const MAX_ROUNDS: u8 = 200;
    pub const MAX_MINUTES: u8 = 240;
}

impl Tournament {
    pub const MAX_ENTRANTS: usize = 256;
    pub const MAX_GAMES: usize = 4_000;
    pub const MAX_PER_DEVICE: usize = 4;
    /// Those who have been removed count too.
    pub const MAX_EVER_ENTERED: usize = 4 * Tournament::MAX_ENTRANTS;

    /// Whether it is within the limits, and each game is of entrants and a round that it has. All that
    /// reads a tournament relies on this, so nothing else is taken from a socket or a row.
    pub fn is_whole(&self) -> bool {
        let is_known = |id: EntrantId| usize::from(id) < self.entrants.len();
        let is_whole = |game: &TournamentGame| {
            is_known(game.south)
                && game.north.is_none_or(is_known)
                && (1..=self.starts.len()).contains(&game.round.into())
        };
        self.entrants.len() <= Tournament::MAX_EVER_ENTERED
            && self.games.len() <= Tournament::MAX_GAMES
            && self.starts.len() <= TournamentSettings::MAX_ROUNDS.into()
            && self.games.iter().all(is_whole)
    }
}

impl Competitor {
    /// What is left of an entrant who is removed, and all that a visitor sees of one who is in.
    pub const NOBODY: Competitor = Competitor {
        name: Name { face: 0, noun: 0, adjective: 0 },
        typed_name: None,
        device: EntrantDevice::Without,
        status: EntrantStatus::Removed,
    };
}

impl TournamentGame {
    pub fn entrant(&self, side: Side) -> Option<EntrantId> {
        if side == Side::South { Some(self.south) } else { self.north }
    }

    pub fn side_of(&self, entrant: EntrantId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.entrant(side) == Some(entrant))
    }

    /// The room, while its game has yet to be seen to end.
    pub fn live_room(&self) -> Option<Code> {
        self.room.filter(|_| !self.has_record)
    }
}

/// The rules of a tournament's games. A game's standard ones are written as its bare name, like `kalah`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentRules {
    pub rules: Ruleset,
}

impl From<Variant> for TournamentRules {
    fn from(game: Variant) -> TournamentRules {
        TournamentRules { rules: game.standard_rules() }
    }
}

impl fmt::Display for TournamentRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.rules.variant();
        if *self == game.into() { f.write_str(game.name()) } else { self.rules.fmt(f) }
    }
}

impl FromStr for TournamentRules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<TournamentRules, NotationError> {
        match Variant::named(text) {
            Some(game) => Ok(game.into()),
            None => text.parse().map(|rules| TournamentRules { rules }),
        }
    }
}
