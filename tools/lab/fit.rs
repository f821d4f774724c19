//! `lab fit-order` and `lab fit-value`: the weights of the two networks.

use super::costs::{Example, MAX_COST_RATIO};
use super::descent::{Inputs, Weights, inputs};
use super::files::write;
use super::games::{ExactSolver, FamilyArgs, casual_game, look_ahead};
use fastrand::Rng;
use mancala_cli::input::each_line;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::engine::MEMORY_WORDS;
use mancala_core::engine::lab::{ONE_SEED, child};
use mancala_core::rules::{PITS, Ruleset};
use std::path::PathBuf;

/// One example in this many is kept out of the fitting, to judge it by.
const HELD_OUT: usize = 30;
/// The score by which one move is e times as likely to be picked as another.
const TEMPERATURE: f32 = 24.0;
/// Positions with this many seeds in play are solved. Larger ones are judged by looking ahead to
/// the weights in use, so each round of fitting carries the solved values further back.
const SOLVED_SEEDS: u8 = 23;
const JUDGING_PLIES: u8 = 6;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights
    file: PathBuf,
    #[command(flatten)]
    family: FamilyArgs,
    /// Passes over the examples
    #[arg(long, default_value_t = 20)]
    passes: usize,
}

impl Args {
    /// Learns from random examples at a rate that falls from 1 to 0, and reports the mean error.
    fn fit<T>(
        &self,
        networks: usize,
        examples: &[T],
        learn: impl Fn(&mut Weights, &T, f32),
        error: impl Fn(&Weights, &T) -> f32,
    ) -> Result<(), Failure> {
        if examples.len() < HELD_OUT {
            return Err(Failure::refused("too few examples to learn from"));
        }
        let (unseen, seen) = examples.split_at(examples.len() / HELD_OUT);
        let (mut rng, bar) = (Rng::with_seed(1), progress_bar(self.passes as u64));
        let mut weights = Weights::random(networks, &mut rng);
        for pass in bar.wrap_iter(0..self.passes) {
            for step in 0..seen.len() {
                let rate =
                    1.0 - (pass as f32 + step as f32 / seen.len() as f32) / self.passes as f32;
                learn(&mut weights, &seen[rng.usize(..seen.len())], rate);
            }
        }
        write(&self.file, &weights.bytes())?;
        let mean = |set: &[T]| {
            set.iter().map(|example| error(&weights, example)).sum::<f32>() / set.len() as f32
        };
        print(format_args!(
            "mean error {:.3}, and {:.3} on unseen examples",
            mean(seen),
            mean(unseen)
        ))
    }
}

/// A move, and the logarithm of how much costlier it makes the proof than the cheapest does.
struct RatedMove {
    inputs: Inputs,
    regret: f32,
}

fn rated_moves(rules: Ruleset, Example { board, need, costs }: Example) -> Vec<RatedMove> {
    let cheapest = costs.into_iter().filter(|&cost| cost > 0).min().unwrap_or(1) as f32;
    let choice = |pit: usize| {
        // A move that falls short must be followed by another, which may not be the cheapest.
        let cost =
            costs[pit].unsigned_abs() as f32 + if costs[pit] < 0 { 1.5 * cheapest } else { 0.0 };
        let regret = ((cost.min(cheapest * MAX_COST_RATIO as f32) + 1.0) / (cheapest + 1.0)).ln();
        let child = child(rules, board, pit);
        let (mine, theirs) = child.needs(need, board.in_play());
        RatedMove { inputs: inputs(child.again.into(), child.board, mine, theirs), regret }
    };
    board.moves().filter(|&pit| costs[pit] != 0).map(choice).collect()
}

fn softmax(scores: impl Iterator<Item = f32>) -> [f32; PITS] {
    let mut odds = [0.0; PITS];
    odds.iter_mut().zip(scores).for_each(|(odds, score)| *odds = score.clamp(-60.0, 60.0).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// Lowers the regret expected of a move picked by its score. That alone stalls once a wrong move
/// is sure to be picked, so the odds are also drawn towards the cheap moves'.
pub fn order(args: Args) -> Result<(), Failure> {
    let mut examples = Vec::new();
    each_line(|line| {
        line.parse().map(|example| examples.push(rated_moves(args.family.rules, example)))
    })?;
    let learn = |weights: &mut Weights, moves: &Vec<RatedMove>, rate: f32| {
        let odds = softmax(moves.iter().map(|choice| weights.score(&choice.inputs) / TEMPERATURE));
        let wanted = softmax(moves.iter().map(|choice| -2.5 * choice.regret));
        let expected: f32 = moves.iter().zip(odds).map(|(choice, odds)| odds * choice.regret).sum();
        for (index, choice) in moves.iter().enumerate() {
            let slope =
                odds[index] * (choice.regret - expected) + 0.3 * (odds[index] - wanted[index]);
            weights.nudge(&choice.inputs, -0.5 * rate * slope);
        }
    };
    args.fit(2, &examples, learn, |weights, moves| {
        let picked = moves.iter().max_by_key(|choice| weights.score(&choice.inputs) as i32);
        picked.map_or(0.0, |choice| choice.regret)
    })
}

/// Fits the values of the positions of casual games. The error is in seeds.
pub fn value(args: Args, count: usize) -> Result<(), Failure> {
    let (mut solver, mut rng) =
        (ExactSolver::new(args.family.rules, MEMORY_WORDS)?, Rng::with_seed(1));
    let (mut examples, bar) = (Vec::new(), progress_bar(count as u64));
    while examples.len() < count {
        let seeds = [3, 4, 4, 4, 4, 4, 5, 6][rng.usize(..8)];
        for position in casual_game(args.family.rules, seeds, &mut rng) {
            let score = match position.in_play() {
                // The long, thin end of a game would crowd out the rest.
                ..15 if rng.u8(..4) > 0 => continue,
                ..=SOLVED_SEEDS => {
                    let guess = look_ahead(position, 1).report();
                    let (value, _) = solver.solve(position, guess.estimate.unwrap_or(0));
                    i32::from(value - guess.lower.midpoint(guess.upper)) * ONE_SEED
                }
                _ => look_ahead(position, JUDGING_PLIES).score(),
            };
            let board = position.packed().rows();
            examples
                .push((inputs(0, board, board.in_row(), board.flipped().in_row()), score as f32));
        }
        bar.set_position(examples.len() as u64);
    }
    drop(bar);
    let (seed, error) = (ONE_SEED as f32, |weights: &Weights, (inputs, score): &(Inputs, f32)| {
        score - weights.score(inputs)
    });
    let learn = |weights: &mut Weights, example: &(Inputs, f32), rate: f32| {
        let error = error(weights, example).clamp(-3.0 * seed, 3.0 * seed);
        weights.nudge(&example.0, 0.003 * rate * error);
    };
    args.fit(1, &examples, learn, |weights, example| error(weights, example).abs() / seed)
}
