//! Reviews again, one after another, the games whose accuracy is of the old formula.

use super::keeping::{review_key, save_review};
use crate::board::{BoardState, Participant, Situation};
use crate::features::menu;
use crate::save::{FinishedGame, Route};
use crate::shell::{Context, Message, Opened, Screen};
use crate::ui::{Action, Scene, tools};
use mancala_coach::search::{Answer, Found, Question};

pub const NAME: &str = "remeasure";

struct Remeasure(FinishedGame);

/// Those that are still in the history, newest first.
pub fn waiting(context: &Context) -> impl Iterator<Item = &FinishedGame> {
    context.saves.history.games().filter(|game| {
        let review = context.saves.training.review_of(review_key(&game.record, game.side));
        review.is_some_and(|review| !review.measured)
    })
}

pub fn open(context: &Context) -> Opened {
    Some(Box::new(Remeasure(waiting(context).next()?.clone())))
}

impl Screen for Remeasure {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        let FinishedGame { record, side, rival, .. } = &self.0;
        Situation {
            near: *side,
            participants: Participant::from(*rival).facing(*side),
            to_move: None,
            allows_moves: false,
            takes_taps: true,
            ..Situation::new(record)
        }
    }

    fn scene(&self, _: &BoardState, context: &Context) -> Scene {
        let say = context.language;
        Scene {
            headline: say.measuring(),
            detail: say.games_to_measure(waiting(context).count()),
            tools: vec![tools::leave_study(say), menu::tool(say)],
            ..Scene::default()
        }
    }

    fn route(&self, _: &Context) -> Route {
        Route::named(NAME)
    }

    fn show(&mut self, context: &mut Context) {
        context.ask(Question::Review(self.0.record.clone()));
    }

    fn found(&mut self, found: Found, context: &mut Context) {
        let Answer::Review(report) = found.answer else { return };
        if !report.is_finished {
            return;
        }
        save_review(&self.0.record, self.0.side, &report, context);
        let Some(next) = waiting(context).next().cloned() else {
            return context.act(Action::LeaveStudy);
        };
        self.0 = next;
        context.post(Message::NewBoard);
        self.show(context);
    }
}
