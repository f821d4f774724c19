//! Stands in for a screen whose part is still to be downloaded, and then gives it its place.

use super::menu;
use crate::App;
use crate::board::{BoardState, Participant, Situation};
use crate::parts::{Part, PartState};
use crate::save::Route;
use crate::shell::{Context, Feature, Message, News, Screen};
use crate::ui::{Action, Page, Scene, button, retry_button, tools};
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, Ruleset, Side};

pub const FEATURE: Feature = Feature { notify, ..Feature::EMPTY };

struct Loading {
    part: Part,
    /// What to open once the part is here.
    route: Route,
    /// Only gives the empty board its shape.
    record: Record,
}

struct LoadingSheet(Route);

pub fn stand_in(part: Part, route: &Route) -> Box<dyn Screen> {
    let (route, record) = (route.clone(), Record::new(Ruleset::STANDARD, Side::South));
    if route.is_sheet() {
        Box::new(LoadingSheet(route))
    } else {
        Box::new(Loading { part, route, record })
    }
}

/// Every sheet that has waited is made as soon as it can be, even one that lies beneath other screens.
fn notify(app: &mut App, news: &News) {
    while matches!(news, News::Downloaded(_))
        && app.context.parts.extras().is_some()
        && let Some(depth) = app.navigator.find_type::<LoadingSheet>()
    {
        match app.navigator.route_at(depth, &app.context).and_then(|route| app.make(&route)) {
            Some(sheet) => app.navigator.swap(depth, sheet, &mut app.context),
            None => app.navigator.remove(depth, &mut app.context),
        }
    }
}

impl Screen for LoadingSheet {
    fn route(&self, _: &Context) -> Route {
        self.0.clone()
    }

    fn page(&self, app: &App) -> Option<Page> {
        Some(Page::loading(app.context.parts.state(Part::Extras), app.context.language))
    }

    fn is_hub(&self) -> bool {
        true
    }
}

impl Screen for Loading {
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
            tools: vec![tools::leave_study(say), menu::tool(say)],
            ..Scene::default()
        }
    }

    fn route(&self, _: &Context) -> Route {
        self.route.clone()
    }

    fn show(&mut self, context: &mut Context) {
        if context.parts.has(self.part) {
            context.act(Action::Replace(self.route.clone()));
        } else {
            // Coming here is asking again, whatever became of an earlier download.
            context.retry();
            context.download(self.part);
        }
    }

    fn notify(&mut self, news: &News, context: &mut Context) {
        match *news {
            News::Downloaded(part) if part == self.part && context.parts.has(part) => {
                self.show(context)
            }
            News::Downloaded(part) if part == self.part => context.post(Message::Brief),
            _ => {}
        }
    }
}
