//! Group commit: the moves that arrive during one write to disk share the next.

use super::rows::{self, BATCH, STATE};
use crate::protocol::Code;
use crate::room::Room;
use crate::server::time::{DATABASE_TIMEOUT, within};
use sqlx::{AnyExecutor, AnyPool, AssertSqlSafe, Error, query};
use std::collections::HashSet;
use std::sync::{Arc, LazyLock};
use tokio::sync::{mpsc, oneshot};

/// With one statement a commit, a disk that takes 20 ms would allow only 3,000 moves a second.
const MAX_JOBS: usize = 16 * BATCH;
/// PostgreSQL's code for a statement undone because two nodes locked rooms in opposite orders.
const DEADLOCK: &str = "40P01";

/// The conditional update of one room, of two rooms, and so on.
static UPDATES: LazyLock<Vec<Arc<str>>> = LazyLock::new(|| {
    let set = |(number, name)| format!("{name} = next.column{number}");
    let sets = (1..).zip(STATE).skip(1).map(set).collect::<Vec<_>>().join(", ");
    let update = |rooms| {
        let values = rows::placeholders(rooms, STATE.len());
        let is_previous = "rooms.code = next.column1 AND rooms.version = next.column2 - 1";
        format!(
            "UPDATE rooms SET {sets} FROM (VALUES {values}) AS next WHERE {is_previous} RETURNING code"
        )
    };
    (1..=BATCH).map(|rooms| update(rooms).into()).collect()
});

type Job = (Arc<Room>, oneshot::Sender<sqlx::Result<bool>>);

/// The queue needs no bound: a socket waits for its write before it asks for another.
pub struct Writer(mpsc::UnboundedSender<Job>);

impl Writer {
    pub fn start(pool: AnyPool) -> Writer {
        let (sender, mut queue) = mpsc::unbounded_channel::<Job>();
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while queue.recv_many(&mut jobs, MAX_JOBS).await > 0 {
                commit(&pool, std::mem::take(&mut jobs)).await;
            }
        });
        Writer(sender)
    }

    pub async fn write(&self, room: Arc<Room>) -> sqlx::Result<bool> {
        let (done, result) = oneshot::channel();
        self.0.send((room, done)).map_err(|_| Error::PoolClosed)?;
        result.await.unwrap_or(Err(Error::PoolClosed))
    }
}

async fn commit(pool: &AnyPool, mut jobs: Vec<Job>) {
    // A socket that has given up has told its client so, and the client will ask again.
    jobs.retain(|(_, done)| !done.is_closed());
    jobs.sort_by_key(|(room, _)| room.code);
    // A statement changes a row once, so a room's second job loses and is tried again.
    let mut rooms: Vec<&Room> = jobs.iter().map(|(room, _)| &**room).collect();
    rooms.dedup_by_key(|room| room.code);
    let update = update_all(pool, &rooms);

    let mut written = match within(DATABASE_TIMEOUT, update).await {
        Err(Error::Database(cause)) if cause.code().as_deref() == Some(DEADLOCK) => {
            Ok(HashSet::new())
        }
        written => written.map(HashSet::<Code>::from_iter),
    };
    for (room, done) in jobs {
        let _ = done.send(match &mut written {
            Ok(codes) => Ok(codes.remove(&room.code)),
            Err(cause) => Err(Error::Io(std::io::Error::other(cause.to_string()))),
        });
    }
}

/// Gives the codes of the rooms that were written.
async fn update_all(pool: &AnyPool, rooms: &[&Room]) -> sqlx::Result<Vec<Code>> {
    if (1..=BATCH).contains(&rooms.len()) {
        return update(pool, rooms).await;
    }
    let (mut transaction, mut written) = (pool.begin().await?, Vec::new());
    for rooms in rooms.chunks(BATCH) {
        written.extend(update(&mut *transaction, rooms).await?);
    }
    transaction.commit().await?;
    Ok(written)
}

async fn update(database: impl AnyExecutor<'_>, rooms: &[&Room]) -> sqlx::Result<Vec<Code>> {
    let sql = AssertSqlSafe(UPDATES[rooms.len() - 1].clone());
    let update = rooms.iter().copied().try_fold(query(sql), rows::bind_state)?;
    update.try_map(|row| rows::code(&row)).fetch_all(database).await
}
