//! `starts`: lists a game's fair starts.

use super::input::RuleArgs;
use super::output::{Failure, JsonObject, Output};
use mancala_core::record::fair_starts;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { rules, output }: Args) -> Result<(), Failure> {
    let rules = rules.ruleset()?;
    if !fair_starts::exist_for(rules) {
        let cause = format!("{rules} has no fair starts; kalah4 and avalanche4 have");
        return Err(Failure::Refused(cause));
    }
    fair_starts::all(rules).try_for_each(|start| {
        output.print(start, JsonObject::default().with("position", start.to_string()))
    })
}
