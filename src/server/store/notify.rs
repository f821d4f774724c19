//! PostgreSQL's notifications between nodes: `NODE SIGNAL SIGNAL...`. Any of them may be lost.

use super::signal::Signal;
use crate::time::{DATABASE_TIMEOUT, within};
use mancala_net::room::cluster::{BEAT, NodeId};
use sqlx::postgres::PgListener;
use sqlx::{AnyPool, query};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const CHANNEL: &str = "mancala";
/// A payload holds 8,000 bytes, and a signal takes up to 28.
const MAX_SIGNALS: usize = 280;
/// Each notification costs every other node a read, so a busy node sends a few full ones and not
/// one for each move.
const SPACING: Duration = Duration::from_millis(4);
const RETRY_PAUSE: Duration = Duration::from_millis(250);
const FLUSH_TIMEOUT: Duration = Duration::from_millis(500);
const MAX_QUEUED: usize = 100_000;
/// Every beat sends a notification, so a listener that hears none for this long has a dead
/// connection, and makes a new one.
const SILENCE_TIMEOUT: Duration = Duration::from_millis(5 * BEAT);

pub struct Notifier {
    url: String,
    queue: mpsc::Sender<(NodeId, Signal)>,
    /// The signals that are queued, or are being sent.
    unsent: Arc<AtomicUsize>,
}

pub struct Listener {
    connection: PgListener,
    own: NodeId,
}

impl Notifier {
    /// Notifications go apart from the commits, since each takes a lock on the whole database.
    pub fn start(url: &str, pool: AnyPool) -> Notifier {
        let (queue, mut signals) = mpsc::channel::<(NodeId, Signal)>(MAX_QUEUED);
        let unsent = Arc::new(AtomicUsize::new(0));
        let still_unsent = unsent.clone();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while signals.recv_many(&mut batch, MAX_SIGNALS).await > 0 {
                let next_at = Instant::now() + SPACING;
                let (node, count) = (batch[0].0.to_string(), batch.len());
                let payload = batch.drain(..).fold(node, |text, (_, it)| text + " " + &it.encode());
                let notify =
                    || query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(&payload);
                // A listener cannot tell that this was lost, and it may be a profile's new secret.
                while within(DATABASE_TIMEOUT, notify().execute(&pool)).await.is_err() {
                    sleep(RETRY_PAUSE).await;
                }
                still_unsent.fetch_sub(count, Relaxed);
                sleep_until(next_at).await;
            }
        });
        Notifier { url: url.to_owned(), queue, unsent }
    }

    pub fn send(&self, node: NodeId, signal: Signal) {
        if let Ok(place) = self.queue.try_reserve() {
            self.unsent.fetch_add(1, Relaxed);
            place.send((node, signal));
        }
    }

    /// Lets the last signals go out before the pool closes, unless the database is too slow.
    pub async fn flush(&self) {
        let deadline = Instant::now() + FLUSH_TIMEOUT;
        while self.unsent.load(Relaxed) > 0 && Instant::now() < deadline {
            sleep(SPACING).await;
        }
    }

    pub async fn listen(&self, own: NodeId) -> sqlx::Result<Listener> {
        within(DATABASE_TIMEOUT, async {
            let mut connection = PgListener::connect(&self.url).await?;
            connection.eager_reconnect(false);
            connection.listen(CHANNEL).await?;
            Ok(Listener { connection, own })
        })
        .await
    }
}

impl Listener {
    /// The other nodes' next signals, or `None` if some may have been lost.
    pub async fn signals(&mut self) -> sqlx::Result<Option<Vec<(NodeId, Signal)>>> {
        let first =
            timeout(SILENCE_TIMEOUT, self.connection.try_recv()).await.unwrap_or(Ok(None))?;
        let Some(first) = first else { return Ok(None) };
        let mut signals = Vec::new();
        let mut next = Some(first);
        while let Some(notification) = next {
            let mut words = notification.payload().split(' ');
            let sender = words.next().and_then(|node| node.parse::<NodeId>().ok());
            if let Some(sender) = sender.filter(|&sender| sender != self.own) {
                signals.extend(words.filter_map(Signal::decode).map(|signal| (sender, signal)));
            }
            // Whatever arrived during the last reread shares the next.
            let ready = futures_util::FutureExt::now_or_never(self.connection.try_recv());
            next = match ready.transpose()? {
                Some(None) => return Ok(None),
                ready => ready.flatten(),
            };
        }
        Ok(Some(signals))
    }
}
