//! What stands round the board in a lesson, and what is marked on it.

use super::{LessonPlay, Stage, TEACHER, route};
use crate::board::{BoardState, Mood, Portrait};
use crate::features::new_game::{self, NewGame};
use crate::features::stepping;
use crate::io::Key;
use crate::progress::Standing;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Mark, Scene, button, hole_id, theme, tools};
use mancala_coach::{Attempt, Lesson, Slip};
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::rules::Pit;
use mancala_core::rules::{Hole, Side};

pub fn describe(play: &LessonPlay, board: &BoardState, context: &Context) -> Scene {
    let (say, course) = (context.language, Lesson::of(play.lesson.rules()));
    let index = course.iter().take_while(|&&other| other != play.lesson).count();
    let [title, idea, task] = say.lesson(play.lesson);
    let (is_solved, is_at_rest) = (matches!(play.stage, Stage::Solved), !board.is_moving());
    let is_last_board = play.board + 1 == Lesson::BOARDS;
    let following = course.get(index + 1).copied();

    let next = match following {
        _ if play.is_shown() => {
            button("next", say.my_turn(), Action::Replace(route(play.lesson, 1)))
        }
        _ if !is_last_board => {
            button("next", say.go_on(), Action::Replace(route(play.lesson, play.board + 1)))
        }
        Some(lesson) => button("next", say.go_on(), Action::Replace(route(lesson, 0))),
        None => button("finish", say.play(), first_game(play.lesson, context)),
    }
    .enabled(is_solved || play.is_shown());
    let is_due = is_solved && is_at_rest;
    let hint = tools::hint(say, Action::command((), LessonPlay::help));
    let mut scene = Scene {
        headline: format!("{}/{} · {title}", index + 1, course.len()),
        detail: if play.is_shown() { idea } else { task },
        hand: is_due.then(|| next.id.clone()),
        is_paw: play.is_shown() && !is_solved,
        progress: Some((
            index * Lesson::BOARDS + play.board + usize::from(is_due),
            course.len() * Lesson::BOARDS,
        )),
        tools: vec![
            tools::leave_study(say),
            button("restart", say.watch_me(), Action::Replace(route(play.lesson, 0)))
                .icon(Icon::Eye)
                .keys(&[Key::Char('u')]),
            hint.enabled(!matches!(play.stage, Stage::Again | Stage::Solved) && !play.is_shown()),
            stepping::tool(context),
            Button { icon: Some(Icon::Arrow), ..if is_due { next.primary() } else { next } },
        ],
        ..Scene::default()
    };
    let mut mood = Mood::Calm;
    match play.stage {
        _ if !is_at_rest => {}
        Stage::Open { is_helped } => {
            scene.marks = goal(play, board);
            let pit = play.pointed_pit().filter(|_| is_helped || play.is_shown());
            scene.hand = pit.map(|pit| hole_id(Hole::of(Side::South, pit)));
            scene
                .marks
                .extend(pit.map(|pit| (Hole::of(Side::South, pit), Mark::Chosen(say.this_one()))));
        }
        Stage::Again => {
            let store = Hole::store(Side::South);
            scene.marks.push((store, Mark::Sign(Icon::Again, theme::LIME, String::new())));
            scene.hand = play.pointed_pit().map(|pit| hole_id(Hole::of(Side::South, pit)));
            if !play.is_shown() {
                (scene.detail, mood) = (say.take_extra_turn(), Mood::Happy);
            }
        }
        Stage::Slipped(slip) => {
            (scene.detail, mood) = (say.slip(slip), Mood::Surprised);
            let hole = hole_at_fault(slip).or(board.animator.last_move().map(|last| last.landing));
            // The goal stays, to show what the move missed.
            scene.marks = goal(play, board);
            scene.marks.retain(|&(goal, _)| Some(goal) != hole);
            scene.marks.extend(
                hole.map(|hole| (hole, Mark::Sign(Icon::Close, theme::CORAL, say.marked()))),
            );
        }
        Stage::Solved => {
            mood = Mood::Happy;
            let (hole, icon) = match play.lesson {
                // The tick takes the place of the warning.
                Lesson::Defence | Lesson::Guard => {
                    let start = Attempt::lesson(play.lesson, play.board);
                    (play.lesson.threat(start.record()).map(|threat| threat.pile), Icon::Check)
                }
                Lesson::Cross | Lesson::Feed | Lesson::PickUp | Lesson::FarSide => {
                    (board.animator.last_move().map(|last| last.landing), Icon::Check)
                }
                Lesson::Ending | Lesson::RunOut => (None, Icon::Trophy),
                _ => (None, Icon::Check),
            };
            scene.marks.push((
                hole.unwrap_or(Hole::store(Side::South)),
                Mark::Sign(icon, theme::LIME, String::new()),
            ));
            scene.detail = match following {
                _ if play.is_shown() => scene.detail,
                _ if !is_last_board => say.one_more(),
                Some(_) => say.lesson_done(),
                None => say.course_done(),
            };
        }
    }
    Scene { speaker: Some((Portrait::Character(TEACHER), mood)), ..scene }
}

/// The lessons end in a game against the next rival, who for a newcomer is their teacher.
/// A tradition has no ladder, and its lessons end in a game against Easy.
fn first_game(lesson: Lesson, context: &Context) -> Action {
    let (game, variant) = (&context.saves.game, lesson.rules().variant());
    if game.is_under_way() && game.record.rules().plain() == lesson.rules() {
        return Action::BackToOfflineGame;
    } else if lesson.rules().tradition().is_some() {
        return new_game::start(NewGame::new(
            Rival::Computer(Level::Easy),
            Record::new(lesson.rules(), Side::South),
        ));
    }
    new_game::start(NewGame::on_ladder(Standing::of(&context.saves, variant).next, variant, false))
}

/// A sign on what is to be reached or taken, or a warning on what is in danger.
fn goal(play: &LessonPlay, board: &BoardState) -> Vec<(Hole, Mark)> {
    let (record, say) = (play.attempt.record(), board.say);
    if let Some(threat) = play.lesson.threat(record) {
        return vec![(threat.pile, Mark::Sign(Icon::Alert, theme::CORAL, say.in_danger()))];
    }
    let answer =
        play.attempt.answer().and_then(|pit| record.position().summarize(record.rules(), pit).ok());
    let Some(answer) = answer else { return Vec::new() };
    let far_row = || Hole::all().filter(|hole| hole.side() == Side::North && hole.pit().is_some());
    let holes = match play.lesson {
        Lesson::Cross | Lesson::Feed => far_row().take(1).collect(),
        Lesson::PickUp => {
            Vec::from_iter(Hole::all().nth(answer.from.index() + usize::from(answer.seeds)))
        }
        Lesson::FarSide => far_row()
            .filter(|&hole| answer.after.seeds(hole) < record.position().seeds(hole))
            .collect(),
        Lesson::Capture => Vec::from_iter(answer.capture.map(|capture| capture.opposite)),
        _ if answer.captured() > 0 => {
            far_row().filter(|hole| answer.taken[hole.index()] > 0).collect()
        }
        _ => vec![Hole::store(Side::South)],
    };
    let icon = match play.lesson {
        Lesson::Ending | Lesson::RunOut => Icon::Trophy,
        Lesson::ExtraTurn
        | Lesson::OneStays
        | Lesson::Chain
        | Lesson::ExtraTurnByPickUp
        | Lesson::RoundTrip => Icon::Again,
        _ => Icon::Flag,
    };
    holes.into_iter().map(|hole| (hole, Mark::Sign(icon, theme::GOLD, say.the_goal()))).collect()
}

/// Where it is not where the last seed fell.
fn hole_at_fault(slip: Slip) -> Option<Hole> {
    match slip {
        Slip::GaveAway(_) => Some(Hole::of(Side::North, Pit::ALL[0])),
        Slip::Exposed(threat) => Some(threat.pile),
        _ => None,
    }
}
