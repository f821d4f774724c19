//! Clients that know only what `docs/protocol-1.md` says.

use crate::harness::{Database, Server};
use mancala::game::Record;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(25);

pub fn secret(number: usize) -> String {
    format!("5ec2e7{number:026x}")
}

pub fn wait_until(mut is_true: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_true() {
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        std::thread::sleep(Duration::from_millis(100));
    }
}

impl Database {
    /// All that the database's servers have logged.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.folder.0.join("log")).unwrap()
    }
}

impl Server {
    pub fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The whole response. Each of `headers` ends its own line.
    pub fn get(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (self.stream(), String::new());
        let request =
            format!("GET {path} HTTP/1.1\r\nhost: a\r\nconnection: close\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn is_healthy(&self) -> bool {
        self.get("/healthz", "").starts_with("HTTP/1.1 200")
    }

    /// A socket from a page on another origin, through a proxy that says it is from `forwarded`.
    pub fn socket_from(&self, forwarded: &str) -> Client {
        let mut request = format!("ws://{}/ws", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", "https://elsewhere.example".parse().unwrap());
        request.headers_mut().insert("x-forwarded-for", forwarded.parse().unwrap());
        Client(tungstenite::client(request, self.stream()).unwrap().0)
    }

    pub fn socket(&self) -> Client {
        self.socket_from("192.0.2.1")
    }

    pub fn client(&self) -> Client {
        let mut client = self.socket();
        assert_eq!(client.ask("hello 1"), "welcome 1");
        client
    }

    /// A client that has asked `VERB SECRET REST` and been seated.
    pub fn seat(&self, verb: &str, player: usize, rest: &str) -> (Client, Room) {
        let mut client = self.client();
        client.send(&format!("{verb} {} {rest}", secret(player)));
        let room = client.room(|_| true);
        (client, room)
    }

    pub fn queue(&self, player: usize) -> Client {
        let mut client = self.client();
        assert_eq!(client.ask(&format!("quick {}", secret(player))), "queued");
        client
    }
}

pub struct Client(pub WebSocket<TcpStream>);

#[derive(Clone, Debug)]
pub struct Room {
    pub code: String,
    pub version: u64,
    pub side: String,
    pub opponent: String,
    pub claim_in: Option<u64>,
    pub record: Record,
    pub forfeit: String,
    pub offer: String,
}

impl Client {
    pub fn send(&mut self, text: &str) {
        self.0.send(Message::text(text)).unwrap();
    }

    /// The next text, whole.
    pub fn next_whole(&mut self) -> String {
        match self.0.read() {
            Ok(Message::Text(text)) => text.to_string(),
            Ok(Message::Close(_)) => "closed".to_owned(),
            other => panic!("expected a message, got {other:?}"),
        }
    }

    /// The next message, with an error's explanation cut off, or `closed`.
    pub fn next(&mut self) -> String {
        let text = self.next_whole();
        let ["error", reason, explanation] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            assert!(!text.starts_with("error"), "{text} explains nothing");
            return text;
        };
        assert!(explanation.len() > 10, "{text} explains nothing");
        format!("error {reason}")
    }

    /// The next message but for pings, which it answers.
    pub fn reply(&mut self) -> String {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < TIMEOUT, "only pings came");
            match self.next() {
                ping if ping == "ping" => self.send("pong 0"),
                reply => return reply,
            }
        }
    }

    pub fn ask(&mut self, text: &str) -> String {
        self.send(text);
        self.reply()
    }

    /// The next snapshot that is wanted. Any error fails the test.
    pub fn room(&mut self, is_wanted: impl Fn(&Room) -> bool) -> Room {
        let start = Instant::now();
        loop {
            let reply = self.reply();
            assert!(start.elapsed() < TIMEOUT, "still at: {reply}");
            let room = match reply.split(' ').collect::<Vec<_>>()[..] {
                ["queued"] => continue,
                ["room", code, version, _, side, opponent, claim_in, _, record, forfeit, offer] => {
                    Room {
                        code: code.to_owned(),
                        version: version.parse().unwrap(),
                        side: side.to_owned(),
                        opponent: opponent.to_owned(),
                        claim_in: claim_in.parse().ok(),
                        record: record.parse().unwrap(),
                        forfeit: forfeit.to_owned(),
                        offer: offer.to_owned(),
                    }
                }
                _ => panic!("expected a room, got: {reply}"),
            };
            if is_wanted(&room) {
                return room;
            }
        }
    }
}

/// Plays up to `plies` more moves of the first game, and checks that both players see each.
pub fn play(players: &mut [Client; 2], record: &mut Record, plies: usize) {
    for _ in 0..plies {
        let Some(mover) = record.position().to_move() else { return };
        let (ply, pit) = (record.moves().len(), record.position().legal_moves().last().unwrap());
        players[mover.index()].send(&format!("move 1 {ply} {pit}"));
        record.play(pit).unwrap();
        for player in &mut *players {
            assert_eq!(player.room(|room| room.record.moves().len() > ply).record, *record);
        }
    }
}

/// A game between players 0 and 1, each on their own node.
pub fn friends(south: &Server, north: &Server) -> ([Client; 2], Room) {
    let (mut host, room) = south.seat("create", 0, "kalah4");
    let (guest, _) = north.seat("join", 1, &room.code);
    let room = host.room(|room| room.opponent == "here");
    ([host, guest], room)
}
