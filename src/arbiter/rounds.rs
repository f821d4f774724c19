//! Starting and dropping rounds, and an arena's pairings.

use super::pairing::{self, Pair};
use super::state::Arbiter;
use super::turns::BREATHER;
use fastrand::Rng;
use mancala_core::record::{Record, fair_starts};
use mancala_core::rules::{Outcome, Side};
use mancala_net::protocol::{
    Code, EntrantDevice, EntrantId, Format, GameId, GameResult, Refusal, ResultSource,
    TournamentGame,
};
use mancala_net::room::{Context, MINUTE};
use mancala_net::tournament::TournamentStage;

/// An arena's games share a start for this long.
const ARENA_ROUND: u64 = 5 * MINUTE;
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
            || self.tournament.obstacle().is_some()
        {
            return Err(Refusal::Rejected);
        }
        let pairs = pairing::pair(&self.tournament, &field);
        self.deal_start(context);
        self.add_games(pairs, context);
        (self.tournament.is_paused, self.door.is_guarded) = (false, true);
        self.set_stopwatch(elapsed, context);
        Ok(())
    }

    fn deal_start(&mut self, context: &Context) {
        let rules = self.tournament.settings.game.rules;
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
        let (field, playing) = (tournament.field(), Vec::from_iter(tournament.open_games()));
        let is_occupied = |&id: &EntrantId| {
            !self.has_been_free(id, BREATHER, elapsed)
                || playing.iter().any(|game| game.side_of(id).is_some())
        };
        let (occupied, mut free): (Vec<_>, Vec<_>) = field.iter().copied().partition(is_occupied);
        let is_clear_of = |others: &[EntrantId], id| {
            others.iter().all(|&other| !self.are_in_each_others_way(id, other))
        };
        free.retain(|&id| is_clear_of(&occupied, id));
        // Of those on one device, whoever has waited longest plays, unless there is nobody else.
        if field.iter().any(|&id| !self.are_in_each_others_way(id, field[0])) {
            free.sort_by_key(|id| self.free_since.get(id));
            let is_first = |&index: &usize| is_clear_of(&free[..index], free[index]);
            free = (0..free.len()).filter(is_first).map(|index| free[index]).collect();
            free.sort_unstable();
        }
        if free.len() < 2 {
            return;
        }
        let (mut pairs, meetings) = (pairing::pair(tournament, &free), tournament.meetings());
        pairs.retain(|&(south, north)| {
            let Some(north) = north else { return false };
            let times = meetings.between(south, north);
            let can_do_better = |id| {
                !self.has_been_free(id, WAIT_FOR_SOMEONE_NEW, elapsed)
                    && occupied.iter().any(|&other| meetings.between(id, other) < times)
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
            self.overruled.retain(|(id, _)| *id != game.id);
            self.forgive_no_show(game);
        }
        // The stopwatch goes back to 0 with the first round, and nobody is resting from it.
        if round == 1 {
            self.free_since.clear();
        }
        self.set_stopwatch(if round == 1 { 0 } else { self.elapsed(context) }, context);
        Ok(())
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
