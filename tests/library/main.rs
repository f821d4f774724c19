//! The library as its users see it: the rules, the record of a game, and the engine.

mod allocation;
mod games;
mod levels;
mod notation;
mod record;
mod rules;
mod signatures;
mod solver;

use mancala::engine::{Engine, Report, Task};
use mancala::rules::{HOLES, Pit, Position, Ruleset, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashMap;

const STANDARD: Ruleset = Ruleset::STANDARD;

/// The cells of a table of known answers, without its header.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

fn any_rules() -> impl Strategy<Value = Ruleset> {
    (Ruleset::SEEDS, any::<bool>()).prop_map(|(seeds, empty_capture)| {
        STANDARD.with_seeds(seeds).unwrap().with_empty_capture(empty_capture)
    })
}

/// Positions of at most `seeds`, in a few heaps, so that laps and empty pits are both common.
fn any_position(seeds: u8) -> impl Strategy<Value = Position> {
    let heap = (0..HOLES, prop_oneof![6 => 1..4u8, 1 => 1..=seeds]);
    (prop::collection::vec(heap, 4..24), any::<bool>()).prop_map(move |(heaps, north)| {
        let (mut counts, mut left) = ([0; HOLES], seeds);
        for (hole, size) in heaps {
            counts[hole] += size.min(left);
            left -= size.min(left);
        }
        Position::new(counts, Side::ALL[usize::from(north)]).unwrap()
    })
}

fn engine(kilobytes: usize) -> Engine<Vec<u64>> {
    Engine::new(vec![0; kilobytes * 1024 / 8])
}

fn finish(engine: &mut Engine<impl AsMut<[u64]>>, slice: u32) -> Report {
    loop {
        if let Some(report) = engine.step(slice) {
            return report;
        }
    }
}

fn run(engine: &mut Engine<impl AsMut<[u64]>>, rules: Ruleset, at: Position, task: Task) -> Report {
    engine.start(rules, at, task);
    finish(engine, 100_000)
}

/// Minimax over the seed-by-seed rules, which shares nothing with the engine.
struct Minimax(Ruleset, HashMap<Position, i8>);

impl Minimax {
    fn new(rules: Ruleset) -> Minimax {
        Minimax(rules, HashMap::new())
    }

    /// The value for the side to move, or for South once the game is over.
    fn value(&mut self, at: Position) -> i8 {
        if let Some(&value) = self.1.get(&at) {
            return value;
        }
        let best = at.legal_moves().map(|pit| self.worth(at, pit)).max();
        *self.1.entry(at).or_insert(best.unwrap_or(at.margin(Side::South)))
    }

    fn worth(&mut self, at: Position, pit: Pit) -> i8 {
        let next = at.play_by_seed(self.0, pit, |_| {}).unwrap();
        let again = Some(next.to_move().unwrap_or(Side::South)) == at.to_move();
        if again { self.value(next) } else { -self.value(next) }
    }
}
