//! Connecting to the database, and bringing its tables up to date.

use super::notify::Notifier;
use super::{Store, writer::Writer};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Error, Executor, query, query_scalar};
use std::time::Duration;
use tokio::time::{sleep, timeout};

/// Version `n` of the schema is the first `n` of these. A released one is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];

const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
const ACQUIRE_PATIENCE: Duration = Duration::from_secs(5);

/// What differs between the databases.
struct Dialect {
    /// Run on each new connection.
    settings: &'static str,
    /// Begins a transaction that no other node can be in.
    begin_alone: &'static str,
}

/// A checkpoint holds up the moves, and the default would make one each second under load.
const SQLITE: Dialect = Dialect {
    settings: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 8000",
    begin_alone: "BEGIN IMMEDIATE",
};

/// The timeout frees the locks of a node that has frozen.
const POSTGRES: Dialect = Dialect {
    settings: "SET idle_in_transaction_session_timeout = '5s'; SET client_min_messages = warning",
    begin_alone: "BEGIN; SELECT 1 FROM pg_advisory_xact_lock(7142857)",
};

impl Store {
    /// Opens `sqlite:PATH`, which is created if need be, or `postgres://...`.
    pub async fn open(url: &str) -> sqlx::Result<Store> {
        sqlx::any::install_default_drivers();
        let (writers, readers, notifier) = if let Some(path) = url.strip_prefix("sqlite:") {
            let path = path.strip_prefix("//").unwrap_or(path);
            if path.is_empty() {
                return Err(Error::InvalidArgument("sqlite: needs a file's path after it".into()));
            }
            // Escaped whole, so that a path means what it says whatever is in it.
            let escaped: String = path.bytes().map(|byte| format!("%{byte:02X}")).collect();
            let url = format!("sqlite:{escaped}?mode=rwc");
            let named = |cause| Error::InvalidArgument(format!("{path}: {cause}"));
            let writers = pool(&url, &SQLITE, 1)?;
            migrate_sqlite(&writers).await.map_err(named)?;
            let readers =
                if path == ":memory:" { writers.clone() } else { pool(&url, &SQLITE, 2)? };
            (writers, readers, None)
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            // A pool would try again until it timed out, and so hide the cause.
            let connecting = timeout(CONNECT_PATIENCE, AnyConnection::connect(url)).await;
            let mut connection = connecting.map_err(|late| Error::Io(late.into()))??;
            connection.execute(POSTGRES.settings).await?;
            migrate(&mut connection, &POSTGRES).await?;
            connection.close().await?;
            let writers = pool(url, &POSTGRES, 4)?;
            (writers.clone(), pool(url, &POSTGRES, 4)?, Some(Notifier::start(url, writers)))
        } else {
            return Err(Error::InvalidArgument("expected sqlite:PATH or postgres://...".into()));
        };
        let writer = Writer::start(writers.clone());
        Ok(Store { writers, readers, writer, notifier, lobby_turn: Default::default() })
    }
}

fn pool(url: &str, dialect: &'static Dialect, connections: u32) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_PATIENCE)
        .idle_timeout(None)
        .max_lifetime(None)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(dialect.settings).await.map(drop) })
        })
        // A busy connection is known to work, and testing it would add a round trip to each move.
        .test_before_acquire(false)
        .before_acquire(|connection, state| {
            let is_fresh = state.idle_for < Duration::from_millis(500);
            Box::pin(async move { Ok(is_fresh || connection.ping().await.is_ok()) })
        })
        .connect_lazy(url)
}

async fn migrate_sqlite(pool: &AnyPool) -> sqlx::Result<()> {
    // The pool would hide why its settings fail. Turning to WAL does not wait for a lock, so it
    // can fail for a moment when two processes create the file together.
    let mut connection = AnyConnection::connect_with(&pool.connect_options()).await?;
    for _ in 0..10 {
        if connection.execute(SQLITE.settings).await.is_ok() {
            break;
        }
        sleep(Duration::from_millis(50)).await;
    }
    connection.execute(SQLITE.settings).await?;
    connection.close().await?;
    migrate(&mut *pool.acquire().await?, &SQLITE).await
}

async fn migrate(connection: &mut AnyConnection, dialect: &Dialect) -> sqlx::Result<()> {
    connection.execute(dialect.begin_alone).await?;
    connection
        .execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")
        .await?;
    let applied: i64 =
        query_scalar("SELECT count(*) FROM migrations").fetch_one(&mut *connection).await?;
    let known = MIGRATIONS.len();
    if applied as usize > known {
        let cause = format!("its schema is version {applied}, and this server knows only {known}");
        return Err(Error::InvalidArgument(cause));
    }
    for (version, sql) in (1_i64..).zip(MIGRATIONS).skip(applied as usize) {
        connection.execute(sql).await?;
        query("INSERT INTO migrations VALUES ($1)").bind(version).execute(&mut *connection).await?;
        tracing::info!(version, "migrated the database");
    }
    connection.execute("COMMIT").await.map(drop)
}
