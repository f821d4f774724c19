//! A room as a row.

use super::game_column;
use crate::protocol::Code;
use crate::room::{Pairing, Room, SeatKey, SeatStatus, Stage, Terms};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyExecutor, Error, Row, query, query_scalar};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// The most rooms in one statement.
pub const BATCH: usize = 64;

/// The columns that [`bind_state`] fills: the code, and all that a transition may change.
pub const STATE: [&str; 8] =
    ["code", "version", "started", "south_on", "north_on", "play", "turn_at", "expires_at"];

pub fn bind_state(query: Query, room: &Room) -> sqlx::Result<Query> {
    let [south_on, north_on] = room.seats.map(|seat| match seat {
        SeatStatus::Left => -1,
        SeatStatus::Away => 0,
        SeatStatus::Connected(node) => node,
    });
    let unnamed = || Error::Encode(format!("no stored name for {}", room.terms.rules).into());
    Ok(query
        .bind(room.code.to_string())
        .bind(room.version as i64)
        .bind(i64::from(room.has_started()))
        .bind(south_on)
        .bind(north_on)
        .bind(game_column::encode(&room.game).ok_or_else(unnamed)?)
        .bind(room.turn_at as i64)
        .bind(room.expires_at as i64))
}

pub fn room(row: AnyRow) -> sqlx::Result<Room> {
    let number = |column| row.try_get::<i64, _>(column);
    let unsigned = |column| u64::try_from(number(column)?).map_err(|_| unreadable(column));
    let seat = |column| {
        number(column).map(|node| match node {
            ..0 => SeatStatus::Left,
            0 => SeatStatus::Away,
            node => SeatStatus::Connected(node),
        })
    };
    let game = game_column::decode(&row.try_get::<String, _>("play")?);
    let game = game.ok_or_else(|| unreadable("play"))?;
    let pairing = if number("quick")? == 0 { Pairing::Invite } else { Pairing::Quick };
    let stage = match row.try_get::<Option<String>, _>("north")?.map(SeatKey) {
        None => Stage::Waiting,
        Some(guest) if number("started")? == 0 => Stage::Paired { guest },
        Some(guest) => Stage::Started { guest },
    };
    Ok(Room {
        code: code(&row)?,
        version: unsigned("version")?,
        terms: Terms { rules: game.record.rules(), pairing },
        stage,
        host: SeatKey(row.try_get("south")?),
        seats: [seat("south_on")?, seat("north_on")?],
        game,
        turn_at: unsigned("turn_at")?,
        expires_at: unsigned("expires_at")?,
    })
}

pub fn code(row: &AnyRow) -> sqlx::Result<Code> {
    row.try_get::<String, _>("code")?.parse().map_err(|_| unreadable("code"))
}

fn unreadable(column: &str) -> Error {
    Error::Decode(format!("a room's {column} column cannot be read").into())
}

/// Whether the error is about one row's content, and not about the database.
pub fn is_unreadable_row(error: &Error) -> bool {
    matches!(error, Error::Decode(_) | Error::ColumnDecode { .. })
}

pub async fn queue_exit(
    database: impl AnyExecutor<'_>,
    key: &SeatKey,
) -> sqlx::Result<Option<u64>> {
    let select = query_scalar("SELECT left_at FROM queue_exits WHERE seat_key = $1").bind(&key.0);
    Ok(select.fetch_optional(database).await?.map(|left_at: i64| left_at as u64))
}

pub async fn room_of(database: impl AnyExecutor<'_>, key: &SeatKey) -> sqlx::Result<Option<Room>> {
    let select = query("SELECT * FROM rooms WHERE south = $1 OR north = $1").bind(&key.0);
    select.try_map(room).fetch_optional(database).await
}

/// `($1, $2), ($3, $4)` for two rows of two.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        let numbers: Vec<_> = (1..=columns).map(|n| format!("${}", row * columns + n)).collect();
        format!("({})", numbers.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
