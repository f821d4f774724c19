//! What the server says of the tournament, and the seats that follow from it.

use super::client::Online;
use super::error::Error;
use super::game::{Held, Phase};
use super::pass::{Pass, PassKind};
use super::seats::Seat;
use super::tournament_view::TournamentView;
use super::types::{Effect, Event, TournamentNews};
use crate::matchplay::Ending;
use crate::protocol::{
    GameResult, Order, Refusal, Request, Role, RoomRequest, TournamentGame, TournamentReply,
    TournamentRequest, TournamentSnapshot,
};

impl Online {
    fn tell(&mut self, news: TournamentNews) {
        self.emit(Event::Tournament(news));
    }

    pub(super) fn hear_of_tournament(&mut self, reply: TournamentReply, now: u64) {
        let Some(followed) = &mut self.followed else { return };
        match (reply, &mut followed.view) {
            (TournamentReply::State(snapshot), _) if snapshot.tag == followed.secret.tag() => {
                self.adopt_tournament(snapshot, now);
            }
            (TournamentReply::Details(details), _) => followed.details = details,
            (TournamentReply::Boards(boards), Some(view)) => {
                view.boards = boards;
                self.tell(TournamentNews::Changed);
            }
            (TournamentReply::Records(records), Some(view)) => {
                view.records = records;
                self.tell(TournamentNews::Records);
            }
            (TournamentReply::Done(number), _) => {
                followed.orders.retain(|it| it.0 != number);
                self.tell(TournamentNews::Changed);
            }
            _ => {}
        }
    }

    fn adopt_tournament(&mut self, snapshot: TournamentSnapshot, now: u64) {
        let Some(followed) = &mut self.followed else { return };
        let (server, secret) = (followed.server.clone(), followed.secret);
        let stored = self.seats.passes.iter().position(|pass| pass.secret == secret);
        let old_kind = stored.map(|index| self.seats.passes[index].kind);
        if old_kind == Some(PassKind::Organiser) && snapshot.role != Role::Organiser {
            return self.lose_tournament(Some(Error::BadLink));
        }
        let mut before = followed.view.take();
        let boards = before.as_mut().map(|it| std::mem::take(&mut it.boards)).unwrap_or_default();
        let view = TournamentView::new(snapshot, followed.details.clone(), boards, now);
        let (is_first, order) = (before.is_none(), followed.orders.front().map(|it| &it.1));
        let news = before.and_then(|before| news_between(&before, &view, order));
        let (code, role, tournament) = (view.code, view.role, &view.tournament);
        let kind = match role {
            Role::Organiser => PassKind::Organiser,
            _ if view.may_be_called(now) => PassKind::Playing,
            Role::Visitor if old_kind == Some(PassKind::New) => PassKind::New,
            _ => PassKind::Idle,
        };
        let has_no_choice = !tournament.settings.allows_typed_names
            && tournament.is_door_open
            && tournament.entrant_ids().next().is_none();
        // It is stored on a line, and a server may have sent anything.
        let title = tournament.settings.title.as_str().replace(char::is_control, " ");
        let pass = Pass { server, secret, code, kind, title };
        (followed.request, followed.view) = (TournamentRequest::Attend(secret, code), Some(view));
        match stored {
            Some(index) => self.seats.passes[index] = pass,
            None => self.keep_pass(pass),
        }
        if let Some(open) = self.open_socket() {
            open.tournament_due = None;
        }
        // With no name to pick or type, the link alone is enough. Every tab gives this order the
        // same number, so two of them enter once.
        if let (Some(name), Some(followed)) = (self.generated_name(), &mut self.followed)
            && (kind, is_first, has_no_choice) == (PassKind::New, true, true)
        {
            followed.orders.push_back((secret.tag(), Order::Enter(name, None)));
        }
        self.follow_own_games();
        self.tell(news.unwrap_or(TournamentNews::Changed));
    }

    /// A game's room keeps the result that it ended with, and the organiser may have given another.
    pub(super) fn correct_result(&self, held: &mut Held) {
        let result = || self.tournament()?.tournament.game_in(held.game.as_ref()?.code)?.result;
        if let (Phase::Over { outcome: own, .. }, Some(GameResult { outcome, .. })) =
            (held.phase, result())
            && own != outcome
        {
            held.phase = Phase::Over { outcome, ending: Some(Ending::Ruled(outcome)) };
        }
    }

    /// Keeps a seat for each game that this device has going, and for the one on the screen.
    fn follow_own_games(&mut self) {
        let Some(followed) = &mut self.followed else { return };
        let games = followed.view.iter().flat_map(TournamentView::own_games);
        let rooms: Vec<_> = games.filter_map(|game| game.live_room()).collect();
        self.seats.all.retain(|seat| {
            !seat.is_of_tournament
                || Some(seat.id) == self.open
                || seat.code().is_some_and(|it| rooms.contains(&it))
        });
        followed.announced.retain(|&id| self.seats.get(id).is_some());
        for code in rooms {
            let seat = Seat::new(followed.server.clone(), Request::Room(code, RoomRequest::Follow));
            if self.seats.get(seat.id).is_none() {
                self.seats.all.push(Seat { is_of_tournament: true, ..seat });
            }
        }
    }

    /// Tells once of each of the tournament's games that can be played now.
    pub(super) fn announce_games(&mut self) {
        let Some(followed) = &mut self.followed else { return };
        for held in self.view.held.iter().filter(|held| held.phase == Phase::Playing) {
            let is_ready = held.game.as_ref().is_some_and(|game| !game.is_paused)
                && self.seats.get(held.id).is_some_and(|seat| seat.is_of_tournament);
            // The end of a pause calls the player back, wherever they have gone meanwhile.
            followed.announced.retain(|&id| is_ready || id != held.id);
            if is_ready && !followed.announced.contains(&held.id) {
                followed.announced.push(held.id);
                let news = Event::Tournament(TournamentNews::GameReady(held.id));
                self.effects.push(Effect::Event(news));
            }
        }
    }

    /// The rest of a class list would be refused too, so it goes with the part that was.
    pub(super) fn order_refused(&mut self, number: u32, refusal: Refusal) {
        let Some(orders) = self.followed.as_mut().map(|it| &mut it.orders) else { return };
        if orders.front().is_none_or(|order| order.0 != number) {
            return;
        }
        if let Some((_, Order::Add(_))) = orders.pop_front() {
            orders.retain(|(_, order)| !matches!(order, Order::Add(_)));
        }
        self.tell(TournamentNews::Refused(refusal));
    }

    pub(super) fn tournament_refused(&mut self, tag: u32, refusal: Refusal, now: u64) {
        let Some(followed) = self.followed.as_ref().filter(|it| it.secret.tag() == tag) else {
            return;
        };
        let is_new = matches!(followed.request, TournamentRequest::Host(..));
        let is_deleted_here = followed.orders.iter().any(|(_, order)| *order == Order::Delete);
        match refusal {
            Refusal::Expired if is_deleted_here => self.lose_tournament(None),
            Refusal::Expired => self.lose_tournament(Some(Error::TournamentGone)),
            Refusal::Unknown => self.lose_tournament(Some(Error::NoTournament)),
            // A school has asked too much at once, and the next socket asks again.
            Refusal::TooManyRequests if !is_new => self.closed(now),
            // The pass is still good, and must not be tried again at once.
            _ => {
                for pass in self.seats.passes.iter_mut().filter(|pass| pass.id() == tag) {
                    if pass.kind == PassKind::Playing {
                        pass.kind = PassKind::Idle;
                    }
                }
                self.stop_following();
                self.tell(TournamentNews::Lost(Some(Error::Refused(refusal))));
            }
        }
    }

    /// Gives up this device's hold on the tournament, which goes on.
    pub(super) fn forget_tournament(&mut self) {
        let id = self.open_pass();
        self.seats.passes.retain(|pass| Some(pass.id()) != id);
        self.stop_following();
    }

    fn lose_tournament(&mut self, error: Option<Error>) {
        let was_shown = self.followed.as_ref().is_some_and(|it| it.is_shown);
        self.forget_tournament();
        if was_shown {
            self.tell(TournamentNews::Lost(error));
        }
    }
}

/// What a pupil must be told of a change, unless it is what their own `order` asked for.
fn news_between(
    before: &TournamentView,
    now: &TournamentView,
    order: Option<&Order>,
) -> Option<TournamentNews> {
    let is_own_doing = matches!(order, Some(Order::UndoEntry(_) | Order::Decline(_)));
    let (own, earlier_turns) = (now.own(), before.turns_off_screen());
    let is_corrected = |game: &&TournamentGame| {
        let outcome = |game: &TournamentGame| Some(game.result?.outcome);
        own.iter().any(|&id| game.side_of(id).is_some())
            && before
                .tournament
                .game(game.id)
                .and_then(outcome)
                .is_some_and(|old| Some(old) != outcome(game))
    };
    if now.role == Role::Organiser || is_own_doing {
        None
    } else if own.len() < before.own().len() {
        Some(TournamentNews::TakenOff)
    } else if now.pupils_here() < before.pupils_here() {
        Some(TournamentNews::Declined)
    } else if now.turns_off_screen().iter().any(|turn| !earlier_turns.contains(turn)) {
        Some(TournamentNews::TurnOffScreen)
    } else {
        now.tournament.games.iter().find(is_corrected).map(|it| TournamentNews::Corrected(it.id))
    }
}
