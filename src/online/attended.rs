//! A tournament as the app reads it.

use crate::protocol::{
    Code, EntrantId, EntrantStatus, GameRecord, LiveBoard, Role, Tournament, TournamentGame,
    TournamentSnapshot,
};
use crate::tournament::{ShownName, Standing, TournamentStage, shown_names};

#[derive(Debug)]
pub struct Attended {
    pub code: Code,
    pub role: Role,
    pub keep_days: u32,
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    /// These two are worked out once, so that drawing costs nothing.
    pub names: Vec<Option<ShownName>>,
    pub planned_rounds: usize,
    pub boards: Vec<LiveBoard>,
    /// The answer to the last `Input::AskForRecords`.
    pub records: Vec<GameRecord>,
    elapsed: u64,
    heard_at: u64,
}

impl Attended {
    pub(super) fn new(snapshot: TournamentSnapshot, boards: Vec<LiveBoard>, now: u64) -> Attended {
        let TournamentSnapshot { code, role, elapsed, keep_days, tournament, standings, .. } =
            snapshot;
        Attended {
            code,
            role,
            keep_days,
            standings,
            names: shown_names(&tournament.entrants),
            planned_rounds: tournament.planned_rounds(),
            tournament,
            boards,
            records: Vec::new(),
            elapsed,
            heard_at: now,
        }
    }

    pub fn elapsed(&self, now: u64) -> u64 {
        let is_running = !self.tournament.is_paused && self.tournament.round() > 0;
        self.elapsed.saturating_add(if is_running { now.saturating_sub(self.heard_at) } else { 0 })
    }

    pub fn stage(&self, now: u64) -> TournamentStage {
        self.tournament.stage(self.elapsed(now))
    }

    /// The entrants who play on this device.
    pub fn own(&self) -> Vec<EntrantId> {
        match self.role {
            Role::Device(number) => self.tournament.on_device(number).collect(),
            Role::Organiser | Role::Visitor => Vec::new(),
        }
    }

    /// Their games that have no result yet.
    pub fn own_games(&self) -> Vec<&TournamentGame> {
        let own = self.own();
        self.tournament
            .open_games()
            .filter(|it| own.iter().any(|&id| it.side_of(id).is_some()))
            .collect()
    }

    pub fn game_in(&self, room: Code) -> Option<&TournamentGame> {
        self.tournament.games.iter().find(|game| game.room == Some(room))
    }

    /// Whether both of the game's players are on this device.
    pub fn has_both_sides(&self, game: &TournamentGame) -> bool {
        self.own().iter().filter(|&&id| game.side_of(id).is_some()).count() == 2
    }

    /// Whether someone on this device has a game, or may be given one.
    pub(super) fn may_be_called(&self, now: u64) -> bool {
        let is_in = |&id: &EntrantId| self.tournament.entrant(id).status == EntrantStatus::Playing;
        !self.own_games().is_empty()
            || (self.own().iter().any(is_in) && self.stage(now) != TournamentStage::Over)
    }
}
