//! Putting a backup in the place of a database, and keeping what was there.

use super::backup::{backup, copy_sqlite, draft_beside, open_checked, put_in_place};
use super::failure::is_locked;
use super::location::{Location, about, problem};
use super::{schema, tables};
use crate::room::cluster::STALE;
use crate::server::time::now;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Error, Executor, query_scalar};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Gives the file that holds what was replaced, if there was anything. The database gets the
/// backup's own version, so that the release that it came from can open it.
pub async fn restore(url: &str, file: &Path) -> sqlx::Result<Option<PathBuf>> {
    let location = Location::parse(url)?;
    let backup = open_checked(file).await?;
    match location {
        Location::Sqlite(path) => restore_sqlite(backup, path).await,
        Location::Postgres(url) => restore_postgres(backup, url, file).await,
    }
}

fn node_is_running() -> Error {
    problem("a server is using the database: stop every node first")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn name_for_replaced(beside: &Path) -> PathBuf {
    with_suffix(beside, &format!(".replaced-{}", now()))
}

async fn restore_sqlite(mut backup: AnyConnection, path: &Path) -> sqlx::Result<Option<PathBuf>> {
    // The database may be a link to another disk, which is where its log is too.
    let path = &fs::canonicalize(path).unwrap_or(path.into());
    if path.is_dir() {
        return Err(about(path)("it is a folder"));
    }
    let draft = draft_beside(path)?;
    copy_sqlite(&mut backup, draft.path()).await?;
    backup.close().await?;
    if is_open_elsewhere(path).await {
        return Err(node_is_running());
    }
    #[cfg(unix)]
    give_to_owner_of(path, draft.as_file());

    // SQLite would replay a killed server's log over the restored file, and so corrupt it.
    let (kept, was_there) = (name_for_replaced(path), path.exists());
    for suffix in ["-wal", "-shm", "-journal", ""] {
        let old = with_suffix(path, suffix);
        if old.exists() {
            fs::rename(&old, with_suffix(&kept, suffix)).map_err(about(&old))?;
        }
    }
    put_in_place(draft, path)?;
    Ok(was_there.then_some(kept))
}

/// A server holds a shared lock on its file for as long as it runs. Any other failure is no
/// obstacle, since a missing or ruined database is what a restore is for.
async fn is_open_elsewhere(path: &Path) -> bool {
    let Ok(mut database) = Location::Sqlite(path).connect().await else { return false };
    let lock =
        "PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
    let is_in_use = database.execute(lock).await.is_err_and(|cause| is_locked(&cause));
    let _ = database.close().await;
    is_in_use
}

/// Root restores, and the service's own user must still be able to write. For anyone else this
/// fails, and the file is theirs already.
#[cfg(unix)]
fn give_to_owner_of(path: &Path, draft: &fs::File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    if let Ok(model) = path.metadata().or_else(|_| super::backup::folder_of(path).metadata()) {
        let _ = fchown(draft, Some(model.uid()), Some(model.gid()));
    }
}

/// One transaction, under the lock that a starting node waits for.
async fn restore_postgres(
    mut source: AnyConnection,
    url: &str,
    file: &Path,
) -> sqlx::Result<Option<PathBuf>> {
    let mut target = Location::Postgres(url).connect().await?;
    schema::begin_exclusive(&mut target).await?;
    let (version, mut kept) = (schema::version(&mut target).await?, None);
    if version > 0 {
        wait_for_silence(&mut target).await?;
        let cannot_keep = |cause| {
            problem(format!("cannot keep what is there, so use a new, empty database: {cause}"))
        };
        backup(url, kept.insert(name_for_replaced(file))).await.map_err(cannot_keep)?;
        for table in tables::tables_of(version).await? {
            target.execute(AssertSqlSafe(format!("DROP TABLE {}", table.name))).await?;
        }
    }
    source.execute("BEGIN").await?;
    tables::copy_all(&mut source, &mut target).await?;
    target.execute("COMMIT; ANALYZE").await?;
    Ok(kept)
}

/// A killed node leaves its row behind, so only a new beat shows that one is running.
async fn wait_for_silence(database: &mut AnyConnection) -> sqlx::Result<()> {
    let last_beat = || query_scalar::<_, i64>("SELECT coalesce(max(beaten_at), 0) FROM nodes");
    let first = last_beat().fetch_one(&mut *database).await?;
    let dead_at = (first as u64).min(now()) + STALE;
    while now() < dead_at {
        tokio::time::sleep(Duration::from_millis(200)).await;
        if last_beat().fetch_one(&mut *database).await? > first {
            return Err(node_is_running());
        }
    }
    Ok(())
}
