//! The open database, and the reads and writes of rooms that need no lock.

use super::corruption::CorruptionWatch;
use super::notify::{Listener, Notifier};
use super::{rows, writer::Writer};
use crate::protocol::Code;
use crate::room::cluster::NodeId;
use crate::room::{Room, SeatKey};
use sqlx::{AnyPool, AssertSqlSafe, query};
use std::sync::Arc;
use tokio::sync::Mutex;

pub struct Store {
    /// On SQLite this has one connection, so that writers queue here and not in its busy loop.
    pub(super) writers: AnyPool,
    pub(super) readers: AnyPool,
    pub(super) writer: Writer,
    /// Only on PostgreSQL.
    pub(super) notifier: Option<Notifier>,
    /// Only on SQLite.
    pub(super) corruption: Option<CorruptionWatch>,
    /// Lets one lobby transaction at a time ask for a connection, so that a rush of arrivals cannot
    /// hold up the moves.
    pub(super) lobby_turn: Mutex<()>,
}

impl Store {
    /// Those of up to [`rows::BATCH`] rooms that exist.
    pub async fn rooms(&self, codes: &[Code]) -> sqlx::Result<Vec<Room>> {
        // Padding keeps the number of prepared statements small.
        let count = codes.len().next_power_of_two();
        let sql = format!("SELECT * FROM rooms WHERE code IN {}", rows::placeholders(1, count));
        let padded = codes.iter().cycle().take(count);
        let select = padded.fold(query(AssertSqlSafe(sql)), |q, code| q.bind(code.to_string()));
        select.try_map(rows::room).fetch_all(&self.readers).await
    }

    pub async fn room(&self, code: Code) -> sqlx::Result<Option<Room>> {
        Ok(self.rooms(&[code]).await?.pop())
    }

    pub async fn room_of(&self, key: &SeatKey) -> sqlx::Result<Option<Room>> {
        rows::room_of(&self.readers, key).await
    }

    /// When the key last left the quick-match queue, if it did lately.
    pub async fn queue_exit(&self, key: &SeatKey) -> sqlx::Result<Option<u64>> {
        rows::queue_exit(&self.readers, key).await
    }

    pub async fn has_expired(&self, code: Code) -> sqlx::Result<bool> {
        let select = query("SELECT code FROM expired WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }

    /// Durably replaces the room's previous version, and says whether that was still there.
    pub async fn write(&self, room: Arc<Room>) -> sqlx::Result<bool> {
        self.writer.write(room).await
    }

    /// Changes only the room's version, and never lowers it.
    pub async fn raise_version(&self, code: Code, version: u64) -> sqlx::Result<()> {
        let update = query("UPDATE rooms SET version = $2 WHERE code = $1 AND version < $2");
        update.bind(code.to_string()).bind(version as i64).execute(&self.writers).await.map(drop)
    }

    /// Tells the other nodes that `node` has changed a room or, given `None`, only that it is alive.
    pub fn notify(&self, node: NodeId, code: Option<Code>) {
        if let Some(notifier) = &self.notifier {
            notifier.send(node, code);
        }
    }

    /// Listens for the changes of nodes other than this one. `None` on SQLite.
    pub async fn listen(&self, node: NodeId) -> sqlx::Result<Option<Listener>> {
        let Some(notifier) = &self.notifier else { return Ok(None) };
        notifier.listen(node).await.map(Some)
    }

    /// Whether the SQLite file has been found corrupt since the server started.
    pub fn is_corrupt(&self) -> bool {
        self.corruption.as_ref().is_some_and(CorruptionWatch::is_corrupt)
    }

    /// Remembers that the SQLite file is corrupt, if that is what the error says.
    pub fn note_corruption(&self, error: &sqlx::Error) {
        if let Some(corruption) = &self.corruption {
            corruption.note(error);
        }
    }

    /// Reads the whole SQLite file, to find corruption before a player does.
    pub async fn check_file(&self) -> sqlx::Result<()> {
        let Some(corruption) = &self.corruption else { return Ok(()) };
        corruption.check().await
    }
}
