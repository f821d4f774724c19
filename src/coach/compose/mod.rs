//! Composes puzzles: plays plausible games, and keeps the first puzzle in each.

mod kalah;
mod oware;
#[cfg(test)]
mod tests;

use super::{Grade, Puzzle};
use fastrand::Rng;
use mancala_core::engine::Engine;
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Position, Side, Variant};
use std::collections::{HashSet, VecDeque};

/// The fewest legal moves at a puzzle's start.
const MIN_CHOICES: usize = 3;
/// One move in this many of a plausible game is careless.
const CARELESS: u32 = 5;

/// A puzzle that has no id yet.
struct Candidate {
    line: Record,
    grade: Grade,
    /// The positions that no other puzzle may share.
    steps: Vec<Position>,
}

/// Plays one game, and gives the first puzzle in it.
type Finder = Box<dyn FnMut(&mut Rng) -> Option<Candidate>>;

/// An endless supply of one game's puzzles, in the order of their ids.
pub struct Composer {
    finder: Finder,
    rng: Rng,
    id: u16,
    /// Puzzles found before their grade's turn.
    waiting: [VecDeque<Record>; Grade::ALL.len()],
    /// The steps of the puzzles so far.
    seen: HashSet<Position>,
}

impl Composer {
    pub fn kalah(engine: Engine<Vec<u64>>, seed: u64) -> Composer {
        let mut solver = kalah::Solver(engine);
        Composer::new(Variant::Kalah, Box::new(move |rng| solver.find(rng)), seed)
    }

    pub fn oware(seed: u64) -> Composer {
        Composer::new(Variant::Oware, Box::new(oware::find), seed)
    }

    fn new(variant: Variant, finder: Finder, seed: u64) -> Composer {
        let (waiting, seen) = Default::default();
        Composer {
            finder,
            rng: Rng::with_seed(seed),
            id: Puzzle::ids(variant).start,
            waiting,
            seen,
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
                return Some(Puzzle { id, line, gain: None });
            }
            if let Some(Candidate { line, grade, steps }) = (self.finder)(&mut self.rng)
                && !steps.iter().any(|step| self.seen.contains(step))
            {
                self.seen.extend(steps);
                self.waiting[grade as usize].push_back(line);
            }
        }
    }
}

/// A game between two players who mostly play the move whose position is `worth` most to them.
fn plausible_game(variant: Variant, worth: fn(Position, Side) -> i8, rng: &mut Rng) -> Record {
    let mut game = Record::new(variant.standard_rules(), Side::South);
    while let Some(mover) = game.position().to_move() {
        let is_careless = rng.u32(..CARELESS) == 0;
        let best = children(game.position()).max_by_key(|&(_, child)| {
            (if is_careless { 0 } else { worth(child, mover) }, rng.u32(..))
        });
        if best.is_none_or(|(pit, _)| game.play(pit).is_err()) {
            break;
        }
    }
    game
}

/// Each legal move and the position after it, under the game's standard rules.
fn children(position: Position) -> impl Iterator<Item = (Pit, Position)> {
    let rules = position.variant().standard_rules();
    Pit::ALL.into_iter().filter_map(move |pit| Some((pit, position.play(rules, pit).ok()?)))
}
