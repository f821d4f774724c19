//! Stands in for an activity whose part is still to be downloaded, and then gives it its place.

use crate::board::{BoardState, Participant, Situation};
use crate::parts::{Part, PartState};
use crate::save::Route;
use crate::shell::{Activity, Context, Message, News};
use crate::ui::{Action, Scene, button, retry_button, tools};
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Ruleset, Side};
use std::any::Any;

pub struct Loading {
    part: Part,
    /// What to open once the part is here.
    route: Route,
    /// Only gives the empty board its shape.
    record: Record,
}

impl Loading {
    pub fn new(part: Part, route: Route) -> Loading {
        Loading { part, route, record: Record::new(Ruleset::STANDARD, Side::South) }
    }
}

impl Activity for Loading {
    fn situation<'a>(&'a self, _: &'a Context) -> Situation<'a> {
        Situation {
            participants: Participant::Tutor.facing(Side::South),
            to_move: None,
            allows_moves: false,
            takes_taps: true,
            arrangement: Some([0; HOLES]),
            ..Situation::new(&self.record)
        }
    }

    fn scene(&self, _: &BoardState, context: &Context) -> Scene {
        let say = context.language;
        let has_failed = context.parts.state(self.part) == PartState::Failed;
        Scene {
            headline: if self.part == Part::Puzzles { say.puzzles() } else { say.game_name() },
            detail: if has_failed { say.not_downloaded() } else { say.loading() },
            // A server that has moved on to a later version no longer has this one's parts.
            offer: has_failed.then(|| match context.update_ready {
                true => button("update", say.update(), Action::Update),
                false => retry_button(say),
            }),
            offer_takes_focus: true,
            tools: vec![tools::leave_study(say), tools::menu(say)],
            ..Scene::default()
        }
    }

    fn route(&self, _: &Context) -> Route {
        self.route.clone()
    }

    fn command(&mut self, _: &dyn Any, _: &mut Context) {}

    fn show(&mut self, context: &mut Context) {
        if context.parts.has(self.part) {
            context.post(Message::Do(Action::Replace(self.route.clone())));
        } else {
            // Coming here is asking again, whatever became of an earlier download.
            context.retry();
            context.download(self.part);
        }
    }

    fn notify(&mut self, news: News, context: &mut Context) {
        match news {
            News::Downloaded(part) if part == self.part && context.parts.has(part) => {
                self.show(context)
            }
            News::Downloaded(part) if part == self.part => context.post(Message::Brief),
            _ => {}
        }
    }
}
