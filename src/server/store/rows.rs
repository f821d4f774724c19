//! A room as a row.

use super::columns;
use mancala_core::rules::Side;
use mancala_net::protocol::Code;
use mancala_net::room::{GameClock, Room, SeatKey, SeatStatus, Stage};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Error, Row};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

/// The most rooms in one statement.
pub const BATCH: usize = 64;

/// Every column but the sweep's own, in the order that [`bind`] fills them.
pub const COLUMNS: [&str; 22] = [
    "code",
    "version",
    "south_on",
    "north_on",
    "play",
    "turn_at",
    "clock",
    "started",
    "standby",
    "south",
    "north",
    "terms",
    "players",
    "south_profile",
    "north_profile",
    "check_at",
    "unplayed",
    "queue",
    "expires_at",
    "quick",
    "created_at",
    "missing",
];
/// The first so many are all that an ordinary move writes. No index covers those after the code.
pub const MOVE_COLUMNS: usize = 7;

/// Whether the two rooms differ in nothing but the [`MOVE_COLUMNS`].
pub fn differ_as_by_a_move(before: &Room, after: &Room) -> bool {
    let rest = |it: &Room| (it.terms, it.players, it.check_at(), it.is_unplayed(), it.expires_at);
    rest(before) == rest(after)
        && before.missing == after.missing
        && before.stage == after.stage
        && before.host == after.host
}

/// Binds either the [`MOVE_COLUMNS`] or all the [`COLUMNS`].
pub fn bind(query: Query, room: &Room, count: usize) -> Query {
    let [south_on, north_on] = room.seats.map(|seat| match seat {
        SeatStatus::Left => -1,
        SeatStatus::Away => 0,
        SeatStatus::Connected(node) => node,
    });
    let query = query
        .bind(room.code.to_string())
        .bind(room.version as i64)
        .bind(south_on)
        .bind(north_on)
        .bind(columns::encode_play(&room.game))
        .bind(room.turn_at as i64)
        .bind(room.clock.map(columns::encode_clock).unwrap_or_default());
    if count == MOVE_COLUMNS {
        return query;
    }
    let [south, north] = Side::ALL.map(|side| room.player_id(side).map(|id| id as i64));
    let is_in_queue = room.is_quick() && room.guest().is_none();
    query
        .bind(i64::from(room.has_started()))
        .bind(i64::from(room.stage == Stage::Standby))
        .bind(room.host.0.clone())
        .bind(room.guest().map(|key| key.0.clone()))
        .bind(columns::encode_terms(room.terms))
        .bind(columns::encode_players(room.players))
        .bind(south)
        .bind(north)
        .bind(room.check_at().map(|at| at as i64))
        .bind(i64::from(room.is_unplayed()))
        .bind(is_in_queue.then(|| room.terms.rules.variant().name().to_owned()))
        .bind(room.expires_at as i64)
        .bind(i64::from(room.is_quick()))
        .bind(room.created_at as i64)
        .bind(i64::from(room.missing[0]) + 2 * i64::from(room.missing[1]))
}

pub fn room(row: &AnyRow) -> sqlx::Result<Room> {
    let number = |column| row.try_get::<i64, _>(column);
    let seat = |column| {
        number(column).map(|node| match node {
            ..0 => SeatStatus::Left,
            0 => SeatStatus::Away,
            node => SeatStatus::Connected(node),
        })
    };
    let game = decoded(row, "play", columns::decode_play)?;
    let terms = decoded(row, "terms", |text| columns::decode_terms(text, game.record.rules()))?;
    let check_at = row.try_get::<Option<i64>, _>("check_at")?.unwrap_or(0).max(0) as u64;
    let clock = decoded(row, "clock", |text| match text {
        "" => Some(None),
        _ => columns::decode_clock(text).map(Some),
    })?;
    let stage = match row.try_get::<Option<String>, _>("north")?.map(SeatKey) {
        None if number("standby")? == 0 => Stage::Waiting,
        None => Stage::Standby,
        Some(guest) if number("started")? == 0 => Stage::Paired { guest },
        Some(guest) => Stage::Started { guest },
    };
    Ok(Room {
        code: code(row)?,
        version: unsigned(row, "version")?,
        terms,
        stage,
        host: SeatKey(row.try_get("south")?),
        seats: [seat("south_on")?, seat("north_on")?],
        players: decoded(row, "players", columns::decode_players)?,
        game,
        turn_at: unsigned(row, "turn_at")?,
        clock: clock.map(|(left, runs_from, is_paused)| GameClock {
            left,
            runs_from,
            check_at,
            is_paused,
        }),
        missing: number("missing").map(|bits| [bits & 1 != 0, bits & 2 != 0])?,
        created_at: unsigned(row, "created_at")?,
        expires_at: unsigned(row, "expires_at")?,
    })
}

pub fn code(row: &AnyRow) -> sqlx::Result<Code> {
    decoded(row, "code", |text| text.parse().ok())
}

/// Those of the rows' codes that can be read.
pub fn codes(found: Vec<AnyRow>) -> Vec<Code> {
    found.iter().flat_map(code).collect()
}

pub fn unsigned(row: &AnyRow, column: &str) -> sqlx::Result<u64> {
    u64::try_from(row.try_get::<i64, _>(column)?).map_err(|_| unreadable(column))
}

/// A column of text, as `decode` reads it.
pub fn decoded<T>(
    row: &AnyRow,
    column: &str,
    decode: impl FnOnce(&str) -> Option<T>,
) -> sqlx::Result<T> {
    decode(&row.try_get::<String, _>(column)?).ok_or_else(|| unreadable(column))
}

fn unreadable(column: &str) -> Error {
    Error::Decode(format!("a row's {column} column cannot be read").into())
}

/// The items, repeated up to a power of two, which keeps the number of prepared statements small.
pub fn padded<T>(items: &[T]) -> impl Iterator<Item = &T> {
    items.iter().cycle().take(items.len().next_power_of_two())
}

/// `($1, $2), ($3, $4)` for two rows of two.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        let numbers: Vec<_> = (1..=columns).map(|n| format!("${}", row * columns + n)).collect();
        format!("({})", numbers.join(", "))
    };
    (0..rows).map(row).collect::<Vec<_>>().join(", ")
}
