//! `perft`: counts of move sequences, to check one program's rules against another's.

use super::input::PositionArgs;
use super::output::{Failure, JsonObject, Output};
use crate::rules::{Position, Ruleset};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    positions: PositionArgs,
    /// Sowings in a sequence. A game that ends sooner adds nothing
    #[arg(long, value_name = "N")]
    depth: u8,
    #[command(flatten)]
    output: Output,
}

pub fn run(Args { positions, depth, output }: Args) -> Result<(), Failure> {
    positions.each(|position| {
        let count = sequences(positions.rules.ruleset(), position, depth);
        output.print(count, JsonObject::default().with("depth", depth).with("sequences", count))
    })
}

fn sequences(rules: Ruleset, position: Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => {
            let children = position.legal_moves().flat_map(|pit| position.play(rules, pit));
            children.map(|child| sequences(rules, child, depth - 1)).sum()
        }
    }
}
