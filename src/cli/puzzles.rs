//! `puzzles`: composes the game's puzzle file.

use super::input::RuleArgs;
use super::memory::default_engine;
use super::output::{Failure, print, progress_bar};
use mancala_coach::{Composer, Puzzle};
use mancala_core::rules::Variant;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    /// Puzzles to compose. A longer file begins with the shorter one [default: as many as the game
    /// has]
    #[arg(long, value_name = "N")]
    count: Option<u16>,
    /// Decides the games that they are found in. The default gives the game's own puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(Args { rules, count, seed }: Args) -> Result<(), Failure> {
    let rules = rules.ruleset()?;
    let variant = rules.variant();
    let composer = match variant {
        Variant::Kalah if rules == variant.standard_rules() => {
            Composer::kalah(default_engine()?, seed)
        }
        Variant::Oware if rules == variant.standard_rules() => Composer::oware(seed),
        _ => {
            return Err(Failure::Refused(format!(
                "{rules} has no puzzles; kalah4 and oware4 have"
            )));
        }
    };
    let count = count.unwrap_or(Puzzle::ids(variant).len() as u16);
    let bar = progress_bar(count.into());
    bar.suspend(|| print(Puzzle::HEADING))?;
    for puzzle in composer.take(count.into()) {
        bar.suspend(|| print(puzzle.to_line()))?;
        bar.inc(1);
    }
    Ok(())
}
