//! A plain search of every line to a fixed depth, which is how Oware's puzzles are proven.
//!
//! It shares nothing with the engine, and judges only by the stores.

use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Pit, Side};

/// What South is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// The widest margin in the stores.
    Seeds,
}

/// More than any margin.
const WON: i16 = 100;

/// What each legal move comes to for South, `plies` ahead with the move itself.
pub fn scores(game: &Record, plies: usize, aim: Aim) -> Vec<(Pit, i16)> {
    let mut game = game.clone();
    let moves = game.position().legal_moves();
    moves.map(|pit| (pit, after(&mut game, pit, plies, aim, (-2 * WON, 2 * WON)))).collect()
}

/// The best move of the side to move.
pub fn best_move(game: &Record, plies: usize, aim: Aim) -> Option<Pit> {
    let sign = if game.position().to_move()? == Side::South { 1 } else { -1 };
    scores(game, plies, aim).into_iter().max_by_key(|&(_, score)| sign * score).map(|it| it.0)
}

fn after(game: &mut Record, pit: Pit, plies: usize, aim: Aim, window: (i16, i16)) -> i16 {
    let played = game.moves().len();
    game.play(pit).expect("a legal move");
    let score = score(game, plies.saturating_sub(1), aim, window);
    game.truncate(played);
    score
}

fn score(game: &mut Record, plies: usize, aim: Aim, (mut low, mut high): (i16, i16)) -> i16 {
    let position = game.position();
    let Some(mover) = position.to_move().filter(|_| plies > 0) else {
        let is_won = aim == Aim::Win && position.outcome() == Some(Outcome::Won(Side::South));
        return i16::from(position.margin(Side::South)) + if is_won { WON } else { 0 };
    };
    for pit in position.legal_moves() {
        let score = after(game, pit, plies, aim, (low, high));
        match mover {
            Side::South => low = low.max(score),
            Side::North => high = high.min(score),
        }
        if low >= high {
            break;
        }
    }
    if mover == Side::South { low } else { high }
}
