//! One socket, which answers the server's pings as the game does.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub struct Client {
    socket: WebSocketStream<TcpStream>,
    /// The answer to the next ping, which names the last snapshot.
    pong: String,
}

pub fn word(message: &str, index: usize) -> &str {
    message.split(' ').nth(index).unwrap()
}

impl Client {
    pub async fn visitor(address: &str) -> Client {
        let stream = TcpStream::connect(address).await.expect("cannot connect");
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(512);
        let connected =
            client_async_with_config(format!("ws://{address}/ws"), stream, Some(config));
        let mut client = Client { socket: connected.await.unwrap().0, pong: "pong - 0".into() };
        client.send("hello 2 mancala".into()).await;
        client
    }

    /// Makes the profile with this number, or returns to it.
    pub async fn member(address: &str, number: u32) -> Client {
        let mut client = Client::visitor(address).await;
        client.send(format!("register f{number:031x} 1.2.3")).await;
        client
    }

    pub async fn send(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.unwrap();
    }

    pub async fn ask(&mut self, request: String, answer: &str) -> Utf8Bytes {
        self.send(request).await;
        self.hear(|message| message.starts_with(answer)).await
    }

    /// Answers pings until the wanted message comes.
    pub async fn hear(&mut self, mut is_wanted: impl FnMut(&str) -> bool) -> Utf8Bytes {
        loop {
            let message = self.socket.next().await.expect("the socket closed").unwrap();
            let text = message.into_text().unwrap();
            match word(&text, 0) {
                "ping" => self.send(self.pong.clone()).await,
                "room" => self.pong = format!("pong {} {}", word(&text, 1), word(&text, 2)),
                "error" => panic!("the server said: {text}"),
                _ => {}
            }
            if is_wanted(&text) {
                return text;
            }
        }
    }
}
