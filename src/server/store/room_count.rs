//! Counts the rooms without a lock across the service. Idle games are counted apart, at each sweep.
//!
//! Each node keeps count of what it adds and deletes, and adds that to the shared total when it
//! beats. So the cap on rooms can be passed by what other nodes do in one beat.

use sqlx::{AnyPool, query_as, query_scalar};
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};
use tokio::sync::{RwLock, RwLockReadGuard};

#[derive(Default)]
pub struct RoomCount {
    estimate: AtomicI64,
    /// The part of the estimate that the shared total lacks.
    unshared: AtomicI64,
    idle: AtomicI64,
    /// Changes hold it together. A recount holds it alone, so that it counts none of them twice.
    recounting: RwLock<()>,
}

/// Held from before rooms are added or deleted until they have been counted.
pub struct Change<'a> {
    count: &'a RoomCount,
    _guard: RwLockReadGuard<'a, ()>,
}

impl Change<'_> {
    pub fn add(self, rooms: i64) {
        self.count.estimate.fetch_add(rooms, SeqCst);
        self.count.unshared.fetch_add(rooms, SeqCst);
    }
}

impl RoomCount {
    pub fn estimate(&self) -> u64 {
        self.estimate.load(SeqCst).max(0) as u64
    }

    pub fn idle(&self) -> u64 {
        self.idle.load(SeqCst) as u64
    }

    pub async fn change(&self) -> Change<'_> {
        Change { count: self, _guard: self.recounting.read().await }
    }

    /// Adds this node's changes to the shared total, and takes in the other nodes'.
    pub async fn share(&self, pool: &AnyPool) -> sqlx::Result<()> {
        let _guard = self.recounting.read().await;
        let rooms = self.unshared.load(SeqCst);
        let share = query_scalar("UPDATE lobby SET rooms = rooms + $1 RETURNING rooms").bind(rooms);
        let total: i64 = share.fetch_one(pool).await?;
        let since = self.unshared.fetch_sub(rooms, SeqCst) - rooms;
        self.estimate.store(total + since, SeqCst);
        Ok(())
    }

    /// Counts afresh, since a node that is killed takes its last changes with it. The count is read
    /// apart from the write, so that moves do not wait for it.
    pub async fn recount(&self, readers: &AnyPool, writers: &AnyPool) -> sqlx::Result<()> {
        let _guard = self.recounting.write().await;
        let count = query_as(
            "SELECT (SELECT count(*) FROM rooms), count(*) FROM rooms WHERE idle_until IS NOT NULL",
        );
        let (all, idle): (i64, i64) = count.fetch_one(readers).await?;
        let total = all - idle;
        self.idle.store(idle, SeqCst);
        sqlx::query("UPDATE lobby SET rooms = $1").bind(total).execute(writers).await?;
        self.unshared.store(0, SeqCst);
        self.estimate.store(total, SeqCst);
        Ok(())
    }
}
