//! A WebSocket on a thread of its own, so that a slow network never holds up a frame.

use mancala_game::Input;
use rustls::pki_types::{CertificateDer, pem::PemObject};
use std::error::Error;
use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Duration;
use tungstenite::client::{IntoClientRequest, uri_mode};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::{MaybeTlsStream, Mode};
use tungstenite::{Connector, Message, WebSocket};

/// For each step of connecting, and for a write.
const PATIENCE: Duration = Duration::from_secs(8);
/// One thread reads and writes, so a message may wait this long to be sent.
const READ_PAUSE: Duration = Duration::from_millis(30);
/// The longest message holds the moves of every game of the largest tournament.
const MAX_MESSAGE_BYTES: usize = 2 << 20;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// Dropping it closes the connection, after what was sent.
pub struct Socket {
    outgoing: Sender<String>,
    incoming: Receiver<Input>,
}

impl Socket {
    /// Starts connecting. `wake` is called on another thread whenever there is news.
    pub fn open(address: String, wake: fn()) -> Socket {
        let (outgoing, to_send) = channel();
        let (received, incoming) = channel();
        std::thread::spawn(move || {
            let tell = |input| {
                if received.send(input).is_ok() {
                    wake();
                }
            };
            if let Err(cause) = converse(&address, &to_send, tell) {
                super::log_error(&format!("{address}: {cause}"));
            }
            tell(Input::SocketClosed);
        });
        Socket { outgoing, incoming }
    }

    pub fn send(&self, text: &str) {
        // If the thread has ended, its `SocketClosed` is on the way.
        self.outgoing.send(text.to_owned()).ok();
    }

    pub fn news(&self) -> Option<Input> {
        self.incoming.try_recv().ok()
    }
}

fn converse(address: &str, to_send: &Receiver<String>, tell: impl Fn(Input)) -> Outcome<()> {
    let mut socket = connect(address)?;
    tell(Input::SocketOpened);
    loop {
        match to_send.try_recv() {
            Ok(text) => socket.send(Message::text(text))?,
            Err(TryRecvError::Disconnected) => return Ok(socket.close(None)?),
            Err(TryRecvError::Empty) => match socket.read() {
                Ok(Message::Text(text)) => tell(Input::SocketText(text.as_str().to_owned())),
                Ok(Message::Close(_)) => return Ok(()),
                Ok(_) => {}
                Err(tungstenite::Error::Io(cause)) if is_pause(cause.kind()) => {}
                Err(cause) => return Err(cause.into()),
            },
        }
    }
}

pub fn is_pause(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}

pub fn connect(address: &str) -> Outcome<WebSocket<MaybeTlsStream<TcpStream>>> {
    let request = address.into_client_request()?;
    let (default_port, connector) = match uri_mode(request.uri())? {
        Mode::Plain => (80, None),
        Mode::Tls => (443, own_authorities()?),
    };
    let host = request.uri().host().ok_or("no host")?.trim_matches(['[', ']']);
    let mut stream = Err(ErrorKind::NotFound.into());
    let mut peers = (host, request.uri().port_u16().unwrap_or(default_port)).to_socket_addrs()?;
    while let (Err(_), Some(peer)) = (&stream, peers.next()) {
        // A dead route, as IPv6 often is, must leave time for the next address.
        let patience = if peers.len() == 0 { PATIENCE } else { PATIENCE / 4 };
        stream = TcpStream::connect_timeout(&peer, patience);
    }
    let stream = stream?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let limit = Some(MAX_MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let (socket, _) =
        tungstenite::client_tls_with_config(request, stream.try_clone()?, Some(config), connector)?;
    stream.set_read_timeout(Some(READ_PAUSE))?;
    Ok(socket)
}

/// The authorities in `SSL_CERT_FILE`, which replace the public ones as they do in OpenSSL.
fn own_authorities() -> Outcome<Option<Connector>> {
    let Some(file) = std::env::var_os("SSL_CERT_FILE").filter(|file| !file.is_empty()) else {
        return Ok(None);
    };
    let certificates = CertificateDer::pem_file_iter(file);
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(
        certificates.map_err(|cause| format!("SSL_CERT_FILE: {cause}"))?.flatten(),
    );
    #[expect(deprecated, reason = "ring has no post-quantum keys, but builds for Android as it is")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ClientConfig::builder_with_provider(provider);
    let config = config.with_safe_default_protocol_versions()?.with_root_certificates(roots);
    Ok(Some(Connector::Rustls(Arc::new(config.with_no_client_auth()))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::TcpListener;

    fn next(socket: &Socket) -> Input {
        socket.incoming.recv_timeout(Duration::from_secs(60)).unwrap()
    }

    #[test]
    fn carries_text_both_ways_and_reports_a_dropped_connection() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let socket = Socket::open(format!("ws://{}/ws", listener.local_addr().unwrap()), || ());
        let mut peer = tungstenite::accept(listener.accept().unwrap().0).unwrap();
        assert_eq!(next(&socket), Input::SocketOpened);
        socket.send("olá");
        assert_eq!(peer.read().unwrap(), Message::text("olá"));
        peer.send(Message::text("oi")).unwrap();
        assert_eq!(next(&socket), Input::SocketText("oi".to_owned()));
        drop(peer);
        assert_eq!(next(&socket), Input::SocketClosed);
    }

    #[test]
    fn a_malformed_address_closes() {
        for address in ["", "ws://", "not an address"] {
            assert_eq!(next(&Socket::open(address.to_owned(), || ())), Input::SocketClosed);
        }
    }
}
