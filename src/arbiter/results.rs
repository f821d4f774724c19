//! A game's result, whether its room gives it or the organiser does.

use super::state::Arbiter;
use mancala_core::rules::{Outcome, Side};
use mancala_net::matchplay::{Ending, Forfeit};
use mancala_net::protocol::{
    EntrantId, EntrantStatus, GameId, GameResult, Presence, Refusal, ResultSource, TournamentGame,
};
use mancala_net::room::{Context, Room};

impl Arbiter {
    pub(super) fn game_index(&self, id: GameId) -> Result<usize, Refusal> {
        let is_it = |game: &TournamentGame| game.id == id && game.north.is_some();
        self.tournament.games.iter().position(is_it).ok_or(Refusal::Rejected)
    }

    pub(super) fn take_result(&mut self, room: &Room, context: &Context) {
        let is_it = |game: &TournamentGame| game.live_room() == Some(room.code);
        let Some(index) = self.tournament.games.iter().position(is_it) else { return };
        let (game, played) = (&mut self.tournament.games[index], &room.game);
        game.has_record = true;
        self.records.insert(game.id, played.record.start_and_moves());
        // The organiser's word stands, even if the game ended otherwise in the same instant.
        if game.result.is_some() {
            return;
        }
        let (outcome, source) = match played.ending {
            Some(Ending::Forfeit(side, Forfeit::Time)) if !played.has_moved(side) => {
                let other = side.other();
                let has_come =
                    played.has_moved(other) || room.presence(other, context) == Presence::Here;
                (played.outcome().filter(|_| has_come), ResultSource::NoShow)
            }
            _ => (played.outcome(), ResultSource::Played),
        };
        let margin = played.record.position().margin(Side::South);
        let margin = if played.ending.is_none() { margin } else { 0 };
        self.set_result(index, GameResult { outcome, margin, source }, context);
        // Otherwise an empty chair would hold up a classmate in every round.
        for id in absentees(self.tournament.games[index]) {
            _ = self.set_status(id, EntrantStatus::SittingOut);
        }
    }

    pub(super) fn rule(
        &mut self,
        id: GameId,
        outcome: Option<Outcome>,
        margin: i8,
        context: &Context,
    ) -> Result<(), Refusal> {
        let index = self.game_index(id)?;
        let seeds = self.tournament.settings.game.rules.start(Side::South).total();
        let leader = if margin > 0 { Side::South } else { Side::North };
        if margin != 0 && (outcome != Some(Outcome::Won(leader)) || margin.unsigned_abs() > seeds) {
            return Err(Refusal::Rejected);
        }
        let game = self.tournament.games[index];
        if let Some(old) = game.result {
            // A count of seeds or another outcome means that the absent player was there after all.
            // No points for either may only mean that both were absent.
            if margin != 0 || (outcome.is_some() && old.outcome != outcome) {
                self.forgive_no_show(game);
            }
            self.overruled.retain(|(game, it)| (*game, it.outcome) != (id, old.outcome));
            self.overruled.push((id, old));
        }
        let earlier = self.overruled.iter().find(|(game, it)| (*game, it.outcome) == (id, outcome));
        let result = match earlier {
            Some(&(_, earlier)) if margin == 0 => earlier,
            _ => GameResult { outcome, margin, source: ResultSource::Organiser },
        };
        self.set_result(index, result, context);
        Ok(())
    }

    fn set_result(&mut self, index: usize, result: GameResult, context: &Context) {
        let (elapsed, game) = (self.elapsed(context), &mut self.tournament.games[index]);
        if game.result.replace(result).is_none() {
            let players = Side::ALL.into_iter().filter_map(|side| game.entrant(side));
            self.free_since.extend(players.map(|id| (id, elapsed)));
        }
    }

    /// Whoever never moved was made to sit out. If the organiser takes that result back, they were there.
    pub(super) fn forgive_no_show(&mut self, game: TournamentGame) {
        for id in absentees(game) {
            _ = self.set_status(id, EntrantStatus::Playing);
        }
    }
}

fn absentees(game: TournamentGame) -> impl Iterator<Item = EntrantId> {
    let was_absent = move |&side: &Side| {
        game.result.is_some_and(|it| it.source == ResultSource::NoShow && it.points(side) == 0)
    };
    Side::ALL.into_iter().filter(was_absent).filter_map(move |side| game.entrant(side))
}
