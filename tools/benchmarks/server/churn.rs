//! A node's memory while people keep coming and going, none of whom ever returns.

use crate::client::{Client, word};
use crate::game::Game;
use crate::harness::Server;
use crate::load::status_kilobytes;
use futures_util::StreamExt;
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout};

/// So many visits are under way at any moment.
const VISITS: usize = 400;
const THINKING: Duration = Duration::from_millis(500);

/// A rated game with a spectator, dropped part way or played out and rematched.
async fn play(address: &str, number: u32) {
    let mut game = Game::start([address; 2], number).await;
    let mut spectator = Client::visitor(address).await;
    spectator.ask(format!("watch {}", game.code), "room").await;
    let moves = async {
        for _ in 0..number % 61 {
            _ = timeout(THINKING, game.idle()).await;
            game.move_once().await;
        }
    };
    tokio::select! {
        () = moves => {}
        _ = spectator.hear(|_| false) => {}
    }
}

/// Is paired or not, and then vanishes.
async fn queue(address: &str, number: u32) {
    let mut player = Client::member(address, 2 * number).await;
    let game = ["kalah", "oware", "avalanche"][number as usize % 3];
    player.send(format!("quick c{number:031x} {game}")).await;
    _ = timeout(6 * THINKING, player.hear(|_| false)).await;
}

/// Four pupils are paired, and everyone goes home.
async fn hold_tournament(address: &str, number: u32) {
    let mut organiser = Client::visitor(address).await;
    let host = format!("event host d{number:031x} \"A,oware,swiss,3,180+2,yes,no");
    let code = word(&organiser.ask(host, "event state").await, 2).to_owned();
    let mut pupils = Vec::new();
    for place in 0..4 {
        let mut pupil = Client::visitor(address).await;
        pupil.send(format!("event attend e{place}{number:030x} {code}")).await;
        pupil.ask(format!("event order {place} enter 1.2.3 \"Ana{place}"), "event done").await;
        pupils.push(pupil);
    }
    organiser.ask("event order 9 round 1".into(), "event done").await;
    sleep(6 * THINKING).await;
}

#[tokio::main(flavor = "current_thread")]
pub async fn measure(server: &Server, minutes: u64) {
    let visit = async |number: u32| match number % 40 {
        0 => hold_tournament(&server.address, number).await,
        1..12 => queue(&server.address, number).await,
        _ => play(&server.address, number).await,
    };
    let mut visits =
        std::pin::pin!(futures_util::stream::iter(0..).map(visit).buffer_unordered(VISITS));
    let (start, mut done) = (Instant::now(), 0);
    println!("minute   visits  resident KB  open files");
    for minute in 1..=minutes {
        while start.elapsed().as_secs() < 60 * minute {
            visits.next().await;
            done += 1;
        }
        let files = std::fs::read_dir(format!("/proc/{}/fd", server.process.id())).unwrap().count();
        println!("{minute:>6} {done:>8} {:>12} {files:>11}", status_kilobytes(server, "VmRSS:"));
    }
}
