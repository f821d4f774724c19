//! The table of live nodes, and the service clock that their heartbeats drive.

use super::handle::Store;
use super::reopening;
use crate::census::Census;
use mancala_net::room::cluster::{Clock, Cluster, NodeId, STALE};
use sqlx::{AnyConnection, query, query_as, query_scalar};

/// What a node says in a beat.
struct Beat<'a> {
    node: NodeId,
    /// `None` if the node is stopping.
    census: Option<&'a Census>,
    /// Whether the database has failed it since its last beat.
    has_failed: bool,
    now: u64,
}

impl Store {
    /// Numbers a new node, and makes its first beat.
    pub async fn register_node(&self, now: u64) -> sqlx::Result<(NodeId, Cluster)> {
        self.room_count.recount(&self.readers, &self.writers).await?;
        // One transaction, or another node could see the number without the node, and think it dead.
        let mut transaction = self.writers.begin().await?;
        let next = query_scalar("UPDATE cluster SET newest = newest + 1 RETURNING newest");
        let node = next.fetch_one(&mut *transaction).await?;
        let beat = Beat { node, census: Some(&Census::default()), has_failed: false, now };
        let (cluster, _) = record_beat(&mut transaction, beat).await?;
        transaction.commit().await?;
        Ok((node, cluster))
    }

    /// Gives the census of all the live nodes too.
    pub async fn beat(
        &self,
        node: NodeId,
        census: &Census,
        has_failed: bool,
        now: u64,
    ) -> sqlx::Result<(Cluster, Census)> {
        self.commit_beat(Beat { node, census: Some(census), has_failed, now }).await
    }

    /// Removes the node from the table, which shows its players as away, and closes the database.
    pub async fn unregister_node(&self, node: NodeId, now: u64) -> sqlx::Result<()> {
        self.commit_beat(Beat { node, census: None, has_failed: false, now }).await?;
        self.close().await;
        Ok(())
    }

    async fn commit_beat(&self, beat: Beat<'_>) -> sqlx::Result<(Cluster, Census)> {
        self.room_count.share(&self.writers).await?;
        let mut transaction = self.writers.begin().await?;
        let service = record_beat(&mut transaction, beat).await?;
        transaction.commit().await?;
        Ok(service)
    }
}

/// Renews or removes this node's row, removes those of dead nodes, and advances the service clock.
async fn record_beat(
    database: &mut AnyConnection,
    Beat { node, census, has_failed, now }: Beat<'_>,
) -> sqlx::Result<(Cluster, Census)> {
    let lock = query_as("UPDATE cluster SET newest = newest RETURNING newest, ticks, ticks_at");
    let (newest, ticks, at): (NodeId, i64, i64) = lock.fetch_one(&mut *database).await?;
    if at == reopening::RESTORED {
        reopening::hold_games(database, ticks as u64).await?;
    }

    let delete =
        query_as("DELETE FROM nodes WHERE id = $1 OR beaten_at < $2 RETURNING id, beaten_at");
    let delete = delete.bind(node).bind(now.saturating_sub(STALE) as i64);
    let deleted: Vec<(NodeId, i64)> = delete.fetch_all(&mut *database).await?;
    if let Some(census) = census {
        let insert = query("INSERT INTO nodes VALUES ($1, $2, $3)").bind(node).bind(now as i64);
        insert.bind(census.encode()).execute(&mut *database).await?;
    }
    // A node that arrives may be replacing one that has only just died.
    let is_alone_and_known = matches!(deleted[..], [(id, _)] if id == node);
    let clock = Clock { ticks: ticks as u64, at: at as u64 };
    let clock = match census.is_some() && is_alone_and_known && !has_failed {
        true => clock.beaten(now),
        false => clock.interrupted(deleted.iter().map(|it| it.1 as u64).min().unwrap_or(now), now),
    };
    let update = query("UPDATE cluster SET ticks = $1, ticks_at = $2");
    update.bind(clock.ticks as i64).bind(clock.at as i64).execute(&mut *database).await?;

    // A node that cannot read the rooms must not pass for healthy.
    query("SELECT 1 FROM rooms LIMIT 1").execute(&mut *database).await?;
    let select = query_as("SELECT id, census FROM nodes ORDER BY id");
    let nodes: Vec<(NodeId, String)> = select.fetch_all(database).await?;
    let census =
        nodes.iter().filter_map(|it| Census::decode(&it.1)).fold(Census::default(), Census::plus);
    let live = nodes.iter().map(|&(id, _)| id).collect();
    Ok((Cluster { clock, live, newest, beaten_at: now }, census))
}
