//! Which puzzle is on the board, and which follows it.

use super::run::pick_puzzle;
use crate::save::Saves;
use crate::shell::Context;
use mancala_coach::{Puzzle, Theme};
use mancala_core::rules::Variant;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The puzzle of this date. One begun before midnight still counts for its own day.
    Daily(Variant, u32),
    /// A puzzle picked for the solver's strength, after so many solved in a row.
    Run { id: u16, length: u32 },
    /// A puzzle of the course, or a theme's demonstration.
    Course(u16),
    /// A puzzle of a homework, which decides what follows.
    Set(u16),
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Daily(game, day) => write!(f, "daily:{day}:{}", game.name()),
            Topic::Course(id) => write!(f, "course:{id}"),
            Topic::Set(id) => write!(f, "set:{id}"),
            Topic::Run { id, length } => write!(f, "run:{length}:{id}"),
        }
    }
}

impl Topic {
    /// A run that names no puzzle, or one to come `after` another, gets its puzzle here.
    pub fn parse(text: &str, context: &mut Context) -> Option<Topic> {
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["daily", day] => Topic::Daily(Variant::Kalah, day.parse().ok()?),
            ["daily", day, game] => Topic::Daily(Variant::named(game)?, day.parse().ok()?),
            ["course", id] => {
                Topic::Course(id.parse().ok().filter(|&id| Puzzle::theme_of(id).is_some())?)
            }
            ["set", id] => Topic::Set(id.parse().ok()?),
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

    pub fn puzzle(self) -> Option<Puzzle> {
        Puzzle::get(match self {
            Topic::Run { id, .. } | Topic::Course(id) | Topic::Set(id) => id,
            Topic::Daily(game, day) => Puzzle::daily(game, day)?,
        })
    }

    /// The demonstration of its theme, in the course.
    pub fn demonstration(self) -> Option<Topic> {
        let Topic::Course(id) = self else { return None };
        Some(Topic::Course(id - Puzzle::theme_of(id)?.1))
    }

    /// The theme that it demonstrates, if it is played by the teacher.
    pub fn shown_theme(self) -> Option<Theme> {
        let Topic::Course(id) = self else { return None };
        Puzzle::theme_of(id).filter(|&(_, place)| place == 0).map(|(theme, _)| theme)
    }

    /// The state of the route that follows it, if one does. A run grows only if this puzzle `is_flawless`.
    pub fn next(self, is_flawless: bool, saves: &Saves) -> Option<String> {
        match self {
            Topic::Daily(..) => Some("run".into()),
            Topic::Run { id, length } => Some(format!(
                "run:{}:after:{id}",
                if is_flawless { length.saturating_add(1) } else { 0 }
            )),
            Topic::Course(id) => {
                let (_, ids) = Puzzle::of_theme(Puzzle::variant_of(id)?, Puzzle::theme_of(id)?.0);
                let is_open = |other: &u16| *other != id && !saves.puzzles.has(*other);
                let next = (id + 1..ids.end).chain(ids.clone()).find(is_open);
                // A theme that is all solved can be gone through again.
                next.or(Some(id + 1).filter(|it| ids.contains(it)))
                    .map(|id| Topic::Course(id).to_string())
            }
            Topic::Set(_) => None,
        }
    }
}
