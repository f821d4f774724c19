//! A session's WebSocket: its frames, pings and timeouts.

use super::connections::{ConnectionPermit, Peer};
use super::node::Node;
use super::session::{Session, is_fatal};
use super::time::{DATABASE_TIMEOUT, now};
use crate::protocol::{Refusal, Reply, v1};
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

/// The library's 128 KB each way would take gigabytes at ten thousand players.
const BUFFER_BYTES: usize = 512;
/// How long a refused client gets to read why.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Without a permit the socket is opened only to be refused: a page cannot read an HTTP refusal.
pub fn upgrade(
    request: WebSocketUpgrade,
    node: Arc<Node>,
    peer: Peer,
    permit: Option<ConnectionPermit>,
    stopping: watch::Receiver<()>,
) -> Response {
    let longest = node.limits.max_message_bytes;
    let request = request.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    request.max_frame_size(longest).max_message_size(longest).on_upgrade(async move |socket| {
        let mut client = Client { socket, node, peer, stopping };
        if permit.is_some() {
            client.serve().await;
        } else {
            client.send(vec![Reply::Refused(Refusal::TooManyConnections)]).await;
        }
        drop(permit);
        let _ = timeout(CLOSE_TIMEOUT, client.close()).await;
    })
}

struct Client {
    socket: WebSocket,
    node: Arc<Node>,
    peer: Peer,
    stopping: watch::Receiver<()>,
}

impl Client {
    fn silence(&self) -> Duration {
        Duration::from_secs(self.node.limits.silence_seconds)
    }

    async fn serve(&mut self) {
        let mut session = Session::new(self.node.clone(), self.peer);
        let (mut heard_at, mut pinged_at) = (Instant::now(), Instant::now());
        loop {
            let ping_at = pinged_at + Duration::from_millis(session.ping_interval());
            let silent_at = heard_at + self.silence();
            let replies = tokio::select! {
                frame = self.socket.recv() => match frame {
                    None | Some(Ok(Message::Close(_))) => break,
                    Some(Ok(Message::Text(text))) => {
                        heard_at = Instant::now();
                        let replies = with_timeout(session.receive(Some(&text), now())).await;
                        self.node.metrics.message_seconds.observe(heard_at.elapsed().as_secs_f64());
                        replies
                    }
                    Some(Ok(Message::Binary(_))) => vec![Reply::Refused(Refusal::Malformed)],
                    // A browser answers these even for a frozen page, so they are no sign of life.
                    Some(Ok(_)) => with_timeout(session.receive(None, now())).await,
                    Some(Err(error)) => match error.into_inner().downcast_ref() {
                        Some(tungstenite::Error::Capacity(_)) => vec![Reply::Refused(Refusal::TooLong)],
                        Some(tungstenite::Error::Utf8(_)) => vec![Reply::Refused(Refusal::Malformed)],
                        _ => break,
                    },
                },
                () = session.changed() => with_timeout(session.on_change(now())).await,
                () = sleep_until(ping_at.min(silent_at)) => {
                    pinged_at = Instant::now();
                    if pinged_at >= silent_at {
                        break;
                    }
                    vec![Reply::Ping]
                }
                _ = self.stopping.changed() => {
                    // No write is needed: unregistering the node makes all its players away.
                    self.send(vec![Reply::Refused(Refusal::Unavailable)]).await;
                    return;
                }
            };
            if !self.send(replies).await {
                break;
            }
        }
        tokio::spawn(async move { session.disconnect(now()).await });
    }

    /// Says whether the socket should stay open.
    async fn send(&mut self, replies: Vec<Reply>) -> bool {
        let silence = self.silence();
        let mut stays_open = true;
        let sent = async {
            for reply in replies {
                let mut text =
                    v1::encode_reply(&reply).unwrap_or_else(|_| "error rules".to_owned());
                if let Reply::Refused(refusal) = reply {
                    stays_open &= !is_fatal(refusal);
                    self.record_refusal(refusal);
                    text = format!("{text} {}", self.explanation(refusal));
                }
                self.socket.feed(Message::text(text)).await?;
            }
            self.socket.flush().await
        };
        matches!(timeout(silence, sent).await, Ok(Ok(()))) && stays_open
    }

    /// Reads to the end, since closing with unread input could reset the connection and lose the
    /// last reply.
    async fn close(&mut self) {
        let _ = self.socket.close().await;
        while let Some(Ok(_)) = self.socket.recv().await {}
    }

    fn record_refusal(&self, refusal: Refusal) {
        use Refusal::{Expired, Full, Rejected, Unavailable, Unknown};
        self.node.metrics.refused(refusal);
        let is_routine = matches!(refusal, Unknown | Expired | Full | Rejected | Unavailable);
        if !is_routine && self.node.rates.may_warn() {
            tracing::warn!(reason = v1::refusal_name(refusal), peer = %self.peer.0, "refused a client");
        }
    }

    /// For whoever reads the traffic. The game has its own sentences.
    fn explanation(&self, refusal: Refusal) -> String {
        let limits = &self.node.limits;
        let fixed = match refusal {
            Refusal::Version => "this server speaks version 1 of the protocol",
            Refusal::Rules => "this server plays kalah3 to kalah6, with e added for empty capture",
            Refusal::Unknown => "no such room or seat",
            Refusal::Expired => "the room has expired or was withdrawn",
            Refusal::Full => "both seats are taken",
            Refusal::Rejected => "that cannot be done now",
            Refusal::Malformed => "not a message of the protocol, or sent before hello",
            Refusal::TooLong => return format!("the limit is {} bytes", limits.max_message_bytes),
            Refusal::TooFast => {
                return format!("the limit is {} a second", limits.max_messages_per_second);
            }
            Refusal::TooManyGuesses => "too many wrong codes from this address; wait a minute",
            Refusal::TooManyRooms => "too many new rooms from this address; wait a minute",
            Refusal::TooManyConnections => "too many sockets are open; try again later",
            Refusal::ServerFull => "no space for another room; try again later",
            Refusal::Unavailable => "the server is stopping or has lost its database; reconnect",
        };
        fixed.to_owned()
    }
}

/// The work is boxed so that its large state is not part of every idle socket.
fn with_timeout(work: impl Future<Output = Vec<Reply>>) -> impl Future<Output = Vec<Reply>> {
    let work = Box::pin(timeout(DATABASE_TIMEOUT, work));
    async { work.await.unwrap_or_else(|_| vec![Reply::Refused(Refusal::Unavailable)]) }
}
