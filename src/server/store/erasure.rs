//! Taking deleted names out of the database's files, where deleting a row would leave them.
//! Only the table of tournaments holds typed text.

use super::handle::Store;
use crate::time::within;
use sqlx::{AnyConnection, Executor, query_as, query_scalar};
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(20);
/// Long enough for the moves that were being written to end, so that a busy server is clean at the first try.
const WRITES_UNDER_WAY: Duration = Duration::from_millis(250);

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

/// A plain `VACUUM` leaves the bytes in the file. This one makes a new file, but copies to it any deleted row
/// that a transaction can still see. The oldest such transaction is then the table's `relfrozenxid`, so the
/// file is clean if that began after the deletion.
async fn erase_postgres(database: &mut AnyConnection) -> sqlx::Result<bool> {
    let before = query_as(
        "SELECT CAST(relfilenode AS BIGINT), CAST(xid(pg_snapshot_xmax(pg_current_snapshot())) AS TEXT)
         FROM pg_class WHERE oid = to_regclass('events')",
    );
    let (old_file, next_transaction): (i64, String) = before.fetch_one(&mut *database).await?;
    tokio::time::sleep(WRITES_UNDER_WAY).await;
    database.execute("VACUUM (FULL, SKIP_LOCKED) events").await?;
    let is_clean = query_scalar(
        "SELECT CAST(relfilenode AS BIGINT) <> $1 AND age(relfrozenxid) <= age(CAST($2 AS xid))
         FROM pg_class WHERE oid = to_regclass('events')",
    );
    is_clean.bind(old_file).bind(next_transaction).fetch_one(database).await
}
