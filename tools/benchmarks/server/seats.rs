//! New seats a second. Each seat is a new socket, which stays open.

use crate::client::{Client, word};
use crate::game::Game;
use crate::harness::Server;
use crate::{NO_LIMITS, Options};
use futures_util::{StreamExt, stream};
use std::time::Instant;

const PAIRS: u32 = 3_000;
/// Pairs that are arriving at any moment.
const AT_ONCE: usize = 32;
const ROUNDS: usize = 5;
const TERMS: &str = "kalah4,invite,classic,host,-,unrated,public";

#[tokio::main(flavor = "current_thread")]
async fn seats_a_second<T>(server: &Server, seat_pair: impl AsyncFn(&str, u32) -> T) -> f64 {
    let began = Instant::now();
    let arrivals = stream::iter(0..PAIRS).map(|seed| seat_pair(&server.address, seed));
    let _seated: Vec<T> = arrivals.buffer_unordered(AT_ONCE).collect().await;
    f64::from(2 * PAIRS) / began.elapsed().as_secs_f64()
}

async fn as_visitors(address: &str, seed: u32) -> [Client; 2] {
    let mut host = Client::visitor(address).await;
    let invite = host.ask(format!("create a{seed:031x} {TERMS}"), "room").await;
    let mut guest = Client::visitor(address).await;
    guest.ask(format!("join b{seed:031x} {}", word(&invite, 1)), "room").await;
    [host, guest]
}

async fn with_new_profiles(address: &str, seed: u32) -> Game {
    Game::start([address; 2], seed).await
}

pub fn measure(options: &Options) {
    // The two take turns, each on a new database, so that the machine's moods fall on both alike.
    let rounds = [(); ROUNDS].map(|()| {
        let databases = [(); 2].map(|()| options.database());
        let plain = seats_a_second(&databases[0].serve(&NO_LIMITS), as_visitors);
        [plain, seats_a_second(&databases[1].serve(&NO_LIMITS), with_new_profiles)]
    });
    for (index, name) in
        ["unrated, with no profiles", "rated, with new profiles"].iter().enumerate()
    {
        let mut rates = rounds.map(|round| round[index]);
        rates.sort_by(f64::total_cmp);
        println!("{name:<26} {:>6.0} seats a second", rates[ROUNDS / 2]);
    }
}
