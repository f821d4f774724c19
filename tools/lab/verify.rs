//! `lab verify` and `lab sample`: the evidence for Perfect's guarantee.

use super::games::{ExactSolver, FamilyArgs, after, casual_move};
use super::tree::{BUDGET, ColdProver, EASY, LARGE_WORDS, walk};
use fastrand::Rng;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::engine::lab::{BookEntry, PitSet, find_in_book};
use mancala_core::record::fair_starts;
use mancala_core::rules::{Ruleset, Side};

/// Proves every claim of the built-in book again, and that each way out of it is an easy proof.
pub fn verify() -> Result<(), Failure> {
    let (mut cold, mut solver) =
        (ColdProver::new(Ruleset::STANDARD)?, ExactSolver::new(Ruleset::STANDARD, LARGE_WORDS)?);
    let (mut entries, mut varied, mut leaves) = (0, 0, Vec::new());
    walk(|position, _| {
        let fault = |cause: &str| Failure::Refused(format!("{position}: {cause}"));
        let Some(BookEntry { value, best, moves }) = find_in_book(position) else {
            leaves.push(cold.easy(position)?.ok_or_else(|| fault("neither in the book nor easy"))?);
            return Ok(PitSet::default());
        };
        if solver.solve(position, value).0 != value || !solver.reaches(position, best, value) {
            return Err(fault("the book's value or best move is wrong"));
        }
        if !moves.iter().all(|pit| solver.reaches(position, pit, value.min(1))) {
            return Err(fault("a move of the book's gives up the result"));
        }
        entries += 1;
        varied += u32::from(moves.iter().count() > 1);
        Ok(moves)
    })?;
    print(format_args!("{entries} positions of the book are right, {varied} with several moves"))?;
    print(format_args!("every way out is proven within {EASY} nodes: {}", spread(leaves)))
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    family: FamilyArgs,
    #[arg(long, default_value_t = 1000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Plays each fair start in turn, from both seats
    #[arg(long)]
    fair: bool,
}

/// Plays whole games with every proof made cold, against opponents from careful to careless.
pub fn sample(
    Args { family: FamilyArgs { rules }, games, seed, fair }: Args,
) -> Result<(), Failure> {
    let (mut cold, mut rng, mut proofs) =
        (ColdProver::new(rules)?, Rng::with_seed(seed), Vec::new());
    let starts =
        if fair { fair_starts::all(rules).collect() } else { vec![rules.start(Side::South)] };
    for game in progress_bar(games).wrap_iter(0..games) {
        let (perfect, careless) = (Side::ALL[game as usize % 2], [0, 10, 30, 100][rng.usize(..4)]);
        let mut position = starts[game as usize / 2 % starts.len()];
        while let Some(mover) = position.to_move() {
            let pit = if mover != perfect {
                casual_move(position, careless, &mut rng)
            } else if let Some(entry) = find_in_book(position) {
                entry.moves.pick(&mut rng)
            } else {
                let overrun = || Failure::Refused(format!("{position}: takes over {BUDGET} nodes"));
                let (nodes, pit) =
                    cold.prove(position, rng.u64(..), BUDGET)?.ok_or_else(overrun)?;
                proofs.push(nodes);
                Some(pit)
            };
            position = after(position, pit.expect("the game goes on"));
        }
        if fair && position.margin(perfect) < 0 {
            return Err(Failure::Refused(format!("{position}: Perfect lost game {game}")));
        }
    }
    print(format_args!("{games} games fit the budget of {BUDGET} nodes: {}", spread(proofs)))
}

pub fn spread(mut nodes: Vec<u64>) -> String {
    nodes.sort_unstable();
    let at =
        |percent: usize| nodes.get(nodes.len().saturating_sub(1) * percent / 100).unwrap_or(&0);
    format!("{} proofs, median {}, p99 {}, most {}", nodes.len(), at(50), at(99), at(100))
}
