//! How a game has ended, and whether a repetition is about to end it.

use super::Record;
use crate::rules::{MAX_MOVES, Pit, WINNING_STORE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    EmptyRow,
    WinningStore,
    CannotFeed,
    Repetition,
    MoveLimit,
}

impl Record {
    /// What ended the game, if a move has.
    pub fn end(&self) -> Option<GameEnd> {
        self.position().outcome()?;
        let (&before, &pit) = self.earlier_positions().last().zip(self.moves().last())?;
        let last = before.summarize(self.rules(), pit).ok()?;
        let stored = before.store(last.from.side()) + last.captured();
        Some(match last.after.to_move() {
            _ if !self.rules().variant().can_repeat() => GameEnd::EmptyRow,
            Some(_) if self.moves().len() == MAX_MOVES => GameEnd::MoveLimit,
            Some(_) => GameEnd::Repetition,
            None if stored >= WINNING_STORE => GameEnd::WinningStore,
            None => GameEnd::CannotFeed,
        })
    }

    /// Whether playing `pit` brings back a position, and so ends the game.
    pub fn repeats(&self, pit: Pit) -> bool {
        let after = self.position().play(self.rules(), pit);
        after.is_ok_and(|after| self.positions().contains(&after))
    }

    /// Whether some move would let the opponent bring back a position.
    pub fn reply_can_repeat(&self) -> bool {
        let rules = self.rules();
        let children = Pit::ALL.into_iter().flat_map(|pit| self.position().play(rules, pit));
        let mut replies = children.flat_map(|child| Pit::ALL.map(|pit| child.play(rules, pit)));
        replies.any(|after| after.is_ok_and(|after| self.positions().contains(&after)))
    }
}
