//! The quick-match queues: who waits in one, and who has lately left.

use super::handle::Store;
use super::rows;
use crate::pairing::Candidate;
use mancala_core::rules::Variant;
use mancala_net::protocol::{Code, PlayerId};
use mancala_net::room::SeatKey;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_scalar};

/// The places in a game's queue whose hosts are connected.
const QUEUE: &str = "queue = $1 AND south_on IN (SELECT id FROM nodes)";
/// A queue stays far shorter than this limit, since anyone who has waited half a minute suits
/// everyone. Those on standby cannot be joined, so however many there are, they come last.
const LONGEST_WAITING: &str = "ORDER BY standby, created_at LIMIT 200";

impl Store {
    /// Whom a player could be paired with: neither they nor the other has blocked the other.
    pub async fn candidates(
        &self,
        game: Variant,
        seeker: Option<PlayerId>,
    ) -> sqlx::Result<Vec<Candidate>> {
        let sql = format!(
            "SELECT rooms.*, first_moves FROM rooms
             LEFT JOIN ratings ON profile = south_profile AND game = queue
             WHERE {QUEUE} AND NOT EXISTS (SELECT 1 FROM opponents WHERE blocked = 1 AND
             (opponents.profile = $2 AND opponent = south_profile
             OR opponents.profile = south_profile AND opponent = $2)) {LONGEST_WAITING}"
        );
        let select = query(AssertSqlSafe(sql)).bind(game.name());
        let select = select.bind(seeker.map(|id| id as i64)).try_map(|row: AnyRow| {
            let first_moves = row.try_get::<Option<i64>, _>("first_moves")?.unwrap_or(0);
            Ok(Candidate { room: rows::room(&row)?, first_moves })
        });
        select.fetch_all(&self.readers).await
    }

    /// The places in a game's queue, whether or not their rows can be read.
    pub async fn queued_codes(&self, game: Variant) -> sqlx::Result<Vec<Code>> {
        let sql = format!("SELECT code FROM rooms WHERE {QUEUE} {LONGEST_WAITING}");
        let select = query(AssertSqlSafe(sql)).bind(game.name());
        select.fetch_all(&self.readers).await.map(rows::codes)
    }

    /// When the key last left the queue, if it did lately.
    pub async fn queue_exit(&self, key: &SeatKey) -> sqlx::Result<Option<u64>> {
        let select = query_scalar("SELECT left_at FROM queue_exits WHERE seat_key = $1");
        let left_at: Option<i64> = select.bind(&key.0).fetch_optional(&self.readers).await?;
        Ok(left_at.map(|left_at| left_at as u64))
    }

    /// Each exit of a key gets a different time, even within one millisecond.
    pub async fn record_queue_exit(&self, key: &SeatKey, now: u64) -> sqlx::Result<()> {
        let upsert = query(
            "INSERT INTO queue_exits VALUES ($1, $2) ON CONFLICT (seat_key) DO UPDATE SET left_at =
             CASE WHEN queue_exits.left_at < $2 THEN $2 ELSE queue_exits.left_at + 1 END",
        );
        upsert.bind(&key.0).bind(now as i64).execute(&self.writers).await.map(drop)
    }
}
