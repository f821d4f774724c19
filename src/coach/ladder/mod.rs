//! The ladder of rivals: who they are, and how each chooses a move. docs/figures.md has the matches.
//!
//! A rival judges each move by looking a few plies ahead, and then leans towards the moves that suit
//! its style. Its lean and its doubt are bounded, so no rival plays a move that it can see to be much
//! worse than another. Its mistakes are a person's: a habit, a short horizon, or a long sowing not
//! counted.

mod character;
mod counting;
mod style;
#[cfg(test)]
mod tests;

pub use character::Character;
pub use style::Style;

use fastrand::Rng;
use mancala_core::engine::Engine;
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

    /// Starts the search whose report has the move.
    pub fn start_search(self, engine: &mut Engine<Vec<u64>>, game: &Record, seed: u64) {
        let (Sight::Counting(plies) | Sight::Searching(plies)) = self.sight;
        let (earlier, bias) = (game.earlier_positions(), self.bias(game, seed));
        engine.start_biased(game.rules(), earlier, game.position(), plies, bias);
    }

    /// Chooses a move in one call.
    pub fn choose(self, engine: &mut Engine<Vec<u64>>, game: &Record, seed: u64) -> Option<Pit> {
        self.counted_move(game, seed).or_else(|| {
            self.start_search(engine, game, seed);
            std::iter::repeat_with(|| engine.step(u32::MAX)).flatten().next()?.pit
        })
    }
}
