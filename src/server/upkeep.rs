//! The background tasks that a node repeats for as long as it runs.

use super::node::Node;
use super::time::{now, within};
use crate::room::cluster::{BEAT, STALE};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep};

const REREAD_INTERVAL: u64 = 30_000;
const SWEEP_INTERVAL: u64 = 60_000;
const RELISTEN_INTERVAL: u64 = 500;
const FILE_CHECK_INTERVAL: u64 = 5_000;
/// After checking the SQLite file, the node rests this many times as long as the check took.
const FILE_CHECK_REST: u32 = 100;
/// A beat that takes longer is too late to be of use.
const BEAT_TIMEOUT: Duration = Duration::from_millis(STALE);
const REREAD_TIMEOUT: Duration = Duration::from_secs(20);

pub async fn run(node: Arc<Node>) {
    let node = &*node;
    tokio::join!(
        repeat(node, "beat", BEAT, || within(BEAT_TIMEOUT, node.beat(now()))),
        repeat(node, "sweep", SWEEP_INTERVAL, || node.sweep(now())),
        // Notifications can be lost.
        repeat(node, "reread", REREAD_INTERVAL, || reread_all(node)),
        repeat(node, "catch up", BEAT, || async {
            node.retry_disconnects(now()).await;
            Ok(())
        }),
        repeat(node, "listen", RELISTEN_INTERVAL, || listen(node)),
        repeat(node, "check the file", FILE_CHECK_INTERVAL, || check_file(node)),
    );
}

/// Logs when the chore starts to fail and when it recovers, not at each try.
async fn repeat<F>(node: &Node, chore: &str, interval: u64, work: impl Fn() -> F)
where
    F: Future<Output = sqlx::Result<()>>,
{
    let mut is_failing = false;
    loop {
        let result = work().await.inspect_err(|cause| node.store.note_corruption(cause));
        match &result {
            Err(cause) if !is_failing => tracing::error!(chore, %cause, "the database failed"),
            Ok(()) if is_failing => tracing::info!(chore, "the database is back"),
            _ => {}
        }
        is_failing = result.is_err();
        sleep(Duration::from_millis(interval)).await;
    }
}

async fn check_file(node: &Node) -> sqlx::Result<()> {
    let start = Instant::now();
    node.store.check_file().await?;
    sleep(start.elapsed() * FILE_CHECK_REST).await;
    Ok(())
}

async fn reread_all(node: &Node) -> sqlx::Result<()> {
    within(REREAD_TIMEOUT, node.reread(&node.hub.codes())).await
}

/// Rereads the rooms that other nodes change, until the connection is lost.
async fn listen(node: &Node) -> sqlx::Result<()> {
    let Some(mut listener) = node.store.listen(node.id).await? else {
        return std::future::pending().await;
    };
    reread_all(node).await?;
    while let Some(mut codes) = listener.changed().await? {
        codes.retain(|&code| node.hub.get(code).is_some());
        within(REREAD_TIMEOUT, node.reread(&codes)).await?;
    }
    Ok(())
}
