//! The client's one entry point: each input, and the work that follows every input.

use super::client::Online;
use super::seats_format;
use super::socket::{ServerSocket, TIMEOUT, send};
use super::types::{Effect, Error, Input, OnlineGame, Phase};
use super::view::{View, phase_of};
use crate::protocol::{ActionKind, Refusal, Request, SeatRequest};

impl Online {
    #[must_use]
    pub fn update(&mut self, input: Input, now: u64) -> Vec<Effect> {
        match input {
            Input::Watch(watching) => self.watching = watching,
            Input::Create(rules, random) => self.create(rules, random, now),
            Input::Join(text, random) => self.join(text, random, now),
            Input::Quick(random) => self.quick(random, now),
            Input::Resume(id) => self.resume(Some(id), now),
            Input::ResumeLast => self.resume(None, now),
            Input::Cancel => self.cancel(),
            Input::Play(pit) => self.act(|ply| ActionKind::Move { ply, pit }),
            Input::Resign => self.act(|_| ActionKind::Resign),
            Input::Claim => self.claim(now),
            Input::Rematch => self.act(|_| ActionKind::Rematch),
            Input::Hide => self.hide(),
            Input::DismissError => self.error = None,
            Input::Opened => self.opened(now),
            Input::Received(text) => self.received(text, now),
            Input::Closed => self.closed(now),
            Input::Nudge => self.nudge(now),
            Input::Tick => {}
            Input::Stored(text) => self.merge_stored(text),
        }
        self.close_if_hidden_and_idle();
        self.update_socket(now);
        let view = self.next_view(now);
        self.effects.extend(view.events_since(&self.view).into_iter().map(Effect::Event));
        self.view = view;
        let text = seats_format::encode(&self.seats);
        if text != self.stored {
            self.stored.clone_from(&text);
            self.effects.insert(0, Effect::Persist(text));
        }
        std::mem::take(&mut self.effects)
    }

    /// Adopts what another tab stored, without losing anything of the open seat.
    fn merge_stored(&mut self, text: &str) {
        let mine = self.seat().cloned();
        self.seats = seats_format::decode(text);
        self.stored = seats_format::encode(&self.seats);
        let Some(mine) = mine else { return };
        match self.seat_mut() {
            Some(seat) if seat.request == SeatRequest::Leave => self.lose_seat(None),
            Some(seat) => seat.merge(&mine),
            None => self.seats.put_first(mine),
        }
    }

    /// Points the socket at the open seat's server, or else at the watched one.
    fn update_socket(&mut self, now: u64) {
        let seat = self.open.and_then(|secret| self.seats.get(secret));
        let server = seat.map(|seat| &seat.server).or(self.home.as_ref().filter(|_| self.watching));
        let server = server.filter(|_| self.error != Some(Error::Refused(Refusal::Version)));
        let serves = |socket: &ServerSocket| {
            Some(&socket.server) == server && (socket.seat.is_none() || socket.seat == self.open)
        };
        if let Some(mut socket) = self.socket.take_if(|socket| !serves(socket)) {
            socket.close(&mut self.effects);
        }
        let Some(server) = server else { return };
        let socket =
            self.socket.get_or_insert_with(|| ServerSocket::new(server.clone(), self.open));
        if let (None, Some(seat)) = (socket.seat, seat) {
            socket.seat = Some(seat.secret);
            socket.ask(seat.message(), now + TIMEOUT, &mut self.effects);
        }
        socket.tick(now, &mut self.effects);
    }

    /// Works out what to show, and sends the oldest unconfirmed action.
    fn next_view(&mut self, now: u64) -> View {
        let (connection, error) = (self.connection(), self.error);
        let view = View { seat: self.open, connection, error, ..View::default() };
        let Some(seat) = self.open.and_then(|secret| self.seats.get_mut(secret)) else {
            return view;
        };
        let (Some(game), Some(room)) = (seat.predict(), &seat.snapshot) else {
            let queueing = Phase::Queueing { since: self.opened_at };
            let phase = if seat.is_quick() { queueing } else { Phase::Entering };
            return View { phase: Some(phase), ..view };
        };
        let next = seat.pending.first().copied();
        let mut claim_at = None;
        if let Some(open) =
            self.socket.as_mut().and_then(ServerSocket::open_mut).filter(|open| open.version > 0)
        {
            claim_at = open.claim_at.filter(|_| next.is_none());
            if open.sent.map(|(action, _)| action) != next {
                open.sent = next.map(|action| (action, now + TIMEOUT));
                if let Some(next) = next {
                    send(Request::Act(next), &mut self.effects);
                }
            }
        }
        let phase = phase_of(room, &game);
        let game = OnlineGame {
            id: seat.game_id(&game),
            code: room.code,
            quick: room.quick,
            side: room.side,
            record: game.record,
            opponent: room.opponent,
            offer: game.offer,
            has_unsent_move: next.is_some_and(|it| matches!(it.kind, ActionKind::Move { .. })),
            claim_at,
        };
        View { phase: Some(phase), game: Some(game), ..view }
    }
}
