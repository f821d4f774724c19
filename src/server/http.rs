//! Accepting connections, and the routes.

use super::connections::{ConnectionCounter, Peer};
use super::node::Node;
use super::time::now;
use super::{metrics, socket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, routing::get};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use mancala_net::room::cluster::STALE;
use std::net::{IpAddr, SocketAddr};
use std::{io, pin::pin, sync::Arc, time::Duration};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

/// Enough for the players of a node that has just died to arrive together.
const BACKLOG: u32 = 4096;
/// Browsers open several connections for one page, so the limits on sockets have a floor here.
const FEWEST_HTTP_CONNECTIONS: usize = 256;
/// An HTTP connection takes no new request after this long, and gets as long again to finish.
const HTTP_LIFETIME: Duration = Duration::from_secs(300);
const BUSY: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\nToo many connections.\n";

#[derive(Clone)]
struct Shared {
    node: Arc<Node>,
    sockets: Arc<ConnectionCounter>,
    trust_forwarded: bool,
    stopping: watch::Receiver<()>,
}

pub async fn listen(address: &str) -> io::Result<TcpListener> {
    let mut found: Vec<SocketAddr> = tokio::net::lookup_host(address).await?.collect();
    found.sort_by_key(SocketAddr::is_ipv6);
    let address = *found.first().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn serve(
    listener: TcpListener,
    site: Router,
    node: Arc<Node>,
    trust_forwarded: bool,
    mut stopping: watch::Receiver<()>,
) {
    let (total, per_peer) = (node.limits.max_connections, node.limits.max_connections_per_address);
    // Behind a proxy, every connection comes from the same address.
    let http_per_peer = if trust_forwarded { total } else { per_peer };
    let http_connections = ConnectionCounter::new(
        total.max(FEWEST_HTTP_CONNECTIONS),
        http_per_peer.max(FEWEST_HTTP_CONNECTIONS),
    );
    let silence = Duration::from_secs(node.limits.silence_seconds);
    let sockets = ConnectionCounter::new(total, per_peer);
    let shared = Shared { node, sockets, trust_forwarded, stopping: stopping.clone() };
    let routes = Router::new()
        .route("/ws", get(open_socket))
        .route("/healthz", get(health))
        .route("/metrics", get(report_metrics))
        .with_state(shared)
        .merge(site);
    loop {
        let (mut stream, address) = tokio::select! {
            _ = stopping.changed() => return,
            accepted = listener.accept() => match accepted {
                Ok(accepted) => accepted,
                Err(cause) => {
                    tracing::warn!(%cause, "cannot accept a connection");
                    sleep(Duration::from_millis(250)).await;
                    continue;
                }
            },
        };
        let Some(permit) = http_connections.admit(address.ip().into()) else {
            tokio::spawn(async move { stream.write_all(BUSY).await });
            continue;
        };
        let served =
            serve_connection(stream, address.ip(), routes.clone(), silence, stopping.clone());
        tokio::spawn(async move {
            served.await;
            drop(permit);
        });
    }
}

/// Answers one connection's requests, until it closes, stalls or becomes a WebSocket.
async fn serve_connection(
    stream: TcpStream,
    address: IpAddr,
    routes: Router,
    silence: Duration,
    mut stopping: watch::Receiver<()>,
) {
    let _ = stream.set_nodelay(true);
    // Hyper times only the request's arrival, and would wait on a client that stops reading.
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(silence));
    let stream = Box::pin(stream);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(address);
        routes.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(silence).max_buf_size(64 << 10);
    let mut connection =
        pin!(builder.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(HTTP_LIFETIME, stopping.changed()) => connection.as_mut().graceful_shutdown(),
    }
    let _ = timeout(HTTP_LIFETIME, connection).await;
}

async fn open_socket(
    State(shared): State<Shared>,
    Extension(address): Extension<IpAddr>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let forwarded = forwarded(&headers).filter(|_| shared.trust_forwarded);
    let peer = Peer::from(forwarded.unwrap_or(address));
    socket::upgrade(request, shared.node, peer, shared.sockets.admit(peer), shared.stopping)
}

/// The last address is the one that the proxy added; a client can write any before it.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    last.parse().or_else(|_| last.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

async fn health(State(shared): State<Shared>) -> impl IntoResponse {
    let context = shared.node.context(now());
    if shared.node.store.is_corrupt() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database file is corrupt\n")
    } else if shared.node.is_disk_full() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database's disk is full\n")
    } else if context.now < context.cluster.beaten_at + STALE {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    }
}

async fn report_metrics(State(Shared { node, sockets, .. }): State<Shared>) -> impl IntoResponse {
    let cluster = node.context(now()).cluster;
    let text =
        node.metrics.text(sockets.open(), node.store.rooms(), cluster.live.len(), node.lobby());
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], text)
}
