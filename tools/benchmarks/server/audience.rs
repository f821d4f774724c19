//! One game's moves, with nobody watching and with a crowd.

use crate::client::Client;
use crate::game::{Game, Schedule};
use crate::harness::Server;
use crate::percentiles;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;
use tokio::time::Instant;

const SPECTATORS: usize = 1_000;
/// Far faster than people play.
const PERIOD: Duration = Duration::from_millis(100);
const LENGTH: Duration = Duration::from_secs(30);

#[tokio::main(flavor = "current_thread")]
async fn watch(address: String, code: String, have_come: mpsc::Sender<()>) {
    for _ in 0..SPECTATORS {
        let mut spectator = Client::visitor(&address).await;
        spectator.ask(format!("watch {code}"), "room").await;
        tokio::spawn(async move { spectator.hear(|_| false).await });
    }
    have_come.send(()).unwrap();
    tokio::time::sleep(LENGTH + PERIOD).await;
}

async fn time_moves(game: &mut Game, spectators: usize) {
    let start = Instant::now();
    let times = game.play(Schedule { start, end: start + LENGTH, period: PERIOD }).await;
    let [p50, p99, max] = percentiles(times);
    println!("{spectators:>10} {p50:>9.1?} {p99:>9.1?} {max:>9.1?}");
}

#[tokio::main(flavor = "current_thread")]
pub async fn measure(server: &Server) {
    let mut game = Game::start([&server.address; 2], 0).await;
    println!("spectators       p50       p99       max");
    time_moves(&mut game, 0).await;
    // On a thread of their own, so that their reading is not counted as the server's delay.
    let (address, code, (sender, have_come)) =
        (server.address.clone(), game.code.clone(), mpsc::channel());
    let crowd = thread::spawn(|| watch(address, code, sender));
    have_come.recv().unwrap();
    time_moves(&mut game, SPECTATORS).await;
    crowd.join().unwrap();
}
