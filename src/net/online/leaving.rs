//! The ways out of a seat: hiding it, giving it up and losing it.
//!
//! Each request to leave names the state that the player saw. If the room has moved on, the server
//! sends it instead, and the player has the seat again.

use super::client::Online;
use super::error::Error;
use super::game::Phase;
use super::seats::Seat;
use super::types::{Event, Notice};
use crate::protocol::{Exit, Presence, Request, RoomRequest, SeatRequest, Snapshot, Viewer};

impl Online {
    pub(super) fn hide(&mut self) {
        if let Some(id) = self.open.take() {
            self.put_away(id);
        }
        self.drop_fallback();
        self.error = None;
    }

    pub(super) fn cancel(&mut self) {
        let Some(id) = self.open else { return };
        match self.phase() {
            Some(Phase::Waiting(_) | Phase::Invited | Phase::Queueing { .. } | Phase::Gone(_)) => {
                self.give_up(id)
            }
            Some(Phase::Over { .. })
                if self.seat().is_some_and(|it| it.is_over() && it.pending.is_empty()) =>
            {
                self.give_up(id)
            }
            Some(Phase::Entering) if self.seat().is_some_and(Seat::is_returning) => {
                self.put_away(id)
            }
            Some(Phase::Entering) => self.give_up(id),
            _ => return,
        }
        self.fall_back(None);
    }

    /// Makes way for a seat that the server may refuse, and keeps the open one to fall back on.
    pub(super) fn set_aside(&mut self) {
        match self.seat().map(|seat| (seat.id, seat.snapshot.is_some())) {
            Some((id, true)) => self.fallback = Some(id),
            Some((id, false)) => self.put_away(id),
            None => {}
        }
        self.open = None;
    }

    pub(super) fn drop_fallback(&mut self) {
        if let Some(id) = self.fallback.take() {
            self.put_away(id);
        }
    }

    /// The open seat is no more. The one that was set aside for it, if any, is open again.
    pub(super) fn fall_back(&mut self, error: Option<Error>) {
        let is_held = |&id: &u32| self.seats.get(id).is_some_and(|seat| !seat.is_left());
        (self.open, self.error) = (self.fallback.take().filter(is_held), error);
        self.emit(Event::SeatLost(error));
    }

    /// Forgets a seat. Out of sight, that is news only if it had a game to come or to finish.
    pub(super) fn lose_seat(&mut self, id: u32, error: Option<Error>) {
        let was_in_use = self.seats.get(id).is_some_and(|seat| !seat.is_over() && !seat.is_left());
        self.seats.remove(id);
        if self.open == Some(id) {
            self.fall_back(error);
        } else if let Some(error) = error.filter(|_| was_in_use) {
            self.notice(Notice::Failed(error));
        }
    }

    /// Keeps a seat for later or, if nobody could come back to it, gives it up.
    fn put_away(&mut self, id: u32) {
        let Some(seat) = self.seats.get(id) else { return };
        let stands_by = self.waiting.is_some_and(|waiting| waiting.id == id && waiting.stands_by);
        let is_match = seat.is_quick() && seat.queue().is_none();
        // A join is kept even before its answer, since it may have taken the seat.
        let is_unanswered = seat.code().is_none() && !stands_by;
        if seat.is_watching() || seat.is_preview() || is_unanswered {
            self.give_up(id);
        } else if let Some(seat) = self.seats.get_mut(id).filter(|_| is_match) {
            // A stranger would wait in vain for a player who has gone.
            seat.give_up_game();
            seat.is_parting = true;
        }
    }

    /// Gives up each seat that the player has left, once the server has all that they did in it.
    /// If the game has not ended as they asked, the seat stays to tell them.
    pub(super) fn finish_parting(&mut self) {
        let is_ready = |seat: &&mut Seat| seat.is_parting && seat.pending.is_empty();
        while let Some(seat) = self.seats.all.iter_mut().find(is_ready) {
            seat.is_parting = false;
            match (seat.id, seat.is_over(), seat.news) {
                (id, true, None) => self.give_up(id),
                (_, true, Some(_)) => {}
                (_, false, _) => self.notice(Notice::AlreadyBegun),
            }
        }
    }

    /// The seat stays stored, as a request to leave, until its server confirms.
    pub(super) fn give_up(&mut self, id: u32) {
        let Some(seat) = self.seats.get_mut(id) else { return };
        let exit = match &seat.snapshot {
            Some(room) if room.game.is_over() => Exit::Decline(room.game.number.wrapping_add(1)),
            Some(room) if room.viewer == Viewer::Invited => Exit::Decline(1),
            _ => Exit::Withdraw,
        };
        seat.request = match seat.request {
            Request::Room(code, RoomRequest::Watch) => {
                self.send_now(Request::Room(code, RoomRequest::Unwatch));
                return self.seats.remove(id);
            }
            _ if seat.is_preview() || seat.is_gone => return self.seats.remove(id),
            Request::Room(code, _) => Request::Room(code, RoomRequest::Quit(exit)),
            Request::Seat(secret, _) => Request::Seat(secret, SeatRequest::Leave(exit)),
            other => other,
        };
        (seat.pending, seat.news) = (Vec::new(), None);
    }

    /// Says whether the seat is the player's, now that its room is `room`. It is theirs again if it
    /// is too late for the exit that they asked for.
    pub(super) fn stays_in(&mut self, id: u32, room: &Snapshot) -> bool {
        let Some(seat) = self.seats.get_mut(id) else { return false };
        let Some(exit) = seat.exit() else { return true };
        let has_begun = room.viewer != Viewer::Invited && room.opponent() != Presence::Awaited;
        let is_outdated = seat.snapshot.as_ref().is_some_and(|last| room.version < last.version);
        if is_outdated || exit.is_open(has_begun, &room.game) {
            return false;
        }
        seat.request = match seat.secret() {
            Some(secret) if room.tag == Some(secret.tag()) => {
                Request::Seat(secret, SeatRequest::Resume(room.code))
            }
            // Only the answer to a secret shows that it holds the seat.
            Some(_) => return false,
            None => Request::Room(room.code, RoomRequest::Follow),
        };
        self.notice(Notice::AlreadyBegun);
        true
    }
}
