//! `lab bench`: the solver's speed on a table of positions with known values.

use super::games::Judge;
use crate::cli::input::each_line;
use crate::cli::output::{Failure, print};
use crate::cli::solve::solve;
use crate::engine::MEMORY_WORDS;
use crate::rules::Ruleset;
use std::time::Instant;

/// Reads rows that begin with a position and its value, and prints the nodes and seconds of each.
pub fn run() -> Result<(), Failure> {
    let began = Instant::now();
    let Judge(mut engine) = Judge::new(MEMORY_WORDS);
    print(format_args!("endgame table\t0\t{:.3}", began.elapsed().as_secs_f64()))?;
    let (mut nodes, began) = (0, Instant::now());
    each_line(|row| {
        let mut cells = row.split('\t');
        let (Some(position), Some(value)) = (cells.next(), cells.next()) else {
            return Err(Failure::refused("expected a position, a tab and its value"));
        };
        let began = Instant::now();
        engine.forget();
        let report =
            solve(&mut engine, Ruleset::STANDARD, position.parse().map_err(Failure::refused)?, 0);
        if value.parse() != Ok(report.lower) {
            return Err(Failure::Refused(format!("the value is {}, not {value}", report.lower)));
        }
        nodes += report.nodes;
        print(format_args!("{position}\t{}\t{:.3}", report.nodes, began.elapsed().as_secs_f64()))
    })?;
    print(format_args!("all positions\t{nodes}\t{:.3}", began.elapsed().as_secs_f64()))
}
