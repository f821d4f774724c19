//! How the player's games have ended: counting each once, as the server has it, and keeping the
//! news until it is seen.

use super::address::Address;
use super::client::Online;
use super::game::News;
use super::seats::Seat;
use super::types::{Effect, Event, Finished, game_id};
use crate::matchplay::{ActionKind, Ending, Forfeit, GameState};
use crate::protocol::{Code, EndedGame, PAGE_LENGTH, Presence, Snapshot, Viewer};
use mancala_core::rules::Side;

impl Seat {
    /// Whether this is the first that the seat hears of the game's end.
    fn is_ended_by(&self, game: &GameState) -> bool {
        let is_behind =
            |last: &Snapshot| (last.game.number, last.game.is_over()) < (game.number, true);
        game.is_over() && self.snapshot.as_ref().map_or(self.secret().is_some(), is_behind)
    }

    /// What the player has yet to see, once the room has become `room`.
    fn news_in(&self, room: &Snapshot) -> Option<News> {
        let Viewer::Seat(side) = room.viewer else { return None };
        let has_asked = |kind: ActionKind| self.pending.iter().any(|it| it.kind == kind);
        let is_own_doing = match room.game.ending {
            Some(Ending::Forfeit(loser, Forfeit::Resigned)) => loser == side,
            Some(Ending::Aborted(quitter)) => quitter == side && has_asked(ActionKind::Abort),
            _ => false,
        };
        let has_offered = has_asked(ActionKind::Rematch)
            || self.snapshot.as_ref().is_some_and(|last| last.game.rematch_offer == Some(side));
        if self.is_ended_by(&room.game) {
            (!is_own_doing).then_some(News::Ended)
        } else if has_offered && room.opponent() == Presence::Left {
            Some(News::RematchDeclined)
        } else {
            self.news.filter(|_| room.game.is_over())
        }
    }
}

impl Online {
    /// Takes the newest snapshot of a seat's room.
    pub(super) fn take_snapshot(&mut self, id: u32, room: Snapshot, now: u64) {
        let Some(seat) = self.seats.get(id) else { return };
        let (news, side) = (seat.news_in(&room), room.viewer.side());
        if seat.is_ended_by(&room.game) && !seat.is_watching() {
            // A profile's games are counted from its list alone, so that none is counted twice.
            let listed = self.seats.profile(&seat.server).filter(|it| it.results_mark.is_some());
            let listed = listed.and_then(|profile| profile.card.as_ref()).map(|card| card.id);
            if listed.is_none() || room.players[side.index()].map(|it| it.id) != listed {
                self.count(room.code, side, &room.game, room.terms.is_tournament());
            }
            if let Some(open) = self.open_socket() {
                open.has_asked_for_results = false;
                // The lists of games and of opponents are now out of date too.
                open.query = None;
            }
        }
        if let Some(seat) = self.seats.get_mut(id) {
            (seat.snapshot, seat.heard_at, seat.news) = (Some(room), Some(now), news);
        }
    }

    /// Takes a page of the profile's results, which outlast their rooms.
    pub(super) fn take_results(
        &mut self,
        server: &Address,
        mark: Option<u64>,
        page: Vec<EndedGame>,
    ) {
        let is_full = page.len() == PAGE_LENGTH;
        let Some(last_mark) = self.seats.profile(server).map(|it| it.results_mark) else { return };
        // An empty page need not cost a write.
        let next_mark = if page.is_empty() { last_mark.or(mark) } else { last_mark.max(mark) };
        for EndedGame { code, number, side, record, ending, rating_changes } in page {
            let game = GameState { ending, rating_changes, ..GameState::of(number, record) };
            // The first page is of the past, which an earlier version or another device has counted.
            if self.end_game_in_seat(server, code, &game) || last_mark.is_some() {
                self.count(code, side, &game, false);
                self.emit(Event::Updated);
            }
        }
        if let Some(profile) = self.seats.profiles.iter_mut().find(|it| it.server == *server) {
            profile.results_mark = next_mark;
        }
        if let Some(open) = self.open_socket() {
            open.results_due = None;
            open.has_asked_for_results &= !(is_full && next_mark > last_mark);
        }
    }

    /// Says whether a seat was still waiting for the end of this game.
    fn end_game_in_seat(&mut self, server: &Address, code: Code, game: &GameState) -> bool {
        let is_its = |seat: &&mut Seat| {
            seat.server == *server && seat.code() == Some(code) && seat.is_ended_by(game)
        };
        let Some(seat) = self.seats.all.iter_mut().find(is_its) else { return false };
        let last = seat.snapshot.clone().filter(|it| matches!(it.viewer, Viewer::Seat(_)));
        let Some(last) = last else { return false };
        let presence =
            last.presence.map(|it| if it == Presence::Awaited { Presence::Away } else { it });
        let room = Snapshot { game: game.clone(), presence, clocks: None, claim_in: None, ..last };
        (seat.news, seat.snapshot) = (seat.news_in(&room), Some(room));
        true
    }

    fn count(&mut self, code: Code, side: Side, game: &GameState, is_of_tournament: bool) {
        let Some(outcome) = game.outcome() else { return };
        let (id, record, ending) = (game_id(code, game.number), game.record.clone(), game.ending);
        let finished = Finished { id, is_of_tournament, side, record, outcome, ending };
        self.effects.push(Effect::Count(finished));
    }
}
