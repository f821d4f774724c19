//! How long the largest tournament takes to pair, from the organiser's order to its answer.

use crate::client::{Client, word};
use crate::harness::Server;
use std::time::Instant;

const ENTRANTS: u32 = 256;
const ROUNDS: u32 = 9;

pub fn measure(server: &Server) {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for (secret, format) in [(1, "swiss"), (2, "all-play-all")] {
        runtime.block_on(play(&server.address, secret, format));
    }
}

async fn play(address: &str, secret: u32, format: &str) {
    let mut organiser = Client::visitor(address).await;
    let host = format!("event host e{secret:031x} \"Largest,kalah,{format},{ROUNDS},180+2,yes,no");
    let code = word(&organiser.ask(host, "event state").await, 2).to_owned();
    let mut orders = (1..).map(|number| move |order: &str| format!("event order {number} {order}"));
    let mut numbered = |order: &str| orders.next().unwrap()(order);
    for entrant in 0..ENTRANTS {
        let mut pupil = Client::visitor(address).await;
        pupil.send(format!("event attend {entrant:032x} {code}")).await;
        pupil.ask(numbered("enter 1.2.3 -"), "event done").await;
    }
    let (mut times, mut game, mut rng) = (Vec::new(), 0, fastrand::Rng::with_seed(2027));
    for round in 1..=ROUNDS {
        let began = Instant::now();
        organiser.ask(numbered(&format!("round {round}")), "event done").await;
        times.push(began.elapsed());
        // Two leave after the first round, which takes all-play-all off its fixed schedule.
        let leavers = if round == 1 { &[7, 100][..] } else { &[] };
        for _ in 0..ENTRANTS / 2 - u32::from(round > 1) {
            let outcome = ["S", "N", "S", "N", "draw"][rng.usize(..5)];
            organiser.ask(numbered(&format!("result {game} {outcome} 0")), "event done").await;
            game += 1;
        }
        for entrant in leavers {
            organiser.ask(numbered(&format!("sit-out {entrant} yes")), "event done").await;
        }
    }
    let [median, _, longest] = crate::percentiles(times);
    println!(
        "{format}, {ENTRANTS} entrants, {ROUNDS} rounds with their rooms: median {median:.0?}, longest {longest:.0?}"
    );
}
