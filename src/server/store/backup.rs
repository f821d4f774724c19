//! Writing and checking a backup: a SQLite file of the database's own version, with a seal.

use super::files::Draft;
use super::location::{Location, about, problem, sqlite_url};
use super::{schema, seal, tables};
use sqlx::{AnyConnection, Connection, Executor, query, query_scalar};
use std::fs::File;
use std::path::Path;

/// Copies the database as it is at one moment. It takes no lock that a move needs.
pub async fn backup(url: &str, file: &Path) -> sqlx::Result<()> {
    let location = Location::parse(url)?;
    if !may_replace(file).map_err(about(file))? {
        return Err(about(file)("it exists and is not a backup, so it is left alone"));
    }
    let mut source = location.connect().await?;
    if schema::version(&mut source).await? == 0 {
        return Err(problem("no server has used this database"));
    }
    let draft = Draft::beside(file)?;
    match location {
        Location::Sqlite(_) => copy_sqlite(&mut source, draft.path()).await?,
        Location::Postgres(_) => {
            let mut target = Location::Sqlite(draft.path()).connect().await?;
            source.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
            target.execute("PRAGMA journal_mode = OFF; BEGIN").await?;
            tables::copy_all(&mut source, &mut target).await?;
            target.execute("COMMIT").await?;
            target.close().await?;
        }
    }
    source.close().await?;
    // A copy of a corrupt database must not take the place of yesterday's sound one.
    open_checked(draft.path()).await?.close().await?;
    seal::append(draft.file.as_file()).map_err(about(file))?;
    draft.put_in_place(file)
}

/// A slip on the command line must not overwrite the database itself, or anything else.
fn may_replace(path: &Path) -> std::io::Result<bool> {
    if !path.try_exists()? {
        return Ok(true);
    }
    Ok(path.is_file() && (path.metadata()?.len() == 0 || seal::is_on(&File::open(path)?)?))
}

/// Opens a backup to be read, if it is whole and of a version that we know.
pub async fn open_checked(path: &Path) -> sqlx::Result<AnyConnection> {
    seal::check(&File::open(path).map_err(about(path))?).map_err(about(path))?;
    let open = async {
        let mut backup = AnyConnection::connect(&sqlite_url(path, "ro")).await?;
        let verdict: String =
            query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut backup).await?;
        if verdict != "ok" {
            return Err(problem(format!("it is damaged: {verdict}")));
        }
        match schema::version(&mut backup).await? {
            0 => Err(problem("it is not a backup of this game")),
            _ => Ok(backup),
        }
    };
    open.await.map_err(about(path))
}

/// One read transaction. SQLite's backup API would start again at each move.
pub async fn copy_sqlite(source: &mut AnyConnection, empty_file: &Path) -> sqlx::Result<()> {
    let path = empty_file.to_str().ok_or(about(empty_file)("the path is not UTF-8"))?;
    query("VACUUM INTO $1").bind(path).execute(source).await.map(drop)
}
