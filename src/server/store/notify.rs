//! PostgreSQL's notifications, which say only "reread these rooms": `NODE CODE CODE...`.

use crate::protocol::Code;
use crate::room::cluster::{BEAT, NodeId};
use crate::server::time::{DATABASE_TIMEOUT, within};
use sqlx::postgres::PgListener;
use sqlx::{AnyPool, query};
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::timeout;

const CHANNEL: &str = "mancala";
/// A payload holds 8,000 bytes.
const MAX_CODES: usize = 1_000;
/// Every beat sends a notification, so a listener that hears none for this long has a dead
/// connection, and makes a new one.
const SILENCE_TIMEOUT: Duration = Duration::from_millis(5 * BEAT);

pub struct Notifier {
    url: String,
    queue: mpsc::Sender<(NodeId, Option<Code>)>,
}

pub struct Listener {
    connection: PgListener,
    /// How this node's own notifications begin.
    own: String,
}

impl Notifier {
    /// Notifications go apart from the commits, since each takes a lock on the whole database.
    pub fn start(url: &str, pool: AnyPool) -> Notifier {
        let (queue, mut changes) = mpsc::channel::<(NodeId, Option<Code>)>(100 * MAX_CODES);
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while changes.recv_many(&mut batch, MAX_CODES).await > 0 {
                let node = batch[0].0.to_string();
                let codes = batch.drain(..).filter_map(|(_, code)| code);
                let payload = codes.fold(node, |text, code| text + &format!(" {code}"));
                let notify = query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(payload);
                // What is lost here, the other nodes find when they next reread.
                let _ = within(DATABASE_TIMEOUT, notify.execute(&pool)).await;
            }
        });
        Notifier { url: url.to_owned(), queue }
    }

    pub fn send(&self, node: NodeId, code: Option<Code>) {
        let _ = self.queue.try_send((node, code));
    }

    pub async fn listen(&self, node: NodeId) -> sqlx::Result<Listener> {
        within(DATABASE_TIMEOUT, async {
            let mut connection = PgListener::connect(&self.url).await?;
            connection.eager_reconnect(false);
            connection.listen(CHANNEL).await?;
            Ok(Listener { connection, own: format!("{node} ") })
        })
        .await
    }
}

impl Listener {
    /// The next rooms to reread, or `None` if notifications may have been lost.
    pub async fn changed(&mut self) -> sqlx::Result<Option<Vec<Code>>> {
        let first =
            timeout(SILENCE_TIMEOUT, self.connection.try_recv()).await.unwrap_or(Ok(None))?;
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
