//! The same work for a native build and for WebAssembly, in slices as the game runs it.

use mancala_core::engine::{Engine, MEMORY_WORDS, Task};
use mancala_core::rules::Ruleset;

const SLICE: u32 = 10_000;

/// Builds the endgame table, solves the benchmark's positions, and gives the nodes searched.
#[unsafe(no_mangle)]
extern "C" fn solve_all() -> u64 {
    let mut engine = Engine::new(vec![0; MEMORY_WORDS]);
    engine.use_book(false);
    while !engine.prepare(Ruleset::STANDARD, SLICE) {}
    let solve = |row: &str| {
        let cells: Vec<_> = row.split('\t').collect();
        engine.start(Ruleset::STANDARD, cells[0].parse().unwrap(), Task::Solve { guess: 0 });
        let report = std::iter::repeat_with(|| engine.step(SLICE)).flatten().next().unwrap();
        assert_eq!(report.value(), cells[1].parse().ok());
        report.nodes
    };
    include_str!("../../../tests/vectors/bench.tsv").lines().skip(1).map(solve).sum()
}

fn main() {
    println!("{}", solve_all());
}
