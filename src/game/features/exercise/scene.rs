//! What stands round the board in a puzzle.

use super::topics::Topic;
use super::{Command, Exercise, Stage, demonstration};
use crate::board::{BoardState, summary_of};
use crate::calendar::name_day;
use crate::io::Key;
use crate::progress;
use crate::save::Route;
use crate::shell::Context;
use crate::ui::{Action, Icon, Mark, Scene, button, tools};
use mancala_coach::Puzzle;
use mancala_core::rules::{Hole, Side};

pub fn describe(exercise: &Exercise, board: &BoardState, context: &Context) -> Scene {
    let say = context.language;
    let [title, task, praise] = words(exercise, context);
    let next = (exercise.topic.next(exercise.is_flawless(), &context.saves))
        .map_or(Action::LeaveStudy, |next| Action::Replace(Route::new(super::NAME, next)));
    if let Some(shown) = &exercise.demonstration {
        return demonstration::describe(exercise, shown, next, board, context);
    }
    let restart = button("restart", say.restart(), Action::Replace(exercise.route_after(&[])));
    // What follows the daily puzzle is a run, and the buttons say so.
    let is_daily = matches!(exercise.topic, Topic::Daily(..));
    let [skip, go_on] =
        if is_daily { [say.practise(), say.practise()] } else { [say.skip(), say.go_on()] };
    let skip = button("skip", skip, next.clone());
    let is_solved = matches!(exercise.stage, Stage::Solved);
    let mut scene = Scene {
        headline: title,
        tools: vec![
            tools::leave_study(say),
            restart.icon(Icon::Again).keys(&[Key::Char('u')]),
            tools::hint(say, Command::Reveal.action()).enabled(!is_solved),
            skip.icon(Icon::Next),
        ],
        offer_takes_focus: true,
        ..Scene::default()
    };
    if let Some(shown) = exercise.topic.demonstration() {
        let watch = button("watch", say.watch_me(), Action::Replace(shown.route()));
        scene.tools.insert(1, watch.icon(Icon::Eye));
    }
    match &exercise.stage {
        Stage::Slipped { slip, .. } if board.is_moving() => {
            (scene.headline, scene.detail) = (say.not_quite(), say.slip(*slip));
        }
        _ if board.is_moving() => {}
        &Stage::Open { revealed } => {
            scene.detail = revealed.map_or(task, |_| say.try_pit());

            if let Some(pit) = revealed {
                scene.marks.push((Hole::of(Side::South, pit), Mark::Best(say.best_move())));
            }
        }
        Stage::Slipped { slip, shown } => {
            (scene.headline, scene.detail) = (say.not_quite(), say.slip(*slip));
            let plies = exercise.attempt.record().moves().len()..shown.moves().len();
            let replies = plies
                .filter_map(|ply| summary_of(shown, ply))
                .filter(|it| it.from.side() == Side::North);
            if let seeds @ 1.. = replies.map(|reply| reply.taken_from_row()).sum() {
                scene.detail += &format!(" {}", say.they_captured(seeds));
            }
            let try_again = Command::TryAgain.action();
            scene.offer = Some(button("try-again", say.try_again(), try_again));
        }
        Stage::Solved => {
            (scene.headline, scene.detail) = (say.well_done(), praise);
            scene.offer = Some(button("next", go_on, next));
        }
    }
    scene
}

/// The title, the task, and what is said when it is done.
fn words(exercise: &Exercise, context: &Context) -> [String; 3] {
    let say = context.language;
    let puzzle = &exercise.puzzle;
    let task = match (puzzle.gain, puzzle.horizon().map(|(_, plies)| plies / 2)) {
        _ if !exercise.played.is_empty() => say.puzzle_go_on(),
        (Some(seeds), Some(moves)) => say.gain_within(seeds, moves),
        (Some(seeds), None) => say.gain_task(seeds),
        (None, Some(moves)) => say.win_within(moves),
        (None, None) => say.puzzle_task(),
    };
    let solved = puzzle.gain.map_or(say.puzzle_solved(), |seeds| say.gain_solved(seeds));
    match exercise.topic {
        Topic::Set(_) => [say.homework(), task, solved],
        Topic::Course(id) => {
            let game = puzzle.line.rules().variant();
            let title = Puzzle::theme_of(id).map(|(theme, place)| {
                format!("{place}/{} · {}", Puzzle::IN_THEME, say.theme(theme, game))
            });
            [title.unwrap_or_default(), task, solved]
        }
        Topic::Daily(game, day) => {
            let is_today = day == context.today();
            let title =
                if is_today { say.daily_puzzle() } else { say.puzzle_of(&name_day(day, say)) };
            let praise = match context.saves.daily.streak(game, context.today()) {
                0 => say.puzzle_solved(),
                1 if is_today => say.first_daily_solved(),
                1 => say.puzzle_solved(),
                days => say.daily_solved(&say.streak_of(days)),
            };
            [title, task, praise]
        }
        Topic::Run { length, .. } => {
            let length = length.saturating_add(exercise.is_flawless().into());
            let title = if length == 0 { say.puzzle_run() } else { say.run_of(length) };
            match exercise.is_flawless() {
                true => [title, task, say.strength_now(progress::strength(&context.saves))],
                false => [title, task, say.solved_with_help()],
            }
        }
    }
}
