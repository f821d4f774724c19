//! Putting a backup in the place of a database, and keeping what was there.

use super::backup::{backup, copy_sqlite, open_checked};
use super::failure::is_locked;
use super::files::{self, Draft, SUFFIXES, with_suffix};
use super::location::{Location, about, problem};
use super::reopening::mark_restored;
use super::{revocations, schema, seal, tables};
use crate::time::now;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query_scalar};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What is more often a slip than a wish.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Consent {
    /// Make the SQLite database if there is none
    #[arg(long)]
    create: bool,
    /// Take a file with no checksum, such as a plain SQLite copy
    #[arg(long)]
    unchecked: bool,
}

pub struct Restored {
    /// The database's name.
    pub target: String,
    pub replaced: Option<Replaced>,
}

pub struct Replaced {
    pub kept_in: PathBuf,
    /// Whether what had been taken back since the backup could be read from it.
    pub revocations: sqlx::Result<()>,
}

/// The database gets the backup's own version, so that the release that it came from can open it.
pub async fn restore(url: &str, file: &Path, consent: Consent) -> sqlx::Result<Restored> {
    let location = Location::parse(url)?;
    let source = open_checked(file).await?;
    if !consent.unchecked && !seal::is_on(&File::open(file)?)? {
        return Err(about(file)(
            "it has no checksum, so it was cut short or is a plain copy; --unchecked takes it anyway",
        ));
    }
    let replaced = match location {
        Location::Sqlite(path) => restore_sqlite(source, url, path, consent).await?,
        Location::Postgres(url) => restore_postgres(source, url, file).await?,
    };
    Ok(Restored { target: location.name(), replaced })
}

fn name_for_replaced(beside: &Path) -> PathBuf {
    with_suffix(&files::real_path(beside), &format!(".replaced-{}", now()))
}

async fn draft_of(mut source: AnyConnection, beside: &Path) -> sqlx::Result<Draft> {
    let draft = Draft::beside(beside)?;
    copy_sqlite(&mut source, draft.path()).await?;
    source.close().await?;
    Ok(draft)
}

async fn restore_sqlite(
    source: AnyConnection,
    url: &str,
    path: &Path,
    consent: Consent,
) -> sqlx::Result<Option<Replaced>> {
    let path = &files::real_path(path);
    if path.is_dir() {
        return Err(about(path)("it is a folder"));
    } else if !path.exists() && !consent.create {
        return Err(about(path)("there is no such database; check --database, or add --create"));
    }
    expect_unused(path).await?;
    let (draft, kept_in) = (draft_of(source, path).await?, name_for_replaced(path));
    let mut copy = Location::Sqlite(draft.path()).connect().await?;
    mark_restored(&mut copy).await?;
    copy.close().await?;
    let revocations =
        if path.exists() { Some(revocations::carry_over(path, draft.path()).await) } else { None };
    let is_backed_up = backup(url, &kept_in).await.is_ok();
    // The copying takes long enough for a server to have been started.
    expect_unused(path).await?;
    #[cfg(unix)]
    give_to_owner_of(path, draft.file.as_file());

    // SQLite would replay a killed server's log over the restored file, and so corrupt it. What is
    // too damaged to be backed up is kept as it is.
    for suffix in SUFFIXES.into_iter().filter(|suffix| with_suffix(path, suffix).exists()) {
        let old = with_suffix(path, suffix);
        if !is_backed_up {
            fs::rename(&old, with_suffix(&kept_in, suffix)).map_err(about(&old))?;
            files::make_private(&with_suffix(&kept_in, suffix));
        } else if !suffix.is_empty() {
            fs::remove_file(&old).map_err(about(&old))?;
        }
    }
    draft.put_in_place(path)?;
    Ok(revocations.map(|revocations| Replaced { kept_in, revocations }))
}

/// A server holds a shared lock on its file for as long as it runs. Any other failure is no
/// obstacle, since a missing or ruined database is what a restore is for.
async fn expect_unused(path: &Path) -> sqlx::Result<()> {
    let Ok(mut database) = Location::Sqlite(path).connect().await else { return Ok(()) };
    let lock =
        "PRAGMA busy_timeout = 500; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
    let is_in_use = database.execute(lock).await.is_err_and(|cause| is_locked(&cause));
    let _ = database.close().await;
    if is_in_use { Err(about(path)("a server is using it: stop every node first")) } else { Ok(()) }
}

/// Root restores, and the service's own user must still be able to write. For anyone else this
/// fails, and the file is theirs already.
#[cfg(unix)]
fn give_to_owner_of(path: &Path, draft: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    if let Ok(model) = path.metadata().or_else(|_| files::folder_of(path).metadata()) {
        let _ = fchown(draft, Some(model.uid()), Some(model.gid()));
    }
}

/// One transaction, under the lock that a starting node waits for.
async fn restore_postgres(
    mut source: AnyConnection,
    url: &str,
    file: &Path,
) -> sqlx::Result<Option<Replaced>> {
    let mut target = Location::Postgres(url).connect().await?;
    schema::begin_exclusive(&mut target).await?;
    let (version, mut replaced, mut draft) = (schema::version(&mut target).await?, None, None);
    if version > 0 {
        expect_no_other_connection(&mut target).await?;
        let cannot_keep = |cause| {
            problem(format!("cannot keep what is there, so use a new, empty database: {cause}"))
        };
        let kept_in = name_for_replaced(file);
        backup(url, &kept_in).await.map_err(cannot_keep)?;
        let amended = draft.insert(draft_of(source, file).await?).path();
        let revocations = revocations::carry_over(&kept_in, amended).await;
        source = Location::Sqlite(amended).connect().await?;
        replaced = Some(Replaced { kept_in, revocations });
        for table in tables::tables_of(version).await? {
            target.execute(AssertSqlSafe(format!("DROP TABLE {}", table.name))).await?;
        }
    }
    source.execute("BEGIN").await?;
    tables::copy_all(&mut source, &mut target).await?;
    source.close().await?;
    mark_restored(&mut target).await?;
    target.execute("COMMIT; ANALYZE").await?;
    Ok(replaced)
}

/// A node that is frozen makes no beats, but it keeps its connections, and may wake at any time.
/// Those of a node that has just stopped take a moment to go.
async fn expect_no_other_connection(database: &mut AnyConnection) -> sqlx::Result<()> {
    let mut others = Vec::new();
    for _ in 0..10 {
        database.execute("SELECT 1 FROM pg_stat_clear_snapshot()").await?;
        let select = query_scalar::<_, String>(
            "SELECT CAST(pid AS TEXT) FROM pg_stat_activity
             WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()",
        );
        others = select.fetch_all(&mut *database).await?;
        if others.is_empty() {
            return Ok(());
        }
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    Err(problem(format!(
        "others are connected to the database: stop every node first. If its machine is gone, end \
         these with pg_terminate_backend: {}",
        others.join(", ")
    )))
}
