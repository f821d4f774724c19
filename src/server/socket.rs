//! A session's WebSocket: its frames, pings and timeouts.

use super::connections::{ConnectionPermit, Peer};
use super::node::Node;
use super::session::{Session, encode, is_fatal, longest_message};
use super::time::{DATABASE_TIMEOUT, now};
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use mancala_net::protocol::{Refusal, Reply, Subject, v2};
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
    let longest = longest_message(&node.limits, true);
    let request = request.read_buffer_size(BUFFER_BYTES).write_buffer_size(BUFFER_BYTES);
    request.max_frame_size(longest).max_message_size(longest).on_upgrade(async move |socket| {
        let mut client = Client { socket, node, peer, stopping };
        if permit.is_some() {
            client.serve().await;
        } else {
            client.send(refusal(Refusal::TooManyConnections), false).await;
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
                    Some(Ok(Message::Binary(_))) => refusal(Refusal::Malformed),
                    // A browser answers these even for a frozen page, so they are no sign of life.
                    Some(Ok(_)) => with_timeout(session.receive(None, now())).await,
                    Some(Err(error)) => match error.into_inner().downcast_ref() {
                        Some(tungstenite::Error::Capacity(_)) => refusal(Refusal::TooLong),
                        Some(tungstenite::Error::Utf8(_)) => refusal(Refusal::Malformed),
                        _ => break,
                    },
                },
                () = session.changed() => with_timeout(session.on_change(now())).await,
                () = sleep_until(ping_at.min(silent_at)) => {
                    pinged_at = Instant::now();
                    if pinged_at >= silent_at {
                        break;
                    }
                    session.ping(now())
                }
                _ = self.stopping.changed() => {
                    // No write is needed: unregistering the node makes all its players away.
                    self.send(refusal(Refusal::Unavailable), session.is_greeted()).await;
                    return;
                }
            };
            if !self.send(replies, session.is_greeted()).await {
                break;
            }
        }
        tokio::spawn(async move { session.disconnect(now()).await });
    }

    /// Says whether the socket should stay open.
    async fn send(&mut self, replies: Vec<Reply>, is_greeted: bool) -> bool {
        let silence = self.silence();
        let mut stays_open = true;
        let sent = async {
            for reply in replies {
                if let Reply::Refused(refusal, _) = reply {
                    stays_open &= !is_fatal(refusal);
                    self.record_refusal(refusal);
                }
                let text = encode(&reply, is_greeted, &self.node.limits);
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
        self.node.metrics.refused(refusal);
        if is_logged(refusal) && self.node.rates.may_warn() {
            tracing::warn!(reason = v2::refusal_name(refusal), peer = %self.peer.0, "refused a client");
        }
    }
}

/// The privacy page promises that an address is logged only for passing a limit, or for sending
/// what is not the protocol.
fn is_logged(refusal: Refusal) -> bool {
    matches!(
        refusal,
        Refusal::Version
            | Refusal::Malformed
            | Refusal::TooLong
            | Refusal::TooFast
            | Refusal::TooManyGuesses
            | Refusal::TooManyRooms
            | Refusal::TooManyConnections
            | Refusal::TooManyGames
            | Refusal::TooManyRequests
            | Refusal::ServerFull
    )
}

fn refusal(refusal: Refusal) -> Vec<Reply> {
    vec![Reply::Refused(refusal, Subject::Nothing)]
}

/// The work is boxed so that its large state is not part of every idle socket.
fn with_timeout(work: impl Future<Output = Vec<Reply>>) -> impl Future<Output = Vec<Reply>> {
    let work = Box::pin(timeout(DATABASE_TIMEOUT, work));
    async { work.await.unwrap_or_else(|_| refusal(Refusal::Unavailable)) }
}
