//! Taking deleted names out of the database's files, where deleting a row would leave them.
//! Only the table of tournaments holds typed text.

use super::handle::Store;
use crate::time::within;
use sqlx::{AnyConnection, Executor, query_as, query_scalar};
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(20);

impl Store {
    /// A name has been deleted or replaced.
    pub(super) fn note_deleted_name(&self) {
        self.has_deleted_names.store(true, SeqCst);
    }

    pub fn has_deleted_names(&self) -> bool {
        self.has_deleted_names.load(SeqCst)
    }

    /// On PostgreSQL, erasing holds up play for longer the more tournaments there are.
    pub async fn time_between_erasures(&self) -> sqlx::Result<Duration> {
        let is_sqlite = self.writers.connect_options().database_url.scheme() == "sqlite";
        let seconds = if is_sqlite { 0 } else { within(TIMEOUT, self.count_tournaments()).await? };
        Ok(Duration::from_secs(seconds))
    }

    /// Whether the files are now clean. They cannot be while someone, such as a backup, is still
    /// reading the database as it was. That is never waited for, since moves would wait too.
    pub async fn erase_deleted_names(&self) -> sqlx::Result<bool> {
        if !self.has_deleted_names.swap(false, SeqCst) {
            return Ok(true);
        }
        let erase = async {
            let mut database = self.writers.acquire().await?;
            match database.backend_name() {
                "SQLite" => erase_sqlite(&mut database).await,
                _ => erase_postgres(&mut database).await,
            }
        };
        let outcome = within(TIMEOUT, erase).await;
        if !matches!(outcome, Ok(true)) {
            self.note_deleted_name();
        }
        outcome
    }
}

/// `secure_delete` has zeroed the pages, but in the log, which has their old contents too.
async fn erase_sqlite(database: &mut AnyConnection) -> sqlx::Result<bool> {
    database.execute("PRAGMA busy_timeout = 20").await?;
    let is_busy = query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *database).await;
    database.execute("PRAGMA busy_timeout = 5000").await?;
    is_busy.map(|is_busy: i64| is_busy == 0)
}

/// A plain `VACUUM` leaves the bytes in the file. This one makes a new file, and copies to it any
/// deleted row that a transaction can still see, which `reltuples` then counts.
async fn erase_postgres(database: &mut AnyConnection) -> sqlx::Result<bool> {
    let look = || {
        query_as::<_, (i64, bool)>(
            "SELECT CAST(relfilenode AS BIGINT), reltuples <= (SELECT count(*) FROM events)
             FROM pg_class WHERE oid = to_regclass('events')",
        )
    };
    let (old_file, _) = look().fetch_one(&mut *database).await?;
    database.execute("VACUUM (FULL, SKIP_LOCKED) events").await?;
    let (file, has_only_live_rows) = look().fetch_one(database).await?;
    Ok(file != old_file && has_only_live_rows)
}
