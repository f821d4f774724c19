//! A process of players and spectators. There may be several, since each can open only so many
//! files.
//!
//! It prints a line once all are seated. Then for each line `RATE SECONDS` that it reads, it plays,
//! and prints the number of games finished and each move's time in microseconds.

use crate::TIMEOUT;
use crate::client::Client;
use crate::game::{Game, Schedule};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::time::{Instant, timeout};

/// So many games are set up at once.
const ARRIVING: usize = 128;
/// About the length of a random game. Each game is first played to a random ply below this, so
/// that games end, and are stored and rated, all through the measurement.
const PLIES: u32 = 40;
const GAMES_TO_A_SPECTATOR: u32 = 5;
/// From a line of input until its moves begin.
pub const PAUSE: Duration = Duration::from_secs(2);

/// The games that one room finished, and the times of its moves.
type Report = (u32, Vec<Duration>);

async fn keep_room(
    nodes: [String; 2],
    seed: u32,
    door: Arc<Semaphore>,
    mut schedules: watch::Receiver<Option<Schedule>>,
    reports: mpsc::UnboundedSender<Report>,
) {
    let turn = door.acquire().await;
    let mut game = Game::start([&nodes[0], &nodes[1]], seed).await;
    for _ in 0..2 + seed % PLIES {
        game.move_once().await;
    }
    if seed.is_multiple_of(GAMES_TO_A_SPECTATOR) {
        let mut spectator = Client::visitor(&nodes[seed as usize % 2]).await;
        spectator.ask(format!("watch {}", game.code), "room").await;
        tokio::spawn(async move { spectator.hear(|_| false).await });
    }
    drop(turn);
    let mut report = Report::default();
    while reports.send(report).is_ok() {
        tokio::select! {
            () = game.idle() => {}
            _ = schedules.changed() => {}
        }
        let (Some(schedule), before) = (*schedules.borrow(), game.number) else { return };
        let times = game.play(schedule).await;
        report = (game.number - before, times);
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(number: u32, players: u32, nodes: [&String; 2]) {
    // A task that fails must end the measurement, and not only its own game.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::exit(1);
    }));
    let (games, door) = (players / 2, Arc::new(Semaphore::new(ARRIVING)));
    let (schedule, schedules) = watch::channel(None);
    let (report, mut reports) = mpsc::unbounded_channel();
    for seed in number * games..(number + 1) * games {
        let nodes = nodes.map(String::clone);
        tokio::spawn(keep_room(nodes, seed, door.clone(), schedules.clone(), report.clone()));
    }
    loop {
        let (mut finished, mut times) = (0, Vec::new());
        for _ in 0..games {
            let report = timeout(TIMEOUT, reports.recv()).await.expect("a move was lost").unwrap();
            finished += report.0;
            times.extend(report.1);
        }
        let times: Vec<String> = times.iter().map(|time| time.as_micros().to_string()).collect();
        println!("{finished} {}", times.join(" "));

        let line = tokio::task::spawn_blocking(|| std::io::stdin().lines().next()).await.unwrap();
        let Some(Ok(line)) = line else { std::process::exit(0) };
        let (rate, seconds) = line.split_once(' ').unwrap();
        let start = Instant::now() + PAUSE;
        let end = start + Duration::from_secs(seconds.parse().unwrap());
        let period = Duration::from_secs(games.into()) / rate.parse::<u32>().unwrap();
        schedule.send_replace(Some(Schedule { start, end, period }));
    }
}
