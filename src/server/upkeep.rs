//! The background tasks that a node repeats for as long as it runs.

use super::mailbox::{Mailbox, News};
use super::node::Node;
use super::store::BATCH;
use super::time::{DATABASE_TIMEOUT, now, within};
use mancala_net::room::DAY;
use mancala_net::room::cluster::{BEAT, STALE};
use std::{sync::Arc, time::Duration};
use tokio::time::{Instant, sleep};

const FLAG_INTERVAL: u64 = 250;
/// How soon a result, a move on a small board or another node's order reaches a tournament's screens.
const TOURNAMENT_INTERVAL: u64 = 500;
const NOTICE_INTERVAL: u64 = 500;
const REREAD_INTERVAL: u64 = 30_000;
const SWEEP_INTERVAL: u64 = 60_000;
const RELISTEN_INTERVAL: u64 = 500;
const ERASE_INTERVAL: u64 = 2_000;
const SCAN_INTERVAL: u64 = 5_000;
/// After reading much of the database, the node rests this many times as long as that took.
const SCAN_REST: u32 = 100;
/// A beat that takes longer is too late to be of use.
const BEAT_TIMEOUT: Duration = Duration::from_millis(STALE);
/// For work that reads many rows, and that no request is waiting for.
const CHORE_TIMEOUT: Duration = Duration::from_secs(20);
/// Between two batches of a reread that nobody is waiting for.
const REREAD_PAUSE: Duration = Duration::from_millis(20);
/// So many sockets are woken at once, and the players' messages go ahead of the next.
const WAKE_BATCH: usize = 16;
const WAKE_PAUSE: Duration = Duration::from_millis(1);

pub async fn run(node: Arc<Node>) {
    let node = &*node;
    tokio::join!(
        repeat(node, "beat", BEAT, || async {
            within(BEAT_TIMEOUT, node.beat(now()))
                .await
                .inspect_err(|cause| node.note_failure(cause))
        }),
        repeat(node, "flags", FLAG_INTERVAL, || within(DATABASE_TIMEOUT, node.check_flags(now()))),
        repeat(node, "tournaments", TOURNAMENT_INTERVAL, || {
            within(CHORE_TIMEOUT, node.tend_tournaments(now()))
        }),
        repeat(node, "notices", NOTICE_INTERVAL, || within(CHORE_TIMEOUT, node.push_notices(now))),
        repeat(node, "sweep", SWEEP_INTERVAL, || node.sweep(now())),
        // Notifications can be lost.
        repeat(node, "reread", REREAD_INTERVAL, || reread_slowly(node)),
        repeat(node, "disconnects", BEAT, || async {
            node.retry_disconnects(now()).await;
            Ok(())
        }),
        repeat(node, "listen", RELISTEN_INTERVAL, || listen(node)),
        repeat(node, "check the file", SCAN_INTERVAL, || then_rest(node.store.check_file())),
        repeat(node, "erase deleted names", ERASE_INTERVAL, || erase_deleted_names(node)),
        repeat(node, "count the day", SCAN_INTERVAL, || then_rest(count_the_day(node))),
        wake_spectators(node),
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

async fn then_rest(scan: impl Future<Output = sqlx::Result<()>>) -> sqlx::Result<()> {
    let start = Instant::now();
    scan.await?;
    sleep(start.elapsed() * SCAN_REST).await;
    Ok(())
}

async fn erase_deleted_names(node: &Node) -> sqlx::Result<()> {
    if node.store.has_deleted_names() {
        node.store.erase_deleted_names().await?;
        sleep(node.store.time_between_erasures().await?).await;
    }
    Ok(())
}

async fn count_the_day(node: &Node) -> sqlx::Result<()> {
    let count = node.store.activity_since(now().saturating_sub(DAY));
    for activity in within(CHORE_TIMEOUT, count).await? {
        node.metrics.set_activity(activity);
    }
    Ok(())
}

async fn reread_slowly(node: &Node) -> sqlx::Result<()> {
    for codes in node.followed_rooms.codes().chunks(BATCH) {
        within(CHORE_TIMEOUT, node.reread(codes)).await?;
        sleep(REREAD_PAUSE).await;
    }
    // The owner's commands run in another process, which SQLite gives no way to hear from.
    for ids in node.signed_in.ids().chunks(BATCH) {
        for id in within(CHORE_TIMEOUT, node.store.missing_accounts(ids)).await? {
            node.signed_in.post(id, News::Profile);
        }
        sleep(REREAD_PAUSE).await;
    }
    Ok(())
}

async fn wake_spectators(node: &Node) {
    loop {
        node.followed_rooms.spectators_have_news().await;
        post_slowly(node.followed_rooms.take_spectators_news()).await;
    }
}

async fn post_slowly(letters: Vec<(Arc<Mailbox>, News)>) {
    for batch in letters.chunks(WAKE_BATCH) {
        batch.iter().for_each(|(mailbox, news)| mailbox.post(*news));
        sleep(WAKE_PAUSE).await;
    }
}

/// Acts on what other nodes say, until the connection is lost.
async fn listen(node: &Node) -> sqlx::Result<()> {
    let Some(mut listener) = node.store.listen(node.id).await? else {
        return std::future::pending().await;
    };
    within(CHORE_TIMEOUT, node.reread(&node.followed_rooms.codes())).await?;
    let profiles = node.signed_in.mailboxes().into_iter();
    tokio::spawn(post_slowly(profiles.map(|mailbox| (mailbox, News::Gap)).collect()));
    while let Some(signals) = listener.signals().await? {
        within(CHORE_TIMEOUT, node.hear(signals, now())).await?;
    }
    Ok(())
}
