//! The server's flags.

use super::store::Consent;
use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand};
use mancala_core::link::raw_parameter;
use mancala_net::protocol::pasted::typed_code;
use mancala_net::protocol::{Code, PlayerId, Secret};
use std::net::SocketAddr;
use std::path::PathBuf;

/// Serves the Mancala site and its online games, unless it is given a command.
#[derive(Debug, Parser)]
#[command(name = "mancala-server", version)]
pub struct Config {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Where to listen; 0.0.0.0:8080 serves the whole network, and port 0 takes any free port
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// sqlite:PATH, or postgres://... for several nodes
    #[arg(long, value_name = "URL", default_value = "sqlite:mancala.db")]
    #[arg(env = "MANCALA_DATABASE", hide_env_values = true, global = true)]
    pub database: String,

    /// The site's folder [default: web beside this program]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,

    /// Another server that the site's pages may connect to, like wss://play.example.org
    #[arg(long, value_name = "ORIGIN")]
    pub allow_server: Vec<String>,

    /// A site that may put the game in a frame, like https://arcade.example.org; may be repeated
    #[arg(long, value_name = "ORIGIN")]
    pub allow_embedding: Vec<String>,

    /// Take each player's address, and the site's own, from X-Forwarded-*; only behind a proxy
    #[arg(long)]
    pub trust_forwarded: bool,

    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write a consistent copy of the database, even while servers run
    Backup { file: PathBuf },
    /// Put a backup in the database's place, and keep what was there; stop every node first
    Restore {
        file: PathBuf,
        #[command(flatten)]
        consent: Consent,
    },
    /// List each game's leaderboard, with the profiles' ids
    Leaders,
    /// Delete a profile, as its player could
    RemoveProfile {
        /// Its id, or its private link
        #[arg(value_parser = read_profile)]
        profile: ProfileName,
    },
    /// Delete a tournament, with the names typed in it
    RemoveEvent {
        /// Its code, or its link
        #[arg(value_parser = read_event)]
        code: Code,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum ProfileName {
    Id(PlayerId),
    Secret(Secret),
}

fn read_profile(text: &str) -> Result<ProfileName, &'static str> {
    let word = raw_parameter(text, "profile").unwrap_or(text).trim();
    let by_secret = word.parse().map(ProfileName::Secret);
    by_secret.or(word.parse().map(ProfileName::Id)).or(Err("expected an id or a profile's link"))
}

fn read_event(text: &str) -> Result<Code, &'static str> {
    typed_code(raw_parameter(text, "event").unwrap_or(text))
        .or(Err("expected a code of six characters, or a tournament's link"))
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// The longest message
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = at_least::<usize>(64))]
    pub max_message_bytes: usize,

    /// Messages a second on one socket, with three seconds' worth at once
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = at_least::<u64>(1))]
    pub max_messages_per_second: u64,

    /// Sockets on this node
    #[arg(long, value_name = "N", default_value_t = 16_000, value_parser = at_least::<usize>(1))]
    pub max_connections: usize,

    /// Sockets on this node from one IPv4 address or IPv6 /64
    #[arg(long, value_name = "N", default_value_t = 2_000, value_parser = at_least::<usize>(1))]
    pub max_connections_per_address: usize,

    /// Rooms in the database, not counting idle games; the oldest unplayed ones make way for new rooms
    #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = at_least::<u64>(1))]
    pub max_rooms: u64,

    /// Invites and quick matches a minute from one address, with five minutes' worth at once
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = at_least::<u64>(1))]
    pub max_rooms_per_minute: u64,

    /// Wrong codes a minute from one address, with five minutes' worth at once
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = at_least::<u64>(1))]
    pub max_guesses_per_minute: u64,

    /// Quick matches a minute that one address may leave without a move before its players must
    /// wait to be paired, with two minutes' worth at once
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = at_least::<u64>(1))]
    pub max_walkouts_per_minute: u64,

    /// New profiles a minute from one address, with five minutes' worth at once
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = at_least::<u64>(1))]
    pub max_profiles_per_minute: u64,

    /// Lists, challenges and changes to a profile or a tournament a minute from one address, with
    /// five minutes' worth at once
    #[arg(long, value_name = "N", default_value_t = 1_200, value_parser = at_least::<u64>(1))]
    pub max_requests_per_minute: u64,

    /// How long a client may say or read nothing, on a socket or in an HTTP request
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = at_least::<u64>(1))]
    pub silence_seconds: u64,

    /// How long a player in a quick match may take before the opponent can claim the win;
    /// with a clock, how long they may be away, or take over their first move
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = at_least::<u64>(1))]
    pub claim_seconds: u64,

    /// How long an invite or a finished room keeps; a game with no move for so long is idle, and
    /// no longer counts as a room
    #[arg(long, value_name = "N", default_value_t = 7, value_parser = at_least::<u64>(1))]
    pub keep_days: u64,

    /// How long a profile keeps after it was last used, with its idle games
    #[arg(long, value_name = "N", default_value_t = 365, value_parser = at_least::<u64>(2))]
    pub keep_profile_days: u64,

    /// Tournaments in the database
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = at_least::<u64>(1))]
    pub max_events: u64,

    /// New tournaments from one address: so many in five minutes, and so many a day while the
    /// server has half of --max-events
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = at_least::<u64>(1))]
    pub max_events_per_day: u64,

    /// How long a tournament keeps after its last change, with the names typed in it
    /// [default: 30 once it is over, and otherwise 90]
    #[arg(long, value_name = "N", value_parser = at_least::<u64>(1))]
    keep_event_days: Option<u64>,

    /// For tests: also push, over plain HTTP, to this loopback address and port
    #[arg(long, value_name = "ADDR", value_parser = read_loopback)]
    pub mock_push_service: Option<SocketAddr>,
}

fn read_loopback(text: &str) -> Result<SocketAddr, &'static str> {
    let address = text.parse().ok().filter(|it: &SocketAddr| it.ip().is_loopback());
    address.ok_or("expected a loopback address and a port, like 127.0.0.1:9000")
}

impl Limits {
    /// An unfinished tournament must outlast the school holidays.
    pub fn keep_event_days(&self, is_over: bool) -> u64 {
        self.keep_event_days.unwrap_or(if is_over { 30 } else { 90 })
    }
}

/// The upper bound keeps every product of a limit and a time far from overflow.
fn at_least<T: TryFrom<u64> + Clone + Send + Sync>(least: u64) -> RangedU64ValueParser<T> {
    RangedU64ValueParser::new().range(least..=1_000_000_000)
}
