//! Starts `mancala-server` as another process, and plays games on it over loopback.
//!
//! Moves are due on a fixed schedule, and each is timed from when it was due until the opponent
//! has it, so a server that falls behind cannot hide it. Linux only: memory and CPU come from /proc.

#[path = "../tests/server/harness.rs"]
mod harness;

use clap::Parser;
use futures_util::{SinkExt, StreamExt, stream};
use harness::{Database, Server};
use mancala::game::Record;
use mancala::rules::{Ruleset, Side};
use std::fs;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

const TARGET_P99: Duration = Duration::from_millis(50);
const RAMP_STEP: Duration = Duration::from_secs(5);
/// Before each rate, for answering the pings that came while the players were being seated.
const PAUSE: Duration = Duration::from_secs(2);
const HIGHEST_RATE: u32 = 200_000;
const TIMEOUT: Duration = Duration::from_secs(240);

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 10_000)]
    players: u32,
    /// Moves a second at first; the rate is then raised by half until the server saturates
    #[arg(long, default_value_t = 1_000)]
    rate: u32,
    /// How long the first rate is held
    #[arg(long, default_value_t = 35)]
    seconds: u64,
    /// Use the PostgreSQL of scripts/with-postgres.sh instead of SQLite
    #[arg(long)]
    postgres: bool,
    /// Time the deletion of 20,000 expired rooms among 200,000, instead of playing
    #[arg(long)]
    sweep: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

struct Player {
    socket: WebSocketStream<TcpStream>,
    /// Of the last snapshot.
    version: u64,
}

impl Player {
    /// Gives the room's code too.
    async fn seated(address: &str, request: String) -> (Player, String) {
        let stream = TcpStream::connect(address).await.expect("cannot connect");
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(512);
        let connected =
            client_async_with_config(format!("ws://{address}/ws"), stream, Some(config));
        let mut player = Player { socket: connected.await.unwrap().0, version: 0 };
        player.send("hello 1".to_owned()).await;
        player.send(request).await;
        let code = player.wait_for(Some(" - -")).await.split(' ').nth(1).unwrap().to_owned();
        (player, code)
    }

    async fn send(&mut self, text: String) {
        self.socket.send(Message::text(text)).await.unwrap();
    }

    /// Answers pings until a snapshot with this ending comes.
    async fn wait_for(&mut self, ending: Option<&str>) -> String {
        loop {
            let message = self.socket.next().await.expect("the socket closed").unwrap();
            let text = message.to_text().unwrap();
            match text.split(' ').collect::<Vec<_>>()[..] {
                ["welcome", _] => {}
                ["ping"] => self.send(format!("pong {}", self.version)).await,
                ["room", _, version, ..] => self.version = version.parse().unwrap(),
                _ => panic!("the server said: {text}"),
            }
            if ending.is_some_and(|ending| text.ends_with(ending)) {
                return text.to_owned();
            }
        }
    }
}

struct Game {
    players: [Player; 2],
    number: u32,
    record: Record,
    rng: fastrand::Rng,
}

impl Game {
    async fn start(address: &str, seed: u32) -> Game {
        let (host, code) = Player::seated(address, format!("create a{seed:031x} kalah4")).await;
        let (guest, _) = Player::seated(address, format!("join b{seed:031x} {code}")).await;
        let record = Record::new(Ruleset::STANDARD, Side::South);
        Game {
            players: [host, guest],
            number: 1,
            record,
            rng: fastrand::Rng::with_seed(seed.into()),
        }
    }

    /// Moves once a period, and gives the time that each move took.
    async fn play(&mut self, start: Instant, end: Instant, period: Duration) -> Vec<Duration> {
        let mut latencies = Vec::new();
        let mut due = start + period.mul_f64(self.rng.f64());
        loop {
            let [south, north] = &mut self.players;
            tokio::select! {
                _ = async { tokio::join!(south.wait_for(None), north.wait_for(None)) } => {}
                () = sleep_until(due.min(end)) => {}
            }
            if due.max(Instant::now()) >= end {
                return latencies;
            }
            latencies.push(self.move_once().await - due);
            due += period;
        }
    }

    /// Gives the time at which the opponent had the move.
    async fn move_once(&mut self) -> Instant {
        let position = self.record.position();
        let (mover, ply) = (position.to_move().unwrap(), self.record.moves().len());
        let pit = self.rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap();
        self.record.play(pit).unwrap();
        self.players[mover.index()].send(format!("move {} {ply} {pit}", self.number)).await;
        let arrived = self.both_see(mover.other()).await;

        if self.record.position().outcome().is_some() {
            for player in &mut self.players {
                player.send(format!("rematch {}", self.number)).await;
            }
            self.record = Record::new(Ruleset::STANDARD, Side::ALL[self.number as usize % 2]);
            self.number += 1;
            self.both_see(mover).await;
        }
        arrived
    }

    async fn both_see(&mut self, first: Side) -> Instant {
        let ending = format!(" {} {} - -", self.number, self.record);
        self.players[first.index()].wait_for(Some(&ending)).await;
        let seen = Instant::now();
        self.players[first.other().index()].wait_for(Some(&ending)).await;
        seen
    }
}

/// User and system time, which /proc counts in hundredths of a second.
fn cpu_time(server: &Server) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
    let times = stat.rsplit_once(") ").unwrap().1.split(' ').skip(11).take(2);
    Duration::from_millis(10 * times.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
}

fn peak_megabytes(server: &Server) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    peak.parse::<u64>().unwrap() * 1024 / 1_000_000
}

/// Holds a rate for a while, prints a row, and says whether the server kept up.
async fn hold(server: &Server, games: &mut Vec<Game>, rate: u32, length: Duration) -> bool {
    let period = Duration::from_secs(games.len() as u64) / rate;
    let start = Instant::now() + PAUSE;
    let play = |mut game: Game| {
        tokio::spawn(async move { (game.play(start, start + length, period).await, game) })
    };
    let tasks: Vec<_> = games.drain(..).map(play).collect();
    sleep_until(start).await;
    let (cpu_before, mut latencies) = (cpu_time(server), Vec::new());
    for task in tasks {
        let (times, game) =
            timeout(length + TIMEOUT, task).await.expect("a move was lost").unwrap();
        latencies.extend(times);
        games.push(game);
    }
    latencies.sort_unstable();
    let [p50, p99, max] = [50, 99, 100].map(|p| latencies[(latencies.len() - 1) * p / 100]);
    let achieved = latencies.len() as f64 / length.as_secs_f64();
    let cpu = (cpu_time(server) - cpu_before) / latencies.len() as u32;
    let memory = peak_megabytes(server);
    println!(
        "{rate:>7} {achieved:>9.0} {p50:>9.1?} {p99:>9.1?} {max:>9.1?} {cpu:>11.0?} {memory:>8}"
    );
    p99 < TARGET_P99 && achieved > 0.95 * f64::from(rate)
}

#[tokio::main(flavor = "current_thread")]
async fn measure(server: &Server, options: &Options) {
    let starts =
        stream::iter(0..options.players / 2).map(|seed| Game::start(&server.address, seed));
    let began = Instant::now();
    let games = timeout(TIMEOUT, starts.buffer_unordered(32).collect()).await;
    let mut games: Vec<Game> = games.expect("the players could not be seated in time");

    println!("seated {:.0} a second", f64::from(options.players) / began.elapsed().as_secs_f64());
    println!("moves/s  achieved       p50       p99       max  CPU a move  peak MB");
    hold(server, &mut games, options.rate, Duration::from_secs(options.seconds)).await;
    // One miss may be the machine's doing, so it takes two running.
    let (mut rate, mut best, mut misses) = (options.rate, None, 0);
    while misses < 2 && rate < HIGHEST_RATE {
        rate += rate / 2;
        if hold(server, &mut games, rate, RAMP_STEP).await {
            (best, misses) = (Some(rate), 0);
        } else {
            misses += 1;
        }
    }
    match best {
        Some(best) => println!("p99 stays under {TARGET_P99:?} up to {best} moves a second\n"),
        None => println!("p99 passed {TARGET_P99:?} at every higher rate\n"),
    }
}

/// Times the sweep that a server makes as it starts.
fn measure_sweep(database: &Database) {
    drop(database.serve(&[]));
    database.add_rooms(200_000, 20_000);
    database.execute("ANALYZE");
    let _server = database.serve(&[]);
    let began = std::time::Instant::now();
    while database.number("SELECT rooms FROM lobby") > 180_000 {
        assert!(began.elapsed() < TIMEOUT, "the sweep did not finish");
        std::thread::sleep(Duration::from_millis(100));
    }
    println!("swept 20,000 of 200,000 rooms in {:.1?}\n", began.elapsed());
}

fn main() {
    let options = Options::parse();
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap();
    assert!(files > u64::from(options.players) + 100, "the limit on open files is only {files}");
    let database = if options.postgres { Database::postgres() } else { Database::sqlite() };
    let name = if options.postgres { "PostgreSQL" } else { "SQLite" };
    if options.sweep {
        print!("{name}: ");
        return measure_sweep(&database);
    }
    let server = database.serve(&[
        "--max-connections=1000000",
        "--max-connections-per-address=1000000",
        "--max-rooms-per-minute=1000000",
        "--max-messages-per-second=1000000",
        // Nobody answers pings while the others are being seated.
        "--silence-seconds=300",
    ]);
    let load = fs::read_to_string("/proc/loadavg").unwrap();
    println!("{name}, {} players, load average before: {:.4}", options.players, load);
    measure(&server, &options);
}
