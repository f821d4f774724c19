//! The ways out of a seat: hiding it, giving it up and losing it.

use super::client::Online;
use super::game::Phase;
use super::types::{Error, Event, Notice};
use crate::protocol::{Action, ActionKind, Ending, Exit, Request, RoomRequest, SeatRequest};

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
            Some(Phase::Waiting(_) | Phase::Invited | Phase::Queueing { .. }) => self.give_up(id),
            Some(Phase::Over { .. })
                if self.seat().is_some_and(|it| it.is_over() && it.pending.is_empty()) =>
            {
                self.give_up(id)
            }
            Some(Phase::Entering) => self.put_away(id),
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
        let is_held = |&id: &u32| self.seats.get(id).is_some_and(|seat| !seat.is_leaving());
        (self.open, self.error) = (self.fallback.take().filter(is_held), error);
        self.emit(Event::SeatLost(error));
    }

    /// Forgets a seat. Out of sight, that is news only if it had a game to come or to finish.
    pub(super) fn lose_seat(&mut self, id: u32, error: Option<Error>) {
        let was_in_use =
            self.seats.get(id).is_some_and(|seat| !seat.is_over() && !seat.is_leaving());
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
        if seat.is_watching() || seat.is_preview() || is_unanswered || (is_match && self.resign(id))
        {
            self.give_up(id);
        }
    }

    /// A stranger would wait in vain for a player who has gone, so leaving a quick match gives it
    /// up. Tells of that result, and says whether the seat can go.
    fn resign(&mut self, id: u32) -> bool {
        let Some(seat) = self.seats.get_mut(id).filter(|seat| !seat.is_over()) else { return true };
        let (Some(mut game), Some(room)) = (seat.predict(), &seat.snapshot) else { return true };
        let (side, resign) =
            (room.viewer.side(), Action { game: game.number, kind: ActionKind::Resign });
        game.apply(side, resign, room.terms);
        // A last move or an agreed draw that is on its way must arrive, and its result stands.
        if matches!(game.ending, None | Some(Ending::DrawAgreed)) {
            return false;
        }
        if let Some(finished) = seat.finished(game, side) {
            self.emit(Event::Finished(finished));
        }
        true
    }

    /// The seat stays stored, as a request to leave, until its server confirms.
    pub(super) fn give_up(&mut self, id: u32) {
        let Some(seat) = self.seats.get_mut(id) else { return };
        let request = match seat.request {
            Request::Room(code, RoomRequest::Watch) => {
                self.send_now(Request::Room(code, RoomRequest::Unwatch));
                return self.seats.remove(id);
            }
            _ if seat.is_preview() => return self.seats.remove(id),
            Request::Room(code, _) => Request::Room(code, RoomRequest::Quit(Exit::Abandon)),
            Request::Seat(secret, _) => Request::Seat(secret, SeatRequest::Leave(Exit::Abandon)),
            other => other,
        };
        (seat.request, seat.snapshot, seat.pending) = (request, None, Vec::new());
    }
}
