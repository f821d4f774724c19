//! What the socket's events do.

use super::line::{Line, PATIENCE, Socket, Talk};
use super::seats::Seat;
use super::{Effect, Error, Finished, Online, game_id};
use crate::protocol::{Refusal, Reply, Request, Snapshot, Want};

/// After a change of network the old socket is probably dead, so it gets little time.
const NUDGE_PATIENCE: u64 = 3_000;

impl Online {
    pub(super) fn opened(&mut self, now: u64) {
        let Some(line @ Line { socket: Socket::Opening { .. }, .. }) = &mut self.line else {
            return;
        };
        line.socket = Socket::Open(Talk { heard_at: now, ..Talk::default() });
        line.ask(Request::Hello, now + PATIENCE, &mut self.effects);
        // Oldest first, so that a queue is left before it is entered again.
        for seat in self.seats.all.iter().rev() {
            let is_wanted = seat.want == Want::Leave || Some(seat.secret) == line.seat;
            if is_wanted && seat.server == line.server {
                line.ask(seat.request(), now + PATIENCE, &mut self.effects);
            }
        }
    }

    pub(super) fn closed(&mut self, now: u64) {
        if let Some(line) = &mut self.line
            && !matches!(line.socket, Socket::Closed { .. })
        {
            line.fail(now, &mut self.effects);
        }
    }

    pub(super) fn nudge(&mut self, now: u64) {
        let request = self.seat().map_or(Request::Hello, Seat::request);
        let Some(line) = &mut self.line else { return };
        match line.socket {
            Socket::Open(_) => line.ask(request, now + NUDGE_PATIENCE, &mut self.effects),
            // An attempt that has only just begun was made on the new network.
            Socket::Opening { until } if until + NUDGE_PATIENCE > now + PATIENCE => {}
            _ => line.close(&mut self.effects),
        }
    }

    pub(super) fn ask(&mut self, request: Request, now: u64) {
        if let Some(line) = &mut self.line {
            line.ask(request, now + PATIENCE, &mut self.effects);
        }
    }

    pub(super) fn received(&mut self, text: &str, now: u64) {
        let Some(line) = &mut self.line else { return };
        let Some(talk) = line.talk() else { return };
        talk.heard_at = now;
        match text.parse() {
            Ok(Reply::Ping) => {
                self.effects.push(Effect::Send(Request::Pong(talk.version).to_string()));
            }
            Ok(Reply::Welcome) if self.open.is_some() => {}
            Ok(Reply::Welcome) => line.answered(),
            Ok(Reply::Queued) => self.answered(),
            Ok(Reply::Room(room)) if room.version < talk.version => {}
            Ok(Reply::Room(room)) => {
                talk.version = room.version;
                talk.claim_at = room.claim_in.map(|wait| now.saturating_add(wait));
                self.answered();
                self.adopt(room);
            }
            Ok(Reply::Left(tag)) => {
                self.seats.all.retain(|seat| seat.want != Want::Leave || seat.secret.tag() != tag);
            }
            Ok(Reply::Refused(refusal)) => self.refused(refusal, now),
            Err(_) => self.closed(now),
        }
    }

    fn answered(&mut self) {
        if let Some(line) = &mut self.line {
            line.answered();
        }
        self.error.take_if(|error| matches!(error, Error::Refused(_)));
    }

    fn adopt(&mut self, room: Snapshot) {
        let Some(seat) = self.seat_mut() else { return };
        let (id, Snapshot { side, play, .. }) = (game_id(seat.secret, &room.play), room.clone());
        (seat.want, seat.snapshot) = (Want::Resume(room.code), Some(room));
        if let Some(outcome) = play.outcome()
            && self.last_finished.replace(id) != Some(id)
        {
            let (record, forfeit) = (play.record, play.forfeit.map(|(_, how)| how));
            self.effects.push(Effect::Finished(Finished { id, side, record, outcome, forfeit }));
        }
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
                if let Some(secret) = self.open.take() {
                    self.seats.remove(secret);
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
