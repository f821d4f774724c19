//! Composes puzzles: plays plausible games, and keeps the positions that have one way to win.
//!
//! The engine is asked only for exact values, so no change to its search changes the puzzles.

use super::evaluation::sign;
use super::{Grade, Puzzle};
use crate::engine::{Engine, Task};
use crate::game::Record;
use crate::rules::{Hole, Pit, Position, Ruleset, Side};
use fastrand::Rng;
use std::collections::{HashSet, VecDeque};
use std::ops::RangeInclusive;

const RULES: Ruleset = Ruleset::STANDARD;
/// Fewer seeds in play leave little to think about, and more are past a person's counting.
const IN_PLAY: RangeInclusive<u8> = 8..=24;
const MIN_ROW: u8 = 4;
const MIN_CHOICES: usize = 3;
const MAX_STEPS: usize = 7;
/// One move in this many of a plausible game is careless.
const CARELESS: u32 = 5;

/// An endless supply of puzzles in the order of their ids.
pub struct Composer {
    engine: Engine<Vec<u64>>,
    rng: Rng,
    id: u16,
    /// Puzzles found before their grade's turn.
    waiting: [VecDeque<Record>; Grade::ALL.len()],
    /// Where the player of an earlier puzzle had to choose, so that no two share a step.
    seen: HashSet<Position>,
}

impl Composer {
    pub fn new(engine: Engine<Vec<u64>>, seed: u64) -> Composer {
        let (waiting, seen) = Default::default();
        Composer { engine, rng: Rng::with_seed(seed), id: 0, waiting, seen }
    }

    /// Plays a game, and keeps the first puzzle in it.
    fn search_game(&mut self) {
        let game = plausible_game(&mut self.rng);
        for &position in game.positions() {
            let start = with_south_to_move(position);
            let mut line = Record::from_position(RULES, start);
            if is_fit_start(start)
                && self.complete(&mut line)
                && let Some(grade) = grade(&line)
            {
                if south_moves(&line).all(|(position, _)| !self.seen.contains(&position)) {
                    self.seen.extend(south_moves(&line).map(|(position, _)| position));
                    self.waiting[grade as usize].push_back(line);
                }
                return;
            }
        }
    }

    /// Extends a line until South has won, and tells whether each step had exactly one way to win.
    fn complete(&mut self, line: &mut Record) -> bool {
        while !has_won(line.position(), Side::South) {
            let position = line.position();
            let pit = match position.to_move() {
                Some(Side::South) if south_moves(line).count() < MAX_STEPS => {
                    self.only_win(position)
                }
                Some(Side::North) => self.toughest_reply(position),
                _ => None,
            };
            if pit.is_none_or(|pit| line.play(pit).is_err()) {
                return false;
            }
        }
        true
    }

    /// South's winning move, if there is just one, and a move that does not win beside it.
    fn only_win(&mut self, position: Position) -> Option<Pit> {
        let mut wins = children(position).filter(|&(_, child)| self.south_wins(child));
        let (pit, _) = wins.next()?;
        (wins.next().is_none() && position.legal_moves().count() > 1).then_some(pit)
    }

    /// North's move that loses by least and, of those, stores most.
    fn toughest_reply(&mut self, position: Position) -> Option<Pit> {
        let toughest = children(position).max_by_key(|&(_, child)| {
            let value = self.ask(child, Task::Solve { guess: 0 }) * sign(child, Side::North);
            (value, child.store(Side::North))
        });
        toughest.map(|(pit, _)| pit)
    }

    fn south_wins(&mut self, position: Position) -> bool {
        match position.perspective() {
            Side::South => self.ask(position, Task::AtLeast { value: 1 }) >= 1,
            Side::North => self.ask(position, Task::AtLeast { value: 0 }) < 0,
        }
    }

    /// The lower bound that a task proves.
    fn ask(&mut self, position: Position, task: Task) -> i8 {
        self.engine.start(RULES, position, task);
        loop {
            if let Some(report) = self.engine.step(u32::MAX) {
                return report.lower;
            }
        }
    }
}

impl Iterator for Composer {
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

/// Whether a puzzle may start here: nobody has won, and both sides have something to play with.
fn is_fit_start(position: Position) -> bool {
    let row = |side| Pit::ALL.map(|pit| position.seeds(Hole::of(side, pit))).iter().sum::<u8>();
    IN_PLAY.contains(&position.in_play())
        && position.legal_moves().count() >= MIN_CHOICES
        && Side::ALL.into_iter().all(|side| row(side) >= MIN_ROW && !has_won(position, side))
}

/// A line's grade, or `None` if it suits none.
fn grade(line: &Record) -> Option<Grade> {
    let subtle: Vec<bool> =
        south_moves(line).map(|(position, pit)| !is_greedy(position, pit)).collect();
    let has_replies = line.moves().len() > subtle.len();
    match (subtle.len(), subtle.iter().filter(|&&subtle| subtle).count()) {
        (2..=3, 0) => Some(Grade::Easy),
        (3..=4, 1..) if has_replies => Some(Grade::Medium),
        (5.., 2..) if has_replies && subtle[0] => Some(Grade::Hard),
        _ => None,
    }
}

/// Whether no move stores more than `pit`, either at once or over the whole turn.
fn is_greedy(position: Position, pit: Pit) -> bool {
    let mover = position.perspective();
    let at_once = |child: Position| (child.store(mover), child.to_move() == Some(mover));
    let is_best = |is_better: &dyn Fn(Position, Position) -> bool| {
        let played = position.play(RULES, pit);
        played.is_ok_and(|played| !children(position).any(|(_, other)| is_better(other, played)))
    };
    is_best(&|a, b| at_once(a) > at_once(b))
        || is_best(&|a, b| most_stored_in_turn(a, mover) > most_stored_in_turn(b, mover))
}

/// The most that a side's store can hold when its turn ends.
fn most_stored_in_turn(position: Position, side: Side) -> u8 {
    let turn = children(position).filter(|_| position.to_move() == Some(side));
    turn.map(|(_, child)| most_stored_in_turn(child, side)).max().unwrap_or(position.store(side))
}

/// A game between two players who mostly weigh their own turn against the reply.
fn plausible_game(rng: &mut Rng) -> Record {
    let mut game = Record::new(RULES, Side::South);
    while let Some(mover) = game.position().to_move() {
        let is_careless = rng.u32(..CARELESS) == 0;
        let best = children(game.position()).max_by_key(|&(_, child)| {
            (if is_careless { 0 } else { margin_after_reply(child, mover) }, rng.u32(..))
        });
        if best.is_none_or(|(pit, _)| game.play(pit).is_err()) {
            break;
        }
    }
    game
}

/// A side's best margin after the rest of its turn and the greediest turn in reply.
fn margin_after_reply(position: Position, side: Side) -> i8 {
    let turn = children(position).filter(|_| position.to_move() == Some(side));
    let best = turn.map(|(_, child)| margin_after_reply(child, side)).max();
    best.unwrap_or_else(|| {
        position.store(side) as i8 - most_stored_in_turn(position, side.other()) as i8
    })
}

fn children(position: Position) -> impl Iterator<Item = (Pit, Position)> {
    Pit::ALL.into_iter().filter_map(move |pit| Some((pit, position.play(RULES, pit).ok()?)))
}

/// South's moves in a line, each with its position.
fn south_moves(line: &Record) -> impl Iterator<Item = (Position, Pit)> {
    let plies = line.positions().iter().copied().zip(line.moves().iter().copied());
    plies.filter(|(position, _)| position.to_move() == Some(Side::South))
}

fn has_won(position: Position, side: Side) -> bool {
    2 * position.store(side) > position.total()
}

fn with_south_to_move(position: Position) -> Position {
    if position.to_move() == Some(Side::North) { position.turned_round() } else { position }
}

#[cfg(test)]
mod tests;
