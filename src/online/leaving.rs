//! The ways out of a seat: hiding it, closing it, giving it up and losing it.

use super::client::{Fallback, Online};
use super::socket::{ServerSocket, send};
use super::types::{Error, Event, Finished, Phase};
use crate::protocol::{Forfeit, Request, SeatRequest, Secret};
use crate::rules::Outcome;

impl Online {
    pub(super) fn hide(&mut self) {
        self.is_hidden = self.open.is_some();
    }

    /// A hidden seat stays open only while the server has something to tell it, or to confirm.
    pub(super) fn close_if_hidden_and_idle(&mut self) {
        let is_hidden = self.is_hidden;
        let Some(seat) = self.seat_mut().filter(|_| is_hidden) else { return };
        let is_live = seat.predict().is_some_and(|game| game.outcome().is_none());
        let awaits_news = !seat.pending.is_empty() || seat.awaits_hosts_first_move();
        if !awaits_news || (is_live && seat.is_quick()) {
            self.close();
        }
    }

    pub(super) fn cancel(&mut self) {
        let Some(secret) = self.open else { return };
        match self.phase() {
            Some(Phase::Waiting(_)) => self.give_up(secret),
            Some(Phase::Entering | Phase::Queueing { .. }) => self.put_away(secret),
            _ => return,
        }
        self.lose_seat(None);
    }

    fn close(&mut self) {
        if let Some(secret) = self.open {
            self.put_away(secret);
        }
        self.drop_fallback();
        (self.open, self.is_hidden, self.error) = (None, false, None);
    }

    /// Makes way for the seat with this secret, which may be the fallback.
    pub(super) fn close_all_but(&mut self, secret: Secret) {
        self.fallback.take_if(|fallback| fallback.secret == secret);
        self.close();
    }

    /// Makes way for a seat that the server may refuse, and keeps the open one to fall back on.
    pub(super) fn set_aside(&mut self) {
        let Some(seat) = self.seat() else { return };
        let secret = seat.secret;
        if seat.snapshot.is_some() {
            self.send_unconfirmed(secret);
            self.fallback = Some(Fallback { secret, is_hidden: self.is_hidden });
        } else {
            self.put_away(secret);
        }
    }

    pub(super) fn drop_fallback(&mut self) {
        if let Some(fallback) = self.fallback.take() {
            self.put_away(fallback.secret);
        }
    }

    /// The open seat is no more. The one that was set aside for it, if any, is open again.
    pub(super) fn lose_seat(&mut self, error: Option<Error>) {
        let is_held = |fallback: &Fallback| {
            self.seats.get(fallback.secret).is_some_and(|seat| seat.request != SeatRequest::Leave)
        };
        let fallback = self.fallback.take().filter(is_held);
        self.open = fallback.map(|fallback| fallback.secret);
        self.is_hidden = fallback.is_some_and(|fallback| fallback.is_hidden);
        self.error = error;
        self.emit(Event::SeatLost(error));
    }

    /// Keeps a seat for later or, if nobody could come back to it, gives it up.
    fn put_away(&mut self, secret: Secret) {
        let has_resigned = self.resign_quick_match(secret);
        let Some(seat) = self.seats.get(secret) else { return };
        // A join is kept even before its answer, since it may have taken the seat.
        if has_resigned || seat.code().is_none() || (seat.is_quick() && seat.is_over()) {
            self.give_up(secret);
        } else {
            self.send_unconfirmed(secret);
        }
    }

    /// A stranger would wait in vain for a player who has gone, so leaving a quick match loses it.
    /// Tells of that result, and gives true, if the seat is in one.
    fn resign_quick_match(&mut self, secret: Secret) -> bool {
        let Some(seat) = self.seats.get_mut(secret).filter(|it| it.is_quick() && !it.is_over())
        else {
            return false;
        };
        let (Some(game), Some(room)) = (seat.predict(), &seat.snapshot) else { return false };
        // A game whose last move is on its way has been played out, and its result stands.
        if game.record.position().outcome().is_some() {
            return false;
        }
        let (id, side, record) = (seat.game_id(&game), room.side, game.record);
        let (outcome, forfeit) = (Outcome::Won(side.other()), Some(Forfeit::Resigned));
        self.emit(Event::Finished(Finished { id, side, record, outcome, forfeit }));
        true
    }

    /// The seat stays stored, as a request to leave, until its server confirms.
    fn give_up(&mut self, secret: Secret) {
        if let Some(seat) = self.seats.get_mut(secret) {
            (seat.request, seat.snapshot, seat.pending) = (SeatRequest::Leave, None, Vec::new());
        }
        self.send_unconfirmed(secret);
    }

    /// A last try at whatever the server has not confirmed for a seat that is being closed.
    fn send_unconfirmed(&mut self, secret: Secret) {
        let Some(seat) = self.seats.get(secret) else { return };
        let socket = self.socket.as_mut().filter(|socket| socket.server == seat.server);
        // An action names no room, so it may go only over the socket that serves its seat.
        let serves_seat = socket.as_ref().is_some_and(|socket| socket.seat == Some(secret));
        if socket.and_then(ServerSocket::open_mut).is_some() {
            let actions = seat.pending.iter().filter(|_| serves_seat).copied().map(Request::Act);
            let leave = (seat.request == SeatRequest::Leave).then(|| seat.message());
            actions.chain(leave).for_each(|request| send(request, &mut self.effects));
        }
    }
}
