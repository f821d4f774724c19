//! `puzzles`: composes the game's puzzle file.

use super::memory::default_engine;
use super::output::{Failure, print, progress_bar};
use crate::coach::{Composer, Puzzle};

#[derive(clap::Args)]
pub struct Args {
    /// Puzzles to compose. A longer file begins with the shorter one
    #[arg(long, value_name = "N", default_value_t = Puzzle::COUNT)]
    count: u16,
    /// Decides the games that they are found in. The default gives the game's own puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { count, seed }: Args) -> Result<(), Failure> {
    let composer = Composer::new(default_engine()?, seed);
    let bar = progress_bar(count.into());
    bar.suspend(|| print(Puzzle::HEADING))?;
    for puzzle in composer.take(count.into()) {
        bar.suspend(|| print(puzzle.to_line()))?;
        bar.inc(1);
    }
    Ok(())
}
