//! New seats a second, beside a released server's. Each seat is a new socket, which stays open.

use crate::client::{Client, word};
use crate::game::Game;
use crate::harness::Server;
use crate::{NO_LIMITS, Options};
use futures_util::{StreamExt, stream};
use std::path::Path;
use std::time::Instant;

const PAIRS: u32 = 3_000;
/// Pairs that are arriving at any moment.
const AT_ONCE: usize = 32;
const ROUNDS: usize = 5;
/// The first of [`NO_LIMITS`] are the flags that the release has too.
const RELEASED_FLAGS: usize = 4;

#[tokio::main(flavor = "current_thread")]
async fn seats_a_second<T>(server: &Server, seat_pair: impl AsyncFn(&str, u32) -> T) -> f64 {
    let began = Instant::now();
    let arrivals = stream::iter(0..PAIRS).map(|seed| seat_pair(&server.address, seed));
    let _seated: Vec<T> = arrivals.buffer_unordered(AT_ONCE).collect().await;
    f64::from(2 * PAIRS) / began.elapsed().as_secs_f64()
}

async fn by_protocol_1(address: &str, seed: u32) -> [Client; 2] {
    let mut host = Client::of_protocol_1(address).await;
    let invite = host.ask(format!("create a{seed:031x} kalah4"), "room").await;
    let mut guest = Client::of_protocol_1(address).await;
    guest.ask(format!("join b{seed:031x} {}", word(&invite, 1)), "room").await;
    [host, guest]
}

async fn with_new_profiles(address: &str, seed: u32) -> Game {
    Game::start([address; 2], seed).await
}

pub fn measure(options: &Options, released: &Path) {
    // The three take turns, each on a new database, so that the machine's moods fall on all alike.
    let rounds = [(); ROUNDS].map(|()| {
        let databases = [(); 3].map(|()| options.database());
        let old = databases[0].serve_program(released, &NO_LIMITS[..RELEASED_FLAGS]);
        let old = seats_a_second(&{ old }, by_protocol_1);
        let new = seats_a_second(&databases[1].serve(&NO_LIMITS), by_protocol_1);
        [old, new, seats_a_second(&databases[2].serve(&NO_LIMITS), with_new_profiles)]
    });
    let medians = [0, 1, 2].map(|index| {
        let mut rates = rounds.map(|round| round[index]);
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    });
    let names = ["released", "today, the same requests", "today, rated, with new profiles"];
    for (name, rate) in names.iter().zip(medians) {
        println!("{name:<32} {rate:>6.0} seats a second {:>5.1}x", rate / medians[0]);
    }
}
