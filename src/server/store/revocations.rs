//! What was taken back after a backup stays so when it is restored: replaced private links, blocks,
//! and deleted profiles, tournaments and names.
//!
//! They are copied from the database that is being replaced, which may as well be an older one, or
//! a new and empty one. So what it merely lacks is never taken for deleted, and of two secrets or
//! names the later one stands.

use super::location::{Location, about};
use super::schema;
use sqlx::{AnyConnection, Connection, Executor, query, query_as, query_scalar};
use std::path::Path;

// These must suit the tables of every version from 2.

const DELETIONS: &str = "
    INSERT OR IGNORE INTO main.expired SELECT * FROM replaced.expired
    WHERE length(code) > 6 OR code IN (SELECT code FROM main.events)";

const TOURNAMENTS: &str = "
    CREATE TEMP TABLE gone AS SELECT code FROM main.events AS old
    WHERE EXISTS (SELECT 1 FROM main.expired WHERE code IN (old.code, 'event-' || old.code))
    AND code NOT IN (SELECT code FROM replaced.events);
    DELETE FROM main.events WHERE code IN gone;
    DELETE FROM main.rooms WHERE south LIKE 'event-%' AND substr(south, 7, 6) IN gone";

/// A profile that was deleted is left with no secret and as if long unused, so that the first sweep
/// deletes it by the usual rules.
const SECRETS: &str = "
    CREATE TEMP TABLE rekeyed AS
    SELECT id, new.secret_hash, new.seen_at
    FROM main.profiles AS old JOIN replaced.profiles AS new USING (id)
    WHERE new.secret_hash <> old.secret_hash AND new.seen_at >= old.seen_at
    UNION ALL SELECT id, 'void-' || id, 0 FROM main.profiles
    WHERE 'profile-' || id IN (SELECT code FROM main.expired);
    UPDATE main.profiles SET secret_hash = 'void-' || id WHERE id IN (SELECT id FROM rekeyed);
    UPDATE OR IGNORE main.profiles SET secret_hash = new.secret_hash, seen_at = new.seen_at
    FROM rekeyed AS new WHERE new.id = profiles.id;
    UPDATE main.rooms SET south = 'void-' || code || '-S'
    WHERE south_profile IN (SELECT id FROM rekeyed);
    UPDATE main.rooms SET north = 'void-' || code || '-N'
    WHERE north_profile IN (SELECT id FROM rekeyed) AND north IS NOT NULL";

/// Two who first met after the backup are given the rows that a block needs.
const BLOCKS: &str = "
    INSERT OR IGNORE INTO main.opponents (profile, opponent, wins, losses, draws, played_at)
    SELECT profile, opponent, 0, 0, 0, played_at FROM replaced.opponents AS pair
    WHERE profile IN (SELECT id FROM main.profiles) AND opponent IN (SELECT id FROM main.profiles)
    AND (blocked = 1 OR EXISTS (SELECT 1 FROM replaced.opponents
        WHERE profile = pair.opponent AND opponent = pair.profile AND blocked = 1));
    UPDATE main.opponents SET blocked = 1
    WHERE (profile, opponent) IN (SELECT profile, opponent FROM replaced.opponents WHERE blocked = 1)";

/// Only from version 3. The devices of a profile that has been deleted or has a new secret hear no more.
const SUBSCRIPTIONS: &str =
    "DELETE FROM main.subscriptions WHERE profile IN (SELECT id FROM rekeyed)";

/// Amends a copy of a backup. Both files are SQLite's. If the replaced one is damaged, this fails,
/// but still carries over what it can.
pub async fn carry_over(replaced: &Path, copy: &Path) -> sqlx::Result<()> {
    let mut database = Location::Sqlite(copy).connect().await?;
    let work = async {
        let settings =
            "PRAGMA journal_mode = MEMORY; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON";
        database.execute(settings).await?;
        let path = replaced.to_str().ok_or(about(replaced)("the path is not UTF-8"))?;
        query("ATTACH $1 AS replaced").bind(path).execute(&mut database).await?;
        let older_version = query_scalar(
            "SELECT min(count(*), (SELECT count(*) FROM replaced.migrations)) FROM main.migrations",
        );
        let older_version: i64 = older_version.fetch_one(&mut database).await?;
        // Version 1 has no profiles or tournaments.
        if older_version < 2 {
            return Ok(());
        }
        let mut outcome = carry_names(&mut database).await;
        for step in [DELETIONS, TOURNAMENTS, SECRETS, BLOCKS] {
            outcome = outcome.and(database.execute(step).await.map(drop));
        }
        if schema::version(&mut database).await? >= 3 {
            outcome = outcome.and(database.execute(SUBSCRIPTIONS).await.map(drop));
        }
        outcome
    };
    let outcome = work.await;
    database.close().await?;
    outcome
}

async fn carry_names(database: &mut AnyConnection) -> sqlx::Result<()> {
    let select = query_as(
        "SELECT code, old.body, new.body, new.expires_at
         FROM main.events AS old JOIN replaced.events AS new USING (code)
         WHERE new.expires_at >= old.expires_at AND new.body <> old.body",
    );
    let changed: Vec<(String, String, String, i64)> = select.fetch_all(&mut *database).await?;
    for (code, old, new, expires_at) in changed {
        let update = query("UPDATE main.events SET body = $2, expires_at = $3 WHERE code = $1");
        let update = update.bind(code).bind(with_names_of(&old, &new)).bind(expires_at);
        update.execute(&mut *database).await?;
    }
    Ok(())
}

/// A tournament's body, with the title, the names and the removals of a later one. It is edited as
/// text, since reading and writing it would put it in today's version.
fn with_names_of(body: &str, later: &str) -> String {
    let mut lines: Vec<String> = body.lines().map(str::to_owned).collect();
    // Those at the door who have since been answered.
    lines.retain(|line| !line.starts_with("knock ") || later.lines().any(|new| new == line));
    for (kind, words_before_text) in [("settings ", 8), ("entrant ", 4)] {
        let text_at =
            |line: &str| line.match_indices(' ').nth(words_before_text - 1).map(|it| it.0);
        let later = later.lines().filter(|line| line.starts_with(kind));
        for (line, new) in lines.iter_mut().filter(|line| line.starts_with(kind)).zip(later) {
            let Some((at, new_at)) = text_at(line).zip(text_at(new)) else { continue };
            match new[..new_at].ends_with(" removed") {
                true => new.clone_into(line),
                false => line.replace_range(at.., &new[new_at..]),
            }
        }
    }
    lines.join("\n")
}
