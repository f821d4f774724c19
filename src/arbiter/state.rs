//! All that the server keeps of a tournament, and how it looks to each viewer.

use super::standings::standings;
use crate::game::Record;
use crate::protocol::{
    Code, Competitor, EntrantId, Format, GameId, GameRecord, Refusal, Role, TimeControl,
    Tournament, TournamentSettings, TournamentSnapshot, TypedText,
};
use crate::room::{Context, SeatKey};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arbiter {
    pub code: Code,
    pub organiser: SeatKey,
    pub tournament: Tournament,
    /// By number. A device that no longer holds an entrant gives its number to the next.
    pub devices: Vec<SeatKey>,
    pub stopwatch: Stopwatch,
    pub next_game: GameId,
    /// The start and moves of each finished game. They stay text, since reading one replays it.
    pub records: BTreeMap<GameId, String>,
    /// When each entrant's last game ended, by the stopwatch.
    pub free_since: BTreeMap<EntrantId, u64>,
    /// The rooms of games that are no more, until they are known to be deleted.
    pub rooms_to_close: Vec<Code>,
    /// The numbers of the latest orders.
    pub orders_done: Vec<u32>,
}

/// The time played, on the service clock, which stands still in an outage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    pub counted: u64,
    /// The reading from which more is counted, unless it is stopped.
    pub runs_from: Option<u64>,
}

impl Arbiter {
    pub fn new(
        code: Code,
        organiser: SeatKey,
        settings: TournamentSettings,
    ) -> Result<Arbiter, Refusal> {
        check_settings(&settings)?;
        let (starts, entrants, games) = Default::default();
        let (devices, stopwatch, records, free_since, rooms_to_close, orders_done) =
            Default::default();
        let tournament =
            Tournament { settings, is_door_open: true, is_paused: false, starts, entrants, games };
        Ok(Arbiter {
            code,
            organiser,
            tournament,
            devices,
            stopwatch,
            next_game: 0,
            records,
            free_since,
            rooms_to_close,
            orders_done,
        })
    }

    pub fn elapsed(&self, context: &Context) -> u64 {
        let Stopwatch { counted, runs_from } = self.stopwatch;
        counted + runs_from.map_or(0, |from| context.reading().saturating_sub(from))
    }

    /// Goes on from `counted`, if the tournament has begun and is not paused.
    pub(super) fn set_stopwatch(&mut self, counted: u64, context: &Context) {
        // These are read against the stopwatch, so they go back with it. Otherwise an arena would
        // not pair a player until it had caught up with the end of their last game.
        let set_back = self.elapsed(context).saturating_sub(counted);
        for since in self.free_since.values_mut() {
            *since = since.saturating_sub(set_back);
        }
        let is_running = !self.tournament.is_paused && !self.tournament.starts.is_empty();
        self.stopwatch = Stopwatch { counted, runs_from: is_running.then(|| context.reading()) };
    }

    pub(super) fn device_of(&self, key: &SeatKey) -> Option<u16> {
        let number = self.devices.iter().position(|other| other == key)? as u16;
        self.tournament.on_device(number).next().map(|_| number)
    }

    pub fn role_of(&self, key: &SeatKey) -> Role {
        match *key == self.organiser {
            true => Role::Organiser,
            false => self.device_of(key).map_or(Role::Visitor, Role::Device),
        }
    }

    pub fn snapshot(
        &self,
        key: &SeatKey,
        tag: u32,
        keep_days: u32,
        context: &Context,
    ) -> TournamentSnapshot {
        let (role, elapsed) = (self.role_of(key), self.elapsed(context));
        let standings =
            if role == Role::Visitor { Vec::new() } else { standings(&self.tournament) };
        TournamentSnapshot {
            code: self.code,
            tag,
            role,
            elapsed,
            keep_days,
            tournament: self.seen_by(role),
            standings,
        }
    }

    fn seen_by(&self, role: Role) -> Tournament {
        let whole = &self.tournament;
        if role != Role::Visitor {
            return whole.clone();
        }
        let seen = |(id, entrant): (EntrantId, &Competitor)| {
            if whole.can_be_picked(id) { entrant.clone() } else { Competitor::NOBODY }
        };
        Tournament {
            settings: whole.settings.clone(),
            entrants: (0..).zip(&whole.entrants).map(seen).collect(),
            starts: Vec::new(),
            games: Vec::new(),
            ..*whole
        }
    }

    pub fn records_for(
        &self,
        role: Role,
        game: Option<GameId>,
    ) -> Result<Vec<GameRecord>, Refusal> {
        if role == Role::Visitor || (game.is_none() && role != Role::Organiser) {
            return Err(Refusal::Forbidden);
        }
        let rules = self.tournament.settings.variant.standard_rules();
        let wanted = self.records.iter().filter(|(id, _)| game.is_none_or(|game| game == **id));
        let read = |(&game, moves): (&GameId, &String)| {
            Some(GameRecord { game, record: Record::from_start_and_moves(rules, moves).ok()? })
        };
        Ok(wanted.filter_map(read).collect())
    }

    /// Whether anything can happen with no order: a game may end, or an arena pair one.
    pub fn is_in_motion(&self, context: &Context) -> bool {
        let tournament = &self.tournament;
        let is_pairing = tournament.settings.format == Format::Arena
            && self.stopwatch.runs_from.is_some()
            && tournament.time_left(self.elapsed(context)) > 0;
        let has_running_games = !tournament.is_paused && self.live_rooms().next().is_some();
        is_pairing || has_running_games || !self.rooms_to_close.is_empty()
    }
}

pub(super) fn check_settings(settings: &TournamentSettings) -> Result<(), Refusal> {
    let lengths = match settings.format {
        Format::Swiss => 1..=TournamentSettings::MAX_ROUNDS,
        Format::AllPlayAll => 0..=TournamentSettings::MAX_ROUNDS,
        Format::Arena => 1..=TournamentSettings::MAX_MINUTES,
    };
    let is_playable = lengths.contains(&settings.length)
        && matches!(settings.clock, TimeControl::Live { .. })
        && settings.clock.is_within_limits()
        && settings.title.as_str().chars().count() <= TypedText::MAX_TITLE;
    if is_playable { Ok(()) } else { Err(Refusal::Rules) }
}
