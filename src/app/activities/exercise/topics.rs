//! The lessons and puzzles that there are, and which of them the player has solved.

use crate::app::Context;
use crate::coach::{Grade, Lesson, Puzzle};
use crate::rules::Variant;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Lesson(Lesson),
    Puzzle(u16),
}

/// A lesson's id or a puzzle's number.
impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Topic::Lesson(lesson) => f.write_str(lesson.id()),
            Topic::Puzzle(id) => id.fmt(f),
        }
    }
}

impl Topic {
    pub(super) fn parse(text: &str) -> Option<Topic> {
        Lesson::from_id(text).map(Topic::Lesson).or_else(|| text.parse().ok().map(Topic::Puzzle))
    }

    /// What follows it: the next lesson, or the next unsolved puzzle of its grade.
    pub(super) fn next(self, context: &Context) -> Option<Topic> {
        match self {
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
        }
    }

    pub(super) fn save_as_solved(self, context: &mut Context) {
        match self {
            Topic::Lesson(lesson) => {
                context.saves.change(|saves| &mut saves.lessons, |solved| solved.add(lesson.id()));
                // Version 1.0 knows only how many of Kalah's were solved in a row from the first.
                let course = Lesson::of(Variant::Kalah).into_iter();
                let count = course.take_while(|&it| is_solved(it, context)).count() as u32;
                context
                    .saves
                    .change(|saves| &mut saves.progress, |it| it.lessons = count.max(it.lessons));
            }
            Topic::Puzzle(id) => {
                let today = context.saves.device.local_day();
                context.saves.change(
                    |saves| &mut saves.progress,
                    |progress| {
                        if !progress.puzzles.contains(&id.into()) {
                            progress.puzzles.push(id.into());
                        }
                        if id == Puzzle::daily(today) {
                            progress.daily = today;
                        }
                    },
                );
            }
        }
    }
}

fn is_solved(lesson: Lesson, context: &Context) -> bool {
    let mut in_a_row =
        Lesson::of(Variant::Kalah).into_iter().take(context.saves.progress.lessons as usize);
    in_a_row.any(|other| other == lesson) || context.saves.lessons.has(lesson.id())
}

/// The game that the player has chosen, whose lessons and puzzles are the ones on offer.
pub fn chosen_game(context: &Context) -> Variant {
    context.saves.game.record.rules().variant()
}

/// The lessons in the order taught, each with whether it has been solved.
pub fn lessons(context: &Context) -> Vec<(Lesson, bool)> {
    let course = Lesson::of(chosen_game(context)).into_iter();
    course.map(|lesson| (lesson, is_solved(lesson, context))).collect()
}

/// The first lesson that is not solved or, if all are, the first of all.
pub fn next_lesson(context: &Context) -> Option<Topic> {
    let (lesson, _) = lessons(context).into_iter().min_by_key(|&(_, is_solved)| is_solved)?;
    Some(Topic::Lesson(lesson))
}

/// A grade's puzzles, each with whether it has been solved.
pub fn puzzles(
    variant: Variant,
    grade: Grade,
    context: &Context,
) -> impl Iterator<Item = (u16, bool)> {
    let ids = Puzzle::ids(variant).filter(move |&id| Puzzle::grade_of(id) == grade);
    ids.map(|id| (id, context.saves.progress.puzzles.contains(&id.into())))
}

/// Today's puzzle, and whether it has been solved today.
pub fn daily_puzzle(context: &Context) -> (Topic, bool) {
    let today = context.saves.device.local_day();
    (Topic::Puzzle(Puzzle::daily(today)), context.saves.progress.daily == today)
}
