//! Clients that know only what `docs/protocol.md` says.

use crate::harness::{Database, Server};
use mancala_core::record::Record;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(25);

pub const HELLO: &str = "hello 2 mancala";
pub const PONG: &str = "pong - 0";
pub const PLAIN: &str = "kalah4,invite,classic,host,-,unrated,public";

pub fn rated(clock: &str) -> String {
    format!("oware4,invite,classic,host,{clock},rated,public")
}

pub fn secret(number: usize) -> String {
    format!("5ec2e7{number:026x}")
}

pub fn quick(player: usize) -> String {
    format!("quick {} casual", secret(player))
}

pub fn profile_secret(player: usize) -> String {
    format!("9f0f11{player:026x}")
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
        let socket = tungstenite::client(request, self.stream()).unwrap().0;
        Client { socket, id: String::new(), heard: Vec::new() }
    }

    pub fn socket(&self) -> Client {
        self.socket_from("192.0.2.1")
    }

    /// A socket that has said hello, and has no profile.
    pub fn visitor_from(&self, forwarded: &str) -> Client {
        let mut client = self.socket_from(forwarded);
        client.ask(HELLO, "welcome 2");
        client.hear("ping");
        client.send(PONG);
        client
    }

    pub fn visitor(&self) -> Client {
        self.visitor_from("192.0.2.1")
    }

    pub fn member(&self, player: usize) -> Client {
        let mut member = self.visitor();
        let profile = member.ask(&format!("register {} 1.2.3", profile_secret(player)), "profile");
        member.id = profile.split(' ').nth(1).unwrap().into();
        member
    }

    /// A visitor who has asked `VERB SECRET REST` and been seated.
    #[track_caller]
    pub fn seat(&self, verb: &str, player: usize, rest: &str) -> (Client, Room) {
        let mut client = self.visitor();
        client.send(&format!("{verb} {} {rest}", secret(player)));
        let room = client.room(|_| true);
        (client, room)
    }

    /// A visitor who waits for a casual quick match.
    #[track_caller]
    pub fn queue(&self, player: usize) -> Client {
        let mut client = self.visitor();
        client.ask(&quick(player), "queued");
        client
    }
}

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    /// The profile's, or empty.
    pub id: String,
    /// All that the server has sent.
    pub heard: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub code: String,
    pub version: u64,
    pub viewer: String,
    pub terms: String,
    pub presence: String,
    pub spectators: u32,
    pub claim_in: Option<u64>,
    /// South's and North's milliseconds.
    pub clocks: Option<[u64; 2]>,
    pub game: u32,
    pub record: Record,
    pub ending: String,
    pub rematch_offer: String,
    pub draw: String,
    pub changes: String,
}

impl Room {
    fn read(text: &str) -> Room {
        let words: Vec<&str> = text.split(' ').collect();
        let times: Vec<u64> = words[11].split(['/', ',']).flat_map(str::parse).collect();
        Room {
            code: words[1].into(),
            version: words[2].parse().unwrap(),
            viewer: words[4].into(),
            terms: words[5].into(),
            presence: words[7].into(),
            spectators: words[8].parse().unwrap(),
            claim_in: words[10].parse().ok(),
            clocks: times.first_chunk().copied(),
            game: words[12].parse().unwrap(),
            record: words[13].parse().unwrap(),
            ending: words[14].into(),
            rematch_offer: words[15].into(),
            draw: words[16].into(),
            changes: words[17].into(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending != "-" || self.record.position().outcome().is_some()
    }

    /// The message that plays the last legal pit, and the index of the side that may send it.
    pub fn next_move(&self) -> (usize, String) {
        let position = self.record.position();
        let (ply, pit) = (self.record.moves().len(), position.legal_moves().last().unwrap());
        (
            position.to_move().unwrap().index(),
            format!("move {} {} {ply} {pit}", self.code, self.game),
        )
    }
}

impl Client {
    pub fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// The next text, whole.
    pub fn next_whole(&mut self) -> String {
        let text = match self.socket.read() {
            Ok(Message::Text(text)) => text.to_string(),
            Ok(Message::Close(_)) => "closed".to_owned(),
            other => panic!("expected a message, got {other:?}"),
        };
        self.heard.push(text.clone());
        text
    }

    /// The next message, with only the reason of an error, or `closed`.
    pub fn next(&mut self) -> String {
        let text = self.next_whole();
        let ["error", reason, explanation] = text.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            assert!(!text.starts_with("error"), "{text} explains nothing");
            return text;
        };
        assert!(explanation.split(' ').count() > 2, "{text} explains nothing");
        format!("error {reason}")
    }

    /// The next message but for pings, which it answers.
    pub fn reply(&mut self) -> String {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < TIMEOUT, "only pings came");
            match self.next() {
                ping if ping == "ping" => self.send(PONG),
                reply => return reply,
            }
        }
    }

    /// Sends a request, and gives the next [`reply`](Self::reply), whatever it is.
    pub fn reply_to(&mut self, request: &str) -> String {
        self.send(request);
        self.reply()
    }

    /// The next message that begins so. It answers pings, and any other error fails the test.
    #[track_caller]
    pub fn hear(&mut self, beginning: &str) -> String {
        let start = Instant::now();
        loop {
            let text = self.next_whole();
            if text.starts_with(beginning) {
                return text;
            }
            let is_amiss =
                text.starts_with("error") || text == "closed" || start.elapsed() > TIMEOUT;
            assert!(!is_amiss, "expected {beginning}, got {text}");
            if text == "ping" {
                self.send(PONG);
            }
        }
    }

    #[track_caller]
    pub fn ask(&mut self, request: &str, beginning: &str) -> String {
        self.send(request);
        self.hear(beginning)
    }

    #[track_caller]
    pub fn room(&mut self, is_wanted: impl Fn(&Room) -> bool) -> Room {
        loop {
            let room = Room::read(&self.hear("room"));
            if is_wanted(&room) {
                return room;
            }
        }
    }

    pub fn create(&mut self, seat: usize, terms: &str) -> Room {
        self.send(&format!("create {} {terms}", secret(seat)));
        self.room(|room| room.presence == "here/awaited")
    }
}

/// A game whose seats have the secrets `seat` and the next.
pub fn start(players: &mut [Client; 2], seat: usize, terms: &str) -> Room {
    let code = players[0].create(seat, terms).code;
    players[1].send(&format!("accept {} {code}", secret(seat + 1)));
    let has_begun = |room: &Room| room.code == code && room.presence == "here/here";
    players[1].room(has_begun);
    players[0].room(has_begun)
}

/// Plays up to `plies` more moves, and checks that both players see each.
pub fn play(players: &mut [Client; 2], room: &mut Room, plies: usize) {
    for _ in 0..plies {
        if room.is_over() {
            return;
        }
        let ((mover, request), ply) = (room.next_move(), room.record.moves().len());
        players[mover].send(&request);
        let has_moved = |it: &Room| {
            (&it.code, it.game) == (&room.code, room.game) && it.record.moves().len() > ply
        };
        let [south, north] = players.each_mut().map(|player| player.room(has_moved));
        assert_eq!(south.record, north.record);
        *room = south;
    }
}

/// A plain game between the secrets 0 and 1, with no profiles, each on their own node.
pub fn friends(south: &Server, north: &Server) -> ([Client; 2], Room) {
    let mut players = [south.visitor(), north.visitor()];
    let room = start(&mut players, 0, PLAIN);
    (players, room)
}

/// Waits until two who are in the queue have met, and gives South first.
pub fn meet(mut players: [Client; 2]) -> ([Client; 2], Room) {
    // Each must answer pings meanwhile.
    let [first, second] = &mut players;
    let (first, second) = std::thread::scope(|scope| {
        let first = scope.spawn(|| first.room(|_| true));
        let second = second.room(|_| true);
        (first.join().unwrap(), second)
    });
    assert_eq!(first.code, second.code);
    if first.viewer == "N" {
        players.reverse();
    }
    (players, first)
}
