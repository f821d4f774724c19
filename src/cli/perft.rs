//! `perft`: counts of move sequences, to check one program's rules against another's.

use super::input::PositionArgs;
use super::output::{Failure, JsonObject, Output};
use mancala_core::rules::{Pit, Position, Ruleset};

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
        let count = sequences(positions.rules.ruleset()?, position, depth, &mut Vec::new());
        output.print(count, JsonObject::default().with("depth", depth).with("sequences", count))
    })
}

/// `earlier` holds the positions that could come back, which would end the game.
fn sequences(rules: Ruleset, position: Position, depth: u8, earlier: &mut Vec<Position>) -> u64 {
    match depth {
        0 => 1,
        _ if earlier.contains(&position) => 0,
        1 => position.legal_moves().count() as u64,
        _ => {
            let length = earlier.len();
            earlier.extend(rules.variant().can_repeat().then_some(position));
            let children = Pit::ALL.into_iter().flat_map(|pit| position.play(rules, pit));
            let count = children.map(|child| sequences(rules, child, depth - 1, earlier)).sum();
            earlier.truncate(length);
            count
        }
    }
}
