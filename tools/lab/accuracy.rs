//! `lab accuracy`: how often each level keeps a position's result.

use super::games::{ExactSolver, casual_game};
use fastrand::Rng;
use mancala_cli::best::{Computer, ThinkingArgs};
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::engine::lab::PitSet;
use mancala_core::engine::{Level, MEMORY_WORDS};
use mancala_core::record::Record;
use mancala_core::rules::{Position, Ruleset};

#[derive(clap::Args)]
pub struct Args {
    /// Positions to try. Each is from a game of its own, and has a move that gives up its result
    #[arg(long, default_value_t = 1000)]
    count: u64,
    #[command(flatten)]
    thinking: ThinkingArgs,
}

pub fn run(Args { count, thinking }: Args) -> Result<(), Failure> {
    let (mut solver, mut computer) =
        (ExactSolver::new(Ruleset::STANDARD, MEMORY_WORDS)?, Computer::new(thinking)?);
    // Inverted, so that no small seed gives the games that the networks were fitted to.
    let (mut rng, bar) = (Rng::with_seed(!thinking.seed()), progress_bar(count));
    let mut kept = vec![0; Level::ALL.len()];
    while bar.position() < count {
        let game = casual_game(Ruleset::STANDARD, Ruleset::STANDARD.seeds(), &mut rng);
        let position = game[rng.usize(..game.len())];
        let good = moves_keeping_result(&mut solver, position);
        if good.is_empty() || good == position.legal_moves().collect() {
            continue;
        }
        for (&level, kept) in Level::ALL.iter().zip(&mut kept) {
            let game = Record::from_position(Ruleset::STANDARD, position);
            let pit = computer.choose(&game, level, rng.u64(..), true).pit;
            *kept += u32::from(good.iter().any(|good| Some(good) == pit));
        }
        bar.inc(1);
    }
    drop(bar);
    Level::ALL.iter().zip(kept).try_for_each(|(level, kept)| {
        let percent = 100.0 * f64::from(kept) / count as f64;
        print(format_args!(
            "{} keeps the result in {kept} of {count} positions ({percent:.1}%)",
            level.name()
        ))
    })
}

/// The moves that keep a win or a draw. A lost position has none.
fn moves_keeping_result(solver: &mut ExactSolver, position: Position) -> PitSet {
    let mut worth = |value| {
        position.legal_moves().filter(|&pit| solver.reaches(position, pit, value)).collect()
    };
    [1, 0].into_iter().map(&mut worth).find(|pits: &PitSet| !pits.is_empty()).unwrap_or_default()
}
