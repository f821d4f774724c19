//! Oware's puzzles: late positions that have one quickest way to win.
//!
//! Every claim comes from a plain search of all lines to a fixed depth. So no change to the engine
//! changes the puzzles, and the engine's proofs in the tests are a second opinion.

use super::{Candidate, MIN_CHOICES, children, plausible_game};
use crate::Grade;
use fastrand::Rng;
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Pit, Position, Side, Variant};

/// The most moves that South may need.
const MAX_STEPS: usize = 4;
const MIN_IN_PLAY: u8 = 7;
/// With less in either store, the win is out of reach or would come by itself.
const MIN_STORE: u8 = 15;

/// Plays a game, and gives the first puzzle in it.
pub fn find(rng: &mut Rng) -> Option<Candidate> {
    let game = plausible_game(Variant::Oware, margin_after_reply, rng);
    let line = game.earlier_positions().iter().find_map(|&start| puzzle_at(start))?;
    let grade = match line.moves().len().div_ceil(2) {
        2 => Grade::Easy,
        3 => Grade::Medium,
        _ => Grade::Hard,
    };
    Some(Candidate { steps: line.earlier_positions().to_vec(), line, grade })
}

/// The solution, if the position is a puzzle for whoever is to move there.
fn puzzle_at(position: Position) -> Option<Record> {
    let is_fit = position.in_play() >= MIN_IN_PLAY
        && position.legal_moves().count() >= MIN_CHOICES
        && Side::ALL.into_iter().all(|side| position.store(side) >= MIN_STORE);
    let start = position.with_south_to_move();
    let mut line = Record::from_position(Variant::Oware.standard_rules(), start);
    // A win may also come with North's reply to South's last move.
    let steps = is_fit.then(|| plies_to_win(&mut line, 2 * MAX_STEPS))??.div_ceil(2);
    while let Some(mover) = line.position().to_move() {
        let plies = (2 * steps).checked_sub(line.moves().len() + 1)?;
        let moves: Vec<Pit> = line.position().legal_moves().collect();
        let delay = |&pit: &Pit| Some((after(&mut line, pit, |it| plies_to_win(it, plies))?, pit));
        let wins: Vec<(usize, Pit)> = moves.iter().filter_map(delay).collect();
        let pit = match (mover, &wins[..]) {
            (Side::South, &[(_, pit)]) if moves.len() > 1 => pit,
            (Side::South, _) => return None,
            (Side::North, _) => wins.iter().max()?.1,
        };
        line.play(pit).ok()?;
    }
    (steps >= 2 && line.moves().len().div_ceil(2) == steps).then_some(line)
}

/// What `ask` says of the game with one more move.
fn after<T>(game: &mut Record, pit: Pit, ask: impl FnOnce(&mut Record) -> T) -> T {
    let plies = game.moves().len();
    game.play(pit).expect("a legal move");
    let answer = ask(game);
    game.truncate(plies);
    answer
}

/// The fewest plies in which South can force a win, if that is at most `limit`.
fn plies_to_win(game: &mut Record, limit: usize) -> Option<usize> {
    if !forces_win(game, limit) {
        return None;
    }
    (0..=limit).find(|&plies| forces_win(game, plies))
}

/// Whether South can be sure to have won within so many plies.
fn forces_win(game: &mut Record, plies: usize) -> bool {
    let position = game.position();
    let Some(mover) = position.to_move().filter(|_| plies > 0) else {
        return position.outcome() == Some(Outcome::Won(Side::South));
    };
    let mut moves = position.legal_moves();
    let works = |pit| after(game, pit, |game| forces_win(game, plies - 1));
    if mover == Side::South { moves.any(works) } else { moves.all(works) }
}

/// A side's margin after the reply that captures most.
fn margin_after_reply(position: Position, side: Side) -> i8 {
    let margins = children(position).map(|(_, reply)| reply.margin(side));
    margins.min().unwrap_or(position.margin(side))
}
