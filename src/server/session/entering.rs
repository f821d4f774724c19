//! The requests that ask for a seat, or give one up.

use super::state::{Credential, Seat, Session};
use crate::node::Failure;
use mancala_core::rules::Side;
use mancala_net::matchplay::{Pairing, Terms};
use mancala_net::protocol::{
    Code, Exit, MAX_SEATS, Player, PlayerId, Refusal, Reply, SeatRequest, Snapshot, Subject, Viewer,
};
use mancala_net::room::{Context, Room};
use std::sync::Arc;

/// The most rooms that may show one profile, finished ones included, since each sign-in reads them.
const MAX_KEPT_ROOMS: usize = 1_000;

impl Session {
    pub(super) async fn ask_for_seat(
        &mut self,
        credential: Credential,
        request: SeatRequest,
        now: u64,
    ) -> Result<(), Failure> {
        let room = match request {
            SeatRequest::Create(terms) => self.create(&credential, terms, None, now).await?,
            SeatRequest::Challenge(id, terms) => {
                self.challenge(&credential, id, terms, now).await?
            }
            SeatRequest::Quick(queue) => return self.queue(credential, queue, false, now).await,
            SeatRequest::Standby(queue) => return self.queue(credential, queue, true, now).await,
            SeatRequest::Join(code) => self.join(&credential, code, false, now).await?,
            SeatRequest::Accept(code) => self.join(&credential, code, true, now).await?,
            SeatRequest::Resume(code) => self.resume(&credential, code, now).await?,
            SeatRequest::Leave(exit) => return self.leave(credential, exit, now).await,
        };
        if room.side_of(&credential.key).is_some() {
            return self.take_seat(room, Some(credential), now).await;
        }
        let terms = room.snapshot(Viewer::Invited, &self.node.context(now));
        self.replies.push(Reply::Room(Box::new(Snapshot { tag: Some(credential.tag), ..terms })));
        Ok(())
    }

    /// Refuses a game on these terms if the player cannot have one. A challenge that they have not
    /// answered takes up no place, or others could fill their list.
    pub(super) fn check_may_play(&self, terms: Terms) -> Result<(), Refusal> {
        let is_going = |seat: &&Seat| {
            let is_going = |room: Arc<Room>| {
                !room.game.is_over()
                    && !room.is_queueing()
                    && room.viewer(seat.side) != Viewer::Invited
            };
            seat.subscription.room().is_some_and(is_going)
        };
        if terms.is_rated && self.profile.is_none() {
            Err(Refusal::NoProfile)
        } else if self.seats.iter().filter(is_going).count() >= MAX_SEATS {
            Err(Refusal::TooManyGames)
        } else if self.profile.as_ref().is_some_and(|profile| profile.rooms >= MAX_KEPT_ROOMS) {
            Err(Refusal::TooManyRooms)
        } else {
            Ok(())
        }
    }

    async fn create(
        &self,
        Credential { key, .. }: &Credential,
        terms: Terms,
        challenged: Option<Player>,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        let pairing = if challenged.is_some() { Pairing::Challenge } else { Pairing::Invite };
        if terms != (Terms { pairing, ..terms }).made_playable() {
            return Err(Refusal::Rules.into());
        }
        let build = |code, context: &Context| {
            self.check_may_play(terms)?;
            if challenged.is_some_and(|player| self.has_challenged(player.id)) {
                return Err(Refusal::Unreachable);
            }
            let mut room =
                Room::new(code, self.entrant(key, terms.rules.variant(), now), terms, context);
            room.set_player(Side::North, challenged);
            Ok(room)
        };
        self.node.create(key, self.asker(now), now, build).await
    }

    /// Whether that player has yet to answer a challenge from this one.
    fn has_challenged(&self, id: PlayerId) -> bool {
        let mut rooms = self.seats.iter().filter_map(|seat| seat.subscription.room());
        rooms.any(|room| !room.has_started() && room.player_id(Side::North) == Some(id))
    }

    async fn challenge(
        &self,
        credential: &Credential,
        id: PlayerId,
        terms: Terms,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        let own_id = self.counted_profile_id(now)?;
        let opponent = self.node.store.account_to_challenge(id, own_id).await?;
        let opponent = opponent.ok_or(Refusal::Unreachable)?.player(terms.rules.variant(), now);
        self.create(credential, terms, Some(opponent), now).await
    }

    async fn join(
        &self,
        Credential { key, .. }: &Credential,
        code: Code,
        has_consented: bool,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        let entrant = |room: &Room| {
            let is_own =
                self.profile_id().is_some_and(|id| room.player_id(Side::South) == Some(id));
            if room.guest().is_none() && !is_own {
                self.check_may_play(Terms { is_rated: false, ..room.terms })?;
            }
            Ok(self.entrant(key, room.terms.rules.variant(), now))
        };
        self.node.join(key, code, has_consented, (self.asker(now), now), entrant).await
    }

    /// A seat that no profile holds, such as one that was carried by its own link, goes to the socket's.
    async fn resume(
        &self,
        Credential { key, .. }: &Credential,
        code: Code,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        let is_profiles =
            |room: &Room| self.profile_id().and_then(|id| room.side_of_player(id)).is_some();
        let room =
            self.node.find(code, |room| room.side_of(key).is_some() || is_profiles(room)).await?;
        let side = room.side_of(key).ok_or(Refusal::HeldByProfile)?;
        let player = self.entrant(key, room.terms.rules.variant(), now).player;
        // In a rated game, a player could otherwise wait to see whether they are winning.
        let may_adopt = !room.terms.is_rated && self.check_may_play(room.terms).is_ok();
        if player.is_none() || room.players[side.index()].is_some() || !may_adopt {
            return Ok(room);
        }
        let adopt = |room: &mut Room, _: &Context| {
            room.players[side.index()].is_none() && room.set_player(side, player)
        };
        Ok(self.node.change(code, now, adopt).await?.unwrap_or(room))
    }

    async fn leave(&mut self, credential: Credential, exit: Exit, now: u64) -> Result<(), Failure> {
        let Credential { key, tag } = credential.clone();
        if let Some(room) = self.node.leave(&key, exit, self.peer, now).await? {
            self.replies.push(Reply::Refused(Refusal::Rejected, Subject::Seat(tag)));
            return self.take_seat(room, Some(credential), now).await;
        }
        if self.is_searching_with(&key) {
            self.stop_searching(false, now);
        }
        self.release_seats(|seat| seat.has_key(&key), now).await;
        self.replies.push(Reply::Left(Subject::Seat(tag)));
        Ok(())
    }

    /// Gives up the profile's seat in a room, if it has one.
    pub(super) async fn quit(&mut self, code: Code, exit: Exit, now: u64) -> Result<(), Failure> {
        if let Some(id) = self.profile_id() {
            let kept = self.node.take_exit(code, |room| room.side_of_player(id), exit, now).await;
            if let Some(room) = self.node.skip_unreadable(kept)?.flatten() {
                self.replies.push(Reply::Refused(Refusal::Rejected, Subject::Room(code)));
                return self.take_seat(room, None, now).await;
            }
            self.release_seats(|seat| seat.code() == code, now).await;
        }
        self.replies.push(Reply::Left(Subject::Room(code)));
        Ok(())
    }
}
