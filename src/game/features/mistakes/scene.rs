//! What stands round the board while the player mends a mistake.

use super::{Command, Mistakes, Stage, Step};
use crate::board::BoardState;
use crate::features::{course, menu};
use crate::shell::Context;
use crate::ui::{Action, Mark, Scene, button, tools};
use mancala_coach::Theme;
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
    if let Stage::Asking { mistake, step: Step::Right, .. } = &mistakes.stage {
        let game = mistakes.record.rules().variant();
        // Named any sooner, the theme would give the answer away.
        let theme = Theme::of(game).iter().find(|it| Some(it.id()) == mistake.theme.as_deref());
        scene.tools[1] =
            theme.map_or(scene.tools[1].clone(), |&it| course::tool(game, it, context));
    }
    match &mistakes.stage {
        _ if board.is_moving() => {}
        Stage::Searching(percent) => scene.detail = say.seeking_mistakes(*percent),
        Stage::NoneLeft => {
            let is_resting = context.saves.training.mistakes.iter().any(|mistake| !mistake.solved);
            scene.detail = if is_resting { say.mistakes_resting() } else { say.no_mistakes() };
            scene.offer = Some(button("finish", say.play(), Action::GoHome));
        }
        Stage::Asking { mistake, step: Step::Open, .. } => {
            scene.detail = match mistake.wins {
                _ if mistake.estimate => say.find_the_better(),
                true => say.find_the_win(),
                false => say.find_the_draw(),
            };
        }
        Stage::Asking { mistake, step: Step::Revealed, .. } => {
            if let Some(pit) = mistake.keepers.chars().find_map(Pit::from_digit) {
                scene.detail = say.try_pit();
                scene.marks.push((Hole::of(mistakes.side, pit), Mark::Best(say.best_move())));
            }
        }
        Stage::Asking { mistake, step: Step::Wrong, .. } => {
            scene.headline = say.not_quite();
            scene.detail = match mistake.wins {
                _ if mistake.estimate => say.looks_worse(),
                true => say.does_not_win(),
                false => say.does_not_draw(),
            };
            scene.offer = Some(button("try-again", say.try_again(), Command::TryAgain.action()));
        }
        Stage::Asking { mistake, step: Step::Right, is_first_try } => {
            scene.headline = say.well_done();
            scene.detail = match mistake.mended {
                _ if !is_first_try => say.mistake_returns(),
                None => say.mistake_rests(),
                Some(_) => say.mistake_mended(),
            };
            scene.offer = Some(button("next", say.go_on(), Action::Replace(super::route())));
        }
    }
    scene
}
