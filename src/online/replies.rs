//! What the socket's events do.

use super::client::Online;
use super::seats::Seat;
use super::socket::{OpenSocket, ServerSocket, SocketState, TIMEOUT, send};
use super::types::{Error, Event, Finished};
use crate::protocol::{Presence, Refusal, Reply, Request, SeatRequest, Snapshot, v1};

/// After a change of network the old socket is probably dead, so it gets little time.
const NUDGE_TIMEOUT: u64 = 3_000;

impl Online {
    pub(super) fn opened(&mut self, now: u64) {
        let Some(socket @ ServerSocket { state: SocketState::Opening { .. }, .. }) =
            &mut self.socket
        else {
            return;
        };
        socket.state = SocketState::Open(OpenSocket { heard_at: now, ..OpenSocket::default() });
        socket.ask(Request::Hello, now + TIMEOUT, &mut self.effects);
        // Oldest first, so that a queue is left before it is entered again.
        for seat in self.seats.all.iter().rev() {
            let is_wanted = seat.request == SeatRequest::Leave || Some(seat.secret) == socket.seat;
            if is_wanted && seat.server == socket.server {
                socket.ask(seat.message(), now + TIMEOUT, &mut self.effects);
            }
        }
    }

    pub(super) fn closed(&mut self, now: u64) {
        if let Some(socket) = &mut self.socket
            && !matches!(socket.state, SocketState::Closed { .. })
        {
            socket.fail(now, &mut self.effects);
        }
    }

    pub(super) fn nudge(&mut self, now: u64) {
        let request = self.seat().map_or(Request::Hello, Seat::message);
        let Some(socket) = &mut self.socket else { return };
        match socket.state {
            SocketState::Open(_) => socket.ask(request, now + NUDGE_TIMEOUT, &mut self.effects),
            // An attempt that has only just begun was made on the new network.
            SocketState::Opening { until } if until + NUDGE_TIMEOUT > now + TIMEOUT => {}
            _ => socket.close(&mut self.effects),
        }
    }

    pub(super) fn ask(&mut self, request: Request, now: u64) {
        if let Some(socket) = &mut self.socket {
            socket.ask(request, now + TIMEOUT, &mut self.effects);
        }
    }

    pub(super) fn received(&mut self, text: &str, now: u64) {
        let Some(socket) = &mut self.socket else { return };
        let Some(open) = socket.open_mut() else { return };
        open.heard_at = now;
        match v1::decode_reply(text) {
            Ok(Reply::Ping) => send(Request::Pong(open.version), &mut self.effects),
            Ok(Reply::Welcome) if self.open.is_some() => {}
            Ok(Reply::Welcome) => socket.answered(),
            Ok(Reply::Queued) => self.answered(),
            Ok(Reply::Room(room)) if room.version < open.version => {}
            Ok(Reply::Room(room)) => {
                open.version = room.version;
                open.claim_at = room.claim_in.map(|wait| now.saturating_add(wait));
                self.answered();
                self.adopt(room);
            }
            Ok(Reply::Left(tag)) => {
                self.seats
                    .all
                    .retain(|seat| seat.request != SeatRequest::Leave || seat.secret.tag() != tag);
            }
            Ok(Reply::Refused(refusal)) => self.refused(refusal, now),
            Err(_) => self.closed(now),
        }
    }

    fn answered(&mut self) {
        if let Some(socket) = &mut self.socket {
            socket.answered();
        }
        self.error.take_if(|error| matches!(error, Error::Refused(_)));
    }

    fn adopt(&mut self, room: Snapshot) {
        let Some(seat) = self.seat_mut() else { return };
        let (id, Snapshot { side, game, .. }) = (seat.game_id(&room.game), room.clone());
        (seat.request, seat.snapshot) = (SeatRequest::Resume(room.code), Some(room));
        if let Some(outcome) = game.outcome()
            && self.last_finished.replace(id) != Some(id)
        {
            let (record, forfeit) = (game.record, game.forfeit.map(|(_, how)| how));
            self.emit(Event::Finished(Finished { id, side, record, outcome, forfeit }));
        }
        self.drop_fallback();
    }

    fn refused(&mut self, refusal: Refusal, now: u64) {
        match refusal {
            // A snapshot follows, which settles what is pending.
            Refusal::Rejected => return,
            Refusal::Rules
            | Refusal::Unknown
            | Refusal::Expired
            | Refusal::Full
            | Refusal::TooManyGuesses
            | Refusal::TooManyRooms
            | Refusal::ServerFull => {
                if let Some(seat) = self.seat() {
                    let (secret, error) = (seat.secret, reason_for_losing(seat, refusal));
                    self.seats.remove(secret);
                    return self.lose_seat(Some(error));
                }
            }
            Refusal::Version => {}
            Refusal::Malformed
            | Refusal::TooLong
            | Refusal::TooFast
            | Refusal::TooManyConnections
            | Refusal::Unavailable => {
                self.closed(now);
                // With no seat open, the connection's status says enough.
                if self.open.is_none() {
                    return;
                }
            }
        }
        self.error = Some(Error::Refused(refusal));
    }
}

/// The server says only that a room is gone. The seat knows what was in it.
fn reason_for_losing(seat: &Seat, refusal: Refusal) -> Error {
    let is_guest_of_unplayed = seat.unplayed_invite().is_some() && !seat.awaits_hosts_first_move();
    match (refusal, &seat.snapshot, seat.request) {
        // The host may withdraw an invite until the first move.
        (Refusal::Expired, ..) if is_guest_of_unplayed => Error::Refused(refusal),
        (Refusal::Expired | Refusal::Unknown, Some(room), _) => match room.opponent {
            Presence::Awaited => Error::OwnInviteExpired,
            _ => Error::GameExpired,
        },
        (Refusal::Expired, None, SeatRequest::Create(_)) => Error::OwnInviteExpired,
        (Refusal::Expired, None, SeatRequest::Quick | SeatRequest::Resume(_)) => Error::GameExpired,
        _ => Error::Refused(refusal),
    }
}
