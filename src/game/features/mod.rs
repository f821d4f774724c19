//! Everything that the player can do. Each feature has a file or a folder, and a line in one of the
//! four lists here, which says in which of the web game's downloads its code is.

mod analysis;
mod awards;
mod course;
pub mod daily;
mod exercise;
mod fair_play;
mod files;
mod full_screen;
mod help;
pub mod history;
mod home;
mod homework;
mod ladder;
mod launch;
mod learn;
mod lesson;
mod links;
mod loading;
pub mod lobby;
mod menu;
mod mistakes;
pub mod new_game;
mod nickname;
mod notices;
pub mod online;
mod origins;
mod play;
mod pocket_offer;
pub mod review;
pub mod server;
mod share;
mod stepping;
mod strength;
mod tips;
pub mod tournament;
pub mod transfer;
mod wake_lock;

pub use links::is_link;

use crate::parts::{Part, Parts};
use crate::save::Route;
use crate::shell::{Catalogue, Context, Feature, Opened};

/// What a first game needs.
const FIRST: &[Feature] =
    &[new_game::FEATURE, menu::FEATURE, full_screen::FEATURE, loading::FEATURE, online::TITLE];

/// What an invite needs.
const ONLINE: &[Feature] = &[online::FEATURE, tournament::CODE_FEATURE, wake_lock::FEATURE];

const EXTRAS: &[Feature] = &[
    analysis::FEATURE,
    awards::FEATURE,
    course::FEATURE,
    daily::FEATURE,
    exercise::FEATURE,
    files::FEATURE,
    help::FEATURE,
    history::FEATURE,
    home::FEATURE,
    homework::FEATURE,
    ladder::FEATURE,
    learn::FEATURE,
    lesson::FEATURE,
    lobby::FEATURE,
    mistakes::FEATURE,
    new_game::CHOICES_FEATURE,
    nickname::FEATURE,
    notices::FEATURE,
    origins::FEATURE,
    pocket_offer::FEATURE,
    review::FEATURE,
    server::FEATURE,
    share::FEATURE,
    strength::FEATURE,
    tips::FEATURE,
    // Its words take the place of a tip's.
    stepping::FEATURE,
    tournament::ENTRANT_FEATURE,
    transfer::FEATURE,
];

const ORGANISER: &[Feature] = &[tournament::ORGANISER_FEATURE];

pub static CATALOGUE: Catalogue = Catalogue {
    features,
    stand_in,
    root: play::root,
    home: home::SHEET,
    launch: launch::launch,
    follow_link: links::follow,
    note_in_tab: launch::note_in_tab,
};

fn features(parts: &Parts) -> [&'static [Feature]; 4] {
    [
        FIRST,
        parts.online().map_or(&[], |code| code.run(|| ONLINE)),
        parts.extras().map_or(&[], |code| code.run(|| EXTRAS)),
        parts.organiser_tools().map_or(&[], |code| code.run(|| ORGANISER)),
    ]
}

/// Waits for the part that may have the route. With that part here, nothing has it.
fn stand_in(route: &Route, context: &Context) -> Opened {
    let has_extras = context.parts.extras().is_some();
    let part = match route.name.as_str() {
        online::NAME => Part::Online,
        tournament::ORGANISER if has_extras => Part::Organiser,
        _ if has_extras => return None,
        _ => Part::Extras,
    };
    Some(loading::stand_in(part, route))
}
