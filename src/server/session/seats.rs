//! Following the rooms in which the client has a seat, and acting in them.

use super::state::{Credential, Seat, Session};
use crate::node::Failure;
use crate::store::Signal;
use futures_util::future::join_all;
use mancala_core::rules::Side;
use mancala_net::matchplay::{Action, ActionKind, Ending, Terms};
use mancala_net::protocol::{
    Code, MAX_SEATS, Presence, Queue, Reaction, Refusal, Reply, Snapshot, Subject,
};
use mancala_net::room::{Context, Room};
use std::sync::Arc;

/// The most rooms that one socket follows, finished ones and challenges included.
pub const MAX_FOLLOWED: usize = 4 * MAX_SEATS;

impl Session {
    /// Follows the seat that the secret holds or, with none, that the profile does, and shows it.
    pub(super) async fn take_seat(
        &mut self,
        room: Arc<Room>,
        credential: Option<Credential>,
        now: u64,
    ) -> Result<(), Failure> {
        let code = room.code;
        let side = self.add_seat(room, credential, now).await?;
        self.node.change(code, now, |room, context| room.connect(side, context)).await?;
        self.send_room(code, now).await
    }

    /// The caller must then connect the seat, which also reads what has changed meanwhile.
    pub(super) async fn add_seat(
        &mut self,
        room: Arc<Room>,
        credential: Option<Credential>,
        now: u64,
    ) -> Result<Side, Failure> {
        let side = match &credential {
            Some(credential) => room.side_of(&credential.key),
            None => self.profile_id().and_then(|id| room.side_of_player(id)),
        };
        let (code, side) = (room.code, side.ok_or(Refusal::Unknown)?);
        let is_same = |seat: &Seat| (seat.code(), seat.side) == (code, side);
        let is_in_the_way = |seat: &Seat| {
            let has_same_key = credential.as_ref().is_some_and(|it| seat.has_key(&it.key));
            !is_same(seat) && (seat.code() == code || has_same_key)
        };
        self.release_seats(is_in_the_way, now).await;
        if let Some(seat) = self.seats.iter_mut().find(|seat| is_same(seat)) {
            seat.credential = credential.or(seat.credential.take());
            return Ok(side);
        }
        self.make_space(now).await?;
        if let Some(credential) = &credential {
            self.match_search_to(&room, credential, now).await?;
        }
        if let Some(profile) = self.profile.as_mut().filter(|_| credential.is_some()) {
            profile.rooms += 1;
        }
        let (owes_move, viewer) = (room.is_queueing(), room.viewer(side));
        let subscription =
            self.node.followed_rooms.subscribe(room, viewer, self.peer, &self.mailbox);
        self.seats.push(Seat { subscription, side, credential, owes_move, hold: None });
        Ok(side)
    }

    /// A place in the queue needs a search to keep it going, and a game ends the search for it.
    async fn match_search_to(
        &mut self,
        room: &Room,
        credential: &Credential,
        now: u64,
    ) -> Result<(), Failure> {
        let is_sought = self.is_searching_with(&credential.key);
        if !room.is_queueing() {
            if is_sought {
                self.stop_searching(true, now);
            }
        } else if let Some(search) = self.search.as_mut().filter(|_| is_sought) {
            search.paired_at = None;
        } else {
            let queue = match room.terms.is_rated {
                true => Queue::Rated(room.terms.rules.variant()),
                false => Queue::Casual,
            };
            self.begin_search(credential, queue, now).await?;
        }
        Ok(())
    }

    async fn make_space(&mut self, now: u64) -> Result<(), Refusal> {
        if self.seats.len() >= MAX_FOLLOWED {
            let is_spent =
                |seat: &&Seat| seat.subscription.room().is_none_or(|it| it.game.is_over());
            let code = self.seats.iter().find(is_spent).ok_or(Refusal::TooManyGames)?.code();
            self.release_seats(|seat| seat.code() == code, now).await;
        }
        Ok(())
    }

    /// Stops following these seats, and records that the player is away from them.
    pub(super) async fn release_seats(&mut self, is_to_go: impl Fn(&Seat) -> bool, now: u64) {
        let (seats, node) = (self.drop_seats(is_to_go, now), &self.node);
        join_all(seats.into_iter().map(|(code, side)| node.disconnect(code, side, now))).await;
    }

    /// Stops following these seats, and notes whether that is walking out of a quick match.
    fn drop_seats(&mut self, is_to_go: impl Fn(&Seat) -> bool, now: u64) -> Vec<(Code, Side)> {
        self.note_walkouts(&is_to_go, now);
        let dropped = self.seats.extract_if(.., |seat| is_to_go(seat));
        dropped.flat_map(|seat| seat.sides().map(move |side| (seat.code(), side))).collect()
    }

    /// Holds it against the client if it turns from one of these seats without having moved.
    pub(super) fn note_walkouts(&mut self, is_deserted: impl Fn(&Seat) -> bool, now: u64) {
        let node = &self.node;
        for seat in self.seats.iter_mut().filter(|seat| seat.owes_move && is_deserted(seat)) {
            let (code, side) = (seat.code(), seat.side);
            let is_walkout = |room: Arc<Room>| match room.game.ending {
                _ if !room.has_started() || room.game.number > 1 => false,
                Some(Ending::Aborted(other)) if other != side => false,
                // Giving up on an opponent who has gone is no fault.
                _ => room.presence(side.other(), &node.context(now)) == Presence::Here,
            };
            if seat.subscription.room().is_some_and(is_walkout) {
                seat.owes_move = false;
                let is_same_address =
                    node.followed_rooms.has_socket_from(code, side.other(), self.peer);
                self.conduct.walked_out(&node.rates, is_same_address, now);
            }
        }
    }

    pub(super) async fn act(
        &mut self,
        code: Code,
        action: Action,
        now: u64,
    ) -> Result<(), Failure> {
        let (profile, lag) = (self.profile_id(), self.lag.millis());
        let room = self.seat(code).ok_or(Refusal::Rejected)?.subscription.room();
        let blocks = match (action.kind, room) {
            (ActionKind::Rematch | ActionKind::Draw { .. }, Some(room)) => {
                self.node.store.blocks(room.players).await?
            }
            _ => [false; 2],
        };
        // The room does not show these causes, so the client would ask again for ever.
        let obstacle = match action.kind {
            ActionKind::Rematch if blocks.contains(&true) => Some(Refusal::Unreachable),
            ActionKind::Rematch => self
                .check_may_play(Terms::CASUAL_QUICK)
                .err()
                .filter(|&it| it == Refusal::TooManyGames),
            _ => None,
        };
        let seat =
            self.seats.iter_mut().find(|seat| seat.code() == code).ok_or(Refusal::Rejected)?;
        let act = |room: &mut Room, context: &Context| {
            let side = seat.side_in(room);
            let is_done = obstacle.is_none()
                && seat.is_held_in(room, profile)
                && room.act(side, action, lag, context);
            // A blocked player's offer is declined in the same write, so that it is never seen.
            if let (true, ActionKind::Draw { ply }) =
                (is_done && blocks[side.other().index()], action.kind)
            {
                let decline = Action { kind: ActionKind::DeclineDraw { ply }, ..action };
                room.act(side.other(), decline, 0, context);
            }
            is_done
        };
        match (self.node.change(code, now, act).await?, action.kind) {
            (None, _) => {
                let refusal = obstacle.unwrap_or(Refusal::Rejected);
                self.replies.push(Reply::Refused(refusal, Subject::Room(code)));
            }
            (Some(room), ActionKind::Move { .. }) if room.game.ending.is_none() => {
                seat.owes_move = false;
                self.node.metrics.moves.inc();
            }
            (Some(_), _) => {}
        }
        self.send_room(code, now).await
    }

    pub(super) async fn react(
        &self,
        code: Code,
        reaction: Reaction,
        now: u64,
    ) -> Result<(), Failure> {
        let (node, seat) = (&self.node, self.seat(code).ok_or(Refusal::Rejected)?);
        let is_seated =
            |room: &Arc<Room>| room.has_started() && seat.is_held_in(room, self.profile_id());
        let room = seat.subscription.room().filter(is_seated).ok_or(Refusal::Rejected)?;
        if node.store.blocks(room.players).await?.contains(&true) {
            return Ok(());
        }
        if !node.followed_rooms.react(code, seat.side, reaction, now) {
            return Err(Refusal::Rejected.into());
        }
        node.store.notify(node.id, Signal::Reaction(code, seat.side, reaction));
        let friend = seat.side.other();
        let is_absent =
            room.terms.is_slow() && room.presence(friend, &node.context(now)) == Presence::Away;
        if let Some(profile) = room.player_id(friend).filter(|_| is_absent) {
            node.store.keep_reaction(code, profile, reaction).await?;
        }
        Ok(())
    }

    /// Tells the client of one of its rooms as it now is.
    pub(super) async fn send_room(&mut self, code: Code, now: u64) -> Result<(), Failure> {
        let (context, profile) = (self.node.context(now), self.profile_id());
        let Some(seat) = self.seat(code) else { return Ok(()) };
        // The seat can say "away" while this socket is in it, when the player's other tab has
        // closed on another node, or an older socket's disconnection was recorded late.
        for side in seat.sides() {
            let is_wrongly_away = |room: &Room| {
                seat.is_held_in(room, profile) && room.presence(side, &context) == Presence::Away
            };
            if seat.subscription.room().is_some_and(|room| is_wrongly_away(&room)) {
                let connect = |room: &mut Room, context: &Context| {
                    seat.is_held_in(room, profile) && room.connect(side, context)
                };
                self.node.change(code, now, connect).await?;
            }
        }
        let latest = seat.subscription.read().filter(|(room, _)| seat.is_held_in(room, profile));
        let is_sought = seat.credential.as_ref().is_some_and(|it| self.is_searching_with(&it.key));
        match latest {
            Some((room, spectators)) if !room.is_queueing() => {
                let tag = seat
                    .credential
                    .as_ref()
                    .filter(|_| seat.is_held_by_key_in(&room))
                    .map(|it| it.tag);
                let viewer = room.viewer(seat.side_in(&room));
                let snapshot = Snapshot { tag, spectators, ..room.snapshot(viewer, &context) };
                self.replies.push(Reply::Room(Box::new(snapshot)));
                if is_sought {
                    self.stop_searching(true, now);
                }
            }
            _ if is_sought => self.report_search(latest.map(|(room, _)| room), seat.side, now),
            _ => {
                self.release_seats(|seat| seat.code() == code, now).await;
                self.replies.push(Reply::Refused(Refusal::Expired, Subject::Room(code)));
            }
        }
        Ok(())
    }
}
