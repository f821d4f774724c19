//! Everything that can be on the board. Each has a folder, and an arm in [`open_extra`], but for
//! the offline game and the stand-in for what is still loading.

pub mod analysis;
mod awards;
mod daily;
pub mod exercise;
mod fair_play;
mod help;
mod history;
mod home;
mod ladder;
mod learn;
mod links;
mod loading;
mod menu;
pub mod mistakes;
mod new_game;
pub mod online;
mod play;
pub mod review;
mod server;
pub mod sheets;
pub mod tournament;
pub mod transfer;

pub use history::OGN_FIELD;
pub use new_game::{NewGame, NewGameForm, NewGameTab};
pub use online::{has_both_sides, last_route};
pub use tournament::Projector;
pub use transfer::IMPORT_FIELD;

use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Activity, Context};
use analysis::position_editor;
use tournament::{entrant, organiser};

/// The name of the organiser's activity, whose own code may not be here yet.
pub const ORGANISER: &str = "organiser";

/// The activity beneath all others: the offline game in the saves.
pub fn root() -> Box<dyn Activity> {
    Box::new(play::OfflinePlay::default())
}

/// Makes the activity that a route describes. A button, a link, Forward and a reload all come
/// through here. `None` if the route makes no sense, or no longer does.
pub fn open(route: &Route, context: &mut Context) -> Option<Box<dyn Activity>> {
    let loading = |part| Some(Box::new(loading::Loading::new(part, route.clone())) as _);
    match (route.name.as_str(), context.parts.online(), context.parts.extras()) {
        (online::game::NAME, Some(code), _) => code.run(|| open_online(&route.state, context)),
        (online::game::NAME, None, _) => loading(Part::Online),
        (.., Some(extras)) => extras.run(|| open_extra(route, context)),
        (.., None) => loading(Part::Extras),
    }
}

fn open_online(state: &str, context: &mut Context) -> Option<Box<dyn Activity>> {
    Some(Box::new(online::game::OnlinePlay::open(state, context)?))
}

/// A first game needs none of these, so on the web their code is among the extras.
fn open_extra(route: &Route, context: &mut Context) -> Option<Box<dyn Activity>> {
    let state = route.state.as_str();
    Some(match route.name.as_str() {
        exercise::NAME if exercise::is_puzzle(state) && !context.parts.has(Part::Puzzles) => {
            Box::new(loading::Loading::new(Part::Puzzles, route.clone()))
        }
        exercise::NAME => Box::new(exercise::Exercise::open(state, context)?),
        entrant::NAME => Box::new(entrant::TournamentHall::open(state, context)?),
        ORGANISER => match context.parts.organiser_tools() {
            Some(tools) => tools.run(|| open_organiser(state, context))?,
            None => Box::new(loading::Loading::new(Part::Organiser, route.clone())),
        },
        mistakes::NAME => Box::new(mistakes::Mistakes::open(state, context)),
        review::NAME => Box::new(review::GameReview::open(state, context)?),
        analysis::NAME => Box::new(analysis::AnalysisBoard::open(state)?),
        position_editor::NAME => Box::new(position_editor::PositionEditor::open(state)?),
        _ => return None,
    })
}

/// The box is made here, so that nothing outside the organiser's part refers to its methods.
fn open_organiser(state: &str, context: &mut Context) -> Option<Box<dyn Activity>> {
    Some(Box::new(organiser::OrganiserDesk::open(state, context)?))
}
