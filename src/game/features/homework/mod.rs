//! Homework: lessons and puzzles in one link. Its sheet lists them, and becomes the pupil's card.
//!
//! `lesson` and `exercise` play each task over the sheet, and this watches how it goes.

mod card;
pub mod setting;
mod tasks;

pub use card::SHEET;

use super::exercise::{Exercise, Topic};
use super::lesson::{LessonPlay, Unprompted};
use crate::App;
use crate::board::BoardState;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Feature, Opened, Sheet};
use crate::ui::{Action, Scene};
use tasks::{Homework, Mark, Task};

pub const FEATURE: Feature = Feature {
    screens: &[(SHEET, open), (setting::SHEET, setting::open), (setting::LINK, setting::open_link)],
    settle,
    add_to_scene,
    ..Feature::EMPTY
};

fn open(route: &Route, app: &mut App) -> Opened {
    app.context.download(Part::Puzzles);
    let homework = Homework::read(&route.state);
    Sheet::open_as_hub(route, move |app| card::page(&homework, &app.context))
}

/// The homework that the screen on the board was opened from, its task, and how that is going.
fn under_way(app: &App) -> Option<(Homework, Task, [bool; 2])> {
    let (task, marks) =
        match (app.navigator.front_as::<Exercise>(), app.navigator.front_as::<LessonPlay>()) {
            (Some(it @ Exercise { topic: Topic::Set(id), .. }), _) => {
                (Task::Puzzle(*id), [it.has_had_slip_or_hint(), it.is_solved()])
            }
            (_, Some(it)) => (Task::Lesson(it.lesson), [it.has_had_slip_or_hint(), it.is_passed()]),
            _ => return None,
        };
    let beneath =
        app.navigator.route_at(app.navigator.front_depth().checked_sub(1)?, &app.context)?;
    let homework = (beneath.name == SHEET).then(|| Homework::read(&beneath.state))?;
    homework.tasks.contains(&task).then_some((homework, task, marks))
}

fn settle(app: &mut App) {
    let found = under_way(app);
    *app.context.memo() = Unprompted(found.is_some());
    let Some((homework, task, marks)) = found else { return };
    for (mark, _) in [Mark::Slipped, Mark::Done].into_iter().zip(marks).filter(|it| it.1) {
        homework.note(task, mark, &mut app.context.saves);
    }
}

/// The way on from a task leads to the next that is not done, and from the last to the card.
fn add_to_scene(app: &App, board: &BoardState, scene: &mut Scene) {
    let Some((homework, task, [_, is_done])) = under_way(app) else { return };
    let all = homework.tasks.iter().zip(homework.marks(&app.context.saves));
    let next = all.skip_while(|it| *it.0 != task).skip(1).find(|(_, [_, is_done])| !is_done);
    let action = next.map_or(Action::LeaveStudy, |(next, _)| Action::Replace(next.route()));
    for button in scene.tools.iter_mut().chain(&mut scene.offer) {
        if button.id == "skip" || (is_done && ["next", "finish"].contains(&button.id.as_str())) {
            button.action = action.clone();
            button.label = if button.id == "skip" { board.say.skip() } else { board.say.go_on() };
        }
    }
    let number = homework.tasks.iter().take_while(|&&it| it != task).count() + 1;
    let place = format!("{number}/{}", homework.tasks.len());
    match task {
        Task::Lesson(lesson) => {
            scene.headline = format!("{place} · {}", board.say.lesson(lesson)[0]);
            if is_done && !board.is_moving() {
                scene.detail = board.say.lesson_done();
            }
        }
        Task::Puzzle(_) if scene.headline == board.say.homework() => {
            scene.headline = format!("{place} · {}", scene.headline);
        }
        Task::Puzzle(_) => {}
    }
}
