//! Who is in a tournament, who has met whom, and what comes next.

use super::estimate::rounds_for_all_to_meet;
use crate::protocol::{
    Code, Competitor, EntrantDevice, EntrantId, EntrantStatus, Format, GameId, Tournament,
    TournamentGame, TournamentSettings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentStage {
    /// The first round has yet to be paired.
    Gathering,
    Playing,
    /// Every result is in, and the organiser starts the next round.
    BetweenRounds,
    Over,
}

/// Why the next round cannot be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    TooFewPlayers,
    /// In an all-play-all, those who are here have all met, and must not meet a second time.
    OnlyAbsentPlayersGames,
    /// It would pass [`Tournament::MAX_GAMES`], or an all-play-all would before all had met.
    TooManyGames,
}

/// How often each two entrants have been paired.
pub struct Meetings {
    entrants: usize,
    counts: Vec<u8>,
}

impl Meetings {
    pub fn between(&self, one: EntrantId, other: EntrantId) -> u8 {
        self.counts[usize::from(one) * self.entrants + usize::from(other)]
    }

    /// How many others of the field this entrant has met at most so many times.
    pub fn still_to_meet(&self, entrant: EntrantId, field: &[EntrantId], times: u8) -> usize {
        let is_due =
            |&&other: &&EntrantId| other != entrant && self.between(entrant, other) <= times;
        field.iter().filter(is_due).count()
    }
}

impl Tournament {
    pub fn entrant(&self, id: EntrantId) -> &Competitor {
        self.entrants.get(usize::from(id)).unwrap_or(&Competitor::NOBODY)
    }

    pub fn game(&self, id: GameId) -> Option<&TournamentGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn game_in(&self, room: Code) -> Option<&TournamentGame> {
        self.games.iter().find(|game| game.room == Some(room))
    }

    /// All who have not been removed.
    pub fn entrant_ids(&self) -> impl Iterator<Item = EntrantId> {
        let ids = 0..self.entrants.len() as EntrantId;
        ids.filter(|&id| self.entrant(id).status != EntrantStatus::Removed)
    }

    /// All who have come, which leaves out the names on the list that nobody has picked.
    pub fn arrivals(&self) -> impl Iterator<Item = EntrantId> {
        let has_come = |&id: &EntrantId| {
            self.settings.is_wooden
                || self.entrant(id).device != EntrantDevice::Listed
                || self.has_been_paired(id)
        };
        self.entrant_ids().filter(has_come)
    }

    pub fn has_been_paired(&self, id: EntrantId) -> bool {
        self.games.iter().any(|game| game.side_of(id).is_some())
    }

    /// Those who would be paired now.
    pub fn field(&self) -> Vec<EntrantId> {
        let can_play = |&id: &EntrantId| {
            let entrant = self.entrant(id);
            entrant.status == EntrantStatus::Playing
                && (self.settings.is_wooden || entrant.device != EntrantDevice::Moving)
        };
        self.arrivals().filter(can_play).collect()
    }

    /// Those who would be paired now, if they were not changing device.
    pub fn held_up_by_moving(&self) -> impl Iterator<Item = EntrantId> {
        self.entrant_ids().filter(|&id| {
            let Competitor { device, status, .. } = *self.entrant(id);
            (device, status) == (EntrantDevice::Moving, EntrantStatus::Playing)
                && !self.settings.is_wooden
        })
    }

    pub fn on_device(&self, number: u16) -> impl Iterator<Item = EntrantId> {
        let device = EntrantDevice::Numbered(number);
        self.entrant_ids().filter(move |&id| self.entrant(id).device == device)
    }

    pub fn shares_device(&self, id: EntrantId) -> bool {
        matches!(self.entrant(id).device, EntrantDevice::Numbered(it) if self.on_device(it).count() > 1)
    }

    /// Whether a device may take this name.
    pub fn can_be_picked(&self, id: EntrantId) -> bool {
        let device = self.entrant(id).device;
        device == EntrantDevice::Moving || (device == EntrantDevice::Listed && self.is_door_open)
    }

    /// The number of the last round that was paired, or 0.
    pub fn round(&self) -> u8 {
        self.starts.len() as u8
    }

    /// The games that have no result yet.
    pub fn open_games(&self) -> impl Iterator<Item = &TournamentGame> {
        self.games.iter().filter(|game| game.result.is_none())
    }

    pub fn meetings(&self) -> Meetings {
        let entrants = self.entrants.len();
        let mut counts = vec![0_u8; entrants * entrants];
        for (south, north) in self.games.iter().filter_map(|game| Some((game.south, game.north?))) {
            for (one, other) in [(south, north), (north, south)] {
                let count = &mut counts[usize::from(one) * entrants + usize::from(other)];
                *count = count.saturating_add(1);
            }
        }
        Meetings { entrants, counts }
    }

    /// For all-play-all this follows who comes and goes, unless the organiser has set a number.
    pub fn planned_rounds(&self) -> usize {
        if self.settings.length > 0 {
            return self.settings.length.into();
        }
        let is_in = |&id: &EntrantId| self.entrant(id).status == EntrantStatus::Playing;
        let (field, meetings): (Vec<_>, _) =
            (self.arrivals().filter(is_in).collect(), self.meetings());
        let unmet: Vec<usize> =
            field.iter().map(|&id| meetings.still_to_meet(id, &field, 0)).collect();
        let games_a_round = (unmet.iter().filter(|&&count| count > 0).count() / 2).max(1);
        let by_games = (unmet.iter().sum::<usize>() / 2).div_ceil(games_a_round);
        let to_come = by_games.max(unmet.into_iter().max().unwrap_or(0));
        // Those who sit out may be back.
        let all: Vec<_> = self.arrivals().collect();
        let at_least = if self.have_all_met(&all) { 1 } else { rounds_for_all_to_meet(all.len()) };
        (self.starts.len() + to_come).max(at_least).min(TournamentSettings::MAX_ROUNDS.into())
    }

    pub fn runs_until_all_have_met(&self) -> bool {
        (self.settings.format, self.settings.length) == (Format::AllPlayAll, 0)
    }

    pub fn have_all_met(&self, ids: &[EntrantId]) -> bool {
        let meetings = self.meetings();
        ids.iter().all(|&id| meetings.still_to_meet(id, ids, 0) == 0)
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        let (field, until_all_met) = (self.field(), self.runs_until_all_have_met());
        if field.len() < 2 {
            Some(Obstacle::TooFewPlayers)
        } else if until_all_met && self.have_all_met(&field) {
            Some(Obstacle::OnlyAbsentPlayersGames)
        } else {
            let pairs = field.len() * (field.len() - 1) / 2;
            let could_not_end = until_all_met && self.round() == 0 && pairs > Tournament::MAX_GAMES;
            (could_not_end || !self.has_space_for_a_round()).then_some(Obstacle::TooManyGames)
        }
    }

    /// An arena's milliseconds until it pairs no more.
    pub fn time_left(&self, elapsed: u64) -> u64 {
        (u64::from(self.settings.length) * 60_000).saturating_sub(elapsed)
    }

    pub fn has_space_for_a_round(&self) -> bool {
        self.games.len() + self.field().len().div_ceil(2) <= Tournament::MAX_GAMES
    }

    /// Only its last round ends a tournament. The organiser ends one sooner by making it shorter.
    pub fn stage(&self, elapsed: u64) -> TournamentStage {
        let has_more_rounds = || match self.runs_until_all_have_met() {
            true if self.round() >= TournamentSettings::MAX_ROUNDS => false,
            true => !self.have_all_met(&Vec::from_iter(self.arrivals())),
            false => self.round() < self.settings.length,
        };
        match self.settings.format {
            _ if self.starts.is_empty() => TournamentStage::Gathering,
            _ if self.open_games().next().is_some() => TournamentStage::Playing,
            Format::Arena if self.time_left(elapsed) > 0 && self.has_space_for_a_round() => {
                TournamentStage::Playing
            }
            Format::Swiss | Format::AllPlayAll if has_more_rounds() => {
                TournamentStage::BetweenRounds
            }
            _ => TournamentStage::Over,
        }
    }

    /// A game's number in its round, by which pupils find their table. An arena counts all its games.
    pub fn table_of(&self, game: &TournamentGame) -> usize {
        let is_arena = self.settings.format == Format::Arena;
        let is_counted =
            |it: &&TournamentGame| (is_arena || it.round == game.round) && it.id <= game.id;
        self.games.iter().filter(is_counted).count()
    }
}
