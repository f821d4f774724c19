//! Making, changing and deleting tournaments, and keeping their rooms in step.
//!
//! A tournament's row is its only truth, and every write to it is conditional, so a round is paired
//! once on any number of nodes. Its rooms follow from the row: see `arbiter/rooms.rs`.

use super::node::{Failure, Node};
use super::random::random;
use super::rates::{Asker, Holder};
use super::store::StoredTournament;
use futures_util::future::try_join_all;
use mancala_arbiter::Arbiter;
use mancala_net::protocol::{Code, Order, Refusal, TournamentSettings};
use mancala_net::room::{DAY, Room, SeatKey};
use mancala_net::tournament::TournamentStage;
use std::sync::Arc;

/// Pairing a large field takes long enough to hold up other sockets.
async fn off_the_reactor<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> sqlx::Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|cause| std::io::Error::other(cause).into())
}

impl Node {
    /// This node's work on one tournament goes in turn, so that its followers never get an older row
    /// after a newer one.
    async fn lock_tournament(&self, code: Code) -> tokio::sync::MutexGuard<'_, ()> {
        self.tournament_locks.lock(&code).await
    }

    /// The code of the key's tournament, which is made if it had none.
    pub async fn host(
        &self,
        key: &SeatKey,
        settings: TournamentSettings,
        (asker, now): (Asker, u64),
    ) -> Result<Code, Failure> {
        loop {
            if let Some(code) = self.store.tournament_of(key).await? {
                return Ok(code);
            }
            let arbiter =
                Arbiter::new(Code::from_random(random()?), key.clone(), settings.clone())?;
            self.rates.new_tournaments.spend(asker)?;
            let count = self.store.count_tournaments().await?;
            if count >= self.limits.max_events {
                return Err(Refusal::ServerFull.into());
            }
            // While there is space, a pupil must not be able to spend the teacher's whole day.
            if !self.rates.tournament_share.take(asker.peer) && count >= self.limits.max_events / 2
            {
                return Err(Refusal::TooManyRequests.into());
            }
            self.store.insert_tournament(&arbiter, self.tournament_expiry(now)).await?;
        }
    }

    /// The sweep then keeps for longer a tournament that is not over.
    fn tournament_expiry(&self, now: u64) -> u64 {
        now + self.limits.keep_event_days(true) * DAY
    }

    /// How long the tournament keeps after its last change.
    pub fn days_to_keep(&self, arbiter: &Arbiter, now: u64) -> u64 {
        let stage = arbiter.tournament.stage(arbiter.elapsed(&self.context(now)));
        self.limits.keep_event_days(stage == TournamentStage::Over)
    }

    /// The caller must hold the tournament's lock.
    async fn read_tournament(&self, code: Code) -> sqlx::Result<Option<StoredTournament>> {
        let stored = self.store.tournament(code, self.followed_tournaments.get(code)).await?;
        self.followed_tournaments.publish(code, stored.clone());
        Ok(stored)
    }

    /// Gives `None` if somebody else has written it first.
    async fn write_tournament(
        &self,
        before: &StoredTournament,
        after: Arbiter,
        now: u64,
    ) -> sqlx::Result<Option<StoredTournament>> {
        let is_in_motion = after.is_in_motion(&self.context(now));
        let expires_at = self.tournament_expiry(now);
        let written = self.store.write_tournament(before, after, is_in_motion, expires_at).await?;
        if written.is_some() {
            self.followed_tournaments.publish(before.arbiter.code, written.clone());
        }
        Ok(written)
    }

    /// When this returns, the order is on disk and its rooms obey it.
    pub async fn give_order(
        &self,
        code: Code,
        key: &SeatKey,
        (number, order): (u32, Order),
        (asker, now): (Asker, u64),
    ) -> Result<(), Failure> {
        let (_turn, holder) = (self.lock_tournament(code).await, Holder::Place(key.clone()));
        loop {
            let before = self.read_tournament(code).await?.ok_or(Refusal::Expired)?;
            let (arbiter, key, copy) = (before.arbiter.clone(), key.clone(), order.clone());
            let context = self.context(now);
            let after =
                off_the_reactor(move || arbiter.after_order(&key, (number, &copy), &context));
            let Some(after) = after.await?? else { break };
            if order == Order::Delete {
                return Ok(self.delete_with_rooms(code, now).await?);
            }
            for _ in before.arbiter.live_rooms().count()..after.live_rooms().count() {
                self.count_new_room(asker, Some(holder.clone()))?;
            }
            if self.write_tournament(&before, after, now).await?.is_some() {
                break;
            }
        }
        // Another node may have changed a room so lately that this one has yet to hear of it.
        let rooms = self
            .followed_tournaments
            .get(code)
            .map(|it| it.arbiter.live_rooms().collect::<Vec<_>>());
        self.reread(&rooms.unwrap_or_default()).await?;
        Ok(self.bring_into_step(code, now).await?)
    }

    pub async fn delete_tournament(&self, code: Code, now: u64) -> sqlx::Result<()> {
        let _turn = self.lock_tournament(code).await;
        self.delete_with_rooms(code, now).await
    }

    /// The row goes first, so that no node makes a room again. If this is stopped half way, the
    /// rooms that are left hold no names, and expire.
    async fn delete_with_rooms(&self, code: Code, now: u64) -> sqlx::Result<()> {
        let stored = self.skip_unreadable(self.read_tournament(code).await)?.flatten();
        self.store.delete_tournament(code, now).await?;
        self.followed_tournaments.publish(code, None);
        let Some(StoredTournament { arbiter, .. }) = stored else { return Ok(()) };
        let codes: Vec<_> = arbiter.live_rooms().chain(arbiter.rooms_to_close.clone()).collect();
        self.close_rooms(&arbiter, &codes, now).await
    }

    async fn close_rooms(&self, arbiter: &Arbiter, codes: &[Code], now: u64) -> sqlx::Result<()> {
        for &code in codes {
            self.skip_unreadable(self.remove_if(code, |room| arbiter.owns(room), now).await)?;
        }
        Ok(())
    }

    /// Reads the tournament, and does whatever is due in it.
    pub async fn tend_tournament(&self, code: Code, now: u64) -> sqlx::Result<()> {
        let _turn = self.lock_tournament(code).await;
        self.bring_into_step(code, now).await
    }

    async fn bring_into_step(&self, code: Code, now: u64) -> sqlx::Result<()> {
        while let Some(before) = self.read_tournament(code).await? {
            let arbiter = before.arbiter.clone();
            self.close_rooms(&arbiter, &arbiter.rooms_to_close, now).await?;
            let codes: Vec<Code> = arbiter.live_rooms().collect();
            let found =
                try_join_all(codes.iter().map(|&code| self.steer_room(&before, code, now))).await?;
            let unusable = codes.iter().zip(&found).filter(|(_, room)| room.is_none());
            let unusable: Vec<Code> = unusable.map(|(&code, _)| code).collect();
            let (rooms, context): (Vec<Arc<Room>>, _) =
                (found.into_iter().flatten().collect(), self.context(now));
            let boards = rooms.iter().filter_map(|room| arbiter.board(room, &context)).collect();
            self.followed_tournaments.publish_boards(code, boards);
            let is_in_motion = arbiter.is_in_motion(&context);
            if rooms.is_empty() && unusable.is_empty() && !is_in_motion && !before.is_in_motion {
                break;
            }
            let advance = move || {
                let mut after = Arbiter { rooms_to_close: Vec::new(), ..Arbiter::clone(&arbiter) };
                after.advance(rooms.iter().map(Arc::as_ref), &unusable, &context);
                after
            };
            let after = off_the_reactor(advance).await?;
            if after == *before.arbiter && is_in_motion == before.is_in_motion {
                break;
            }
            self.write_tournament(&before, after, now).await?;
        }
        Ok(())
    }

    /// A game's room as the tournament wants it, which is made if need be. `None` if another room
    /// has or lately had its code, or its row cannot be read.
    async fn steer_room(
        &self,
        stored: &StoredTournament,
        code: Code,
        now: u64,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        let (arbiter, context) = (&stored.arbiter, self.context(now));
        let mut room = match self.followed_rooms.get(code) {
            None => self.skip_unreadable(self.read(code).await)?.flatten(),
            cached => cached,
        };
        if room.is_none()
            && let Some(new) = arbiter.new_room(code, &context)
        {
            // A round is never left half open, so it may take the server past its cap on rooms.
            if self.store.insert(Arc::new(new)).await? {
                self.metrics.games.inc();
            }
            room = self.skip_unreadable(self.read(code).await)?.flatten();
        }
        let Some(room) = room.filter(|room| arbiter.owns(room)) else { return Ok(None) };
        if !arbiter.steer(&mut Room::clone(&room), &context) {
            return Ok(Some(room));
        }
        // The room may already obey a later order, which another node has taken since ours was read.
        let latest = self.store.tournament(arbiter.code, Some(stored.clone())).await?;
        if latest.is_none_or(|latest| latest.version != stored.version) {
            return Ok(Some(room));
        }
        let steered = self.change(code, now, |room, context| arbiter.steer(room, context)).await?;
        Ok(steered.or(Some(room)))
    }

    /// Tends each tournament that somebody here attends.
    pub async fn tend_tournaments(&self, now: u64) -> sqlx::Result<()> {
        let tend =
            |code| async move { self.skip_unreadable(self.tend_tournament(code, now).await) };
        try_join_all(self.followed_tournaments.codes().into_iter().map(tend)).await.map(drop)
    }
}
