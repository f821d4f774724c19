//! `lab fit-oware`: the weights of Oware's network, from the engine's games against itself.
//!
//! Each round plays games with the weights so far, and fits them to what the search went on to find.
//! The endgame table is where the knowledge comes from, and each round carries it further back.

use super::files::{file_error, write};
use fastrand::Rng;
use mancala_cli::memory::zeroed;
use mancala_cli::output::{Failure, print};
use mancala_core::engine::oware_lab::net::{self, Net, ROWS, TOTAL_PER_POINT, UNITS, ZERO};
use mancala_core::engine::oware_lab::{ONE_SEED, OwareSearch};
use mancala_core::engine::{MEMORY_WORDS, Task};
use mancala_core::rules::{Board, Hole, Position, Side, Variant};
use std::{array, io::ErrorKind, path::PathBuf};

/// How much of a position's target comes from the rest of the game, and not from its own search.
const LAMBDA: f32 = 0.7;
/// One move in this many is random, so that the network also sees what bad play leads to.
const RANDOM_MOVES: u32 = 10;
/// Games go on well into the endgame table, since the lower levels play without it. Only some of
/// those positions are kept, or the long, thin end of a game would crowd out the rest.
const FEWEST_SEEDS: u8 = 4;
const THIN_SEEDS: i32 = 13;
const ROUNDS_KEPT: usize = 3;
const PASSES: usize = 4;
/// The units' total that stands for one seed.
const SEED: f32 = (ONE_SEED * TOTAL_PER_POINT) as f32;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights after each round. If it holds weights, fitting goes on from them
    file: PathBuf,
    #[arg(long, default_value_t = 10)]
    rounds: usize,
    /// Positions to play in each round
    #[arg(long, default_value_t = 1_000_000)]
    count: usize,
    /// How far the players look ahead
    #[arg(long, default_value_t = 6)]
    plies: u8,
    /// The size of the first steps of each round
    #[arg(long, default_value_t = 0.0003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The rows, and how many more of their seeds the mover went on to get.
type Example = (Board, f32);

pub fn run(Args { file, rounds, count, plies, rate, seed }: Args) -> Result<(), Failure> {
    let mut rng = Rng::with_seed(seed);
    let mut weights = match std::fs::read(&file) {
        Ok(bytes) if bytes.len() == ROWS * UNITS => Weights::new(|index| bytes[index]),
        Ok(_) => return Err(Failure::refused("the file holds something other than weights")),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Weights::new(|_| rng.u8(ZERO - 6..=ZERO + 6))
        }
        Err(error) => return Err(file_error(&file)(error)),
    };
    let mut player = Player {
        search: Box::new(OwareSearch::new(Variant::Oware.standard_rules(), MEMORY_WORDS)),
        memory: zeroed(MEMORY_WORDS)?,
        plies,
    };
    while !player.search.prepare(&mut player.memory, u32::MAX) {}
    let mut examples = Vec::new();
    for round in 1..=rounds {
        player.search.game.net = Box::leak(Box::new(Net::new(&weights.bytes())));
        examples.drain(..examples.len().saturating_sub((ROUNDS_KEPT - 1) * count));
        let old = examples.len();
        while examples.len() < old + count {
            player.play_game(&mut rng, &mut examples);
        }
        let error = |&(board, seeds): &Example| (score(&weights.units(board)) / SEED - seeds).abs();
        let unseen = examples[old..].iter().map(error).sum::<f32>() / count as f32;
        print(format_args!("round {round}: mean error {unseen:.3} seeds on unseen positions"))?;
        let steps = PASSES * examples.len();
        for step in 0..steps {
            let rate = rate * (1.0 - step as f32 / steps as f32);
            weights.learn(examples[rng.usize(..examples.len())], rate);
        }
        write(&file, &weights.bytes())?;
    }
    Ok(())
}

struct Player {
    search: Box<OwareSearch>,
    memory: Vec<u64>,
    plies: u8,
}

impl Player {
    /// Plays a game, and adds each of its positions to `examples`. The stores are emptied after each
    /// move, because the network judges the rows alone and 25 seeds must not cut its games short.
    fn play_game(&mut self, rng: &mut Rng, examples: &mut Vec<Example>) {
        let rules = Variant::Oware.standard_rules();
        let (mut position, opening) = (rules.start(Side::South), rng.usize(2..12));
        // Each board with its score, and with what its move captured unless that was random.
        let mut steps: Vec<(Board, f32, Option<u8>)> = Vec::new();
        let mut earlier = Vec::new();
        while let Some(mover) = position.to_move()
            && position.in_play() >= FEWEST_SEEDS
            && steps.len() < 200
        {
            let task = Task::Estimate { plies: self.plies };
            self.search.start(position, &earlier, task);
            earlier.push(position);
            let best = self.search.step(&mut self.memory, u32::MAX).and_then(|report| report.pit);
            let is_random = steps.len() < opening || rng.u32(..RANDOM_MOVES) == 0;
            let random = rng.choice(position.legal_moves().collect::<Vec<_>>());
            let pit = if is_random { random } else { best };
            let Some(after) = pit.and_then(|pit| position.play(rules, pit).ok()) else { break };
            let seeds = self.search.score() as f32 / ONE_SEED as f32;
            steps.push((position.packed(), seeds, (pit == best).then_some(after.store(mover))));
            position = without_stores(after);
        }
        let mut later = None;
        for (board, seeds, captured) in steps.into_iter().rev() {
            let played = captured.zip(later).map(|(captured, later)| f32::from(captured) - later);
            let target = seeds + LAMBDA * (played.unwrap_or(seeds) - seeds);
            if board.in_play() > THIN_SEEDS || rng.u8(..4) == 0 {
                examples.push((board, target));
            }
            later = Some(target);
        }
    }
}

fn without_stores(position: Position) -> Position {
    let mut counts = position.counts();
    for side in Side::ALL {
        counts[Hole::store(side).index()] = 0;
    }
    Variant::Oware.standard_rules().position(counts, position.perspective()).unwrap_or(position)
}

type Units = [f32; UNITS];

struct Weights(Vec<Units>);

fn sign(unit: usize) -> f32 {
    if unit < UNITS / 2 { 1.0 } else { -1.0 }
}

fn score(units: &Units) -> f32 {
    let (good, bad) = units.split_at(UNITS / 2);
    good.iter().zip(bad).map(|(good, bad)| good.max(0.0) - bad.max(0.0)).sum()
}

impl Weights {
    fn new(mut byte: impl FnMut(usize) -> u8) -> Weights {
        let mut weight = |index| f32::from(byte(index)) - f32::from(ZERO);
        Weights((0..ROWS).map(|row| array::from_fn(|unit| weight(row * UNITS + unit))).collect())
    }

    fn units(&self, board: Board) -> Units {
        let add = |sum: Units, row: usize| array::from_fn(|unit| sum[unit] + self.0[row][unit]);
        net::inputs(board).into_iter().fold([0.0; UNITS], add)
    }

    /// One step of gradient descent. Errors past two seeds pull no harder than that.
    fn learn(&mut self, (board, seeds): Example, rate: f32) {
        let units = self.units(board);
        let step = rate * (seeds * SEED - score(&units)).clamp(-2.0 * SEED, 2.0 * SEED);
        let steps: Units =
            array::from_fn(|unit| if units[unit] > 0.0 { sign(unit) * step } else { 0.0 });
        for row in net::inputs(board) {
            for (weight, step) in self.0[row].iter_mut().zip(steps) {
                *weight = (*weight + step).clamp(-127.0, 127.0);
            }
        }
    }

    /// The file that the engine embeds.
    fn bytes(&self) -> [u8; ROWS * UNITS] {
        array::from_fn(|index| (self.0.as_flattened()[index] + f32::from(ZERO)).round() as u8)
    }
}
