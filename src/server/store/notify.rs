//! PostgreSQL's notifications, which say only "reread these rooms": `NODE CODE CODE...`.

use super::Store;
use crate::protocol::Code;
use crate::room::cluster::NodeId;
use sqlx::postgres::PgListener;
use sqlx::{AnyPool, query};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::timeout;

const CHANNEL: &str = "mancala";
/// A payload holds 8,000 bytes.
const MOST_CODES: usize = 1_000;
/// After this long without a word, the listener's connection may be dead, and is made anew.
const QUIET: Duration = Duration::from_secs(60);
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Notifier {
    url: String,
    queue: mpsc::Sender<(NodeId, Code)>,
}

pub struct Listener {
    connection: PgListener,
    /// How this node's own notifications begin.
    own: String,
}

impl Notifier {
    /// Notifications go apart from the commits, since each takes a lock on the whole database.
    pub fn start(url: &str, pool: AnyPool) -> Notifier {
        let (queue, mut changes) = mpsc::channel::<(NodeId, Code)>(100 * MOST_CODES);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while changes.recv_many(&mut batch, MOST_CODES).await > 0 {
                let node = batch[0].0.to_string();
                let payload =
                    batch.drain(..).fold(node, |text, (_, code)| text + &format!(" {code}"));
                let notify = query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload);
                // What is lost here, the other nodes find when they next reread.
                let _ = timeout(PATIENCE, notify.execute(&pool)).await;
            }
        });
        Notifier { url: url.to_owned(), queue }
    }
}

impl Store {
    /// Tells the other nodes that `node` has changed a room.
    pub fn notify(&self, node: NodeId, code: Code) {
        if let Some(notifier) = &self.notifier {
            let _ = notifier.queue.try_send((node, code));
        }
    }

    /// Listens for the changes of nodes other than this one. `None` on SQLite.
    pub async fn listen(&self, node: NodeId) -> sqlx::Result<Option<Listener>> {
        let Some(notifier) = &self.notifier else { return Ok(None) };
        let mut connection = PgListener::connect(&notifier.url).await?;
        connection.eager_reconnect(false);
        connection.listen(CHANNEL).await?;
        Ok(Some(Listener { connection, own: format!("{node} ") }))
    }
}

impl Listener {
    /// The next rooms to reread, or `None` if notifications may have been lost.
    pub async fn changed(&mut self) -> sqlx::Result<Option<Vec<Code>>> {
        let first = timeout(QUIET, self.connection.try_recv()).await.unwrap_or(Ok(None))?;
        let Some(first) = first else { return Ok(None) };
        let mut codes = Vec::new();
        let mut next = Some(first);
        while let Some(notification) = next {
            if !notification.payload().starts_with(&self.own) {
                let words = notification.payload().split(' ').skip(1);
                codes.extend(words.filter_map(|code| code.parse::<Code>().ok()));
            }
            // Whatever arrived during the last reread shares the next.
            let ready = futures_util::FutureExt::now_or_never(self.connection.try_recv());
            next = match ready.transpose()? {
                Some(None) => return Ok(None),
                ready => ready.flatten(),
            };
        }
        codes.sort_unstable();
        codes.dedup();
        Ok(Some(codes))
    }
}
