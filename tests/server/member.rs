//! Clients of protocol 2 that know only what `docs/protocol.md` says.

use crate::client::{Client, TIMEOUT, secret};
use crate::harness::Server;
use mancala::game::Record;
use std::time::Instant;

pub const PLAIN: &str = "kalah4,invite,classic,host,-,unrated,public";

pub fn rated(clock: &str) -> String {
    format!("oware4,invite,classic,host,{clock},rated,public")
}

pub fn profile_secret(player: usize) -> String {
    format!("9f0f11{player:026x}")
}

pub struct Member {
    pub client: Client,
    /// The profile's, or empty.
    pub id: String,
    /// All that the server has sent.
    pub heard: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub code: String,
    pub viewer: String,
    pub terms: String,
    pub presence: String,
    pub spectators: u32,
    /// South's and North's milliseconds.
    pub clocks: Option<[u64; 2]>,
    pub game: u32,
    pub record: Record,
    pub ending: String,
    pub changes: String,
}

impl Room {
    fn read(text: &str) -> Room {
        let words: Vec<&str> = text.split(' ').collect();
        let times: Vec<u64> = words[11].split(['/', ',']).flat_map(str::parse).collect();
        Room {
            code: words[1].into(),
            viewer: words[4].into(),
            terms: words[5].into(),
            presence: words[7].into(),
            spectators: words[8].parse().unwrap(),
            clocks: times.first_chunk().copied(),
            game: words[12].parse().unwrap(),
            record: words[13].parse().unwrap(),
            ending: words[14].into(),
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

impl Server {
    /// A socket with no profile.
    pub fn visitor(&self) -> Member {
        let mut member = Member { client: self.socket(), id: String::new(), heard: Vec::new() };
        member.ask("hello 2 mancala", "welcome 2");
        member
    }

    pub fn member(&self, player: usize) -> Member {
        let mut member = self.visitor();
        let profile = member.ask(&format!("register {} 1.2.3", profile_secret(player)), "profile");
        member.id = profile.split(' ').nth(1).unwrap().into();
        member
    }
}

impl Member {
    pub fn send(&mut self, text: &str) {
        self.client.send(text);
    }

    /// The next message that begins so. It answers pings, and any other error fails the test.
    #[track_caller]
    pub fn hear(&mut self, beginning: &str) -> String {
        let start = Instant::now();
        loop {
            let text = self.client.next_whole();
            self.heard.push(text.clone());
            if text.starts_with(beginning) {
                return text;
            }
            let is_amiss =
                text.starts_with("error") || text == "closed" || start.elapsed() > TIMEOUT;
            assert!(!is_amiss, "expected {beginning}, got {text}");
            if text == "ping" {
                self.send("pong - 0");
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
pub fn start(players: &mut [Member; 2], seat: usize, terms: &str) -> Room {
    let code = players[0].create(seat, terms).code;
    players[1].send(&format!("accept {} {code}", secret(seat + 1)));
    let has_begun = |room: &Room| room.code == code && room.presence == "here/here";
    players[1].room(has_begun);
    players[0].room(has_begun)
}

/// Plays up to `plies` more moves, and checks that both players see each.
pub fn play(players: &mut [Member; 2], room: &mut Room, plies: usize) {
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
