//! The Online tab and the sheets that it leads to: the terms of an invite, the profile, the people met
//! and the leaderboard.

mod game_list;
pub mod keypad;
mod leaders;
mod name;
mod opponents;
mod profile;
mod queues;
pub mod tab;
mod terms;

pub use profile::use_profile;

use super::new_game::{self, chosen_game};
use super::online::{LOBBY, OWN_NAME, is_online_tab_open, with_trouble};
use crate::App;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Feature, News, Opened, Sheet};
use crate::ui::{Action, Page};
use keypad::KEYPAD;
use mancala_net::online::{Browsing, Event, Input, Notice, PlayerId};
use name::NameSheet;

// The states of the routes that are named `online::LOBBY`.
const TERMS: &str = "terms";
pub const PROFILE: &str = "profile";
const LINK: &str = "link";
const OPPONENTS: &str = "opponents";
const LEADERS: &str = "leaders";

const OPPONENT: &str = "opponent-sheet";

pub const FEATURE: Feature = Feature {
    screens: &[
        (LOBBY, open),
        (OPPONENT, open_opponent),
        (KEYPAD, |route, _| Sheet::open(route, |app| keypad::page(&app.context))),
    ],
    notify,
    add_to_page,
    ..Feature::EMPTY
};

fn opponent_route(id: PlayerId) -> Route {
    Route::new(OPPONENT, id.to_string())
}

fn open(route: &Route, _: &mut App) -> Opened {
    let page = match route.state.as_str() {
        TERMS => return Sheet::open(route, |app| terms::terms(&app.context)),
        OWN_NAME => return Some(Box::new(NameSheet::default())),
        PROFILE => profile::profile,
        LINK => profile::link,
        OPPONENTS => opponents::opponents,
        LEADERS => leaders::leaders,
        _ => return None,
    };
    Sheet::open(route, move |app| with_trouble(page(&app.context), &app.context))
}

fn open_opponent(route: &Route, _: &mut App) -> Opened {
    let id = route.state.parse().ok()?;
    Sheet::open(route, move |app| with_trouble(opponents::opponent(&app.context, id), &app.context))
}

fn add_to_page(app: &App, page: &mut Page) {
    if page.id == "queue" {
        queues::offer_other_queue(&app.context, page);
    }
    if page.id == new_game::SHEET && is_online_tab_open(app) {
        match app.context.offers_online() {
            true => tab::online_tab(&app.context, page),
            false => page.note = Some((app.context.language.site_has_no_server(), true)),
        }
    }
}

fn notify(app: &mut App, news: &News) {
    match news {
        News::Navigated
        | News::Downloaded(Part::Extras)
        | News::Online(Event::Began | Event::StatusChanged) => watch_server(app),
        News::Online(Event::Notice(Notice::ProfileDeleted | Notice::ProfileLost)) => {
            let is_of_profile =
                |it: &Route| it.name == OPPONENT || (it.name == LOBBY && it.state != LEADERS);
            while app.navigator.sheets().any(is_of_profile) {
                app.navigator.pop(&mut app.context);
            }
        }
        _ => {}
    }
}

/// Tells the client which list is on the screen, so that it keeps that one up to date.
fn watch_server(app: &mut App) {
    let browsing =
        app.navigator.sheets().find_map(|it| match (it.name.as_str(), it.state.as_str()) {
            (LOBBY, LEADERS) => Some(Browsing::Leaders(chosen_game(&app.context))),
            (LOBBY, OPPONENTS) | (OPPONENT, _) => Some(Browsing::Opponents),
            (LOBBY, PROFILE | OWN_NAME | LINK) => Some(Browsing::Profile),
            (new_game::SHEET, _) if is_online_tab_open(app) => Some(Browsing::Lobby),
            _ => None,
        });
    let browsing = browsing
        .or(queues::other_queue(&app.context).map(|_| Browsing::Lobby))
        .or(app.is_at_home().then_some(Browsing::Home));
    app.context.tell_online(Input::Browse(browsing));
}

/// Passes this to the online client.
fn tell(input: Input<'static>) -> Action {
    Action::run(move |app| app.context.tell_online(input))
}
