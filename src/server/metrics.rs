//! What `/metrics` reports.

use crate::protocol::{Refusal, v2};
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    pub moves: Counter,
    pub games: Counter,
    pub message_seconds: Histogram,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    connections: Gauge,
    rooms: Gauge,
    nodes: Gauge,
    registry: Registry,
}

impl Metrics {
    pub fn new() -> Metrics {
        let mut registry = Registry::with_prefix("mancala");
        let (moves, games) = (Counter::default(), Counter::default());
        let message_seconds = Histogram::new(exponential_buckets(0.000_5, 2.0, 14));
        let refusals = Family::default();
        let [connections, rooms, nodes] = std::array::from_fn(|_| Gauge::default());
        registry.register("connections", "Open sockets on this node", connections.clone());
        registry.register("rooms", "Rooms in the database", rooms.clone());
        registry.register("nodes", "Live nodes", nodes.clone());
        registry.register("games", "Games begun on this node", games.clone());
        registry.register("moves", "Moves accepted by this node", moves.clone());
        registry.register("refusals", "Errors sent, by reason", refusals.clone());
        registry.register("message_seconds", "Time to handle a message", message_seconds.clone());
        Metrics { moves, games, message_seconds, refusals, connections, rooms, nodes, registry }
    }

    pub fn refused(&self, refusal: Refusal) {
        self.refusals.get_or_create(&[("reason", v2::refusal_name(refusal))]).inc();
    }

    pub fn text(&self, connections: usize, rooms: u64, nodes: usize) -> String {
        self.connections.set(connections as i64);
        self.rooms.set(rooms as i64);
        self.nodes.set(nodes as i64);
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}
