//! Starting and dropping rounds, an arena's pairings, and results.

use super::pairing::{self, Pair};
use super::state::Arbiter;
use crate::game::{Record, fair_starts};
use crate::protocol::{
    Code, EntrantDevice, EntrantId, EntrantStatus, Format, GameId, GameResult, Refusal,
    ResultSource, TournamentGame,
};
use crate::room::{Context, MINUTE};
use crate::rules::{Outcome, Side};
use crate::tournament::TournamentStage;
use fastrand::Rng;

/// An arena's games share a start for this long.
const ARENA_ROUND: u64 = 5 * MINUTE;
/// After a game, an arena leaves its players this long to see the result.
const BREATHER: u64 = 10_000;
/// Two who have met before wait this long for someone new to come free.
const WAIT_FOR_SOMEONE_NEW: u64 = MINUTE;

impl Arbiter {
    pub(super) fn rng(&self, context: &Context) -> Rng {
        let made = (self.tournament.entrants.len() as u64) << 16 | u64::from(self.next_game);
        Rng::with_seed(context.seed ^ u64::from(self.code.number()) << 32 ^ made << 8)
    }

    /// It ends a pause, since nobody means to start a round that cannot be played.
    pub(super) fn start_round(&mut self, round: u8, context: &Context) -> Result<(), Refusal> {
        let (elapsed, field) = (self.elapsed(context), self.tournament.field());
        let stage = self.tournament.stage(elapsed);
        if !matches!(stage, TournamentStage::Gathering | TournamentStage::BetweenRounds)
            || round != self.tournament.round() + 1
            || field.len() < 2
            || self.would_begin_unwanted_cycle(&field)
        {
            return Err(Refusal::Rejected);
        }
        let pairs = pairing::pair(&self.tournament, &field);
        self.deal_start(context);
        self.add_games(pairs, context);
        self.tournament.is_paused = false;
        self.set_stopwatch(elapsed, context);
        Ok(())
    }

    /// In an all-play-all that runs until all have met, the only games left may be those of someone
    /// who is changing device. The others must wait for them, and not meet a second time.
    fn would_begin_unwanted_cycle(&self, field: &[EntrantId]) -> bool {
        let (settings, meetings) = (&self.tournament.settings, self.tournament.meetings());
        (settings.format, settings.length) == (Format::AllPlayAll, 0)
            && field.iter().all(|&id| meetings.still_to_meet(id, field, 0) == 0)
    }

    fn deal_start(&mut self, context: &Context) {
        let rules = self.tournament.settings.variant.standard_rules();
        let classic = rules.start(Side::South);
        let last = self.tournament.starts.last().map_or(classic, Record::start);
        let start = fair_starts::deal(rules, Side::South, last, &mut self.rng(context));
        self.tournament.starts.push(Record::from_position(rules, start.unwrap_or(classic)));
    }

    fn add_games(&mut self, pairs: Vec<Pair>, context: &Context) {
        let (mut rng, tournament) = (self.rng(context), &mut self.tournament);
        for (south, north) in pairs {
            let has_device =
                |id| matches!(tournament.entrant(id).device, EntrantDevice::Numbered(_));
            let is_online = !tournament.settings.is_wooden
                && has_device(south)
                && north.is_some_and(has_device);
            let bye = GameResult {
                outcome: Some(Outcome::Won(Side::South)),
                margin: 0,
                source: ResultSource::Bye,
            };
            tournament.games.push(TournamentGame {
                id: self.next_game,
                round: tournament.round(),
                south,
                north,
                room: is_online.then(|| Code::from_random(rng.u64(..))),
                has_record: false,
                result: north.is_none().then_some(bye),
            });
            self.next_game = self.next_game.wrapping_add(1);
        }
    }

    /// Pairs those in a running arena who are free.
    pub(super) fn pair_arena(&mut self, context: &Context) {
        let (tournament, elapsed) = (&self.tournament, self.elapsed(context));
        if tournament.settings.format != Format::Arena
            || self.stopwatch.runs_from.is_none()
            || tournament.time_left(elapsed) == 0
            || !tournament.has_space_for_a_round()
        {
            return;
        }
        let has_waited = |id: EntrantId, time: u64| {
            self.free_since.get(&id).is_none_or(|since| elapsed >= since + time)
        };
        let is_playing = |id| tournament.open_games().any(|game| game.side_of(id).is_some());
        let (free, busy): (Vec<_>, Vec<_>) = tournament
            .field()
            .into_iter()
            .partition(|&id| !is_playing(id) && has_waited(id, BREATHER));
        if free.len() < 2 {
            return;
        }
        let (mut pairs, meetings) = (pairing::pair(tournament, &free), tournament.meetings());
        pairs.retain(|&(south, north)| {
            let Some(north) = north else { return false };
            let times = meetings.between(south, north);
            let can_do_better = |id| {
                !has_waited(id, WAIT_FOR_SOMEONE_NEW)
                    && busy.iter().any(|&other| meetings.between(id, other) < times)
            };
            !can_do_better(south) && !can_do_better(north)
        });
        if !pairs.is_empty() && elapsed >= u64::from(tournament.round()) * ARENA_ROUND {
            self.deal_start(context);
        }
        self.add_games(pairs, context);
    }

    pub(super) fn drop_round(&mut self, round: u8, context: &Context) -> Result<(), Refusal> {
        let tournament = &mut self.tournament;
        if round == 0 || round != tournament.round() || tournament.settings.format == Format::Arena
        {
            return Err(Refusal::Rejected);
        }
        tournament.starts.pop();
        let dropped: Vec<_> = tournament.games.extract_if(.., |game| game.round == round).collect();
        for game in dropped {
            self.records.remove(&game.id);
            self.rooms_to_close.extend(game.room);
            self.forgive_no_show(&game);
        }
        self.set_stopwatch(if round == 1 { 0 } else { self.elapsed(context) }, context);
        Ok(())
    }

    fn game_index(&self, id: GameId) -> Result<usize, Refusal> {
        let is_it = |game: &TournamentGame| game.id == id && game.north.is_some();
        self.tournament.games.iter().position(is_it).ok_or(Refusal::Rejected)
    }

    pub(super) fn rule(
        &mut self,
        id: GameId,
        outcome: Option<Outcome>,
        margin: i8,
        context: &Context,
    ) -> Result<(), Refusal> {
        let index = self.game_index(id)?;
        let seeds = self.tournament.settings.variant.standard_rules().start(Side::South).total();
        let leader = if margin > 0 { Side::South } else { Side::North };
        if margin != 0 && (outcome != Some(Outcome::Won(leader)) || margin.unsigned_abs() > seeds) {
            return Err(Refusal::Rejected);
        }
        let game = self.tournament.games[index];
        let result = GameResult { outcome, margin, source: ResultSource::Organiser };
        // A count of seeds or another outcome means that the absent player was there after all. No
        // points for either may only mean that both were absent.
        if margin != 0
            || (outcome.is_some() && game.result.is_some_and(|old| old.outcome != outcome))
        {
            self.forgive_no_show(&game);
        }
        self.set_result(index, result, context);
        Ok(())
    }

    pub(super) fn set_result(&mut self, index: usize, result: GameResult, context: &Context) {
        let (elapsed, game) = (self.elapsed(context), &mut self.tournament.games[index]);
        if game.result.replace(result).is_none() {
            let players = Side::ALL.into_iter().filter_map(|side| game.entrant(side));
            self.free_since.extend(players.map(|id| (id, elapsed)));
        }
    }

    /// Whoever never moved was made to sit out. If the organiser takes that result back, they were there.
    fn forgive_no_show(&mut self, game: &TournamentGame) {
        if let Some(GameResult {
            source: ResultSource::NoShow,
            outcome: Some(Outcome::Won(winner)),
            ..
        }) = game.result
            && let Some(Ok(entrant)) = game.entrant(winner.other()).map(|id| self.entrant_mut(id))
        {
            entrant.status = EntrantStatus::Playing;
        }
    }

    pub(super) fn move_to_wooden_board(&mut self, id: GameId) -> Result<(), Refusal> {
        let index = self.game_index(id)?;
        let game = &mut self.tournament.games[index];
        if game.result.is_some() {
            return Err(Refusal::Rejected);
        }
        self.rooms_to_close.extend(game.room.take());
        Ok(())
    }
}
