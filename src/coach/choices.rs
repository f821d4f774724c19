//! What every move of a reviewed game could have been, so that a move is judged against its rivals.

use super::Review;
use super::query::QueryRunner;
use mancala_core::engine::{Engine, Task};
use mancala_core::record::Record;
use mancala_core::rules::{PITS, Pit};

/// The nodes for the whole game. Only the spread of the moves is wanted, so a glance will do.
const BUDGET: u32 = 1_500_000;
const PLIES: u8 = 5;
/// With so few seeds a proof costs no more, and it knows when all the moves are equal.
const SOLVED_SEEDS: u8 = 14;

/// Each legal move's margin, in each position where the mover had a choice that mattered.
pub struct Choices {
    record: Record,
    values: Vec<[Option<i8>; PITS]>,
    /// The moves still to weigh, the next one last.
    waiting: Vec<(usize, Pit)>,
    allowance: u32,
    runner: QueryRunner,
}

impl Choices {
    pub fn new(review: &Review) -> Choices {
        let record = review.record().clone();
        let judged = (0..record.moves().len()).filter(|&ply| review.quality(ply).is_some());
        let moves = |ply: usize| record.positions()[ply].legal_moves().map(move |pit| (ply, pit));
        let waiting = Vec::from_iter(judged.flat_map(moves));
        Choices {
            values: vec![[None; PITS]; record.moves().len()],
            allowance: BUDGET / (waiting.len() as u32).max(1),
            runner: QueryRunner::new(record.rules()),
            waiting,
            record,
        }
    }

    /// Works for at most `nodes` nodes, and tells whether every move is weighed.
    pub fn step(&mut self, engine: &mut Engine<Vec<u64>>, nodes: u32) -> bool {
        let Some(&(ply, pit)) = self.waiting.last() else { return true };
        let game = self.record.truncated(ply);
        let is_small =
            game.position().in_play() <= SOLVED_SEEDS && !game.rules().variant().can_repeat();
        let task =
            if is_small { Task::Solve { guess: 0 } } else { Task::Estimate { plies: PLIES } };
        if let Some((report, _)) =
            self.runner.step_after(engine, (&game, pit), (task, self.allowance), nodes)
        {
            self.values[ply][pit.index()] = report.value;
            self.waiting.pop();
        }
        false
    }

    /// What a move picked at random would have lost in the place of move `ply`, on average.
    /// The review knows the move played and the better one more surely than a glance does.
    pub fn price_of_chance(&self, review: &Review, ply: usize) -> f32 {
        let (values, Some(price)) = (self.values[ply], review.price(ply)) else { return 0.0 };
        let best = values.into_iter().flatten().max().unwrap_or(0);
        let lost = |pit: Pit| match values[pit.index()] {
            _ if pit == price.pit => f32::from(price.lost.seeds()),
            Some(value) if Some(pit) != price.better => f32::from(best) - f32::from(value),
            _ => 0.0,
        };
        let moves = self.record.positions()[ply].legal_moves();
        moves.clone().map(lost).sum::<f32>() / moves.count() as f32
    }
}
