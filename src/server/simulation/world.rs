//! Real clients and a real node, joined by a faulty network on a virtual clock.

use crate::config::Config;
use crate::node::Node;
use crate::session::{Session, is_fatal};
use clap::Parser;
use futures_util::FutureExt;
use mancala_net::online::{Effect, Finished, Input, Online, Random};
use mancala_net::protocol::{Reply, v2};
use mancala_net::room::cluster::BEAT;
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

/// The time at which every simulation begins.
pub const START: u64 = 1_800_000_000_000;
const STEP: u64 = 100;

/// A node with these flags, whose database is in memory.
pub async fn start_node(flags: &[&str]) -> Arc<Node> {
    let limits = Config::parse_from(["mancala-server"].iter().chain(flags)).limits;
    Node::start("sqlite::memory:", limits, START).await.unwrap()
}

pub struct World {
    pub now: u64,
    pub rng: fastrand::Rng,
    pub node: Arc<Node>,
    pub players: Vec<Player>,
    /// The chance that a message is dropped, and also that it is repeated, and that it is delayed.
    pub fault: f32,
    /// Milliseconds that a message takes each way.
    pub latency: u64,
    /// While this is false the server does nothing, and refuses connections.
    pub is_up: bool,
    sockets: BTreeMap<u64, Socket>,
    /// By when they arrive, and then by when they were sent.
    wire: BTreeMap<(u64, u64), (u64, Packet)>,
    serial: u64,
}

#[derive(Default)]
pub struct Player {
    pub online: Online,
    pub finished: Vec<Finished>,
    /// While this is true nothing reaches the player or comes from them, and no socket closes.
    pub is_cut_off: bool,
    stored: String,
    socket: Option<u64>,
}

struct Socket {
    session: Session,
    heard_at: u64,
    pinged_at: u64,
}

#[derive(Clone)]
enum Packet {
    Open,
    ToServer(String),
    Hangup,
    Opened,
    ToClient(String),
    Closed,
}

impl World {
    pub async fn new(players: usize, seed: u64) -> World {
        crate::random::SEEDED.set(Some(fastrand::Rng::with_seed(!seed)));
        let mut world = World {
            now: START,
            rng: fastrand::Rng::with_seed(seed),
            node: start_node(&[]).await,
            players: (0..players).map(|_| Player::default()).collect(),
            fault: 0.0,
            latency: STEP,
            is_up: true,
            sockets: BTreeMap::new(),
            wire: BTreeMap::new(),
            serial: 0,
        };
        (0..players).for_each(|player| world.reload(player));
        world
    }

    pub fn random(&mut self) -> Random {
        Random::new(|bytes| self.rng.fill(bytes))
    }

    /// Forgets all but what the player has stored.
    pub fn reload(&mut self, player: usize) {
        if let Some(socket) = self.players[player].socket.take() {
            self.post(socket, Packet::Hangup);
        }
        let Player { online, stored, .. } = &mut self.players[player];
        let stored = stored.clone();
        *online = Online::default();
        online.enable_tournaments();
        online.set_home("server.example".parse().ok(), None);
        self.give(player, Input::Stored(&stored));
        self.give(player, Input::ResumeLast);
    }

    pub fn give(&mut self, index: usize, input: Input) {
        for effect in self.players[index].online.update(input, self.now) {
            let player = &mut self.players[index];
            let sent = match effect {
                Effect::Persist(text) => {
                    player.stored = text;
                    None
                }
                Effect::Count(game) => {
                    player.finished.push(game);
                    None
                }
                Effect::Event(_) => None,
                Effect::Connect(_) => {
                    self.serial += 1;
                    assert_eq!(player.socket.replace(self.serial), None, "two sockets at once");
                    Some((self.serial, Packet::Open))
                }
                Effect::Send(text) => Some((player.socket.unwrap(), Packet::ToServer(text))),
                Effect::Close => Some((player.socket.take().unwrap(), Packet::Hangup)),
            };
            if let Some((socket, packet)) = sent.filter(|_| !player.is_cut_off) {
                self.post(socket, packet);
            }
        }
    }

    pub async fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / STEP {
            self.now += STEP;
            self.node.rates.clock.advance(Duration::from_millis(STEP));
            if self.is_up && self.now.is_multiple_of(BEAT) {
                self.node.beat(self.now).await.unwrap();
            }
            if self.is_up && self.now.is_multiple_of(5 * STEP) {
                self.node.check_flags(self.now).await.unwrap();
            }
            self.node
                .followed_rooms
                .take_spectators_news()
                .iter()
                .for_each(|(mailbox, news)| mailbox.post(*news));
            while let Some(due) = self.wire.first_entry().filter(|due| due.key().0 <= self.now) {
                let (socket, packet) = due.remove();
                self.deliver(socket, packet).await;
            }
            for socket in self.sockets.keys().copied().collect::<Vec<_>>() {
                self.attend(socket).await;
            }
            for player in 0..self.players.len() {
                if self.players[player].online.next_tick().is_some_and(|at| at <= self.now) {
                    self.give(player, Input::Tick);
                }
            }
        }
    }

    /// The same as running, but far quicker, while nobody is connected.
    pub async fn idle_until(&mut self, time: u64) {
        self.now = self.now.next_multiple_of(BEAT) - BEAT;
        while self.now + BEAT <= time {
            self.now += BEAT;
            self.node.beat(self.now).await.unwrap();
            self.node.check_flags(self.now).await.unwrap();
        }
    }

    fn post(&mut self, socket: u64, packet: Packet) {
        let mut is_unlucky = || self.rng.f32() < self.fault;
        let copies = usize::from(!is_unlucky()) + usize::from(is_unlucky());
        for _ in 0..if matches!(packet, Packet::Open) { copies.min(1) } else { copies } {
            let delay = if self.rng.f32() < self.fault { self.rng.u64(..12_000) } else { 0 };
            self.serial += 1;
            self.wire
                .insert((self.now + self.latency + delay, self.serial), (socket, packet.clone()));
        }
    }

    async fn deliver(&mut self, id: u64, packet: Packet) {
        let listens = |player: &Player| player.socket == Some(id) && !player.is_cut_off;
        match (packet, self.players.iter().position(listens)) {
            (Packet::Opened, Some(player)) => self.give(player, Input::Opened),
            (Packet::ToClient(text), Some(player)) => self.give(player, Input::Received(&text)),
            (Packet::Closed, Some(player)) => self.give(player, Input::Closed),
            (Packet::Open | Packet::ToServer(_), _) if !self.is_up => self.post(id, Packet::Closed),
            (Packet::Open, _) => {
                let peer = IpAddr::from(Ipv4Addr::LOCALHOST).into();
                let session = Session::new(self.node.clone(), peer);
                self.sockets
                    .insert(id, Socket { session, heard_at: self.now, pinged_at: self.now });
                self.post(id, Packet::Opened);
            }
            (Packet::ToServer(text), _) => {
                let Some(socket) = self.sockets.get_mut(&id) else { return };
                socket.heard_at = self.now;
                let replies = socket.session.receive(Some(&text), self.now).await;
                self.reply(id, replies).await;
            }
            (Packet::Hangup, _) => self.hang_up(id).await,
            _ => {}
        }
    }

    /// What a socket's task does between messages.
    async fn attend(&mut self, id: u64) {
        let Some(socket) = self.sockets.get_mut(&id) else { return };
        if !self.is_up || self.now >= socket.heard_at + self.node.limits.silence_seconds * 1000 {
            self.hang_up(id).await;
        } else if tokio::task::unconstrained(socket.session.changed()).now_or_never().is_some() {
            let replies = socket.session.on_change(self.now).await;
            self.reply(id, replies).await;
        } else if self.now >= socket.pinged_at + socket.session.ping_interval() {
            socket.pinged_at = self.now;
            let ping = socket.session.ping(self.now);
            self.reply(id, ping).await;
        }
    }

    async fn reply(&mut self, id: u64, replies: Vec<Reply>) {
        for reply in replies {
            self.post(id, Packet::ToClient(v2::encode_reply(&reply)));
            if matches!(reply, Reply::Refused(refusal, _) if is_fatal(refusal)) {
                self.hang_up(id).await;
            }
        }
    }

    async fn hang_up(&mut self, id: u64) {
        if let Some(mut socket) = self.sockets.remove(&id) {
            socket.session.disconnect(self.now).await;
            self.post(id, Packet::Closed);
        }
    }
}
