//! Two profiles who play random, rated games of Kalah with a clock, one after another.
//!
//! Moves are due on a fixed schedule, and each is timed from when it was due until the opponent
//! has it, so a server that falls behind cannot hide it.

use crate::client::{Client, word};
use mancala_core::record::Record;
use mancala_core::rules::Side;
use std::time::Duration;
use tokio::time::{Instant, sleep_until};

const TERMS: &str = "kalah4,invite,fair,host,600+5,rated,public";

pub struct Game {
    pub code: String,
    /// 1 for the first game in the room.
    pub number: u32,
    players: [Client; 2],
    record: Record,
    rng: fastrand::Rng,
}

/// When moves are made.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub start: Instant,
    pub end: Instant,
    pub period: Duration,
}

impl Game {
    pub async fn start(nodes: [&str; 2], seed: u32) -> Game {
        let mut host = Client::member(nodes[0], 2 * seed).await;
        let invite = host.ask(format!("create a{seed:031x} {TERMS}"), "room").await;
        let code = word(&invite, 1).to_owned();
        let mut guest = Client::member(nodes[1], 2 * seed + 1).await;
        let room = guest.ask(format!("accept b{seed:031x} {code}"), "room").await;
        let (record, rng) =
            (word(&room, 13).parse().unwrap(), fastrand::Rng::with_seed(seed.into()));
        Game { code, number: 1, players: [host, guest], record, rng }
    }

    /// Answers pings, for ever.
    pub async fn idle(&mut self) {
        let [south, north] = &mut self.players;
        tokio::join!(south.hear(|_| false), north.hear(|_| false));
    }

    /// Gives the time that each move took.
    pub async fn play(&mut self, Schedule { start, end, period }: Schedule) -> Vec<Duration> {
        let mut latencies = Vec::new();
        let mut due = start + period.mul_f64(self.rng.f64());
        loop {
            tokio::select! {
                () = self.idle() => {}
                () = sleep_until(due.min(end)) => {}
            }
            if due >= end {
                return latencies;
            }
            latencies.push(self.move_once().await - due);
            if Instant::now() >= end {
                return latencies;
            }
            due += period;
        }
    }

    /// Gives the time at which the opponent had the move.
    pub async fn move_once(&mut self) -> Instant {
        let position = self.record.position();
        let (mover, ply) = (position.to_move().unwrap(), self.record.moves().len());
        let pit = self.rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
        self.record.play(pit).unwrap();
        let (code, number) = (&self.code, self.number);
        self.players[mover.index()].send(format!("move {code} {number} {ply} {pit}")).await;
        let played = self.record.to_string();
        let arrived = self.both_see(mover.other(), |room| word(room, 13) == played).await.0;

        if self.record.position().outcome().is_some() {
            for player in &mut self.players {
                player.send(format!("rematch {} {number}", self.code)).await;
            }
            self.number += 1;
            let next = self.number.to_string();
            self.record =
                self.both_see(mover, |room| word(room, 12) == next).await.1.parse().unwrap();
        }
        arrived
    }

    /// Gives the time at which `first` saw it, and the record then.
    async fn both_see(
        &mut self,
        first: Side,
        is_wanted: impl Fn(&str) -> bool,
    ) -> (Instant, String) {
        let is_wanted = |text: &str| text.starts_with("room") && is_wanted(text);
        let room = self.players[first.index()].hear(is_wanted).await;
        let seen = Instant::now();
        self.players[first.other().index()].hear(is_wanted).await;
        (seen, word(&room, 13).to_owned())
    }
}
