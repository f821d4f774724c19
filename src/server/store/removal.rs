//! Deleting rooms, and forgetting what is old. Each deletion gives the codes of the rooms that went.

use super::finish::first_id_at;
use super::handle::Store;
use super::rows;
use crate::rating;
use mancala_net::protocol::Code;
use mancala_net::room::{DAY, HOUR, Room};
use sqlx::{AnyConnection, AssertSqlSafe, Row, query};

/// How long a deleted room's code is known to have expired.
const REMEMBER_EXPIRED: u64 = 30 * DAY;
/// The same for `event-CODE` and `profile-ID`, which keep a restore from bringing those back.
const REMEMBER_DELETED: u64 = 365 * DAY;
/// How long it is known that a key left the queue: far longer than a silent socket stays open.
const REMEMBER_QUEUE_EXIT: u64 = HOUR;
/// The most rows that a sweep deletes in one transaction.
const SWEEP_BATCH: usize = 500;

/// When a room or a tournament goes, unless the sweep then finds that it is to be kept.
pub(super) const DUE_AT: &str = "coalesce(idle_until, expires_at)";
/// Rooms with no move that are unjoined invites, or have nobody connected.
const UNPLAYED: &str = "unplayed = 1 AND (north IS NULL AND quick = 0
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

pub(super) async fn remember_deleted(
    database: &mut AnyConnection,
    name: String,
    now: u64,
) -> sqlx::Result<()> {
    let insert = query("INSERT INTO expired VALUES ($1, $2) ON CONFLICT DO NOTHING");
    insert.bind(name).bind(now as i64).execute(database).await.map(drop)
}

/// How many rows went, and the codes among them that can be read.
pub struct Removed {
    pub rows: usize,
    pub codes: Vec<Code>,
}

impl Store {
    /// Deletes this version of the room.
    pub async fn remove(&self, room: &Room, now: u64) -> sqlx::Result<Removed> {
        let sql = format!("DELETE FROM rooms WHERE code = $1 AND version = $2 {RETURNING}");
        let delete = query(AssertSqlSafe(sql)).bind(room.code.to_string());
        self.delete(delete.bind(room.version as i64), now).await
    }

    /// Deletes a place in a queue, whatever is in its row.
    pub async fn remove_queued(&self, code: Code, now: u64) -> sqlx::Result<Removed> {
        let sql = format!("DELETE FROM rooms WHERE code = $1 AND queue IS NOT NULL {RETURNING}");
        self.delete(query(AssertSqlSafe(sql)).bind(code.to_string()), now).await
    }

    /// Deletes the oldest room that may make way for a new one, if there is any.
    pub async fn remove_unplayed(&self, now: u64) -> sqlx::Result<Removed> {
        self.delete(delete_first(1, UNPLAYED, "created_at"), now).await
    }

    /// The rooms whose time is up, and in which a game has begun.
    pub async fn expiring_games(&self, now: u64) -> sqlx::Result<Vec<Code>> {
        let sql = format!("SELECT code FROM rooms WHERE {DUE_AT} <= $1 AND started = 1");
        query(AssertSqlSafe(sql)).bind(now as i64).fetch_all(&self.readers).await.map(rows::codes)
    }

    /// Keeps each room until its time, unless it has been played in since it was read.
    pub async fn keep_idle(&self, rooms: &[(Room, u64)]) -> sqlx::Result<()> {
        let mut transaction = self.writers.begin().await?;
        for rooms in rooms.chunks(rows::BATCH) {
            let values = rows::placeholders(rows::padded(rooms).count(), 3);
            let sql = format!(
                "UPDATE rooms SET idle_until = kept.column3 FROM (VALUES {values}) AS kept
                 WHERE code = kept.column1 AND expires_at = kept.column2"
            );
            let bind = |update: rows::Query, (room, until): &(Room, u64)| {
                update.bind(room.code.to_string()).bind(room.expires_at as i64).bind(*until as i64)
            };
            let update = rows::padded(rooms).fold(query(AssertSqlSafe(sql)), bind);
            update.execute(&mut *transaction).await?;
        }
        transaction.commit().await
    }

    /// Deletes some of the rooms whose time is up, if there are any.
    pub async fn remove_expired(&self, now: u64) -> sqlx::Result<Removed> {
        let delete = delete_first(SWEEP_BATCH, &format!("{DUE_AT} <= $1"), DUE_AT);
        self.delete(delete.bind(now as i64), now).await
    }

    /// Runs a statement that ends in [`RETURNING`], and remembers the deleted codes as expired.
    async fn delete(&self, statement: rows::Query, now: u64) -> sqlx::Result<Removed> {
        let change = self.room_count.change().await;
        let mut transaction = self.writers.begin().await?;
        let deleted = statement.fetch_all(&mut *transaction).await?;
        let (mut codes, mut linked) = (Vec::new(), Vec::new());
        for row in &deleted {
            let Ok(Ok(code)) = row.try_get(0).map(|code: String| code.parse::<Code>()) else {
                continue;
            };
            codes.push(code);
            linked.extend((row.try_get::<i64, _>(1)? == 1).then_some(code));
        }
        if !linked.is_empty() {
            let values = rows::placeholders(rows::padded(&linked).count(), 2);
            let sql = format!("INSERT INTO expired VALUES {values} ON CONFLICT DO NOTHING");
            let bind =
                |insert: rows::Query, code: &Code| insert.bind(code.to_string()).bind(now as i64);
            let insert = rows::padded(&linked).fold(query(AssertSqlSafe(sql)), bind);
            insert.execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        change.add(-(deleted.len() as i64));
        Ok(Removed { rows: deleted.len(), codes })
    }

    /// Deletes some of the games that no profile has played, from before this time. Says whether
    /// there may be more.
    pub async fn remove_games_of_nobody(&self, before: u64) -> sqlx::Result<bool> {
        let delete = query(
            "DELETE FROM games WHERE id IN (SELECT id FROM games
             WHERE south IS NULL AND north IS NULL AND id < $1 ORDER BY id LIMIT $2)",
        );
        let delete = delete.bind(first_id_at(before)).bind(SWEEP_BATCH as i64);
        Ok(delete.execute(&self.writers).await?.rows_affected() == SWEEP_BATCH as u64)
    }

    /// Forgets old exits from the queue, and expired codes that are old or beyond `max_expired`.
    /// Takes idle players off the leaderboard, and counts the rooms afresh.
    pub async fn prune_and_recount(&self, max_expired: u64, now: u64) -> sqlx::Result<()> {
        let ago = |time: u64| now.saturating_sub(time) as i64;
        let forget_codes = query(
            "DELETE FROM expired WHERE length(code) = 6 AND (deleted_at < $1 OR deleted_at <
             (SELECT deleted_at FROM expired WHERE length(code) = 6
              ORDER BY deleted_at DESC LIMIT 1 OFFSET $2))",
        );
        for statement in [
            forget_codes.bind(ago(REMEMBER_EXPIRED)).bind(max_expired as i64),
            query("DELETE FROM expired WHERE length(code) <> 6 AND deleted_at < $1")
                .bind(ago(REMEMBER_DELETED)),
            query("DELETE FROM queue_exits WHERE left_at < $1").bind(ago(REMEMBER_QUEUE_EXIT)),
            query("UPDATE ratings SET listed = 0 WHERE listed = 1 AND proved_at < $1")
                .bind(ago(rating::ACTIVE_PERIOD)),
        ] {
            statement.execute(&self.writers).await?;
        }
        self.room_count.recount(&self.readers, &self.writers).await
    }
}
