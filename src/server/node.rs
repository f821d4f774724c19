//! One running server's shared state, and how it reads and changes a room.

use super::config::Limits;
use super::hub::Hub;
use super::metrics::Metrics;
use super::rates::Rates;
use super::store::{BATCH, Store, is_unreadable_row};
use crate::protocol::{Code, Refusal};
use crate::room::cluster::{BEAT, Cluster, NodeId};
use crate::room::{Context, DAY, Room, Timeouts};
use crate::rules::Side;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};

/// How far a room's version jumps when the database has lost its last changes. Other nodes may
/// hold later lost versions than this one does, and the jump must pass those too.
const VERSION_JUMP: u64 = 1_000;

pub struct Node {
    pub id: NodeId,
    pub limits: Limits,
    pub rates: Rates,
    pub store: Store,
    pub hub: Hub,
    pub metrics: Metrics,
    /// Seats whose sockets closed while the database could not be told.
    pub pending_disconnects: Mutex<Vec<(Code, Side)>>,
    cluster: watch::Sender<Cluster>,
}

/// Why a request was not carried out.
#[derive(Debug)]
pub enum Failure {
    Refused(Refusal),
    Database(sqlx::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(cause: sqlx::Error) -> Failure {
        Failure::Database(cause)
    }
}

impl Node {
    pub async fn start(database: &str, limits: Limits, now: u64) -> sqlx::Result<Arc<Node>> {
        let store = Store::open(database).await?;
        let (id, cluster) = store.register_node(now).await?;
        Ok(Arc::new(Node {
            id,
            store,
            hub: Hub::default(),
            metrics: Metrics::new(),
            rates: Rates::new(&limits),
            limits,
            pending_disconnects: Mutex::default(),
            cluster: watch::Sender::new(cluster),
        }))
    }

    pub fn context(&self, now: u64) -> Context {
        let timeouts =
            Timeouts { claim: self.limits.claim_seconds * 1000, keep: self.limits.keep_days * DAY };
        Context { now, node: self.id, cluster: self.cluster.borrow().clone(), timeouts }
    }

    /// Reads a room from the database, and tells its sockets if it has changed.
    pub async fn read(&self, code: Code) -> sqlx::Result<Option<Arc<Room>>> {
        let cached = self.hub.get(code);
        let stored = self.store.room(code).await?;
        self.update_hub(code, cached, stored).await
    }

    /// Brings these rooms' sockets up to date. A row that cannot be read is skipped.
    pub async fn reread(&self, codes: &[Code]) -> sqlx::Result<()> {
        for codes in codes.chunks(BATCH) {
            let cached: Vec<_> = codes.iter().map(|&code| self.hub.get(code)).collect();
            match self.store.rooms(codes).await {
                Ok(mut rooms) => {
                    for (&code, cached) in codes.iter().zip(cached) {
                        let found = rooms.iter().position(|room| room.code == code);
                        let stored = found.map(|index| rooms.swap_remove(index));
                        self.update_hub(code, cached, stored).await?;
                    }
                }
                // The driver stops at some kinds of bad row, so the good ones need reads of their own.
                Err(cause) if is_unreadable_row(&cause) => {
                    for &code in codes {
                        self.skip_unreadable(self.read(code).await)?;
                    }
                }
                Err(cause) => return Err(cause),
            }
        }
        Ok(())
    }

    /// Logs an unreadable row and gives `None` for it. Other errors pass through.
    pub fn skip_unreadable<T>(&self, result: sqlx::Result<T>) -> sqlx::Result<Option<T>> {
        match result {
            Err(cause) if is_unreadable_row(&cause) => {
                if self.rates.may_warn() {
                    tracing::warn!(%cause, "skipped a room that cannot be read");
                }
                Ok(None)
            }
            result => result.map(Some),
        }
    }

    /// Gives the hub a room that was just read. `cached` is the hub's copy from before the read.
    ///
    /// That copy was committed, so a row that is neither the same nor newer means that the database
    /// has lost changes, as after a failover to a replica that lagged. The row is still the truth,
    /// but clients ignore a lower version, so its version is raised past the lost ones.
    async fn update_hub(
        &self,
        code: Code,
        cached: Option<Arc<Room>>,
        mut stored: Option<Room>,
    ) -> sqlx::Result<Option<Arc<Room>>> {
        if let (Some(cached), Some(room)) = (&cached, &stored)
            && room.version <= cached.version
            && *room != **cached
        {
            if self.rates.may_warn() {
                tracing::warn!("the database has lost a room's last changes");
            }
            self.store.raise_version(code, cached.version + VERSION_JUMP).await?;
            self.store.notify(self.id, Some(code));
            stored = self.store.room(code).await?;
        }
        let stored = stored.map(Arc::new);
        // A room that was not known before the read may have been made since, and not deleted.
        if stored.is_some() || cached.is_some() {
            self.hub.publish(code, stored.clone());
        }
        Ok(stored)
    }

    /// Applies a transition and writes the room back if nobody else has, or else tries again.
    /// Says whether the room changed.
    ///
    /// The first try starts from the hub's copy, which saves a read on nearly every move. That copy
    /// may be old, so a transition that refuses it is tried again on the database's.
    pub async fn change(
        &self,
        code: Code,
        transition: impl Fn(&mut Room) -> bool,
    ) -> sqlx::Result<bool> {
        let mut cached = self.hub.get(code);
        loop {
            let is_cached = cached.is_some();
            let current = if is_cached { cached.take() } else { self.read(code).await? };
            let Some(mut room) = current.map(Arc::unwrap_or_clone) else {
                self.hub.publish(code, None);
                return Ok(false);
            };
            if transition(&mut room) {
                room.version += 1;
                let room = Arc::new(room);
                if self.store.write(room.clone()).await? {
                    self.announce(code, Some(room));
                    return Ok(true);
                }
            } else if !is_cached {
                return Ok(false);
            }
        }
    }

    /// Tells every node's sockets of a committed change.
    pub fn announce(&self, code: Code, room: Option<Arc<Room>>) {
        self.hub.publish(code, room);
        self.store.notify(self.id, Some(code));
    }

    /// Tells the other nodes that this one is alive, and learns which of them are.
    pub async fn beat(&self, now: u64) -> sqlx::Result<()> {
        let cluster = self.store.beat(self.id, now).await?;
        // A listener that hears nothing, not even this, knows that its connection is dead.
        self.store.notify(self.id, None);
        let (clock, live) = (cluster.clock, cluster.live.clone());
        let before = self.cluster.send_replace(cluster);
        let has_clock_paused = clock.at > now + BEAT && clock.at != before.clock.at;
        if has_clock_paused || live != before.live {
            tracing::info!(nodes = live.len(), "a node came or went");
            self.hub.wake_all();
        }
        Ok(())
    }
}
