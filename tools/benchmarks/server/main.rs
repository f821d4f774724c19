//! Starts `mancala-server` as another process, and measures it over loopback. Linux only: memory
//! and CPU come from /proc.

mod audience;
mod churn;
mod client;
mod crowd;
mod game;
mod lists;
mod load;
mod pairing;
mod seats;

use clap::Parser;
use harness::Database;
use mancala_server_tests::harness;
use std::time::{Duration, Instant};

const TIMEOUT: Duration = Duration::from_secs(400);
/// Every client comes from one address, and none is a person.
const NO_LIMITS: [&str; 8] = [
    "--max-connections=1000000",
    "--max-connections-per-address=1000000",
    "--max-rooms-per-minute=1000000",
    "--max-messages-per-second=1000000",
    "--max-profiles-per-minute=1000000",
    "--max-requests-per-minute=1000000",
    "--max-walkouts-per-minute=1000000",
    "--max-events-per-day=1000000",
];

#[derive(Parser)]
struct Options {
    /// A tenth as many spectators come too
    #[arg(long, default_value_t = 15_000)]
    players: u32,
    /// Moves a second at first; the rate is then raised by half until the server saturates
    #[arg(long, default_value_t = 2_000)]
    rate: u32,
    /// How long the first rate is held
    #[arg(long, default_value_t = 35)]
    seconds: u64,
    /// Use the PostgreSQL of tools/scripts/with-postgres.sh instead of SQLite
    #[arg(long)]
    postgres: bool,
    /// With two, the players of each game are on different nodes
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=2))]
    nodes: u32,
    /// Instead, time the deletion of 20,000 expired rooms among 200,000
    #[arg(long, group = "instead")]
    sweep: bool,
    /// Instead, count the seats given out a second
    #[arg(long, group = "instead")]
    seats: bool,
    /// Instead, time one game's moves with no spectator and with 1,000
    #[arg(long, group = "instead")]
    audience: bool,
    /// Instead, time the lists, a backup and a restore with a million finished games stored
    #[arg(long, group = "instead")]
    lists: bool,
    /// Instead, time the pairing of a tournament of 256
    #[arg(long, group = "instead")]
    pairing: bool,
    /// Instead, watch the memory for so many minutes while people come and go
    #[arg(long, group = "instead", value_name = "MINUTES")]
    churn: Option<u64>,
    /// Be a process of the crowd, with this number, on the nodes at these addresses
    #[arg(long, hide = true, num_args = 3)]
    crowd: Vec<String>,
}

impl Options {
    fn database(&self) -> Database {
        if self.postgres { Database::postgres() } else { Database::sqlite() }
    }
}

/// The median, the 99th percentile and the longest.
fn percentiles(mut times: Vec<Duration>) -> [Duration; 3] {
    times.sort_unstable();
    [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100])
}

/// Times the sweep that a server makes as it starts.
fn measure_sweep(database: &Database) {
    drop(database.serve(&[]));
    database.add_rooms(200_000, 20_000);
    database.execute("ANALYZE");
    let _server = database.serve(&[]);
    let began = Instant::now();
    while database.number("SELECT count(*) FROM rooms WHERE expires_at < 9000000000000") > 0 {
        assert!(began.elapsed() < TIMEOUT, "the sweep did not finish");
        std::thread::sleep(Duration::from_millis(100));
    }
    println!("swept 20,000 of 200,000 rooms in {:.1?}", began.elapsed());
}

fn main() {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if let [number, south, north] = &options.crowd[..] {
        return crowd::run(number.parse().unwrap(), options.players, [south, north]);
    }
    let name = if options.postgres { "PostgreSQL" } else { "SQLite" };
    let load = std::fs::read_to_string("/proc/loadavg").unwrap();
    println!("\n{name}, load average before: {load:.4}");
    match options.churn {
        Some(minutes) => churn::measure(&options.database().serve(&NO_LIMITS), minutes),
        None if options.seats => seats::measure(&options),
        None if options.sweep => measure_sweep(&options.database()),
        None if options.audience => audience::measure(&options.database().serve(&NO_LIMITS)),
        None if options.lists => lists::measure(&options.database()),
        None if options.pairing => pairing::measure(&options.database().serve(&NO_LIMITS)),
        None => load::measure(&options),
    }
}
