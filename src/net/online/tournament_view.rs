//! A tournament as the app reads it.

use crate::protocol::{
    Code, EntrantId, EntrantStatus, Format, GameId, GameRecord, LiveBoard, Role, Tournament,
    TournamentDetails, TournamentGame, TournamentSnapshot,
};
use crate::tournament::{ShownName, Standing, TournamentStage, shown_names};

#[derive(Debug)]
pub struct TournamentView {
    pub code: Code,
    pub role: Role,
    pub keep_days: u32,
    pub tournament: Tournament,
    pub standings: Vec<Standing>,
    pub details: TournamentDetails,
    /// These two are worked out once, so that drawing costs nothing.
    pub names: Vec<Option<ShownName>>,
    pub planned_rounds: usize,
    pub boards: Vec<LiveBoard>,
    /// The answer to the last `Input::AskForRecords`.
    pub records: Vec<GameRecord>,
    elapsed: u64,
    heard_at: u64,
}

impl TournamentView {
    pub(super) fn new(
        snapshot: TournamentSnapshot,
        details: TournamentDetails,
        boards: Vec<LiveBoard>,
        now: u64,
    ) -> TournamentView {
        let TournamentSnapshot { code, role, elapsed, keep_days, tournament, standings, .. } =
            snapshot;
        let mut names = shown_names(&tournament.entrants);
        if role != Role::Organiser {
            // The server has shortened them already, knowing names that this device is not sent.
            names.iter_mut().flatten().for_each(|name| name.short.clone_from(&name.full));
        }
        TournamentView {
            code,
            role,
            keep_days,
            standings,
            details,
            names,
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

    /// How many are on a pupil's device, or have knocked from it.
    pub fn pupils_here(&self) -> usize {
        self.own().len() + self.details.knocks.len()
    }

    pub fn is_waiting(&self, game: &TournamentGame) -> bool {
        self.details.waiting.contains(&game.id)
    }

    /// What this device's entrants have in the running round that opens no board: a game on a
    /// wooden one, a bye or, with no id, a rest.
    pub(super) fn turns_off_screen(&self) -> Vec<(u8, Option<GameId>)> {
        let (tournament, round) = (&self.tournament, self.tournament.round());
        let has_rests =
            tournament.settings.format != Format::Arena && tournament.open_games().next().is_some();
        let turn = |id| match tournament.games.iter().rfind(|game| game.side_of(id).is_some()) {
            Some(game) if game.round == round || game.result.is_none() => {
                game.room.is_none().then_some((game.round, Some(game.id)))
            }
            _ => (has_rests && tournament.entrant(id).status == EntrantStatus::Playing)
                .then_some((round, None)),
        };
        self.own().into_iter().filter_map(turn).collect()
    }

    /// Their games that have no result yet.
    pub fn own_games(&self) -> Vec<&TournamentGame> {
        let own = self.own();
        self.tournament
            .open_games()
            .filter(|it| own.iter().any(|&id| it.side_of(id).is_some()))
            .collect()
    }

    /// Whether both of the game's players are on this device.
    pub fn has_both_sides(&self, game: &TournamentGame) -> bool {
        self.own().iter().filter(|&&id| game.side_of(id).is_some()).count() == 2
    }

    /// Whether someone on this device has a game, or may be given one.
    pub(super) fn may_be_called(&self, now: u64) -> bool {
        let is_in = |&id: &EntrantId| self.tournament.entrant(id).status == EntrantStatus::Playing;
        !self.own_games().is_empty()
            || !self.details.knocks.is_empty()
            || (self.own().iter().any(is_in) && self.stage(now) != TournamentStage::Over)
    }
}
