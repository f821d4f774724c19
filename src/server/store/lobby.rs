//! Adding, filling and deleting rooms, which one transaction in the whole service does at a time.

use super::handle::Store;
use super::rows::{self, STATE};
use crate::protocol::Code;
use crate::room::{DAY, HOUR, Room, SeatKey};
use sqlx::{Any, AssertSqlSafe, Row, Transaction, query, query_scalar};
use tokio::sync::MutexGuard;

/// How long a deleted room's code is known to have expired.
const REMEMBER_EXPIRED: u64 = 30 * DAY;
/// How long it is known that a key left the queue: far longer than a silent socket stays open.
const REMEMBER_QUEUE_EXIT: u64 = HOUR;
/// The most rooms that a sweep deletes in one transaction.
const SWEEP_BATCH: usize = 500;

/// Quick matches whose host is connected, and is not `$1`.
const WAITING: &str =
    "north IS NULL AND quick = 1 AND south <> $1 AND south_on IN (SELECT id FROM nodes)";
/// Rooms with no move that are unjoined invites, or have nobody connected. The first condition is
/// that of the index `rooms_unplayed`.
const UNPLAYED: &str = "play LIKE '1 %. %' AND (north IS NULL AND quick = 0
    OR south_on NOT IN (SELECT id FROM nodes) AND north_on NOT IN (SELECT id FROM nodes))";
/// Ends each `DELETE FROM rooms`: the code, and whether players may hold a link to it. Nothing else
/// is read, so a room can be deleted whatever is in its row.
const RETURNING: &str = "RETURNING CAST(code AS TEXT),
    CAST(CASE WHEN quick = 1 AND started = 0 THEN 0 ELSE 1 END AS BIGINT)";

/// Deletes the first `count` rooms that meet the condition. PostgreSQL checks only the outer
/// condition again when a row changes under the statement, so it stands twice.
fn delete_first(count: usize, condition: &str, order: &str) -> rows::Query {
    query(AssertSqlSafe(format!(
        "DELETE FROM rooms WHERE {condition} AND code IN
         (SELECT code FROM rooms WHERE {condition} ORDER BY {order} LIMIT {count}) {RETURNING}"
    )))
}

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

    pub async fn queue_exit(&mut self, key: &SeatKey) -> sqlx::Result<Option<u64>> {
        rows::queue_exit(&mut *self.transaction, key).await
    }

    /// Each exit of a key gets a different time, even within one millisecond.
    pub async fn record_queue_exit(&mut self, key: &SeatKey, now: u64) -> sqlx::Result<()> {
        let left_at = self.queue_exit(key).await?.map_or(now, |before| now.max(before + 1));
        let upsert = query(
            "INSERT INTO queue_exits VALUES ($1, $2)
             ON CONFLICT (seat_key) DO UPDATE SET left_at = excluded.left_at",
        );
        self.run(upsert.bind(&key.0).bind(left_at as i64)).await.map(drop)
    }

    /// The oldest quick match whose host is someone else, and is connected. One that cannot be read
    /// would block the whole queue, so it is deleted, and its host looks for an opponent again.
    pub async fn longest_waiting(
        &mut self,
        seeker: &SeatKey,
        now: u64,
    ) -> sqlx::Result<Option<Room>> {
        loop {
            let sql = format!("SELECT * FROM rooms WHERE {WAITING} ORDER BY created_at LIMIT 1");
            let select = query(AssertSqlSafe(sql)).bind(&seeker.0).try_map(rows::room);
            match select.fetch_optional(&mut *self.transaction).await {
                Err(cause) if rows::is_unreadable_row(&cause) => {
                    let delete = delete_first(1, WAITING, "created_at").bind(&seeker.0);
                    if !self.delete(delete, now).await? {
                        return Ok(None);
                    }
                }
                found => return found,
            }
        }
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
        let sql = format!("DELETE FROM rooms WHERE code = $1 AND version = $2 {RETURNING}");
        let delete = query(AssertSqlSafe(sql)).bind(room.code.to_string());
        self.delete(delete.bind(room.version as i64), now).await
    }

    /// Deletes the oldest room that may make way for a new one, if there is any.
    pub async fn remove_unplayed(&mut self, now: u64) -> sqlx::Result<bool> {
        self.delete(delete_first(1, UNPLAYED, "created_at"), now).await
    }

    /// Deletes some of the rooms whose time is up, if there are any.
    pub async fn remove_expired(&mut self, now: u64) -> sqlx::Result<bool> {
        let delete = delete_first(SWEEP_BATCH, "expires_at <= $1", "expires_at");
        self.delete(delete.bind(now as i64), now).await
    }

    /// Runs a statement that ends in [`RETURNING`], and remembers the deleted codes as expired.
    async fn delete(&mut self, statement: rows::Query, now: u64) -> sqlx::Result<bool> {
        let deleted = statement.fetch_all(&mut *self.transaction).await?;
        let mut linked = Vec::new();
        for row in &deleted {
            let Ok(Ok(code)) = row.try_get(0).map(|code: String| code.parse::<Code>()) else {
                continue;
            };
            self.removed.push(code);
            if row.try_get::<i64, _>(1)? == 1 {
                linked.push(code);
            }
        }
        if !linked.is_empty() {
            let values = rows::placeholders(linked.len(), 2);
            let sql = format!("INSERT INTO expired VALUES {values} ON CONFLICT DO NOTHING");
            // A sweep's statements come in every size, and would crowd the cache of prepared ones.
            let insert = query(AssertSqlSafe(sql)).persistent(linked.len() == 1);
            let bind =
                |insert: rows::Query, code: &Code| insert.bind(code.to_string()).bind(now as i64);
            self.run(linked.iter().fold(insert, bind)).await?;
        }
        self.rooms = self.rooms.saturating_sub(deleted.len() as u64);
        self.is_changed |= !deleted.is_empty();
        Ok(!deleted.is_empty())
    }

    /// Forgets old exits from the queue, and expired codes that are old or beyond `max_expired`.
    /// Counts the rooms afresh too, in case someone has deleted some by hand.
    pub async fn prune_and_recount(&mut self, max_expired: u64, now: u64) -> sqlx::Result<()> {
        let ago = |time: u64| now.saturating_sub(time) as i64;
        let forget = query(
            "DELETE FROM expired WHERE deleted_at < $1 OR deleted_at <
             (SELECT deleted_at FROM expired ORDER BY deleted_at DESC LIMIT 1 OFFSET $2)",
        );
        self.run(forget.bind(ago(REMEMBER_EXPIRED)).bind(max_expired as i64)).await?;
        let forget = query("DELETE FROM queue_exits WHERE left_at < $1");
        self.run(forget.bind(ago(REMEMBER_QUEUE_EXIT))).await?;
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
