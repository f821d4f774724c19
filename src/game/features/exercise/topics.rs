//! The lessons and puzzles that there are, and which of them the player has solved.

use super::run::pick_puzzle;
use crate::shell::Context;
use mancala_coach::{Grade, Lesson, Puzzle};
use mancala_core::rules::Variant;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Lesson(Lesson),
    Puzzle(u16),
    /// The puzzle of this date. One begun before midnight still counts for its own day.
    Daily(u32),
    /// A puzzle picked for the solver's strength, after so many solved in a row.
    Run {
        id: u16,
        length: u32,
    },
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Lesson(lesson) => f.write_str(lesson.id()),
            Topic::Puzzle(id) => id.fmt(f),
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
            _ => {
                Lesson::from_id(text).map(Topic::Lesson).or(text.parse().ok().map(Topic::Puzzle))?
            }
        })
    }

    pub fn puzzle(self) -> Option<u16> {
        match self {
            Topic::Lesson(_) => None,
            Topic::Puzzle(id) | Topic::Run { id, .. } => Some(id),
            Topic::Daily(day) => Some(Puzzle::daily(day)),
        }
    }

    /// The state of the route that follows it: the next lesson, the next unsolved puzzle of its
    /// grade, or one of a run. A run grows only if this puzzle `is_flawless`.
    pub fn next(self, is_flawless: bool, context: &Context) -> Option<String> {
        let topic = match self {
            Topic::Lesson(lesson) => {
                let course = Lesson::of(lesson.variant()).into_iter();
                course.skip_while(|&other| other != lesson).nth(1).map(Topic::Lesson)
            }
            Topic::Puzzle(current) => {
                puzzles(Puzzle::variant_of(current)?, Puzzle::grade_of(current), context)
                    .filter(|&(id, is_solved)| !is_solved && id != current)
                    .min_by_key(|&(id, _)| id.wrapping_sub(current))
                    .map(|(id, _)| Topic::Puzzle(id))
            }
            Topic::Daily(_) => return Some("run".into()),
            Topic::Run { id, length } => {
                let length = if is_flawless { length.saturating_add(1) } else { 0 };
                return Some(format!("run:{length}:after:{id}"));
            }
        };
        topic.map(|topic| topic.to_string())
    }

    pub fn save_as_solved(self, context: &mut Context) {
        if let Topic::Lesson(lesson) = self {
            context.saves.change(|saves| &mut saves.lessons, |solved| solved.add(lesson.id()));
        }
        if let Some(id) = self.puzzle() {
            context.saves.change(|saves| &mut saves.puzzles, |solved| solved.add(id));
            context.saves.change(|saves| &mut saves.training, |it| it.close_attempt(id.into()));
        }
    }
}

/// A game's lessons in the order taught, each with whether it has been solved.
pub fn lessons(game: Variant, context: &Context) -> Vec<(Lesson, bool)> {
    let solved = &context.saves.lessons;
    Lesson::of(game).into_iter().map(|lesson| (lesson, solved.has(lesson.id()))).collect()
}

/// The first lesson that is not solved or, if all are, the first of all.
pub fn next_lesson(game: Variant, context: &Context) -> Option<Topic> {
    let (lesson, _) = lessons(game, context).into_iter().min_by_key(|&(_, is_solved)| is_solved)?;
    Some(Topic::Lesson(lesson))
}

/// A grade's puzzles, each with whether it has been solved.
pub fn puzzles(
    variant: Variant,
    grade: Grade,
    context: &Context,
) -> impl Iterator<Item = (u16, bool)> {
    let ids = Puzzle::practice_ids(variant).filter(move |&id| Puzzle::grade_of(id) == grade);
    ids.map(|id| (id, context.saves.puzzles.has(id)))
}
