//! The system's clock, and the time limit on work that waits for the database.

use std::io;
use std::time::{Duration, SystemTime};

/// Milliseconds since 1970. A node and its sessions never call this. They are given the time as an
/// argument, so that the simulations can run them on a virtual clock.
pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// How long a request's work on the database may take: less than a client waits for the answer.
pub const DATABASE_TIMEOUT: Duration = Duration::from_secs(8);

/// Gives up on `work` after `limit`. A connection can die without an error, and sqlx would then
/// wait on it for ever.
pub async fn within<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let late = |_| io::Error::new(io::ErrorKind::TimedOut, format!("no answer in {limit:?}"));
    tokio::time::timeout(limit, work).await.map_err(late)?
}
