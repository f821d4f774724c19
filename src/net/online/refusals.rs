//! What each of the server's refusals does.

use super::address::Address;
use super::client::Online;
use super::error::Error;
use super::gone::{is_gone, reason_for_losing};
use super::seats::Seat;
use super::socket::SocketState;
use super::types::{Event, Notice, TournamentNews};
use crate::matchplay::ActionKind;
use crate::protocol::{Refusal, Request, RoomRequest, Subject, Viewer};

/// Whether the client tries again by itself.
pub fn is_temporary(refusal: Refusal) -> bool {
    use Refusal::{Malformed, TooFast, TooLong, TooManyConnections, TooManyRequests, Unavailable};
    matches!(
        refusal,
        Malformed
            | TooLong
            | TooFast
            | TooManyConnections
            | TooManyRequests
            | Unavailable
            | Refusal::DiskFull
    )
}

impl Online {
    pub(super) fn closed(&mut self, now: u64) {
        if let Some(socket) = &mut self.socket
            && !matches!(socket.state, SocketState::Closed { .. })
        {
            socket.fail(now, &mut self.effects);
        }
    }

    /// The seat on this server that a reply is about.
    pub(super) fn seat_named(&self, server: &Address, subject: Subject) -> Option<u32> {
        let is_named = |seat: &&Seat| match subject {
            Subject::Room(code) => seat.code() == Some(code),
            _ => seat.request.subject() == subject,
        };
        let named = self.seats.all.iter().filter(|seat| seat.server == *server).filter(is_named);
        named.min_by_key(|seat| seat.is_leaving()).map(|seat| seat.id)
    }

    pub(super) fn refused(
        &mut self,
        server: &Address,
        refusal: Refusal,
        subject: Subject,
        now: u64,
    ) {
        let is_for_a_list = (refusal, subject) == (Refusal::TooManyRequests, Subject::Nothing);
        match (refusal, subject) {
            (_, Subject::Order(number)) => self.order_refused(number, refusal),
            (_, Subject::Tournament(tag)) => self.tournament_refused(tag, refusal, now),
            // A snapshot follows, which settles what is pending.
            (Refusal::Rejected, _) => {}
            (Refusal::Version, _) => self.error = Some(Error::Refused(refusal)),
            (Refusal::NoProfile, Subject::Profile(tag)) => self.lose_profile(server, tag),
            // The request has outrun the signing in.
            (Refusal::NoProfile, _) if self.seats.profile(server).is_some() => self.closed(now),
            (_, Subject::Seat(_) | Subject::Room(_)) if !is_temporary(refusal) => {
                if let Some(id) = self.seat_named(server, subject) {
                    self.refused_seat(id, refusal);
                }
            }
            _ if is_temporary(refusal) && !is_for_a_list => {
                self.closed(now);
                // With no seat open, the connection's status says enough.
                self.error = self.open.map(|_| Error::Refused(refusal)).or(self.error);
            }
            _ => self.notice(Notice::Failed(Error::Refused(refusal))),
        }
    }

    /// A later version has made this room. Its seat is kept, to be played after an update.
    pub(super) fn hear_of_unknown_rules(&mut self, server: &Address, message: &str) {
        let code = message.split(' ').nth(1).and_then(|word| word.parse().ok());
        let id = code.and_then(|code| self.seat_named(server, Subject::Room(code)));
        if let Some(open) = self.open_socket() {
            open.seats.iter_mut().filter(|it| Some(it.id) == id).for_each(|it| it.due = None);
        }
        if id.is_some() && id == self.open {
            self.fall_back(Some(Error::UnknownRules));
        } else if !std::mem::replace(&mut self.has_asked_to_update, true) {
            self.notice(Notice::Failed(Error::UnknownRules));
        }
    }

    fn refused_seat(&mut self, id: u32, refusal: Refusal) {
        let is_open = self.open == Some(id);
        let Some(seat) = self.seats.get_mut(id) else { return };
        let rematch = seat.pending.iter().position(|it| it.kind == ActionKind::Rematch);
        if let (Refusal::TooManyGames | Refusal::Unreachable, Some(index)) = (refusal, rematch) {
            seat.pending.truncate(index);
            return self.notice(Notice::Failed(Error::Refused(refusal)));
        }
        match (refusal, seat.code()) {
            (Refusal::IsTournament, Some(code)) => {
                let server = seat.server.clone();
                self.lose_seat(id, None);
                self.emit(Event::Tournament(TournamentNews::Found(
                    self.link_to_tournament(&server, code),
                )));
            }
            // The tournament's own screen says what has become of the game.
            _ if seat.is_of_tournament => self.lose_seat(id, None),
            (Refusal::Full, Some(code)) if is_open => {
                let server = seat.server.clone();
                self.full_game = Some(self.link(&server, &format!("watch={code}")));
                self.lose_seat(id, Some(Error::Refused(refusal)));
            }
            (Refusal::HeldByProfile, Some(code)) => {
                seat.request = Request::Room(code, RoomRequest::Follow)
            }
            _ if is_gone(refusal) && seat.is_worth_telling_of(is_open) => seat.become_gone(),
            _ => {
                // A challenge that is withdrawn before it has been looked at is no news.
                let is_invited =
                    seat.snapshot.as_ref().is_some_and(|it| it.viewer == Viewer::Invited);
                let error = Some(reason_for_losing(seat, refusal));
                self.lose_seat(id, error.filter(|_| !is_invited || is_open));
            }
        }
    }
}
