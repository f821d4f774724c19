//! Which puzzle is on the board, and which follows it.

use super::run::pick_puzzle;
use crate::shell::Context;
use mancala_coach::Puzzle;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The puzzle of this date. One begun before midnight still counts for its own day.
    Daily(u32),
    /// A puzzle picked for the solver's strength, after so many solved in a row.
    Run { id: u16, length: u32 },
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Daily(day) => write!(f, "daily:{day}"),
            Topic::Run { id, length } => write!(f, "run:{length}:{id}"),
        }
    }
}

impl Topic {
    /// A run that names no puzzle, or one to come `after` another, gets its puzzle here.
    pub fn parse(text: &str, context: &mut Context) -> Option<Topic> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["daily", day] => Topic::Daily(day.parse().ok()?),
            ["run"] => Topic::Run { id: pick_puzzle(None, context)?, length: 0 },
            ["run", length, "after", last] => Topic::Run {
                id: pick_puzzle(last.parse().ok(), context)?,
                length: length.parse().ok()?,
            },
            ["run", length, id] => {
                Topic::Run { id: id.parse().ok()?, length: length.parse().ok()? }
            }
            _ => Topic::Run { id: text.parse().ok()?, length: 0 },
        })
    }

    pub fn puzzle(self) -> u16 {
        match self {
            Topic::Run { id, .. } => id,
            Topic::Daily(day) => Puzzle::daily(day),
        }
    }

    /// The state of the route that follows it, which is a run's. That grows only if this puzzle `is_flawless`.
    pub fn next(self, is_flawless: bool) -> String {
        match self {
            Topic::Daily(_) => "run".into(),
            Topic::Run { id, length } => {
                format!("run:{}:after:{id}", if is_flawless { length.saturating_add(1) } else { 0 })
            }
        }
    }

    pub fn save_as_solved(self, context: &mut Context) {
        let id = self.puzzle();
        context.saves.change(|saves| &mut saves.puzzles, |solved| solved.add(id));
        context.saves.change(|saves| &mut saves.training, |it| it.close_attempt(id.into()));
    }
}
