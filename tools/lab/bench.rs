//! `lab bench`: the solver's speed on a table of positions with known values.

use super::games::{ExactSolver, FamilyArgs};
use mancala_cli::input::each_line;
use mancala_cli::output::{Failure, print};
use mancala_core::engine::MEMORY_WORDS;
use std::time::{Duration, UNIX_EPOCH};

/// The processor time used so far where Linux tells it, and elsewhere the time of day.
fn seconds() -> f64 {
    let statistics = std::fs::read_to_string("/proc/self/schedstat").unwrap_or_default();
    let used = statistics.split(' ').next().and_then(|nanos| nanos.parse().ok());
    used.map_or(UNIX_EPOCH.elapsed().unwrap_or_default(), Duration::from_nanos).as_secs_f64()
}

/// Reads rows that begin with a position and its value, and prints the nodes and seconds of each.
pub fn run(FamilyArgs { rules }: FamilyArgs) -> Result<(), Failure> {
    let began = seconds();
    let ExactSolver(mut solver) = ExactSolver::new(rules, MEMORY_WORDS)?;
    print(format_args!("endgame table\t0\t{:.3}", seconds() - began))?;
    let (mut nodes, began) = (0, seconds());
    each_line(|row| {
        let mut cells = row.split('\t');
        let (Some(position), Some(value)) = (cells.next(), cells.next()) else {
            return Err(Failure::refused("expected a position, a tab and its value"));
        };
        let began = seconds();
        solver.engine.clear_transpositions();
        let report = solver.solve(rules.parse_position(position).map_err(Failure::refused)?, 0);
        if value.parse() != Ok(report.lower) {
            return Err(Failure::Refused(format!("the value is {}, not {value}", report.lower)));
        }
        nodes += report.nodes;
        print(format_args!("{position}\t{}\t{:.3}", report.nodes, seconds() - began))
    })?;
    print(format_args!("all positions\t{nodes}\t{:.3}", seconds() - began))
}
