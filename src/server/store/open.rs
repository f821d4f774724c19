//! Opening the database for a node: its pools and their settings.

use super::corruption::CorruptionWatch;
use super::handle::Store;
use super::location::{Location, about, problem, sqlite_url};
use super::notify::Notifier;
use super::{files, schema};
use crate::time::within;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor, Row};
use std::time::Duration;
use tokio::time::sleep;

const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);
/// A PostgreSQL connection that takes longer to answer a trivial query is closed.
const CHECK_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that was used this recently is not checked again, which saves a round trip a move.
const RECENT_USE: Duration = Duration::from_millis(500);
/// Connections are renewed this often, so that they follow the database's name to a new host.
const POSTGRES_LIFETIME: Duration = Duration::from_secs(30);

/// A checkpoint holds up the moves, and the default would make one each second under load. What is
/// deleted is overwritten, since it may be a child's name.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA wal_autocheckpoint = 8000; PRAGMA secure_delete = ON";

/// The timeout frees the locks of a node that has frozen.
const POSTGRES_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '5s'; SET client_min_messages = warning";

impl Store {
    /// Opens `sqlite:PATH`, which is created if need be, or `postgres://...`, and migrates it.
    pub async fn open(url: &str) -> sqlx::Result<Store> {
        match Location::parse(url)? {
            Location::Sqlite(path) => {
                let is_in_memory = path.as_os_str() == ":memory:";
                if !is_in_memory {
                    files::make_private(path);
                }
                let url = sqlite_url(path, "rwc");
                let writers = sqlite_pool(&url, 1)?;
                migrate_sqlite(&writers).await.map_err(about(path))?;
                if is_in_memory {
                    return Ok(Store::new(writers.clone(), writers, None, None));
                }
                let corruption = CorruptionWatch::new(sqlite_pool(&sqlite_url(path, "ro"), 1)?);
                Ok(Store::new(writers, sqlite_pool(&url, 2)?, None, Some(corruption)))
            }
            location @ Location::Postgres(url) => {
                let mut connection = location.connect().await?;
                connection.execute(POSTGRES_SETTINGS).await?;
                migrate(&mut connection).await?;
                connection.close().await?;
                let writers = postgres_pool(url)?;
                let notifier = Notifier::start(url, writers.clone());
                Ok(Store::new(writers, postgres_pool(url)?, Some(notifier), None))
            }
        }
    }

    /// A command must not make a database by a slip, or migrate one under an older server.
    pub async fn expect_up_to_date(url: &str) -> sqlx::Result<()> {
        let mut connection = Location::parse(url)?.connect().await?;
        let version = schema::version(&mut connection).await?;
        connection.close().await?;
        match version {
            schema::LATEST => Ok(()),
            _ => Err(problem("this version of the server has not run on that database")),
        }
    }
}

fn pool_options(settings: &'static str, connections: u32) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .idle_timeout(None)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
}

/// Its connections last for ever, since a database in memory would go with them.
fn sqlite_pool(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    pool_options(SQLITE_SETTINGS, connections).max_lifetime(None).connect_lazy(url)
}

fn postgres_pool(url: &str) -> sqlx::Result<AnyPool> {
    pool_options(POSTGRES_SETTINGS, 4)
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
        if connection.execute(SQLITE_SETTINGS).await.is_ok() {
            break;
        }
        sleep(Duration::from_millis(50)).await;
    }
    connection.execute(SQLITE_SETTINGS).await?;
    connection.close().await?;
    migrate(&mut *pool.acquire().await?).await
}

async fn migrate(connection: &mut AnyConnection) -> sqlx::Result<()> {
    schema::begin_exclusive(connection).await?;
    if schema::migrate_to(connection, schema::LATEST).await? {
        tracing::info!(version = schema::LATEST, "migrated the database");
    }
    connection.execute("COMMIT").await.map(drop)
}
