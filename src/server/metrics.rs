//! What `/metrics` reports: counts, and nothing about any one player.

use super::store::Activity;
use mancala_core::rules::Variant;
use mancala_net::matchplay::{Ending, Forfeit};
use mancala_net::protocol::{Lobby, Refusal, v2};
use mancala_net::room::Room;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const QUEUE_SECONDS: [f64; 8] = [1.0, 5.0, 15.0, 30.0, 60.0, 120.0, 300.0, 900.0];

type Labels<const COUNT: usize> = [(&'static str, &'static str); COUNT];

pub struct Metrics {
    pub moves: Counter,
    pub games: Counter,
    pub message_seconds: Histogram,
    refusals: Family<Labels<1>, Counter>,
    endings: Family<Labels<2>, Counter>,
    daily_games: Family<Labels<1>, Gauge>,
    daily_players: Family<Labels<1>, Gauge>,
    queue_waiting: Family<Labels<1>, Gauge>,
    queue_seconds: Family<Labels<2>, Histogram>,
    connections: Gauge,
    rooms: Gauge,
    nodes: Gauge,
    registry: Registry,
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

fn of_game(game: Variant) -> (&'static str, &'static str) {
    ("game", game.name())
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut registry = Registry::with_prefix("mancala");
        let message_seconds = Histogram::new(exponential_buckets(0.000_5, 2.0, 14));
        registry.register("message_seconds", "Time to handle a message", message_seconds.clone());
        let queue_seconds: Family<Labels<2>, Histogram> =
            Family::new_with_constructor(|| Histogram::new(QUEUE_SECONDS));
        registry.register("queue_seconds", "Waits for a quick match", queue_seconds.clone());
        let to = &mut registry;
        Metrics {
            connections: add(to, "connections", "Open sockets on this node"),
            rooms: add(to, "rooms", "Rooms in the database"),
            nodes: add(to, "nodes", "Live nodes"),
            games: add(to, "games", "Games begun on this node"),
            moves: add(to, "moves", "Moves accepted by this node"),
            refusals: add(to, "refusals", "Errors sent, by reason"),
            endings: add(to, "endings", "Games ended on this node, and how"),
            daily_games: add(to, "daily_games", "Games finished in the last 24 hours"),
            daily_players: add(to, "daily_players", "Profiles that finished one of them"),
            queue_waiting: add(to, "queue_waiting", "Players in a queue now, on all nodes"),
            message_seconds,
            queue_seconds,
            registry,
        }
    }

    pub fn refused(&self, refusal: Refusal) {
        self.refusals.get_or_create(&[("reason", v2::refusal_name(refusal))]).inc();
    }

    pub fn ended(&self, room: &Room) {
        let is_abandoned = room.abandoner().is_some();
        let how = match room.game.ending {
            None => "played",
            Some(Ending::Forfeit(_, Forfeit::Resigned)) => "resigned",
            Some(Ending::Forfeit(_, Forfeit::Time)) if !is_abandoned => "time",
            Some(Ending::Aborted(_)) if !is_abandoned => "aborted",
            Some(Ending::Forfeit(..) | Ending::Aborted(_)) => "abandoned",
            Some(Ending::DrawAgreed) => "agreed",
            Some(Ending::Ruled(_)) => "ruled",
        };
        self.endings.get_or_create(&[of_game(room.terms.rules.variant()), ("how", how)]).inc();
    }

    /// A wait in the queue is over, with an opponent or without.
    pub fn waited(&self, game: Variant, millis: u64, is_paired: bool) {
        let labels = [of_game(game), ("outcome", if is_paired { "paired" } else { "left" })];
        self.queue_seconds.get_or_create(&labels).observe(millis as f64 / 1000.0);
    }

    pub fn set_activity(&self, Activity { game, games, players }: Activity) {
        self.daily_games.get_or_create(&[of_game(game)]).set(games);
        self.daily_players.get_or_create(&[of_game(game)]).set(players);
    }

    pub fn text(&self, connections: usize, rooms: u64, nodes: usize, lobby: Lobby) -> String {
        self.connections.set(connections as i64);
        self.rooms.set(rooms as i64);
        self.nodes.set(nodes as i64);
        for (&game, waiting) in Variant::ALL.iter().zip(lobby.waiting) {
            self.queue_waiting.get_or_create(&[of_game(game)]).set(waiting.into());
        }
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
