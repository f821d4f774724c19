//! The ways into an online game. `news.rs` has what comes back.

use super::NAME;
use crate::App;
use crate::features::new_game::{self, NewGameTab, chosen_form};
use crate::parts::Part;
use crate::save::Route;
use crate::shell::Context;
use crate::ui::Action;
use mancala_net::online::{self, Error, Input, Online, PlayerId, Queue, Terms};

#[derive(Clone)]
pub enum OnlineEntry {
    Invite(Terms),
    Challenge(PlayerId, Terms),
    Quick(Queue),
    /// By a code or a link, as it was typed or pasted.
    Join(String),
    /// By the id of a seat that this device holds.
    Resume(u32),
    Watch(String),
}

/// What waits for the online code: a way in, and a place in a queue to take up.
#[derive(Default)]
struct Awaited {
    action: Option<Action>,
    standby: Option<u32>,
}

/// The seat that last began to wait for the player, until they open it.
#[derive(Default)]
pub struct LatestCall(pub Option<u32>);

/// Does work that needs the online code. Without it, that waits on the Online tab, which says that it
/// is loading.
pub fn with_online_code(work: impl Fn(&mut App) + Clone + 'static) -> Action {
    Action::run(move |app| {
        app.context.note_first_step();
        match app.context.parts.online() {
            Some(code) => code.run(|| work(app)),
            None => {
                open_online_tab(app);
                app.context.memo::<Awaited>().action = Some(with_online_code(work.clone()));
            }
        }
    })
}

pub fn take_up_awaited(app: &mut App) {
    let Awaited { action, standby } = std::mem::take(app.context.memo());
    restore_standby(standby, &mut app.context);
    if let Some(action) = action.filter(|_| is_online_tab_open(app)) {
        app.navigator.close_sheets(&mut app.context);
        app.context.act(action);
    }
}

/// The place in a queue that is kept out of sight.
pub fn standby_seat(context: &Context) -> Option<u32> {
    context.online.standby_seat().or(context.recall::<Awaited>().and_then(|it| it.standby))
}

pub fn restore_standby(seat: Option<u32>, context: &mut Context) {
    match seat {
        Some(id) if context.parts.has(Part::Online) => {
            context.tell_online(Input::ResumeStandby(id))
        }
        _ => context.memo::<Awaited>().standby = seat,
    }
}

pub fn go_online(entry: OnlineEntry) -> Action {
    with_online_code(move |app| {
        let (leaves_board, entry) = (leads_to_another_seat(app, &entry), entry.clone());
        let go = Action::run(move |app| enter(app, &entry));
        app.execute(if leaves_board { go.leaving_board() } else { go });
    })
}

fn enter(app: &mut App, entry: &OnlineEntry) {
    let random = app.context.online_random();
    let input = match entry {
        OnlineEntry::Invite(terms) => Input::Create(*terms, random),
        OnlineEntry::Challenge(player, terms) => Input::Challenge(*player, *terms, random),
        OnlineEntry::Quick(queue) => Input::Quick(*queue, random),
        OnlineEntry::Join(text) => Input::Join(text, random),
        OnlineEntry::Watch(text) => Input::Watch(text),
        OnlineEntry::Resume(id) => Input::Resume(*id),
    };
    if try_input(app, input) {
        show_open_seat(app);
    }
}

/// Tells whether the client took the input. If it did not, the Online tab says why.
pub fn try_input(app: &mut App, input: Input) -> bool {
    app.context.tell_online(Input::DismissError);
    app.context.tell_online(input);
    let Some(error) = app.context.online.error() else { return true };
    report_online_error(app, error);
    open_online_tab(app);
    false
}

/// Whether the entry would take the player out of the seat that is open.
fn leads_to_another_seat(app: &App, entry: &OnlineEntry) -> bool {
    let (online, game) = (&app.context.online, app.context.online.game());
    match entry {
        OnlineEntry::Invite(_) | OnlineEntry::Challenge(..) => true,

        OnlineEntry::Quick(_) => !game.is_some_and(|game| game.terms.is_quick()),
        OnlineEntry::Join(text) | OnlineEntry::Watch(text) => {
            online::read_code(text).is_ok_and(|code| game.is_none_or(|game| game.code != code))
        }
        OnlineEntry::Resume(id) => online.open_seat() != Some(*id),
    }
}

/// Puts the client's open seat on the board. Leaving it returns to what was there.
pub fn show_open_seat(app: &mut App) {
    let context = &mut app.context;
    let Some(id) = context.online.open_seat() else { return };
    context.memo::<LatestCall>().0.take_if(|call| *call == id);
    // A layer that has waited for its code since a reload would open its own seat again.
    let route = seat_route(&context.online);
    if let Some(depth) = app.navigator.find(NAME)
        && app.navigator.route_at(depth, context).as_ref() != Some(&route)
    {
        app.navigator.remove(depth, context);
    }
    match app.navigator.find(NAME) {
        Some(depth) => app.navigator.pop_to(depth, context),
        None => {
            app.navigator.close_sheets(context);
            app.reopen(&route);
        }
    }
    app.navigator.forward.clear();
}

pub fn open_online_tab(app: &mut App) {
    new_game::show_tab(app, NewGameTab::Online);
}

pub fn report_online_error(app: &mut App, error: Error) {
    let (say, is_in_browser) = (app.context.language, app.context.boot.site.is_some());
    app.context.warn(if error == Error::NoServer && is_in_browser {
        say.site_has_no_server()
    } else {
        say.online_error(error)
    });
    app.context.tell_online(Input::DismissError);
}

pub fn is_online_tab_open(app: &App) -> bool {
    chosen_form(&app.context).tab == NewGameTab::Online
        && app.navigator.sheets().any(|sheet| sheet.name == new_game::SHEET)
}

/// The route of the seat that is open. A game that is only watched is not stored, so its route is
/// its link.
pub fn seat_route(online: &Online) -> Route {
    let id = online.open_seat().map(|id| id.to_string());
    Route::new(
        NAME,
        online.watch_link().filter(|_| online.is_watching()).or(id).unwrap_or_default(),
    )
}
