//! Kalah's puzzles: positions that have one way to win.
//!
//! The engine is asked only for exact values, so no change to its search changes the puzzles.

use super::{Candidate, MIN_CHOICES, children, plausible_game};
use crate::{Grade, evaluation::sign};
use fastrand::Rng;
use mancala_core::engine::{Engine, Task};
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Pit, Position, Ruleset, Side, Variant};
use std::ops::RangeInclusive;

const RULES: Ruleset = Ruleset::STANDARD;
/// Fewer seeds in play leave little to think about, and more are past a person's counting.
const IN_PLAY: RangeInclusive<u8> = 8..=24;
const MIN_ROW: u8 = 4;
const MAX_STEPS: usize = 7;

pub struct Solver(pub Engine<Vec<u64>>);

impl Solver {
    /// Plays a game, and gives the first puzzle in it.
    pub fn find(&mut self, rng: &mut Rng) -> Option<Candidate> {
        let game = plausible_game(Variant::Kalah, margin_after_reply, rng);
        let starts = game.positions().iter().map(|position| position.with_south_to_move());
        starts.filter(|&start| is_fit_start(start)).find_map(|start| {
            let mut line = Record::from_position(RULES, start);
            let grade = self.complete(&mut line).then(|| grade(&line))??;
            let steps = south_moves(&line).map(|(position, _)| position).collect();
            Some(Candidate { line, grade, steps })
        })
    }

    /// Extends a line until South has won, and tells whether each step had exactly one way to win.
    fn complete(&mut self, line: &mut Record) -> bool {
        while line.position().sure_winner() != Some(Side::South) {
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
        self.0.start(RULES, position, task);
        loop {
            if let Some(report) = self.0.step(u32::MAX) {
                return report.lower;
            }
        }
    }
}

/// Whether a puzzle may start here: nobody has won, and both sides have something to play with.
fn is_fit_start(position: Position) -> bool {
    let row = |side| Pit::ALL.map(|pit| position.seeds(Hole::of(side, pit))).iter().sum::<u8>();
    IN_PLAY.contains(&position.in_play())
        && position.legal_moves().count() >= MIN_CHOICES
        && Side::ALL.into_iter().all(|side| row(side) >= MIN_ROW)
        && position.sure_winner().is_none()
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

/// A side's best margin after the rest of its turn and the greediest turn in reply.
fn margin_after_reply(position: Position, side: Side) -> i8 {
    let turn = children(position).filter(|_| position.to_move() == Some(side));
    let best = turn.map(|(_, child)| margin_after_reply(child, side)).max();
    best.unwrap_or_else(|| {
        position.store(side) as i8 - most_stored_in_turn(position, side.other()) as i8
    })
}

/// South's moves in a line, each with its position.
fn south_moves(line: &Record) -> impl Iterator<Item = (Position, Pit)> {
    let plies = line.positions().iter().copied().zip(line.moves().iter().copied());
    plies.filter(|(position, _)| position.to_move() == Some(Side::South))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn greed_is_the_most_seeds_at_once_or_over_the_turn() {
        // Pit 1 captures three at once. Pit 6 stores one, and then pit 1 can still capture.
        let position: Position = "1,0,1,2,0,1,0,1,0,0,1,2,1,0 S".parse().unwrap();
        let greedy = position.legal_moves().filter(|&pit| is_greedy(position, pit));
        assert_eq!(greedy.map(Pit::number).collect::<Vec<_>>(), [1, 6]);
    }
}
