//! Online play: the ways into a game, the game itself, and its news. Finding one is in `lobby`.

mod entry;
pub mod game;
mod news;

pub use entry::{
    OnlineEntry, go_online, is_online_tab_open, open_online_tab, restore_standby, show_open_seat,
    standby_seat, try_input, with_online_code,
};
pub use game::{
    OnlinePlay, connection_trouble, last_route, notice_of_open_game, opponents_name, time_to_move,
    with_trouble,
};

use crate::App;
use crate::io::Effect;
use crate::parts::Part;
use crate::save::Route;
use crate::shell::{Feature, News};
use mancala_text::Language;

/// The name of the game's routes.
pub const NAME: &str = "online";
/// The name of the routes of `lobby`, to one of which a waiting player is led.
pub const LOBBY: &str = "online-sheet";
pub const OWN_NAME: &str = "name";

pub const FEATURE: Feature = Feature {
    screens: &[(NAME, |route, app| {
        Some(Box::new(OnlinePlay::open(&route.state, &mut app.context)?))
    })],
    notify,
    settle: news::note_news_seen,
    add_to_scene: news::offer_waiting_game,
    timer: news::clock_timer,
    add_to_page: game::add_to_menu,
};

pub const TITLE: Feature = Feature { settle: retitle, ..Feature::EMPTY };

pub fn lobby_route(sheet: &str) -> Route {
    Route::new(LOBBY, sheet.into())
}

fn notify(app: &mut App, news: &News) {
    match news {
        News::Downloaded(Part::Online) => entry::take_up_awaited(app),
        News::Online(event) => news::handle_online_event(app, event),
        _ => {}
    }
}

/// What the platform was last told.
#[derive(Default)]
struct Told {
    title: Option<(Language, usize)>,
    badge: Option<usize>,
}

/// The title and the badge say how many games wait, for a tab or an app in the background.
fn retitle(app: &mut App) {
    let context = &mut app.context;
    let (say, calls) = (context.language, context.online.calls());
    let turns = calls - context.online.held().iter().filter(|it| it.has_news()).count();
    if context.memo::<Told>().title.replace((say, turns)) != Some((say, turns)) {
        let title = if turns > 0 { say.your_turn_title(turns) } else { say.game_name() };
        context.effects.push(Effect::Title(title));
    }
    // Until the client has started, the last visit's badge is the better guess.
    if context.has_started_online && context.memo::<Told>().badge.replace(calls) != Some(calls) {
        context.effects.push(Effect::Badge(calls));
    }
}
