//! The player's commands that enter a seat, or act in it.

use super::address::Address;
use super::client::Online;
use super::invite::Invite;
use super::seats::Seat;
use super::types::{Error, Random};
use crate::protocol::{Action, ActionKind, Request, SeatRequest, Secret, v1};
use crate::rules::Ruleset;

impl Online {
    pub(super) fn create(&mut self, rules: Ruleset, random: Random, now: u64) {
        let request = SeatRequest::Create(rules);
        if let Err(refusal) = v1::encode_request(Request::Seat(Secret(random), request)) {
            return self.error = Some(Error::Refused(refusal));
        }
        // A second press while the first is on its way asks for the same room.
        self.enter(
            self.home.clone(),
            Secret(random),
            request,
            &|seat| seat.request == request,
            now,
        );
    }

    pub(super) fn quick(&mut self, random: Random, now: u64) {
        // Sharing the seat between tabs is what keeps a player from meeting themselves.
        let is_under_way = |seat: &Seat| seat.is_quick() && !seat.is_over();
        self.enter(self.home.clone(), Secret(random), SeatRequest::Quick, &is_under_way, now);
    }

    pub(super) fn join(&mut self, text: &str, random: Random, now: u64) {
        let Invite { code, site, server, seat } = match Invite::read(text) {
            Ok(invite) => invite,
            Err(error) => return self.error = Some(error),
        };
        let elsewhere = site.filter(|site| Some(site) != self.site.as_ref());
        let server = server.or(elsewhere).or_else(|| self.home.clone());
        let (secret, request) = match seat {
            Some(secret) => (secret, SeatRequest::Resume(code)),
            None => (Secret(random), SeatRequest::Join(code)),
        };
        // A link must not move a secret that is already held to another server or room.
        let is_elsewhere = |held: &Seat| {
            Some(&held.server) != server.as_ref() || held.code().is_some_and(|held| held != code)
        };
        if self.seats.get(secret).is_some_and(is_elsewhere) {
            return self.error = Some(Error::BadLink);
        }
        let is_mine =
            |held: &Seat| held.code() == Some(code) && seat.is_none_or(|seat| seat == held.secret);
        self.enter(server, secret, request, &is_mine, now);
    }

    pub(super) fn resume(&mut self, id: Option<u32>, now: u64) {
        let seat = self.seats.all.iter().find(|seat| id.is_none_or(|id| id == seat.secret.tag()));
        if let Some(seat) = seat.filter(|seat| seat.request != SeatRequest::Leave) {
            self.switch_to(seat.clone(), now);
        }
    }

    /// Opens the seat on `server` that `is_same` picks, or else a new one.
    fn enter(
        &mut self,
        server: Option<Address>,
        secret: Secret,
        request: SeatRequest,
        is_same: &dyn Fn(&Seat) -> bool,
        now: u64,
    ) {
        let Some(server) = server else { return self.error = Some(Error::NoServer) };
        let held = self.seats.all.iter().find(|seat| seat.server == server && is_same(seat));
        let new = Seat { server, secret, request, snapshot: None, pending: Vec::new() };
        self.switch_to(held.cloned().unwrap_or(new), now);
    }

    fn switch_to(&mut self, seat: Seat, now: u64) {
        if self.open != Some(seat.secret) {
            // A seat that only a code names may not exist, so the open one is not given up yet.
            let may_be_mistyped = seat.snapshot.is_none() && seat.code().is_some();
            if may_be_mistyped {
                self.set_aside()
            } else {
                self.close_all_but(seat.secret)
            }
            (self.open, self.opened_at) = (Some(seat.secret), now);
        }
        self.is_hidden = false;
        self.seats.put_first(seat);
        self.error = None;
    }

    /// Queues an action, which `kind` builds from the number of moves shown. `next_view` drops
    /// it if it is not allowed.
    pub(super) fn act(&mut self, kind: impl FnOnce(usize) -> ActionKind) {
        if let Some(seat) = self.seat_mut()
            && let Some(game) = seat.predict()
        {
            seat.pending.push(Action { game: game.number, kind: kind(game.record.moves().len()) });
        }
    }

    /// A claim is not queued: by the time of a reconnection the opponent may have moved.
    pub(super) fn claim(&mut self, now: u64) {
        if self.game().and_then(|game| game.claim_at).is_some_and(|at| at <= now)
            && let Some(game) = self.seat_mut().and_then(Seat::predict)
        {
            self.ask(Request::Act(Action { game: game.number, kind: ActionKind::Claim }), now);
        }
    }
}
