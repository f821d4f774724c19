//! What a node does by itself, for as long as it runs.

use super::node::Node;
use super::now;
use crate::room::cluster::BEAT;
use std::{sync::Arc, time::Duration};
use tokio::time::{sleep, timeout};

const REREAD_INTERVAL: u64 = 30_000;
const SWEEP_INTERVAL: u64 = 60_000;
const RELISTEN_INTERVAL: u64 = 500;
/// A connection can die without a word, so no chore waits on one for ever.
const PATIENCE: Duration = Duration::from_secs(20);

pub async fn run(node: Arc<Node>) {
    let node = &*node;
    tokio::join!(
        repeat("beat", BEAT, || in_time(node.beat(now()))),
        repeat("sweep", SWEEP_INTERVAL, || in_time(node.sweep(now()))),
        // Notifications can be lost.
        repeat("reread", REREAD_INTERVAL, || in_time(reread_all(node))),
        repeat("catch up", BEAT, || async {
            node.catch_up(now()).await;
            Ok(())
        }),
        repeat("listen", RELISTEN_INTERVAL, || listen(node)),
    );
}

/// Logs when the chore starts to fail and when it recovers, not at each try.
async fn repeat<F>(chore: &str, interval: u64, work: impl Fn() -> F)
where
    F: Future<Output = sqlx::Result<()>>,
{
    let mut is_failing = false;
    loop {
        let result = work().await;
        match &result {
            Err(cause) if !is_failing => tracing::error!(chore, %cause, "the database failed"),
            Ok(()) if is_failing => tracing::info!(chore, "the database is back"),
            _ => {}
        }
        is_failing = result.is_err();
        sleep(Duration::from_millis(interval)).await;
    }
}

async fn in_time(work: impl Future<Output = sqlx::Result<()>>) -> sqlx::Result<()> {
    timeout(PATIENCE, work).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}

async fn reread_all(node: &Node) -> sqlx::Result<()> {
    node.reread(&node.hub.codes()).await
}

/// Rereads the rooms that other nodes change, until the connection is lost.
async fn listen(node: &Node) -> sqlx::Result<()> {
    let Some(mut listener) = node.store.listen(node.id).await? else {
        return std::future::pending().await;
    };
    reread_all(node).await?;
    while let Some(mut codes) = listener.changed().await? {
        codes.retain(|&code| node.hub.get(code).is_some());
        in_time(node.reread(&codes)).await?;
    }
    Ok(())
}
