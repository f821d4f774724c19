//! The versions of the tables, and the migration from one to the next.

use super::location::problem;
use sqlx::{AnyConnection, Executor, query, query_scalar};

/// Version `n` of the schema is the first `n` of these. A released one is never edited.
const MIGRATIONS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];
pub const LATEST: usize = MIGRATIONS.len();

/// PostgreSQL's statistics would keep samples of the column.
const NO_SAMPLES_OF_NAMES: &str = "ALTER TABLE events ALTER body SET STATISTICS 0";

/// Begins a transaction that no other node can be in.
pub async fn begin_exclusive(database: &mut AnyConnection) -> sqlx::Result<()> {
    let begin = match database.backend_name() {
        "SQLite" => "BEGIN IMMEDIATE",
        _ => "BEGIN; SELECT 1 FROM pg_advisory_xact_lock(7142857)",
    };
    database.execute(begin).await.map(drop)
}

/// 0 for a database that no server has used. A later version than ours is an error.
pub async fn version(database: &mut AnyConnection) -> sqlx::Result<usize> {
    let has_table = match database.backend_name() {
        "SQLite" => "SELECT count(*) FROM sqlite_schema WHERE name = 'migrations'",
        _ => "SELECT count(to_regclass('migrations'))",
    };
    if query_scalar::<_, i64>(has_table).fetch_one(&mut *database).await? == 0 {
        return Ok(0);
    }
    let applied: i64 = query_scalar("SELECT count(*) FROM migrations").fetch_one(database).await?;
    if applied as usize > LATEST {
        return Err(problem(format!(
            "its schema is version {applied}, and this server knows only {LATEST}"
        )));
    }
    Ok(applied as usize)
}

/// Brings the tables up to a version, inside the caller's transaction. Says whether they were behind.
pub async fn migrate_to(database: &mut AnyConnection, wanted: usize) -> sqlx::Result<bool> {
    database.execute("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)").await?;
    let applied = version(database).await?;
    for (version, sql) in (1_i64..).zip(MIGRATIONS).take(wanted).skip(applied) {
        database.execute(sql).await?;
        if version == 3 && database.backend_name() != "SQLite" {
            database.execute(NO_SAMPLES_OF_NAMES).await?;
        }
        query("INSERT INTO migrations VALUES ($1)").bind(version).execute(&mut *database).await?;
    }
    Ok(applied < wanted)
}
