//! Adding, filling and deleting rooms, which one transaction in the whole service does at a time.

use super::Store;
use super::rows::{self, STATE};
use crate::protocol::Code;
use crate::room::{DAY, Room, SeatKey};
use sqlx::{Any, AssertSqlSafe, Transaction, query, query_scalar};
use tokio::sync::MutexGuard;

/// How long a deleted room's code is known to have expired.
const REMEMBER: u64 = 30 * DAY;

/// Undone if it is dropped. Other writers still change rooms meanwhile, so its changes too are
/// conditional, and say whether they were made.
pub struct LobbyTransaction<'a> {
    transaction: Transaction<'static, Any>,
    rooms: u64,
    removed: Vec<Code>,
    is_changed: bool,
    _turn: MutexGuard<'a, ()>,
}

impl Store {
    pub async fn lock_lobby(&self) -> sqlx::Result<LobbyTransaction<'_>> {
        let _turn = self.lobby_turn.lock().await;
        let mut transaction = self.writers.begin().await?;
        let lock = query_scalar("UPDATE lobby SET rooms = rooms RETURNING rooms");
        let rooms: i64 = lock.fetch_one(&mut *transaction).await?;
        let rooms = rooms.max(0) as u64;
        Ok(LobbyTransaction { transaction, rooms, removed: Vec::new(), is_changed: false, _turn })
    }
}

impl LobbyTransaction<'_> {
    pub fn rooms(&self) -> u64 {
        self.rooms
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub async fn room_of(&mut self, key: &SeatKey) -> sqlx::Result<Option<Room>> {
        rows::room_of(&mut *self.transaction, key).await
    }

    /// The oldest quick match whose host is someone else, and is connected.
    pub async fn longest_waiting(&mut self, seeker: &SeatKey) -> sqlx::Result<Option<Room>> {
        let select = query(
            "SELECT * FROM rooms WHERE north IS NULL AND quick = 1 AND south <> $1
             AND south_on IN (SELECT id FROM nodes) ORDER BY created_at LIMIT 1",
        );
        select.bind(&seeker.0).try_map(rows::room).fetch_optional(&mut *self.transaction).await
    }

    pub async fn oldest_invite(&mut self) -> sqlx::Result<Option<Room>> {
        let select = query(
            "SELECT * FROM rooms WHERE north IS NULL AND quick = 0 ORDER BY created_at LIMIT 1",
        );
        select.try_map(rows::room).fetch_optional(&mut *self.transaction).await
    }

    /// Not made if the code is in use, or was lately.
    pub async fn insert(&mut self, room: &Room, now: u64) -> sqlx::Result<bool> {
        let sql = format!(
            "INSERT INTO rooms ({}, quick, south, created_at) SELECT * FROM (VALUES {}) AS room
             WHERE $1 NOT IN (SELECT code FROM expired WHERE code = $1) ON CONFLICT (code) DO NOTHING",
            STATE.join(", "),
            rows::placeholders(1, STATE.len() + 3),
        );
        let insert = rows::bind_state(query(AssertSqlSafe(sql)), room)?;
        let insert = insert.bind(i64::from(room.is_quick())).bind(&room.host.0).bind(now as i64);
        let is_made = self.run(insert).await?;
        self.rooms += u64::from(is_made);
        Ok(is_made)
    }

    /// Replaces the room's previous version, which had no guest.
    pub async fn seat_guest(&mut self, room: &Room) -> sqlx::Result<bool> {
        let sql = format!(
            "UPDATE rooms SET ({}, north) = {} WHERE code = $1 AND version = $2 - 1",
            STATE.join(", "),
            rows::placeholders(1, STATE.len() + 1),
        );
        let north = room.guest().map(|key| key.0.clone());
        self.run(rows::bind_state(query(AssertSqlSafe(sql)), room)?.bind(north)).await
    }

    /// Deletes this version of the room.
    pub async fn remove(&mut self, room: &Room, now: u64) -> sqlx::Result<bool> {
        let delete = query("DELETE FROM rooms WHERE code = $1 AND version = $2");
        if !self.run(delete.bind(room.code.to_string()).bind(room.version as i64)).await? {
            return Ok(false);
        }
        if !room.is_queueing() {
            let remember = query("INSERT INTO expired VALUES ($1, $2) ON CONFLICT DO NOTHING");
            self.run(remember.bind(room.code.to_string()).bind(now as i64)).await?;
        }
        self.rooms = self.rooms.saturating_sub(1);
        self.removed.push(room.code);
        Ok(true)
    }

    /// Forgets expired codes that are old or more than `most`, and counts the rooms afresh in case
    /// someone has deleted some by hand.
    pub async fn tidy(&mut self, most: u64, now: u64) -> sqlx::Result<()> {
        let forget = query(
            "DELETE FROM expired WHERE deleted_at < $1 OR deleted_at <
             (SELECT deleted_at FROM expired ORDER BY deleted_at DESC LIMIT 1 OFFSET $2)",
        );
        self.run(forget.bind(now.saturating_sub(REMEMBER) as i64).bind(most as i64)).await?;
        let count = query_scalar("SELECT count(*) FROM rooms");
        let rooms: i64 = count.fetch_one(&mut *self.transaction).await?;
        self.is_changed |= std::mem::replace(&mut self.rooms, rooms as u64) != rooms as u64;
        Ok(())
    }

    /// Gives the codes of the rooms deleted.
    pub async fn commit(mut self) -> sqlx::Result<Vec<Code>> {
        if self.is_changed {
            self.run(query("UPDATE lobby SET rooms = $1").bind(self.rooms as i64)).await?;
            self.transaction.commit().await?;
        } else {
            // Only the lock was written, which is not worth a wait for the disk.
            self.transaction.rollback().await?;
        }
        Ok(self.removed)
    }

    async fn run(&mut self, statement: rows::Query) -> sqlx::Result<bool> {
        let is_made = statement.execute(&mut *self.transaction).await?.rows_affected() > 0;
        self.is_changed |= is_made;
        Ok(is_made)
    }
}
