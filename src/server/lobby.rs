//! Making, joining, pairing and deleting rooms. Each is safe to repeat with the same key.

use super::connections::Peer;
use super::node::{Failure, Node};
use super::store::LobbyTransaction;
use super::time::{DATABASE_TIMEOUT, within};
use crate::protocol::{Code, Refusal};
use crate::room::{Context, Room, SeatKey, Terms};
use crate::rules::{Ruleset, Side};
use std::sync::Arc;
use std::time::Duration;

/// A sweep's last step counts every room, which can take longer than a request may.
const SWEEP_STEP_TIMEOUT: Duration = Duration::from_secs(20);

impl Node {
    /// The key's room, which is a new invite if it had none.
    pub async fn create(
        &self,
        key: &SeatKey,
        rules: Ruleset,
        peer: Peer,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        if let Some(room) = self.store.room_of(key).await? {
            return Ok(Arc::new(room));
        }
        self.count_new_room(peer, now)?;
        let mut lobby = self.store.lock_lobby().await?;
        let room = match lobby.room_of(key).await? {
            Some(room) => room,
            None => {
                self.open_room(&mut lobby, key, Terms::invite(rules), &self.context(now)).await?
            }
        };
        self.commit(lobby, room).await
    }

    /// Counts a new room against the address, or refuses it.
    ///
    /// A game with a move in it never makes way, so the rate a minute alone would let one address
    /// fill the server in hours. Once it is half full, each address is also held to its share.
    pub fn count_new_room(&self, peer: Peer, now: u64) -> Result<(), Refusal> {
        let is_crowded = self.context(now).cluster.rooms >= self.limits.max_rooms / 2;
        let is_allowed =
            self.rates.new_rooms.take(peer) && (self.rates.room_share.take(peer) || !is_crowded);
        if is_allowed { Ok(()) } else { Err(Refusal::TooManyRooms) }
    }

    /// Seats the key with the longest-waiting player, or leaves it waiting. All nodes take turns at
    /// this, so two players who arrive together cannot miss each other.
    ///
    /// `known_exit` is when the key had last left the queue, as of the client's request. A later
    /// exit came from another socket, and ends the search.
    pub async fn find_opponent(
        &self,
        key: &SeatKey,
        known_exit: Option<u64>,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        loop {
            let mut lobby = self.store.lock_lobby().await?;
            let context = self.context(now);
            let mine = lobby.room_of(key).await?;
            if mine.is_none()
                && lobby.queue_exit(key).await?.is_some_and(|exit| Some(exit) != known_exit)
            {
                return Err(Refusal::Expired.into());
            }
            let is_waiting =
                mine.as_ref().is_none_or(|room| room.is_quick() && room.guest().is_none());
            let other = if is_waiting { lobby.longest_waiting(key, now).await? } else { None };
            let room = match (mine, other) {
                (Some(mine), None) => mine,
                (None, None) => self.open_room(&mut lobby, key, Terms::QUICK, &context).await?,
                (mine, Some(mut room)) => {
                    if let Some(mine) = mine
                        && !lobby.remove(&mine, now).await?
                    {
                        continue;
                    }
                    room.seat_guest(key, &context);
                    room.version += 1;
                    if !lobby.seat_guest(&room).await? {
                        continue;
                    }
                    room
                }
            };
            return self.commit(lobby, room).await;
        }
    }

    /// The room with this code, if the key has a seat in it.
    pub async fn resume(&self, key: &SeatKey, code: Code) -> Result<Arc<Room>, Failure> {
        match self.read(code).await? {
            Some(room) if room.side_of(key).is_some() => Ok(room),
            // The same answer as for no room, or this would be a way to guess codes for free.
            Some(_) => Err(Refusal::Unknown.into()),
            None => Err(self.why_missing(code).await?.into()),
        }
    }

    pub async fn join(
        &self,
        key: &SeatKey,
        code: Code,
        peer: Peer,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        if let Some(room) = self.store.room_of(key).await? {
            return Ok((room.code == code).then(|| Arc::new(room)).ok_or(Refusal::Unknown)?);
        }
        if !self.rates.guesses.take(peer) {
            return Err(Refusal::TooManyGuesses.into());
        }
        loop {
            let Some(mut room) = self.read(code).await?.map(Arc::unwrap_or_clone) else {
                return Err(self.why_missing(code).await?.into());
            };
            let room = if room.join(key, &self.context(now))? {
                room.version += 1;
                let mut lobby = self.store.lock_lobby().await?;
                if lobby.room_of(key).await?.is_some_and(|held| held.code != code) {
                    return Err(Refusal::Unknown.into());
                }
                if !lobby.seat_guest(&room).await? {
                    continue;
                }
                let room = self.commit(lobby, room).await?;
                self.metrics.games.inc();
                room
            } else {
                Arc::new(room)
            };
            self.rates.guesses.give_back(peer);
            return Ok(room);
        }
    }

    /// Gives up the key's seat, if it has one. A room whose game has not begun goes with it.
    pub async fn leave(&self, key: &SeatKey, peer: Peer, now: u64) -> sqlx::Result<()> {
        // Clients repeat a leave on every socket until it is answered, so an error for one bad row
        // would keep its player out of all their other games.
        let Some(mut room) = self.skip_unreadable(self.store.room_of(key).await)? else {
            return Ok(());
        };
        let is_cancelled =
            |room: &Room| room.side_of(key).is_some_and(|side| room.is_cancelled_by(side));
        // A key with no room may still be in the queue, between one pairing and the next.
        if room.as_ref().map_or_else(|| self.rates.seatless_leaves.take(peer), is_cancelled) {
            room = self.cancel(key, is_cancelled, now).await?;
        }
        let Some(room) = room else { return Ok(()) };
        let context = self.context(now);
        let leave =
            |room: &mut Room| room.side_of(key).is_some_and(|side| room.leave(side, &context));
        self.change(room.code, leave).await.map(drop)
    }

    /// Takes the key out of the queue and deletes its room. If the game has begun meanwhile, so
    /// that `is_cancelled` no longer holds, it gives the room instead.
    async fn cancel(
        &self,
        key: &SeatKey,
        is_cancelled: impl Fn(&Room) -> bool,
        now: u64,
    ) -> sqlx::Result<Option<Room>> {
        let mut lobby = self.store.lock_lobby().await?;
        let mut is_invite = false;
        while let Some(room) = lobby.room_of(key).await? {
            if !is_cancelled(&room) {
                return Ok(Some(room));
            }
            is_invite = !room.is_quick();
            lobby.remove(&room, now).await?;
        }
        if !is_invite {
            lobby.record_queue_exit(key, now).await?;
        }
        self.commit_lobby(lobby).await?;
        Ok(None)
    }

    /// Deletes the room if it is still only a place in the queue.
    pub async fn remove_from_queue(&self, code: Code, now: u64) -> sqlx::Result<()> {
        while let Some(room) = self.read(code).await?.filter(|room| room.is_queueing()) {
            let mut lobby = self.store.lock_lobby().await?;
            if lobby.remove(&room, now).await? {
                return self.commit_lobby(lobby).await;
            }
        }
        Ok(())
    }

    /// Records that a socket has gone from a seat, now or as soon as the database is back.
    pub async fn disconnect(&self, code: Code, side: Side, now: u64) {
        let context = self.context(now);
        let disconnect =
            |room: &mut Room| !self.hub.has_socket(code, side) && room.disconnect(side, &context);
        let record = async {
            // Nobody should be paired with a player who has gone.
            if self.change(code, disconnect).await?
                && self.hub.get(code).is_none_or(|room| room.is_queueing())
            {
                self.remove_from_queue(code, now).await?;
            }
            Ok(())
        };
        if self.skip_unreadable(within(DATABASE_TIMEOUT, record).await).is_err() {
            self.pending_disconnects.lock().await.push((code, side));
        }
    }

    /// Tries again what [`Node::disconnect`] could not record.
    pub async fn retry_disconnects(&self, now: u64) {
        let seats = std::mem::take(&mut *self.pending_disconnects.lock().await);
        let retries = seats.into_iter().map(|(code, side)| self.disconnect(code, side, now));
        futures_util::future::join_all(retries).await;
    }

    /// Deletes the rooms that have expired, a batch at a time so that players can be seated in
    /// between, and then the old records of deleted rooms.
    pub async fn sweep(&self, now: u64) -> sqlx::Result<()> {
        self.rates.forget_idle();
        let step = || async {
            let mut lobby = self.store.lock_lobby().await?;
            let is_done = !lobby.remove_expired(now).await?;
            if is_done {
                lobby.prune_and_recount(self.limits.max_rooms, now).await?;
            }
            self.commit_lobby(lobby).await?;
            Ok(is_done)
        };
        while !within(SWEEP_STEP_TIMEOUT, step()).await? {}
        Ok(())
    }

    async fn why_missing(&self, code: Code) -> sqlx::Result<Refusal> {
        Ok(if self.store.has_expired(code).await? { Refusal::Expired } else { Refusal::Unknown })
    }

    async fn open_room(
        &self,
        lobby: &mut LobbyTransaction<'_>,
        key: &SeatKey,
        terms: Terms,
        context: &Context,
    ) -> Result<Room, Failure> {
        // One out for one in, so that a lowered cap is reached by expiry and not all at once.
        if lobby.rooms() >= self.limits.max_rooms && !lobby.remove_unplayed(context.now).await? {
            return Err(Refusal::ServerFull.into());
        }
        loop {
            let code = Code::from_random(getrandom::u64().map_err(|_| Refusal::Unavailable)?);
            let room = Room::new(code, key.clone(), terms, context);
            if lobby.insert(&room, context.now).await? {
                return Ok(room);
            }
        }
    }

    async fn commit(&self, lobby: LobbyTransaction<'_>, room: Room) -> Result<Arc<Room>, Failure> {
        let is_changed = lobby.is_changed();
        self.commit_lobby(lobby).await?;
        let room = Arc::new(room);
        if is_changed {
            self.announce(room.code, Some(room.clone()));
        }
        Ok(room)
    }

    async fn commit_lobby(&self, lobby: LobbyTransaction<'_>) -> sqlx::Result<()> {
        lobby.commit().await?.into_iter().for_each(|removed| self.announce(removed, None));
        Ok(())
    }
}
