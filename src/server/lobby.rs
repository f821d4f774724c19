//! Making, joining, pairing and deleting rooms. Each is safe to repeat with the same key.

use super::limits::Peer;
use super::node::{Failure, Node};
use super::store::LobbyTransaction;
use crate::protocol::{Code, Refusal};
use crate::room::{Context, Room, SeatKey, Terms};
use crate::rules::Ruleset;
use std::sync::Arc;

impl Node {
    /// The key's room, which is a new invite if it had none.
    pub async fn create(
        &self,
        key: &SeatKey,
        rules: Ruleset,
        peer: Peer,
        now: u64,
    ) -> Result<Arc<Room>, Failure> {
        if let Some(room) = self.returning(key, peer, now).await? {
            return Ok(Arc::new(room));
        }
        let mut lobby = self.store.lock_lobby().await?;
        let room = match lobby.room_of(key).await? {
            Some(room) => room,
            None => self.open(&mut lobby, key, Terms::invite(rules), &self.context(now)).await?,
        };
        self.commit(lobby, room).await
    }

    /// The room in which the key has a seat. With none, the address is charged for a new one.
    pub async fn returning(
        &self,
        key: &SeatKey,
        peer: Peer,
        now: u64,
    ) -> Result<Option<Room>, Failure> {
        match self.store.room_of(key).await? {
            None if !self.new_rooms.take(peer, now) => Err(Refusal::TooManyRooms.into()),
            room => Ok(room),
        }
    }

    /// Seats the key with the longest-waiting player, or leaves it waiting. All nodes take turns at
    /// this, so two players who arrive together cannot miss each other.
    pub async fn seek(&self, key: &SeatKey, now: u64) -> Result<Arc<Room>, Failure> {
        loop {
            let mut lobby = self.store.lock_lobby().await?;
            let context = self.context(now);
            let mine = lobby.room_of(key).await?;
            let is_waiting =
                mine.as_ref().is_none_or(|room| room.is_quick() && room.guest().is_none());
            let other = if is_waiting { lobby.longest_waiting(key).await? } else { None };
            let room = match (mine, other) {
                (Some(mine), None) => mine,
                (None, None) => self.open(&mut lobby, key, Terms::QUICK, &context).await?,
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
            None => Err(self.absence(code).await?.into()),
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
        if !self.guesses.take(peer, now) {
            return Err(Refusal::TooManyGuesses.into());
        }
        loop {
            let Some(mut room) = self.read(code).await?.map(Arc::unwrap_or_clone) else {
                return Err(self.absence(code).await?.into());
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
            self.guesses.give_back(peer);
            return Ok(room);
        }
    }

    /// Gives up the key's seat, if it has one. A room whose game has not begun goes with it.
    pub async fn leave(&self, key: &SeatKey, now: u64) -> sqlx::Result<()> {
        let Some(room) = self.store.room_of(key).await? else { return Ok(()) };
        let is_cancelled =
            |room: &Room| room.side_of(key).is_some_and(|side| room.is_cancelled_by(side));
        if is_cancelled(&room) {
            self.withdraw(room.code, is_cancelled, now).await?;
        }
        let context = self.context(now);
        let leave =
            |room: &mut Room| room.side_of(key).is_some_and(|side| room.leave(side, &context));
        self.change(room.code, leave).await.map(drop)
    }

    /// Deletes the room if `is_spent` holds for it as it is deleted.
    pub async fn withdraw(
        &self,
        code: Code,
        is_spent: impl Fn(&Room) -> bool,
        now: u64,
    ) -> sqlx::Result<()> {
        while let Some(room) = self.read(code).await?.filter(|room| is_spent(room)) {
            let mut lobby = self.store.lock_lobby().await?;
            if lobby.remove(&room, now).await? {
                return self.commit_lobby(lobby).await;
            }
        }
        Ok(())
    }

    /// Deletes the rooms that have expired, and what is remembered of long-gone ones.
    pub async fn sweep(&self, now: u64) -> sqlx::Result<()> {
        self.guesses.forget_idle(now);
        self.new_rooms.forget_idle(now);
        loop {
            let rooms = self.store.expired(now).await?;
            let mut lobby = self.store.lock_lobby().await?;
            if rooms.is_empty() {
                lobby.tidy(self.limits.max_rooms, now).await?;
                return self.commit_lobby(lobby).await;
            }
            for room in &rooms {
                lobby.remove(room, now).await?;
            }
            self.commit_lobby(lobby).await?;
        }
    }

    async fn absence(&self, code: Code) -> sqlx::Result<Refusal> {
        Ok(if self.store.has_expired(code).await? { Refusal::Expired } else { Refusal::Unknown })
    }

    async fn open(
        &self,
        lobby: &mut LobbyTransaction<'_>,
        key: &SeatKey,
        terms: Terms,
        context: &Context,
    ) -> Result<Room, Failure> {
        // One out for one in, so that a lowered cap is reached by expiry and not all at once.
        while lobby.rooms() >= self.limits.max_rooms {
            let oldest = lobby.oldest_invite().await?.ok_or(Refusal::ServerFull)?;
            if lobby.remove(&oldest, context.now).await? {
                break;
            }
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
