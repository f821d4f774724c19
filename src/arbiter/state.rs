//! All that the server keeps of a tournament.

use mancala_net::matchplay::TimeControl;
use mancala_net::protocol::{
    Code, EntrantId, Format, GameId, GameResult, Knock, KnockId, Refusal, Role, Tournament,
    TournamentSettings, TypedText,
};
use mancala_net::room::{Context, SeatKey};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arbiter {
    pub code: Code,
    pub organiser: SeatKey,
    pub tournament: Tournament,
    /// By number. A device that no longer holds an entrant gives its number to the next.
    pub devices: Vec<SeatKey>,
    pub door: Door,
    /// Those whom the organiser has switched off, and whom only she can bring back.
    pub benched: BTreeSet<EntrantId>,
    /// The games that wait for a device.
    pub waiting: BTreeSet<GameId>,
    /// Each game's last result with each outcome, so that changing one back brings back its seeds.
    pub overruled: Vec<(GameId, GameResult)>,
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Door {
    /// Play has begun or someone has been thrown out, so everyone must knock.
    pub is_guarded: bool,
    /// Oldest first, each with its device.
    pub knocks: Vec<(SeatKey, Knock)>,
    pub last_knock: KnockId,
    /// The entrants who were never on the class list.
    pub unlisted: BTreeSet<EntrantId>,
}

impl Arbiter {
    pub fn new(
        code: Code,
        organiser: SeatKey,
        settings: TournamentSettings,
    ) -> Result<Arbiter, Refusal> {
        let settings = checked(&settings)?;
        let (door, benched, waiting, overruled) = Default::default();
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
            door,
            benched,
            waiting,
            overruled,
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

/// The settings with their title tidied, if they can be played.
pub(super) fn checked(settings: &TournamentSettings) -> Result<TournamentSettings, Refusal> {
    let lengths = match settings.format {
        Format::Swiss => 1..=TournamentSettings::MAX_ROUNDS,
        Format::AllPlayAll => 0..=TournamentSettings::MAX_ROUNDS,
        Format::Arena => 1..=TournamentSettings::MAX_MINUTES,
    };
    let is_playable = lengths.contains(&settings.length)
        && settings.clock.is_none_or(|clock| {
            matches!(clock, TimeControl::Live { .. }) && clock.is_within_limits()
        });
    let title = TypedText::tidy(settings.title.as_str(), TypedText::MAX_TITLE).ok();
    let title = title.filter(|_| is_playable).ok_or(Refusal::Rules)?;
    Ok(TournamentSettings { title, ..settings.clone() })
}
