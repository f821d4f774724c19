//! Class tournaments: the ways in and the news, an entrant's screen, and the organiser's.

mod entrant;
mod news;
mod organiser;

pub use news::{Way, enter, tournament_layer};

use crate::App;
use crate::save::Route;
use crate::shell::{Context, Feature};
use crate::ui::{Action, Field};
use entrant::TournamentHall;
use mancala_net::online::Input;
use mancala_net::tournament::{Order, class_list};
use organiser::OrganiserDesk;

const ENTRANT: &str = "tournament";
pub const ORGANISER: &str = "organiser";

/// It takes a class list, whether typed, pasted or from a file.
pub const CLASS_LIST_FIELD: Field = Field::file("class-list-text", class_list::MAX_LENGTH);

/// A code that is typed or sent may turn out to be a tournament's.
pub const CODE_FEATURE: Feature = Feature { notify: news::follow_code, ..Feature::EMPTY };

pub const ENTRANT_FEATURE: Feature = Feature {
    notify: news::notify,
    add_to_scene: news::add_to_game,
    screens: &[(ENTRANT, |route, app| {
        Some(Box::new(TournamentHall::open(&route.state, &mut app.context)?))
    })],
    ..Feature::EMPTY
};

pub const ORGANISER_FEATURE: Feature = Feature {
    screens: &[(ORGANISER, |route, app| {
        Some(Box::new(OrganiserDesk::open(&route.state, &mut app.context)?))
    })],
    ..Feature::EMPTY
};

/// The route of an entrant's screen or the organiser's, whichever `name` says.
fn route(name: &str, pass: Option<u32>) -> Route {
    Route::new(name, pass.map(|id| id.to_string()).unwrap_or_default())
}

fn give_order(order: &Order, context: &mut Context) {
    let random = context.online_random();
    context.tell_online(Input::Order(order, random));
}

/// The sheet for a class list is named after its field.
pub fn awaits_class_list(app: &App) -> bool {
    app.navigator.sheets().next().is_some_and(|route| route.state == CLASS_LIST_FIELD.id)
}

pub fn take_class_list(text: &str, context: &mut Context) {
    match class_list::check_file(text) {
        Ok(()) => context.act(Action::Type(CLASS_LIST_FIELD, text.into())),
        Err(error) => context.warn(context.language.list_error(error)),
    }
}
