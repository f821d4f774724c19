//! Connecting to the database, and bringing its tables up to date.

use super::corruption::CorruptionWatch;
use super::handle::Store;
use super::notify::Notifier;
use crate::server::time::within;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Error, Executor, Row, query, query_scalar};
use std::time::Duration;
use tokio::time::sleep;

/// Version `n` of the schema is the first `n` of these. A released one is never edited.
const MIGRATIONS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// A PostgreSQL connection that takes longer to answer a trivial query is closed.
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that was used this recently is not checked again, which saves a round trip a move.
const RECENT_USE: Duration = Duration::from_millis(500);
/// Connections are renewed this often, so that they follow the database's name to a new host.
const POSTGRES_LIFETIME: Duration = Duration::from_secs(30);

/// What differs between the databases.
struct Dialect {
    /// Run on each new connection.
    settings: &'static str,
    /// Begins a transaction that no other node can be in.
    begin_exclusive: &'static str,
}

/// A checkpoint holds up the moves, and the default would make one each second under load.
const SQLITE: Dialect = Dialect {
    settings: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 8000",
    begin_exclusive: "BEGIN IMMEDIATE",
};

/// The timeout frees the locks of a node that has frozen.
const POSTGRES: Dialect = Dialect {
    settings: "SET idle_in_transaction_session_timeout = '5s'; SET client_min_messages = warning",
    begin_exclusive: "BEGIN; SELECT 1 FROM pg_advisory_xact_lock(7142857)",
};

impl Store {
    /// Opens `sqlite:PATH`, which is created if need be, or `postgres://...`.
    pub async fn open(url: &str) -> sqlx::Result<Store> {
        sqlx::any::install_default_drivers();
        let (mut notifier, mut corruption) = (None, None);
        let (writers, readers) = if let Some(path) = url.strip_prefix("sqlite:") {
            let path = path.strip_prefix("//").unwrap_or(path);
            if path.is_empty() {
                return Err(Error::InvalidArgument("sqlite: needs a file's path after it".into()));
            }
            // Escaped whole, so that a path means what it says whatever is in it.
            let escaped: String = path.bytes().map(|byte| format!("%{byte:02X}")).collect();
            let url = format!("sqlite:{escaped}?mode=rwc");
            let named = |cause| Error::InvalidArgument(format!("{path}: {cause}"));
            let writers = sqlite_pool(&url, 1)?;
            migrate_sqlite(&writers).await.map_err(named)?;
            if path == ":memory:" {
                (writers.clone(), writers)
            } else {
                corruption = Some(CorruptionWatch::new(format!("sqlite:{escaped}?mode=ro")));
                (writers, sqlite_pool(&url, 2)?)
            }
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            // A pool would try again until it timed out, and so hide the cause.
            let mut connection = within(CONNECT_TIMEOUT, AnyConnection::connect(url)).await?;
            connection.execute(POSTGRES.settings).await?;
            migrate(&mut connection, &POSTGRES).await?;
            connection.close().await?;
            let writers = postgres_pool(url)?;
            notifier = Some(Notifier::start(url, writers.clone()));
            (writers, postgres_pool(url)?)
        } else {
            return Err(Error::InvalidArgument("expected sqlite:PATH or postgres://...".into()));
        };
        Ok(Store::new(writers, readers, notifier, corruption))
    }
}

fn pool_options(dialect: &'static Dialect, connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(None)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(dialect.settings).await.map(drop) })
        })
}

/// Its connections last for ever, since a database in memory would go with them.
fn sqlite_pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    pool_options(&SQLITE, connections).max_lifetime(None).connect_lazy(url)
}

fn postgres_pool(url: &str) -> sqlx::Result<AnyPool> {
    pool_options(&POSTGRES, 4)
        .max_lifetime(POSTGRES_LIFETIME)
        .before_acquire(|connection, state| {
            Box::pin(async move {
                if state.idle_for < RECENT_USE { Ok(true) } else { is_writable(connection).await }
            })
        })
        // Left alone, sqlx pings a released connection with no timeout, so one that has gone silent
        // would hold its place in the pool for ever.
        .after_release(|connection, state| {
            Box::pin(async move {
                // A busy connection is never idle long enough for the check above. Making it at
                // every release would be costly, so the age picks about one release in sixteen.
                if state.age.as_micros().is_multiple_of(16) {
                    return is_writable(connection).await;
                }
                within(CHECK_TIMEOUT, connection.ping()).await.map(|()| true)
            })
        })
        .connect_lazy(url)
}

/// After a failover, an old connection may be silent, or may lead to what is now a replica. The
/// pool closes a connection for which this is false or fails.
async fn is_writable(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let setting = within(CHECK_TIMEOUT, connection.fetch_one("SHOW transaction_read_only")).await?;
    Ok(setting.try_get::<String, _>(0)? == "off")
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
    connection.execute(dialect.begin_exclusive).await?;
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
