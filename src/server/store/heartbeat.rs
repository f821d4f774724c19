//! The table of live nodes, and the game clock that their heartbeats drive.

use super::handle::Store;
use crate::room::cluster::{Clock, Cluster, NodeId, STALE};
use sqlx::{AnyConnection, query, query_as, query_scalar};

impl Store {
    /// Numbers a new node, and makes its first beat.
    pub async fn register_node(&self, now: u64) -> sqlx::Result<(NodeId, Cluster)> {
        // One transaction, or another node could see the number without the node, and think it dead.
        let mut transaction = self.writers.begin().await?;
        let next = query_scalar("UPDATE cluster SET newest = newest + 1 RETURNING newest");
        let node = next.fetch_one(&mut *transaction).await?;
        let cluster = record_beat(&mut transaction, node, true, now).await?;
        transaction.commit().await?;
        Ok((node, cluster))
    }

    pub async fn beat(&self, node: NodeId, now: u64) -> sqlx::Result<Cluster> {
        self.commit_beat(node, true, now).await
    }

    /// Removes the node from the table, which shows its players as away, and closes the database.
    pub async fn unregister_node(&self, node: NodeId, now: u64) -> sqlx::Result<()> {
        self.commit_beat(node, false, now).await?;
        self.readers.close().await;
        self.writers.close().await;
        Ok(())
    }

    async fn commit_beat(&self, node: NodeId, stays: bool, now: u64) -> sqlx::Result<Cluster> {
        let mut transaction = self.writers.begin().await?;
        let cluster = record_beat(&mut transaction, node, stays, now).await?;
        transaction.commit().await?;
        Ok(cluster)
    }
}

/// Renews or removes this node's row, removes those of dead nodes, and advances the game clock.
async fn record_beat(
    database: &mut AnyConnection,
    node: NodeId,
    stays: bool,
    now: u64,
) -> sqlx::Result<Cluster> {
    let lock = query_as("UPDATE cluster SET newest = newest RETURNING newest, ticks, ticks_at");
    let (newest, ticks, at): (NodeId, i64, i64) = lock.fetch_one(&mut *database).await?;

    let delete = query_scalar("DELETE FROM nodes WHERE id = $1 OR beaten_at < $2 RETURNING id");
    let delete = delete.bind(node).bind(now.saturating_sub(STALE) as i64);
    let deleted: Vec<NodeId> = delete.fetch_all(&mut *database).await?;
    if stays {
        let insert = query("INSERT INTO nodes VALUES ($1, $2)").bind(node).bind(now as i64);
        insert.execute(&mut *database).await?;
    }
    // A node that arrives may be replacing one that has only just died.
    let is_outage = !stays || deleted != [node];
    let clock = Clock { ticks: ticks as u64, at: at as u64 }.beaten(now, is_outage);
    let update = query("UPDATE cluster SET ticks = $1, ticks_at = $2");
    update.bind(clock.ticks as i64).bind(clock.at as i64).execute(&mut *database).await?;

    // A node that cannot read the rooms must not pass for healthy.
    query("SELECT 1 FROM rooms LIMIT 1").execute(&mut *database).await?;
    let live = query_scalar("SELECT id FROM nodes ORDER BY id").fetch_all(&mut *database).await?;
    let rooms: i64 = query_scalar("SELECT rooms FROM lobby").fetch_one(database).await?;
    Ok(Cluster { clock, live, newest, rooms: rooms as u64, beaten_at: now })
}
