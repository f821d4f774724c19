//! What the socket's events do.

use super::address::Address;
use super::client::Online;
use super::error::Error;
use super::refusals::is_temporary;
use super::seats::Seat;
use super::socket::{AskedSeat, OpenSocket, ServerSocket, SocketState, TIMEOUT, send};
use super::types::Event;
use crate::protocol::{
    Presence, QueueStatus, Refusal, Reply, Request, RoomRequest, SeatRequest, Snapshot, Subject,
    Viewer, v2,
};

/// After a change of network the old socket is probably dead, so it gets little time.
const NUDGE_TIMEOUT: u64 = 3_000;
const MAX_SILENT_PINGS: u8 = 4;

impl Online {
    pub(super) fn opened(&mut self, now: u64) {
        if let Some(socket @ ServerSocket { state: SocketState::Opening { .. }, .. }) =
            &mut self.socket
        {
            let open = OpenSocket {
                heard_at: now,
                welcome_due: Some(now + TIMEOUT),
                ..Default::default()
            };
            socket.state = SocketState::Open(Box::new(open));
            send(Request::Hello, &mut self.effects);
        }
    }

    pub(super) fn nudge(&mut self, now: u64) {
        let Some(socket) = &mut self.socket else { return };
        match &mut socket.state {
            SocketState::Open(open) => {
                let by = now + NUDGE_TIMEOUT;
                open.welcome_due = Some(open.welcome_due.map_or(by, |earlier| earlier.min(by)));
                send(Request::Hello, &mut self.effects);
            }
            // An attempt that has only just begun was made on the new network.
            SocketState::Opening { until } if *until + NUDGE_TIMEOUT > now + TIMEOUT => {}
            _ => socket.close(&mut self.effects),
        }
    }

    pub(super) fn received(&mut self, text: &str, now: u64) {
        let Some(socket) = &mut self.socket else { return };
        let server = socket.server.clone();
        let Some(open) = socket.open_mut() else { return };
        open.heard_at = now;
        if v2::is_about_notices(text) {
            // Notices are of the game's own server, and no other may change the subscription.
            if self.home == Some(server) {
                self.emit(Event::AboutNotices(text.to_owned()));
            }
            return;
        }
        let decoded = match self.tournament_code {
            Some(code) => (code.decode)(text),
            None => v2::decode_common_reply(text),
        };
        let reply = match decoded {
            Ok(reply) => reply,
            Err(Refusal::Rules) => return self.hear_of_unknown_rules(&server, text),
            // A later server may say more than this version understands.
            Err(_) => return,
        };
        match reply {
            Reply::Ping => {
                self.pong();
                self.ask_whether_paired();
            }
            Reply::Welcome => open.welcome_due = None,
            Reply::Queued(status) => self.queued(&server, status),
            Reply::Room(room) => self.adopt(&server, *room, now),
            Reply::Left(Subject::Profile(tag)) => self.lose_profile(&server, tag),
            Reply::Left(subject) => {
                self.seats
                    .all
                    .retain(|seat| !seat.is_leaving() || seat.request.subject() != subject);
            }
            Reply::Refused(refusal, subject) => {
                return self.refused(&server, refusal, subject, now);
            }
            Reply::Profile(card) => {
                open.profile_due = None;
                let asked = open.profile;
                if asked == self.profile_for(&server).map(|profile| profile.message()) {
                    self.adopt_profile(&server, card);
                    self.emit(Event::Updated);
                }
            }
            Reply::Reaction(code, reaction) => {
                if self.game().is_some_and(|game| game.code == code) {
                    self.emit(Event::Reacted(reaction));
                }
            }
            Reply::Tournament(reply) => {
                if let Some(code) = self.tournament_code {
                    (code.hear)(self, *reply, now);
                }
            }
            Reply::Results(mark, page) => self.take_results(&server, mark, page),
            list => self.adopt_list(list),
        }
        if self.socket.as_mut().is_some_and(ServerSocket::settle) {
            self.error.take_if(|error| matches!(error, Error::Refused(it) if is_temporary(*it)));
        }
    }

    fn adopt_list(&mut self, list: Reply) {
        let directory = &mut self.directory;
        match list {
            Reply::Lobby(lobby) if directory.lobby != Some(lobby) => directory.lobby = Some(lobby),
            Reply::Overview(overview) if directory.overview != overview => {
                directory.overview = overview
            }
            Reply::Leaders(game, players) => directory.leaders = Some((game, players)),
            Reply::Games(before, games) if before == directory.games_before => {
                directory.games = Some(games)
            }
            Reply::Opponents(opponents) => directory.opponents = Some(opponents),
            _ => return,
        }
        self.emit(Event::Updated);
    }

    /// Names a room and its version, so that the server can make up for a snapshot that was lost:
    /// the open one every other time, and the others in turn.
    fn pong(&mut self) {
        let Some(open) = self.socket.as_mut().and_then(ServerSocket::open_mut) else { return };
        let followed = |asked: &AskedSeat| {
            let seat =
                self.seats.get(asked.id).filter(|it| !it.is_leaving() && !it.is_preview())?;
            (asked.version > 0 && asked.due.is_none()).then_some((
                asked.id,
                seat.code()?,
                asked.version,
            ))
        };
        let rooms: Vec<_> = open.seats.iter().filter_map(followed).collect();
        open.pongs += 1;
        let shown = rooms.iter().find(|room| Some(room.0) == self.open && open.pongs % 2 == 1);
        let room = shown.or(rooms.get(open.pongs / 2 % rooms.len().max(1)));
        send(Request::Pong(room.map(|it| it.1), room.map_or(0, |it| it.2)), &mut self.effects);
    }

    /// A place in a queue is reported after nearly every pong. When that stops, it has become a
    /// game whose snapshot was lost, which no pong can name. So the place is asked for again.
    fn ask_whether_paired(&mut self) {
        let Some(waiting) = &mut self.waiting else { return };
        waiting.silent_pings = (waiting.silent_pings + 1) % MAX_SILENT_PINGS;
        let (id, is_overdue) = (waiting.id, waiting.silent_pings == 0);
        if let Some(open) = self.open_socket().filter(|_| is_overdue) {
            open.seats.retain(|asked| asked.id != id || asked.due.is_some());
        }
    }

    fn queued(&mut self, server: &Address, status: QueueStatus) {
        let Some(id) = self.seat_named(server, Subject::Seat(status.tag)) else { return };
        if let Some(waiting) = self.waiting.as_mut().filter(|waiting| waiting.id == id) {
            (waiting.status, waiting.silent_pings) = (status, 0);
            let asked =
                self.open_socket().and_then(|open| open.seats.iter_mut().find(|it| it.id == id));
            if let Some(asked) = asked {
                asked.due = None;
            }
        }
    }

    /// The seat that a snapshot is of. A room that the profile has got elsewhere becomes a new one,
    /// unless there is nothing left to do in it.
    fn seat_for(&mut self, server: &Address, room: &Snapshot) -> Option<u32> {
        let by_tag = room.tag.and_then(|tag| self.seat_named(server, Subject::Seat(tag)));
        if let Some(id) = by_tag.or_else(|| self.seat_named(server, Subject::Room(room.code))) {
            let seat = self.seats.get(id)?;
            let is_watched = room.viewer == Viewer::Spectator;
            return (seat.is_watching() == is_watched).then_some(id);
        }
        let side = room.viewer.side();
        let is_of_use = !room.game.is_over() || room.game.rematch_offer == Some(side.other());
        let is_the_profiles =
            room.viewer != Viewer::Spectator && room.players[side.index()].is_some();
        let seat = Seat::new(server.clone(), Request::Room(room.code, RoomRequest::Follow));
        let id = seat.id;
        (room.tag.is_none() && is_the_profiles && is_of_use && self.seats.put_last(seat))
            .then_some(id)
    }

    fn adopt(&mut self, server: &Address, room: Snapshot, now: u64) {
        let Some(id) = self.seat_for(server, &room) else { return };
        if matches!(room.viewer, Viewer::Seat(side) if room.presence[side.index()] == Presence::Left)
        {
            // The player left on another device, so this one is told nothing, but has a game to count.
            self.take_snapshot(id, room, now);
            return self.lose_seat(id, None);
        }
        if !self.stays_in(id, &room) {
            return;
        }
        let (Some(seat), Some(open)) =
            (self.seats.get_mut(id), self.socket.as_mut().and_then(ServerSocket::open_mut))
        else {
            return;
        };
        let is_known = open.seats.iter().any(|asked| asked.id == id);
        let asked = open.entry(id, seat.request);
        if room.version < asked.version {
            return;
        }
        // A secret is answered only by a snapshot with its tag. The profile's own may come first.
        let is_answer = match (seat.secret(), room.viewer) {
            (Some(secret), Viewer::Seat(_)) if room.tag == Some(secret.tag()) => {
                seat.request = Request::Seat(secret, SeatRequest::Resume(room.code));
                true
            }
            (Some(_), _) => {
                room.tag.is_some() && !matches!(seat.asks(), Some(SeatRequest::Accept(_)))
            }
            (None, _) => true,
        };
        asked.version = room.version;
        if is_answer && is_known {
            (asked.request, asked.due) = (seat.request, None);
        }
        self.take_snapshot(id, room, now);
        if self.open == Some(id) {
            self.drop_fallback();
        }
    }
}
