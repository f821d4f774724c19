//! What a seat makes of the news that its room is no longer on the server.

use super::error::Error;
use super::game::News;
use super::seats::Seat;
use crate::matchplay::Pairing;
use crate::protocol::{Presence, Refusal, SeatRequest, Viewer};
use mancala_core::rules::Side;

pub fn is_gone(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::Expired | Refusal::Unknown)
}

impl Seat {
    /// Whether the seat must outlast its room. The player can be told at once of one that is open.
    pub fn is_worth_telling_of(&self, is_open: bool) -> bool {
        let is_own = self.snapshot.as_ref().is_some_and(|it| matches!(it.viewer, Viewer::Seat(_)));
        let is_lost_unseen = !is_open && !self.is_over();
        is_own && !self.is_left() && (self.news.is_some() || is_lost_unseen)
    }

    pub fn become_gone(&mut self) {
        (self.is_gone, self.pending) = (true, Vec::new());
        self.news.get_or_insert(News::Gone);
    }
}

/// The server says only that a room is gone. The seat knows what was in it.
pub fn reason_for_losing(seat: &Seat, refusal: Refusal) -> Error {
    match (&seat.snapshot, seat.asks()) {
        _ if !is_gone(refusal) => Error::Refused(refusal),
        _ if seat.is_watching() => Error::NothingToWatch,
        (Some(room), _) if room.opponent() == Presence::Awaited => match room.terms.pairing {
            Pairing::Challenge => Error::NotAccepted,
            _ => Error::OwnInviteExpired,
        },
        // The host may withdraw an invite until the first move.
        (Some(room), _)
            if !room.terms.is_quick()
                && room.viewer != Viewer::Seat(Side::South)
                && (room.game.number, room.game.record.moves().len(), room.game.ending)
                    == (1, 0, None) =>
        {
            Error::Refused(Refusal::Expired)
        }
        (Some(_), _) => Error::GameExpired,
        (None, Some(SeatRequest::Create(_))) => Error::OwnInviteExpired,
        (None, Some(SeatRequest::Quick(_) | SeatRequest::Resume(_)))
            if refusal == Refusal::Expired =>
        {
            Error::GameExpired
        }
        (None, _) => Error::Refused(refusal),
    }
}
