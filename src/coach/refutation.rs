//! What follows a wrong move under best play, for as long as it takes to see the harm.

use super::HintSearch;
use super::horizon::{self, Aim};
use super::theme::COUNTABLE_SEEDS;
use mancala_core::engine::Engine;
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};

/// Nobody watches more moves than this.
const LONGEST: usize = 16;

/// How a puzzle of Oware counts: its aim, and the length of the game at which it is judged.
pub type Horizon = (Aim, usize);

pub struct Refutation {
    /// It ends with the wrong move, and then gains the replies.
    game: Record,
    wrong: usize,
    horizon: Option<Horizon>,
    search: Option<HintSearch>,
}

impl Refutation {
    /// Refutes the last move of `game`.
    pub fn new(game: Record, horizon: Option<Horizon>) -> Refutation {
        Refutation { wrong: game.moves().len().saturating_sub(1), game, horizon, search: None }
    }

    /// Works for at most `nodes` nodes, and at the end gives the moves that follow the wrong one.
    pub fn step(&mut self, engine: &mut Engine<Vec<u64>>, nodes: u32) -> Option<Vec<Pit>> {
        let pit = match self.horizon {
            _ if self.is_plain() => None,
            Some((aim, end)) => horizon::best_move(&self.game, end - self.game.moves().len(), aim),
            None => {
                if self.search.is_none() {
                    self.search = HintSearch::new(self.game.clone());
                }
                let search = self.search.as_mut()?;
                // The player is waiting, and an ending is proven even so.
                search.hurry();
                Some(search.step(engine, nodes)?.pit)
            }
        };
        self.search = None;
        let goes_on = pit.is_some_and(|pit| self.game.play(pit).is_ok());
        (!goes_on).then(|| self.game.moves().iter().skip(self.wrong + 1).copied().collect())
    }

    /// An ending is played out. Anywhere else the line stops when the opponent has had a turn.
    fn is_plain(&self) -> bool {
        let (since, now) = (&self.game.positions()[self.wrong..], self.game.position());
        let mover: Side = since[0].perspective();
        let has_replied = since.iter().any(|it| it.to_move() == Some(mover.other()));
        let is_enough = match self.horizon {
            Some((_, end)) => self.game.moves().len() >= end,
            None if since[0].in_play() <= COUNTABLE_SEEDS => now.sure_winner().is_some(),
            None => has_replied && now.to_move() == Some(mover),
        };
        is_enough || since.len() > LONGEST || now.to_move().is_none()
    }
}

#[cfg(test)]
mod tests;
