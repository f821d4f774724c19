//! What stands round the board in a lesson or a puzzle.

use super::{Command, Exercise, Stage, Topic};
use crate::app::activities::tools;
use crate::app::{Action, BoardState, Context, Icon, Key, Mark, Scene, button};
use crate::coach::{Lesson, Puzzle, Slip};
use crate::rules::{Hole, Side};
use crate::text::Language;

pub(super) fn describe(exercise: &Exercise, board: &BoardState, context: &Context) -> Scene {
    let say = context.language;
    let [title, task, praise] = words(exercise, say);
    let next = exercise.topic.next(context).map(|topic| Action::Replace(topic.route()));
    let restart = button("restart", say.restart(), Action::Replace(exercise.topic.route()));
    let skip = button("skip", say.go_on(), next.clone().unwrap_or(Action::BackToGame));
    let is_solved = matches!(exercise.stage, Stage::Solved);
    let mut scene = Scene {
        headline: title,
        tools: vec![
            tools::leave_study(say),
            restart.icon(Icon::Again).keys(&[Key::Char('u')]),
            tools::hint(say, Action::command(Command::Reveal)).enabled(!is_solved),
            skip.icon(Icon::Next).enabled(next.is_some()),
        ],
        offer_takes_focus: true,
        ..Scene::default()
    };
    match exercise.stage {
        _ if board.is_moving() => {}
        Stage::Open { revealed } => {
            scene.detail = revealed.map_or(task, |pit| say.try_pit(pit));
            if let Topic::Lesson(lesson) = exercise.topic {
                scene.marks = marks_of_task(lesson, board);
            }
            if let Some(pit) = revealed {
                scene.marks.push((Hole::of(Side::South, pit), Mark::Best(say.best_move())));
            }
        }
        Stage::Slipped { slip, .. } => {
            (scene.headline, scene.detail) = (say.not_quite(), say.slip(slip));
            scene.marks.extend(hole_at_fault(slip).map(|hole| (hole, Mark::Trouble(say.marked()))));
            let try_again = Action::command(Command::TryAgain);
            scene.offer = Some(button("try-again", say.try_again(), try_again));
        }
        Stage::Solved => {
            (scene.headline, scene.detail) = (say.well_done(), praise);
            scene.offer = Some(match next {
                Some(next) => button("next", say.go_on(), next),
                None => button("finish", say.play(), Action::BackToGame),
            });
        }
    }
    scene
}

/// The title, the task, and what is said when it is done.
fn words(exercise: &Exercise, say: Language) -> [String; 3] {
    match exercise.topic {
        Topic::Lesson(lesson) => {
            let course = Lesson::of(lesson.variant());
            let number = course.iter().take_while(|&&other| other != lesson).count() + 1;
            let [title, task, praise] = say.lesson(lesson);
            [format!("{number}/{} · {title}", course.len()), task, praise]
        }
        Topic::Puzzle(id) => [
            say.puzzle_title(Puzzle::number_of(id), &say.grade(Puzzle::grade_of(id))),
            match exercise.attempt.moves_allowed() {
                _ if !exercise.played.is_empty() => say.puzzle_go_on(),
                Some(moves) => say.win_within(moves),
                None => say.puzzle_task(),
            },
            say.puzzle_solved(),
        ],
    }
}

/// The holes that a lesson's task calls "marked".
fn marks_of_task(lesson: Lesson, board: &BoardState) -> Vec<(Hole, Mark)> {
    let marked = board.say.marked();
    match lesson.threat(board.situation.record.rules()) {
        Some(threat) => vec![(threat.pile, Mark::Trouble(marked))],
        None if lesson == Lesson::Sowing => vec![(Hole::store(Side::South), Mark::Chosen(marked))],
        None => Vec::new(),
    }
}

fn hole_at_fault(slip: Slip) -> Option<Hole> {
    match slip {
        Slip::FellShort { landing, .. } | Slip::WentPast { landing, .. } => Some(landing),
        Slip::NotEmpty(hole) | Slip::NothingOpposite(hole) | Slip::OutsideRow(hole) => Some(hole),
        Slip::Spoiled(pit) => Some(Hole::of(Side::South, pit)),
        Slip::Exposed(threat) => Some(threat.pile),
        Slip::NotTwoOrThree(hole) | Slip::Stopped(hole) => Some(hole),
        Slip::GaveAway(_) | Slip::DoesNotWin | Slip::TooSlow => None,
        Slip::StayedHome | Slip::TookOnly(_) | Slip::GrandSlam => None,
    }
}
