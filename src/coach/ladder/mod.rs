//! The ladder of rivals: who they are, and how each chooses a move. docs/figures.md has the matches.
//!
//! A rival judges each move by looking a few plies ahead, and then leans towards the moves that suit
//! its style. Its lean and its doubt are bounded, so no rival plays a move that it can see to be much
//! worse than another. Its mistakes are a person's: a habit, a short horizon, or a long sowing not
//! counted.

mod character;
mod counting;
mod ratings;
mod style;
#[cfg(test)]
mod tests;

pub use character::Character;
pub use ratings::rating_of_level;
pub use style::Style;

use fastrand::Rng;
use mancala_core::engine::{Engine, Level, Report, Task};
use mancala_core::record::Record;
use mancala_core::rules::{PITS, Pit};

/// The score that stands for one seed, as in [`Engine::start_biased`].
const ONE_SEED: i32 = 16;

/// How a rival below the top plays one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Personality {
    pub sight: Sight,
    pub style: Style,
    /// The most that it gives up for a move in its style, in sixteenths of a seed.
    pub lean: u16,
    /// How far its judgement of a move may be off, in the same unit.
    pub doubt: u16,
}

/// How a rival judges a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// By the stores after this many plies, as a beginner does. It needs no engine.
    Counting(u8),
    /// By the engine's search of this many plies, which also knows a good position from a bad one.
    Searching(u8),
    /// As the top level does, with its tables and no style, but for only so many thousand nodes.
    Thinking(u16),
}

impl Personality {
    /// What is added to the score of each pit.
    fn bias(self, game: &Record, seed: u64) -> [i32; PITS] {
        let mut rng = Rng::with_seed(seed);
        let liking = self.style.liking(game.rules(), game.position(), self.lean.into());
        liking.map(|liking| liking + rng.i32(0..=self.doubt.into()))
    }

    /// The move of a rival that counts, in an unfinished game. It takes microseconds.
    pub fn counted_move(self, game: &Record, seed: u64) -> Option<Pit> {
        let Sight::Counting(plies) = self.sight else { return None };
        let bias = self.bias(game, seed);
        let score = |pit: &Pit| counting::score(game, *pit, plies) + bias[pit.index()];
        game.position().legal_moves().max_by_key(score)
    }

    /// Whether it plays better with the endgame table, which the caller should then have built.
    pub fn uses_tables(self) -> bool {
        matches!(self.sight, Sight::Thinking(_))
    }

    /// Starts the search that [`Personality::step`] works on.
    pub fn start_search(self, engine: &mut Engine<Vec<u64>>, game: &Record, seed: u64) {
        let (rules, earlier, position) = (game.rules(), game.earlier_positions(), game.position());
        match self.sight {
            Sight::Counting(plies) | Sight::Searching(plies) => {
                engine.start_biased(rules, earlier, position, plies, self.bias(game, seed));
            }
            Sight::Thinking(_) => {
                let task = Task::Choose { level: Level::Perfect, seed, from_start: false };
                engine.start_after(rules, earlier, position, task);
            }
        }
    }

    /// Works for a moment, and at the end gives the report that has the move.
    pub fn step(self, engine: &mut Engine<Vec<u64>>) -> Option<Report> {
        if matches!(self.sight, Sight::Thinking(most) if engine.report().nodes >= 1000 * u64::from(most))
        {
            engine.hurry();
        }
        engine.step(2_000)
    }

    /// Chooses a move in one call.
    pub fn choose(self, engine: &mut Engine<Vec<u64>>, game: &Record, seed: u64) -> Option<Pit> {
        self.counted_move(game, seed).or_else(|| {
            while self.uses_tables() && !engine.prepare(game.rules(), u32::MAX) {}
            self.start_search(engine, game, seed);
            std::iter::repeat_with(|| self.step(engine)).flatten().next()?.pit
        })
    }
}
