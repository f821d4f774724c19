//! Group commit: the moves, seats and profiles that arrive during one write to disk share the next.

use super::batch::Batcher;
use super::new_notices::{self, NewNotice};
use super::rows::{self, BATCH, COLUMNS, MOVE_COLUMNS, Query};
use super::{columns, failure, finish};
use crate::account::Account;
use crate::time::{DATABASE_TIMEOUT, within};
use mancala_net::protocol::Code;
use mancala_net::room::Room;
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, query};
use std::collections::HashSet;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

/// With one statement a commit, a disk that takes 20 ms would allow only 3,000 moves a second.
const MAX_WRITES: usize = 16 * BATCH;
/// SQLite finds a parameter by walking the list of them, so a statement of wide rows has few.
const WIDE_BATCH: usize = 16;
/// A commit costs PostgreSQL far more than a row does. A lone move does not wait for this.
const POSTGRES_SPACING: Duration = Duration::from_millis(3);

pub enum Write {
    /// Not made if the code or the host's key is in use, or the code was lately.
    NewRoom(Arc<Room>),
    /// Made only if the row still holds `before`'s version.
    Change { before: Arc<Room>, after: Arc<Room>, now: u64 },
    /// Not made if the id or the secret is in use.
    NewProfile(Box<Account>),
}

/// Answers with the room as it was written, if one was.
pub type Writer = Batcher<Write, Option<Arc<Room>>>;

/// A statement for rows of `columns`, in each padded size up to `most` rows.
struct Statement {
    sizes: Vec<Arc<str>>,
    columns: usize,
    most: usize,
}

impl Statement {
    fn new(columns: usize, most: usize, sql: impl Fn(String) -> String) -> Statement {
        let sized = |power: u32| sql(rows::placeholders(1 << power, columns)).into();
        Statement { sizes: (0..=most.ilog2()).map(sized).collect(), columns, most }
    }

    fn update(columns: usize, most: usize) -> Statement {
        let set = |(number, name)| format!("{name} = next.column{number}");
        let written = || (1..=columns).zip(COLUMNS).skip(1);
        let mut sets: Vec<_> = written().map(set).collect();
        // A game is idle no more once something has been played in it, which moves its expiry.
        sets.extend(written().find(|&(_, name)| name == "expires_at").map(|(number, _)| {
            format!("idle_until = CASE expires_at WHEN next.column{number} THEN idle_until END")
        }));
        Statement::new(columns, most, |values| {
            format!(
                "UPDATE rooms SET {} FROM (VALUES {values}) AS next
                 WHERE rooms.code = next.column1 AND rooms.version = next.column2 - 1 RETURNING code",
                sets.join(", ")
            )
        })
    }

    fn queries<T>(&self, items: &[T], bind: impl Fn(Query, &T) -> Query) -> Vec<Query> {
        let for_chunk = |chunk: &[T]| {
            let sql = self.sizes[chunk.len().next_power_of_two().ilog2() as usize].clone();
            rows::padded(chunk).fold(query(AssertSqlSafe(sql)), &bind)
        };
        items.chunks(self.most).map(for_chunk).collect()
    }

    /// In the order of their codes, so that two nodes seldom deadlock.
    fn for_rooms(&self, mut rooms: Vec<&Room>) -> Vec<Query> {
        rooms.sort_by_key(|room| room.code);
        self.queries(&rooms, |query, room| rows::bind(query, room, self.columns))
    }
}

static MOVES: LazyLock<Statement> = LazyLock::new(|| Statement::update(MOVE_COLUMNS, BATCH));
static CHANGES: LazyLock<Statement> =
    LazyLock::new(|| Statement::update(COLUMNS.len(), WIDE_BATCH));
static NEW_ROOMS: LazyLock<Statement> = LazyLock::new(|| {
    Statement::new(COLUMNS.len(), WIDE_BATCH, |values| {
        format!(
            "INSERT INTO rooms ({}) SELECT * FROM (VALUES {values}) AS room
             WHERE NOT EXISTS (SELECT 1 FROM expired WHERE code = room.column1)
             AND NOT EXISTS (SELECT 1 FROM events WHERE code = room.column1)
             ON CONFLICT DO NOTHING RETURNING code",
            COLUMNS.join(", ")
        )
    })
});
static NEW_PROFILES: LazyLock<Statement> = LazyLock::new(|| {
    Statement::new(4, BATCH, |values| {
        format!(
            "INSERT INTO profiles (id, secret_hash, name, seen_at) VALUES {values} ON CONFLICT DO NOTHING"
        )
    })
});

pub fn start(pool: AnyPool) -> Writer {
    let is_postgres = pool.connect_options().database_url.scheme() != "sqlite";
    let spacing = if is_postgres { POSTGRES_SPACING } else { Duration::ZERO };
    Batcher::start(MAX_WRITES, spacing, move |writes: Vec<Write>| {
        let pool = pool.clone();
        async move {
            let written = match within(DATABASE_TIMEOUT, commit(&pool, &writes)).await {
                // Another node got in the way. Each writer reads afresh, and tries again.
                Err(cause) if failure::is_conflict(&cause) => vec![None; writes.len()],
                written => written?,
            };
            Ok(written.into_iter().map(Ok).collect())
        }
    })
}

impl Write {
    fn room(&self) -> Option<&Arc<Room>> {
        match self {
            Write::NewRoom(room) | Write::Change { after: room, .. } => Some(room),
            Write::NewProfile(_) => None,
        }
    }

    /// The time, if this is the write that ends a game.
    fn ends_game_at(&self) -> Option<u64> {
        let Write::Change { before, after, now } = self else { return None };
        (before.is_playing() && after.game.is_over()).then_some(*now)
    }

    fn notices(&self) -> Vec<NewNotice> {
        let (before, room, now) = match self {
            Write::NewRoom(room) => (None, room, room.created_at),
            Write::Change { before, after, now } => (Some(&**before), after, *now),
            Write::NewProfile(_) => return Vec::new(),
        };
        let for_profile = |(side, kind, delay)| {
            Some(NewNotice {
                code: room.code,
                profile: room.player_id(side)?,
                kind,
                due_at: now + delay,
            })
        };
        room.notices_since(before).into_iter().filter_map(for_profile).collect()
    }
}

async fn commit(pool: &AnyPool, writes: &[Write]) -> sqlx::Result<Vec<Option<Arc<Room>>>> {
    let statements = statements(writes);
    let mut connection = pool.acquire().await?;
    let is_only_a_row =
        |write: &Write| write.ends_game_at().is_none() && write.notices().is_empty();
    if statements.len() <= 1 && writes.iter().all(is_only_a_row) {
        return run(&mut connection, statements, writes).await;
    }
    let mut transaction = connection.begin().await?;
    let written = run(&mut transaction, statements, writes).await?;
    transaction.commit().await?;
    Ok(written)
}

fn statements(writes: &[Write]) -> Vec<Query> {
    let (mut moves, mut changes, mut rooms, mut profiles) = (vec![], vec![], vec![], vec![]);
    // A statement changes a row once, so a room's second write loses and is tried again.
    let mut codes = HashSet::new();
    for write in writes.iter().filter(|it| it.room().is_none_or(|room| codes.insert(room.code))) {
        match write {
            Write::Change { before, after, .. } if rows::differ_as_by_a_move(before, after) => {
                moves.push(&**after);
            }
            Write::Change { after, .. } => changes.push(&**after),
            Write::NewRoom(room) => rooms.push(&**room),
            Write::NewProfile(account) => profiles.push(account),
        }
    }
    let mut statements = NEW_PROFILES.queries(&profiles, |query, account| {
        let query = query.bind(account.id as i64).bind(account.key.0.clone());
        query.bind(columns::encode_name(account.name)).bind(account.seen_at as i64)
    });
    statements.extend(NEW_ROOMS.for_rooms(rooms));
    statements.extend(CHANGES.for_rooms(changes));
    statements.extend(MOVES.for_rooms(moves));
    statements
}

async fn run(
    database: &mut AnyConnection,
    statements: Vec<Query>,
    writes: &[Write],
) -> sqlx::Result<Vec<Option<Arc<Room>>>> {
    let mut codes = HashSet::<Code>::new();
    for statement in statements {
        codes.extend(statement.try_map(|row| rows::code(&row)).fetch_all(&mut *database).await?);
    }
    let mut written = Vec::with_capacity(writes.len());
    for write in writes {
        let mut room = write.room().filter(|room| codes.remove(&room.code)).cloned();
        if let (Some(room), Some(now)) = (&mut room, write.ends_game_at()) {
            finish::record(database, Arc::make_mut(room), now).await?;
        }
        written.push(room);
    }
    let done = writes.iter().zip(&written).filter(|(_, room)| room.is_some());
    new_notices::add(database, &Vec::from_iter(done.flat_map(|(write, _)| write.notices())))
        .await?;
    Ok(written)
}
