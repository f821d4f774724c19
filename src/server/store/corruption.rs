//! Noticing that the SQLite file is corrupt. Heartbeats touch only a few cached pages, so they go
//! on working while players' requests fail.

use super::failure::is_corruption;
use sqlx::{AnyPool, Error, Executor, query_scalar};
use std::sync::atomic::{AtomicBool, Ordering};

pub struct CorruptionWatch {
    /// One lasting connection, which only reads. Each new one would bring a thread, and the
    /// allocator would keep another 2 MB for that.
    pool: AnyPool,
    /// Never cleared: the only repair is to stop the server and restore a backup.
    is_corrupt: AtomicBool,
}

impl CorruptionWatch {
    pub fn new(pool: AnyPool) -> CorruptionWatch {
        CorruptionWatch { pool, is_corrupt: AtomicBool::new(false) }
    }

    pub fn is_corrupt(&self) -> bool {
        self.is_corrupt.load(Ordering::Relaxed)
    }

    /// Remembers an error that says that the file is corrupt, and ignores any other.
    pub fn note(&self, error: &Error) {
        if is_corruption(error) {
            self.found(&error.to_string());
        }
    }

    pub async fn check(&self) -> sqlx::Result<()> {
        if self.is_corrupt() {
            return Ok(());
        }
        let verdict: String = query_scalar("PRAGMA quick_check(1)").fetch_one(&self.pool).await?;
        if verdict != "ok" {
            self.found(&verdict);
        }
        // Or the next check would answer from its cache of pages, and not from the file.
        self.pool.execute("PRAGMA shrink_memory").await.map(drop)
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    fn found(&self, cause: &str) {
        if !self.is_corrupt.swap(true, Ordering::Relaxed) {
            tracing::error!(cause, "the database file is corrupt: stop and restore a backup");
        }
    }
}
