//! The database: one set of SQL for SQLite and PostgreSQL.

mod game_column;
mod heartbeat;
mod lobby;
mod notify;
mod open;
mod rows;
mod writer;

pub use lobby::LobbyTransaction;

use crate::protocol::Code;
use crate::room::{Room, SeatKey};
use sqlx::{AnyPool, AssertSqlSafe, query};
use std::sync::Arc;
use tokio::sync::Mutex;

/// The most rooms in one statement.
pub const BATCH: usize = 64;

pub struct Store {
    /// On SQLite this has one connection, so that writers queue here and not in its busy loop.
    writers: AnyPool,
    readers: AnyPool,
    writer: writer::Writer,
    notifier: Option<notify::Notifier>,
    /// Lets one lobby at a time ask for a connection, so that a rush of arrivals cannot hold up
    /// the moves.
    lobby_turn: Mutex<()>,
}

impl Store {
    /// Those of up to [`BATCH`] rooms that exist.
    pub async fn rooms(&self, codes: &[Code]) -> sqlx::Result<Vec<Room>> {
        // Padding keeps the number of prepared statements small.
        let count = codes.len().next_power_of_two();
        let sql = format!("SELECT * FROM rooms WHERE code IN {}", rows::placeholders(1, count));
        let padded = codes.iter().cycle().take(count);
        let select = padded.fold(query(AssertSqlSafe(sql)), |q, code| q.bind(code.to_string()));
        select.try_map(rows::room).fetch_all(&self.readers).await
    }

    pub async fn room_of(&self, key: &SeatKey) -> sqlx::Result<Option<Room>> {
        rows::room_of(&self.readers, key).await
    }

    /// Some of the rooms whose time is up.
    pub async fn expired(&self, now: u64) -> sqlx::Result<Vec<Room>> {
        let select = query("SELECT * FROM rooms WHERE expires_at <= $1 LIMIT $2");
        let select = select.bind(now as i64).bind(BATCH as i64);
        select.try_map(rows::room).fetch_all(&self.readers).await
    }

    pub async fn has_expired(&self, code: Code) -> sqlx::Result<bool> {
        let select = query("SELECT code FROM expired WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }

    /// Durably replaces the room's previous version, and says whether that was still there.
    pub async fn write(&self, room: Arc<Room>) -> sqlx::Result<bool> {
        self.writer.write(room).await
    }
}
