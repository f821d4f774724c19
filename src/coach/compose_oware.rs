//! Composes Oware's puzzles: late positions of plausible games, with one quickest way to win.
//!
//! Every claim comes from a plain search of all lines to a fixed depth. So no change to the engine
//! changes the puzzles, and the engine's proofs in the tests are a second opinion.

use super::{Grade, Puzzle};
use crate::game::Record;
use crate::rules::{Outcome, Pit, Position, Side, Variant};
use fastrand::Rng;
use std::collections::{HashSet, VecDeque};

/// The most moves that South may need.
const MAX_STEPS: usize = 4;
const MIN_CHOICES: usize = 3;
const MIN_IN_PLAY: u8 = 7;
/// With less in either store, the win is out of reach or would come by itself.
const MIN_STORE: u8 = 15;
/// One move in this many of a plausible game is careless.
const CARELESS: u32 = 5;

/// An endless supply of puzzles in the order of their ids.
pub struct OwareComposer {
    rng: Rng,
    id: u16,
    /// Puzzles found before their grade's turn.
    waiting: [VecDeque<Record>; Grade::ALL.len()],
    /// The positions of earlier puzzles, so that no two share a step.
    seen: HashSet<Position>,
}

impl OwareComposer {
    pub fn new(seed: u64) -> OwareComposer {
        let (waiting, seen) = Default::default();
        let id = Puzzle::ids(Variant::Oware).start;
        OwareComposer { rng: Rng::with_seed(seed), id, waiting, seen }
    }

    /// Plays a game, and keeps the first puzzle in it.
    fn search_game(&mut self) {
        let game = plausible_game(&mut self.rng);
        let Some(line) = game.earlier_positions().iter().find_map(|&start| puzzle_at(start)) else {
            return;
        };
        let grade = match line.moves().len().div_ceil(2) {
            2 => Grade::Easy,
            3 => Grade::Medium,
            _ => Grade::Hard,
        };
        if line.earlier_positions().iter().all(|position| !self.seen.contains(position)) {
            self.seen.extend(line.earlier_positions());
            self.waiting[grade as usize].push_back(line);
        }
    }
}

impl Iterator for OwareComposer {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let id = self.id;
        self.id = id.checked_add(1)?;
        loop {
            if let Some(line) = self.waiting[Puzzle::grade_of(id) as usize].pop_front() {
                return Some(Puzzle { id, line });
            }
            self.search_game();
        }
    }
}

/// The solution, if the position is a puzzle for whoever is to move there.
fn puzzle_at(position: Position) -> Option<Record> {
    let is_fit = position.in_play() >= MIN_IN_PLAY
        && position.legal_moves().count() >= MIN_CHOICES
        && Side::ALL.into_iter().all(|side| position.store(side) >= MIN_STORE);
    let start =
        if position.perspective() == Side::South { position } else { position.turned_round() };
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

/// A game between two players who mostly weigh their capture against the reply's.
fn plausible_game(rng: &mut Rng) -> Record {
    let rules = Variant::Oware.standard_rules();
    let mut game = Record::new(rules, Side::South);
    while let Some(mover) = game.position().to_move() {
        let is_careless = rng.u32(..CARELESS) == 0;
        let children = |from: Position| Pit::ALL.map(|pit| from.play(rules, pit).ok());
        let worth = |child: Position| {
            let replies = children(child).into_iter().flatten();
            replies.map(|reply| reply.margin(mover)).min().unwrap_or(child.margin(mover))
        };
        let choices = Pit::ALL.into_iter().zip(children(game.position()));
        let best = choices
            .filter_map(|(pit, child)| Some((pit, child?)))
            .max_by_key(|&(_, child)| (if is_careless { 0 } else { worth(child) }, rng.u32(..)));
        if best.is_none_or(|(pit, _)| game.play(pit).is_err()) {
            break;
        }
    }
    game
}
