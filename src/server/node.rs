//! One running server's shared state, and the one way in which it changes a room.

use super::config::Limits;
use super::hub::Hub;
use super::limits::{Allowance, Bucket, Rate};
use super::metrics::Metrics;
use super::store::{BATCH, Store};
use crate::protocol::{Code, Refusal};
use crate::room::cluster::{Cluster, NodeId};
use crate::room::{Context, DAY, Room, Timeouts};
use crate::rules::Side;
use std::sync::{Arc, Mutex};
use tokio::sync::watch;

pub struct Node {
    pub id: NodeId,
    pub limits: Limits,
    pub store: Store,
    pub hub: Hub,
    pub metrics: Metrics,
    pub guesses: Allowance,
    pub new_rooms: Allowance,
    cluster: watch::Sender<Cluster>,
    /// Seats whose sockets closed while the database could not be told.
    unvacated: tokio::sync::Mutex<Vec<(Code, Side)>>,
    warnings: Mutex<Bucket>,
}

/// Why a request came to nothing.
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
        let (id, cluster) = store.enlist(now).await?;
        Ok(Arc::new(Node {
            id,
            store,
            hub: Hub::default(),
            metrics: Metrics::new(),
            guesses: Allowance::per_minute(limits.max_guesses_per_minute),
            new_rooms: Allowance::per_minute(limits.max_rooms_per_minute),
            limits,
            cluster: watch::Sender::new(cluster),
            unvacated: tokio::sync::Mutex::default(),
            warnings: Mutex::default(),
        }))
    }

    pub fn context(&self, now: u64) -> Context {
        let timeouts =
            Timeouts { claim: self.limits.claim_seconds * 1000, keep: self.limits.keep_days * DAY };
        Context { now, node: self.id, cluster: self.cluster.borrow().clone(), timeouts }
    }

    /// Whether there is space in the log for a warning that players can cause by the thousand.
    pub fn may_warn(&self, now: u64) -> bool {
        let rate = Rate { count: 1, period: 1_000, burst: 20 };
        self.warnings.lock().is_ok_and(|mut warnings| warnings.take(rate, now))
    }

    /// Reads a room, and tells its sockets if that is news.
    pub async fn read(&self, code: Code) -> sqlx::Result<Option<Arc<Room>>> {
        let room = self.store.rooms(&[code]).await?.pop().map(Arc::new);
        // Absence is no news for a code that was not known to exist before the read.
        if room.is_some() {
            self.hub.publish(code, room.clone());
        }
        Ok(room)
    }

    /// Brings these rooms' sockets up to date. Each room must have existed.
    pub async fn reread(&self, codes: &[Code]) -> sqlx::Result<()> {
        for codes in codes.chunks(BATCH) {
            let mut rooms = self.store.rooms(codes).await?;
            for &code in codes {
                let found = rooms.iter().position(|room| room.code == code);
                self.hub.publish(code, found.map(|index| Arc::new(rooms.swap_remove(index))));
            }
        }
        Ok(())
    }

    /// Applies a transition and writes the room back if nobody else has, or else tries again.
    /// Says whether the room changed.
    ///
    /// The first try starts from the hub's copy, which saves a read on nearly every move. That copy
    /// may be old, so only the database's is trusted to say no.
    pub async fn change(
        &self,
        code: Code,
        transition: impl Fn(&mut Room) -> bool,
    ) -> sqlx::Result<bool> {
        let mut copy = self.hub.get(code);
        loop {
            let is_copy = copy.is_some();
            let current = if is_copy { copy.take() } else { self.read(code).await? };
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
            } else if !is_copy {
                return Ok(false);
            }
        }
    }

    /// Tells every node's sockets of a committed change.
    pub fn announce(&self, code: Code, room: Option<Arc<Room>>) {
        self.hub.publish(code, room);
        self.store.notify(self.id, code);
    }

    /// Records that a socket has gone from a seat, now or as soon as the database is back.
    pub async fn vacate(&self, code: Code, side: Side, now: u64) {
        let context = self.context(now);
        let depart =
            |room: &mut Room| !self.hub.has_socket(code, side) && room.disconnect(side, &context);
        let vacated = async {
            // A place in the queue is worth nothing without its player.
            if self.change(code, depart).await?
                && self.hub.get(code).is_none_or(|r| !r.has_started())
            {
                self.withdraw(code, Room::is_queueing, now).await?;
            }
            Ok::<_, sqlx::Error>(())
        };
        if vacated.await.is_err() {
            self.unvacated.lock().await.push((code, side));
        }
    }

    /// Tries again what [`Node::vacate`] could not do.
    pub async fn catch_up(&self, now: u64) {
        let seats = std::mem::take(&mut *self.unvacated.lock().await);
        let retries = seats.into_iter().map(|(code, side)| self.vacate(code, side, now));
        futures_util::future::join_all(retries).await;
    }

    /// Tells the other nodes that this one is alive, and learns of them.
    pub async fn beat(&self, now: u64) -> sqlx::Result<()> {
        let cluster = self.store.beat(self.id, now).await?;
        let (clock, live) = (cluster.clock, cluster.live.clone());
        let before = self.cluster.send_replace(cluster);
        let is_newly_held =
            clock.at > now + crate::room::cluster::BEAT && clock.at != before.clock.at;
        if is_newly_held || live != before.live {
            tracing::info!(nodes = live.len(), "a node came or went");
            self.hub.wake_all();
        }
        Ok(())
    }
}
