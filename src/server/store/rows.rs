//! A room as a row.

use crate::protocol::Refusal;
use crate::server::room::{Key, Room, Whereabouts};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyExecutor, Row, query};
use std::str::FromStr;

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// The columns that [`bind_state`] fills: the code, and all that a transition may change.
pub const STATE: [&str; 8] =
    ["code", "version", "started", "south_on", "north_on", "play", "turn_at", "expires_at"];

pub fn bind_state(query: Query, room: &Room) -> Query {
    let [south_on, north_on] = room.whereabouts.map(|whereabouts| match whereabouts {
        Whereabouts::Left => -1,
        Whereabouts::Away => 0,
        Whereabouts::On(node) => node,
    });
    query
        .bind(room.code.to_string())
        .bind(room.version as i64)
        .bind(i64::from(room.started))
        .bind(south_on)
        .bind(north_on)
        .bind(room.play.to_string())
        .bind(room.turn_at as i64)
        .bind(room.expires_at as i64)
}

pub fn room(row: AnyRow) -> sqlx::Result<Room> {
    let number = |column| row.try_get::<i64, _>(column);
    let whereabouts = |column| {
        number(column).map(|node| match node {
            ..0 => Whereabouts::Left,
            0 => Whereabouts::Away,
            node => Whereabouts::On(node),
        })
    };
    Ok(Room {
        code: parsed(&row, "code")?,
        version: number("version")? as u64,
        quick: number("quick")? != 0,
        south: Key(row.try_get("south")?),
        north: row.try_get::<Option<String>, _>("north")?.map(Key),
        started: number("started")? != 0,
        whereabouts: [whereabouts("south_on")?, whereabouts("north_on")?],
        play: parsed(&row, "play")?,
        turn_at: number("turn_at")? as u64,
        expires_at: number("expires_at")? as u64,
    })
}

pub fn parsed<T: FromStr<Err = Refusal>>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    let text: String = row.try_get(column)?;
    text.parse().map_err(|_| sqlx::Error::Decode(format!("a room's {column} is {text:?}").into()))
}

pub async fn room_of(database: impl AnyExecutor<'_>, key: &Key) -> sqlx::Result<Option<Room>> {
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
