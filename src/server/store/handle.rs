//! The open database, and the reads and writes of single rooms.

use super::corruption::CorruptionWatch;
use super::lookup::Lookup;
use super::notify::{Listener, Notifier};
use super::profile_rows::SELECT_PROFILES;
use super::room_count::RoomCount;
use super::rows;
use super::signal::Signal;
use super::writer::{self, Write, Writer};
use mancala_net::protocol::{Code, PlayerId};
use mancala_net::room::cluster::NodeId;
use mancala_net::room::{Room, SeatKey};
use sqlx::{AnyPool, query};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// The most rooms whose clocks are looked at in one go.
const FLAG_BATCH: i64 = 256;

pub struct Store {
    /// On SQLite this has one connection, so that writers queue here and not in its busy loop.
    pub(super) writers: AnyPool,
    pub(super) readers: AnyPool,
    pub(super) writer: Writer,
    pub(super) room_count: RoomCount,
    pub(super) profiles_by_key: Lookup<String>,
    rooms_by_code: Lookup<String>,
    rooms_by_key: Lookup<String>,
    rooms_by_player: Lookup<i64>,
    /// Whether the files may hold names that the tables no longer do.
    pub(super) has_deleted_names: AtomicBool,
    /// Only on PostgreSQL.
    notifier: Option<Notifier>,
    /// Only on SQLite.
    corruption: Option<CorruptionWatch>,
}

impl Store {
    pub(super) fn new(
        writers: AnyPool,
        readers: AnyPool,
        notifier: Option<Notifier>,
        corruption: Option<CorruptionWatch>,
    ) -> Store {
        const ROOMS: &str = "SELECT * FROM rooms";
        Store {
            writer: writer::start(writers.clone()),
            room_count: RoomCount::default(),
            profiles_by_key: Lookup::start(&readers, SELECT_PROFILES, &["secret_hash"]),
            rooms_by_code: Lookup::start(&readers, ROOMS, &["code"]),
            rooms_by_key: Lookup::start(&readers, ROOMS, &["south", "north"]),
            rooms_by_player: Lookup::start(&readers, ROOMS, &["south_profile", "north_profile"]),
            // The last node may have been killed before it could erase them.
            has_deleted_names: AtomicBool::new(true),
            writers,
            readers,
            notifier,
            corruption,
        }
    }

    pub async fn room(&self, code: Code) -> sqlx::Result<Option<Room>> {
        self.rooms_by_code.rows(code.to_string()).await?.first().map(rows::room).transpose()
    }

    /// Two nodes that serve one key at the same instant can each give it a room. The one that has
    /// both its players then counts.
    pub async fn room_of(&self, key: &SeatKey) -> sqlx::Result<Option<Room>> {
        let found = self.rooms_by_key.rows(key.0.clone()).await?;
        let rooms = found.iter().map(rows::room).collect::<sqlx::Result<Vec<_>>>()?;
        Ok(rooms.into_iter().max_by_key(|room| room.guest().is_some()))
    }

    /// The readable rooms that show this profile.
    pub async fn rooms_of_player(&self, id: PlayerId) -> sqlx::Result<Vec<Room>> {
        Ok(self.rooms_by_player.rows(id as i64).await?.iter().flat_map(rows::room).collect())
    }

    /// Rooms in which a flag may have fallen by this reading of the service clock.
    pub async fn rooms_to_check(&self, reading: u64) -> sqlx::Result<Vec<Code>> {
        let select =
            query("SELECT code FROM rooms WHERE check_at <= $1 ORDER BY check_at DESC LIMIT $2");
        select.bind(reading as i64).bind(FLAG_BATCH).fetch_all(&self.readers).await.map(rows::codes)
    }

    pub async fn has_expired(&self, code: Code) -> sqlx::Result<bool> {
        let select = query("SELECT code FROM expired WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&self.readers).await?.is_some())
    }

    /// Durably adds a room, unless its code or its host's key is taken.
    pub async fn insert(&self, room: Arc<Room>) -> sqlx::Result<bool> {
        let change = self.room_count.change().await;
        let is_made = self.writer.ask(Write::NewRoom(room)).await?.is_some();
        change.add(i64::from(is_made));
        Ok(is_made)
    }

    /// Durably replaces `before` with its next version, if it is still there. Gives the room as it
    /// was written, which has the new ratings if its game has just ended.
    pub async fn write(
        &self,
        before: Arc<Room>,
        mut after: Room,
        now: u64,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        after.version = before.version + 1;
        // The row keeps no time to check a game that is over, and the room must equal its row.
        if let (None, Some(clock)) = (after.check_at(), &mut after.clock) {
            clock.check_at = 0;
        }
        self.writer.ask(Write::Change { before, after: Arc::new(after), now }).await
    }

    /// Changes only the room's version, and never lowers it.
    pub async fn raise_version(&self, code: Code, version: u64) -> sqlx::Result<()> {
        let update = query("UPDATE rooms SET version = $2 WHERE code = $1 AND version < $2");
        update.bind(code.to_string()).bind(version as i64).execute(&self.writers).await.map(drop)
    }

    /// The rooms that are not idle, but for what other nodes have done since their last beats.
    pub fn rooms(&self) -> u64 {
        self.room_count.estimate()
    }

    /// The games that are kept past their rooms' expiry, as of the last sweep.
    pub fn idle_games(&self) -> u64 {
        self.room_count.idle()
    }

    /// Tells the other nodes.
    pub fn notify(&self, node: NodeId, signal: Signal) {
        if let Some(notifier) = &self.notifier {
            notifier.send(node, signal);
        }
    }

    /// Listens for the changes of nodes other than this one. `None` on SQLite.
    pub async fn listen(&self, node: NodeId) -> sqlx::Result<Option<Listener>> {
        let Some(notifier) = &self.notifier else { return Ok(None) };
        notifier.listen(node).await.map(Some)
    }

    /// The writer goes last, so that SQLite folds its log into the file.
    pub(super) async fn close(&self) {
        if let Some(notifier) = &self.notifier {
            notifier.flush().await;
        }
        if let Some(corruption) = &self.corruption {
            corruption.close().await;
        }
        self.readers.close().await;
        self.writers.close().await;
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
