//! The first beat after a restore, which holds the games until their players are back.
//!
//! A restore leaves the tables at the backup's version, which may have no way to hold a game. So
//! it only marks the database, and the rest is done once that has been migrated.

use super::tournaments::new_version;
use super::{rows, tournament_text};
use mancala_arbiter::Stopwatch;
use mancala_net::protocol::Format;
use mancala_net::room::SeatKey;
use sqlx::{AnyConnection, Executor, Row, query};

/// In place of the time of the last beat. An older server takes it for a long outage.
pub const RESTORED: i64 = 1;

pub async fn mark_restored(database: &mut AnyConnection) -> sqlx::Result<()> {
    query("UPDATE cluster SET ticks_at = $1").bind(RESTORED).execute(database).await.map(drop)
}

/// `reading` is the service clock's. A game between friends with no clock loses nothing by waiting.
pub async fn hold_games(database: &mut AnyConnection, reading: u64) -> sqlx::Result<()> {
    let hold = "DELETE FROM nodes;
        UPDATE rooms SET missing = 3, check_at = NULL, version = version + 1,
        south_on = CASE WHEN south_on < 0 THEN south_on ELSE 0 END,
        north_on = CASE WHEN north_on < 0 THEN north_on ELSE 0 END
        WHERE started = 1 AND (clock <> '' OR quick = 1)";
    database.execute(hold).await?;

    // An arena would go on pairing those who are not there, and run out its time.
    let running = query("SELECT code, organiser, body FROM events WHERE in_motion = 1");
    for row in running.fetch_all(&mut *database).await? {
        let read = || {
            let organiser = SeatKey(row.try_get("organiser").ok()?);
            tournament_text::decode(
                rows::code(&row).ok()?,
                organiser,
                &row.try_get::<String, _>("body").ok()?,
            )
        };
        let arena = read().filter(|it| it.tournament.settings.format == Format::Arena);
        let Some(mut arena) = arena else { continue };
        let Stopwatch { counted, runs_from: Some(from) } = arena.stopwatch else { continue };
        arena.tournament.is_paused = true;
        arena.stopwatch =
            Stopwatch { counted: counted + reading.saturating_sub(from), runs_from: None };
        let update = query("UPDATE events SET body = $2, version = $3 WHERE code = $1");
        let update = update.bind(arena.code.to_string()).bind(tournament_text::encode(&arena));
        update.bind(new_version()?).execute(&mut *database).await?;
    }
    Ok(())
}
