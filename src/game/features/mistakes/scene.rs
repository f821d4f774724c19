//! What stands round the board while the player mends a mistake.

use super::{Command, Mistakes, Stage, Step};
use crate::board::BoardState;
use crate::features::menu;
use crate::shell::Context;
use crate::ui::{Action, Mark, Scene, button, tools};
use mancala_core::rules::{Hole, Pit};

pub fn describe(mistakes: &Mistakes, board: &BoardState, context: &Context) -> Scene {
    let say = context.language;
    let can_reveal = mistakes.step().is_some_and(|step| step != Step::Right);
    let hint = tools::hint(say, Command::Reveal.action()).enabled(can_reveal);
    let mut scene = Scene {
        headline: say.your_mistakes(),
        tools: vec![tools::leave_study(say), hint, menu::tool(say)],
        offer_takes_focus: true,
        ..Scene::default()
    };
    match &mistakes.stage {
        _ if board.is_moving() => {}
        Stage::Searching(percent) => scene.detail = say.seeking_mistakes(*percent),
        Stage::NoneLeft => {
            scene.detail = say.no_mistakes();
            scene.offer = Some(button("finish", say.play(), Action::GoHome));
        }
        Stage::Asking { mistake, step: Step::Open, .. } => {
            scene.detail = if mistake.wins { say.find_the_win() } else { say.find_the_draw() };
        }
        Stage::Asking { mistake, step: Step::Revealed, .. } => {
            if let Some(pit) = mistake.keepers.chars().find_map(Pit::from_digit) {
                scene.detail = say.try_pit();
                scene.marks.push((Hole::of(mistakes.side, pit), Mark::Best(say.best_move())));
            }
        }
        Stage::Asking { mistake, step: Step::Wrong, .. } => {
            scene.headline = say.not_quite();
            scene.detail = if mistake.wins { say.does_not_win() } else { say.does_not_draw() };
            scene.offer = Some(button("try-again", say.try_again(), Command::TryAgain.action()));
        }
        Stage::Asking { step: Step::Right, is_first_try, .. } => {
            scene.headline = say.well_done();
            scene.detail = if *is_first_try { say.mistake_mended() } else { say.mistake_returns() };
            scene.offer = Some(button("next", say.go_on(), Action::Replace(super::route())));
        }
    }
    scene
}
