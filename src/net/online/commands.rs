//! The player's commands that enter a seat, or act in it.

use super::address::Address;
use super::client::{Online, Waiting};
use super::error::Error;
use super::game::Phase;
use super::links::Invite;
use super::seats::Seat;
use super::types::Random;
use crate::matchplay::{Action, ActionKind, Pairing, Terms};
use crate::protocol::{
    PlayerId, Presence, Queue, REACTION_INTERVAL, Reaction, Refusal, Request, RoomRequest,
    SeatRequest,
};

impl Online {
    pub(super) fn create(&mut self, terms: Terms, random: Random) {
        let request = SeatRequest::Create(terms.made_playable());
        // A second press while the first is on its way asks for the same room.
        self.enter(self.home.clone(), request, random, &|seat| seat.asks() == Some(request));
    }

    pub(super) fn challenge(&mut self, player: PlayerId, terms: Terms, random: Random) {
        let terms = Terms { pairing: Pairing::Challenge, ..terms }.made_playable();
        // A challenge between the two that is still unanswered is opened instead.
        let is_between_us = |seat: &Seat| match (seat.asks(), &seat.snapshot) {
            (Some(SeatRequest::Challenge(challenged, _)), _) => challenged == player,
            (_, Some(room)) if room.presence.contains(&Presence::Awaited) => {
                room.players.iter().flatten().any(|it| it.id == player)
            }
            _ => false,
        };
        self.enter(
            self.server().cloned(),
            SeatRequest::Challenge(player, terms),
            random,
            &is_between_us,
        );
    }

    pub(super) fn quick(&mut self, queue: Queue, random: Random) {
        // Sharing the seat between tabs is what keeps a player from meeting themselves.
        let is_under_way = |seat: &Seat| match seat.queue() {
            Some(other) => other == queue,
            None => seat.is_quick() && !(seat.is_over() || seat.is_parting || seat.is_gone),
        };
        self.enter(self.home.clone(), SeatRequest::Quick(queue), random, &is_under_way);
    }

    pub(super) fn join(&mut self, text: &str, random: Random) {
        let Invite { code, origin, seat } = match Invite::read(text, "join") {
            Ok(invite) => invite,
            Err(error) => return self.error = Some(error),
        };
        let server = self.server_of(origin);
        // A link must not move a secret that is already held to another server or room.
        let is_elsewhere = |held: &Seat| {
            let is_moved = Some(&held.server) != server.as_ref() || held.code() != Some(code);
            seat.is_some_and(|secret| held.id == secret.tag()) && is_moved
        };
        if self.seats.all.iter().any(is_elsewhere) {
            return self.error = Some(Error::BadLink);
        }
        let is_mine = |held: &Seat| held.code() == Some(code) && !held.is_watching();
        match seat {
            Some(seat) => {
                self.enter(server, SeatRequest::Resume(code), Random { seat, ..random }, &is_mine)
            }
            None => self.enter(server, SeatRequest::Join(code), random, &is_mine),
        }
    }

    pub(super) fn accept(&mut self, random: Random) {
        let is_invited = self.phase() == Some(Phase::Invited);
        if let Some(seat) = self.seat_mut().filter(|_| is_invited)
            && let Some(code) = seat.code()
        {
            seat.request =
                Request::Seat(seat.secret().unwrap_or(random.seat), SeatRequest::Accept(code));
        }
    }

    pub(super) fn watch(&mut self, text: &str) {
        match Invite::read(text, "watch") {
            Ok(Invite { code, origin, .. }) => {
                let server = if text.contains('=') {
                    self.server_of(origin)
                } else {
                    self.server().cloned()
                };
                let request = Request::Room(code, RoomRequest::Watch);
                self.open_or_add(server, request, &|seat| seat.code() == Some(code));
            }
            Err(error) => self.error = Some(error),
        }
    }

    pub(super) fn resume(&mut self, id: Option<u32>) {
        let seat = self.seats.all.iter().find(|seat| id.is_none_or(|id| id == seat.id));
        if let Some(seat) = seat.filter(|seat| !seat.is_left()) {
            self.switch_to(seat.clone());
        }
    }

    pub(super) fn resume_standby(&mut self, id: u32) {
        if self.seats.get(id).is_some_and(|seat| seat.queue().is_some()) {
            self.waiting.get_or_insert(Waiting::new(id, true));
        }
    }

    /// Opens the seat on `server` that `is_same` picks, or else a new one. A player's first seat on
    /// a server makes their profile there.
    fn enter(
        &mut self,
        server: Option<Address>,
        request: SeatRequest,
        random: Random,
        is_same: &dyn Fn(&Seat) -> bool,
    ) {
        // A seat's private link makes none, since the player may bring their own profile next.
        if let Some(server) = server.as_ref().filter(|_| !matches!(request, SeatRequest::Resume(_)))
        {
            self.make_profile(server, random);
        }
        self.open_or_add(server, Request::Seat(random.seat, request), is_same);
    }

    fn open_or_add(
        &mut self,
        server: Option<Address>,
        request: Request,
        is_same: &dyn Fn(&Seat) -> bool,
    ) {
        let Some(server) = server else { return self.error = Some(Error::NoServer) };
        let mut held =
            self.seats.all.iter().filter(|seat| seat.server == server && !seat.is_leaving());
        match held.find(|seat| is_same(seat)) {
            Some(seat) => self.switch_to(Seat { is_parting: false, ..seat.clone() }),
            None => {
                let seat = Seat::new(server, request);
                if !seat.is_watching() && !self.seats.has_space() {
                    return self.error = Some(Error::Refused(Refusal::TooManyGames));
                }
                // A code may be wrong, so the open seat is given up only once it has proved right.
                if seat.code().is_some() {
                    self.set_aside();
                }
                self.switch_to(seat);
            }
        }
    }

    fn switch_to(&mut self, seat: Seat) {
        let id = seat.id;
        self.fallback.take_if(|fallback| *fallback == id);
        if self.open.is_some_and(|open| open != id) {
            self.hide();
        }
        if seat.queue().is_some() {
            if let Some(other) = self.waiting.filter(|waiting| waiting.id != id) {
                self.give_up(other.id);
            }
            self.waiting = Some(Waiting::new(id, false));
        }
        self.seats.put_first(seat);
        (self.open, self.error, self.full_game) = (Some(id), None, None);
    }

    /// `kind` builds the action from the number of moves shown.
    pub(super) fn act(&mut self, kind: impl FnOnce(usize) -> ActionKind) {
        if let Some(seat) = self.seat_mut() {
            seat.act(|game| kind(game.record.moves().len()));
        }
    }

    /// A claim is not queued: by the time of a reconnection the opponent may have moved.
    pub(super) fn claim(&mut self, now: u64) {
        if self.game().and_then(|game| game.claim_at).is_some_and(|at| at <= now)
            && let Some(room) = self.seat().and_then(|seat| seat.snapshot.as_ref())
        {
            let claim = Action { game: room.game.number, kind: ActionKind::Claim };
            self.send_now(Request::Act(room.code, claim));
        }
    }

    pub(super) fn react(&mut self, reaction: Reaction, now: u64) {
        if let Some(game) =
            self.game().filter(|game| !game.is_watched() && now >= self.may_react_at)
        {
            self.send_now(Request::Room(game.code, RoomRequest::React(reaction)));
            self.may_react_at = now + REACTION_INTERVAL;
        }
    }
}
