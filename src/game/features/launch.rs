//! What the game opens on: a file, a link, whatever this tab had open, or the home screen.

use super::new_game::{self, NewGameForm, NewGameTab, chosen_form};
use super::{home, online};
use crate::App;
use crate::save::TabState;
use crate::shell::{Context, News};
use mancala_core::rules::Ruleset;

pub fn launch(app: &mut App, link: &str) {
    new_game::follow_game(&mut app.context);
    new_game::keep_to_games_on_offer(&mut app.context);
    new_game::recall_pick(&mut app.context);
    app.tell(&News::Launched);
    app.adopt_link_language(link);
    if let Some(text) = app.context.boot.file.take() {
        app.tell(&News::File(text));
    } else if !app.follow_link(link) {
        let is_reload = restore_tab(app);
        home::welcome_back(app, is_reload);
    }
    home::count_visit(app);
}

pub fn note_in_tab(context: &Context, state: &mut TabState) {
    let form = chosen_form(context);
    state.picked = form.rules.to_string();
    state.is_online = form.tab == NewGameTab::Online;
    state.hidden_seat = online::standby_seat(context);
}

/// Reopens what this tab had open. A new tab opens the online game that was last on a screen.
/// Tells whether this is a reload, or its like.
fn restore_tab(app: &mut App) -> bool {
    let Some(mut state) = app.context.saves.load_tab() else {
        if app.context.saves.seats.open {
            app.reopen(&online::last_route());
        }
        return false;
    };
    let is_reload = app.context.boot.site.is_some() || app.context.boot.is_restored;
    // A program that is started afresh should not open on a menu. A sheet beneath a screen stays,
    // as a homework's card must.
    if !is_reload {
        while state.stack.pop_if(|route| route.is_sheet()).is_some() {}
        state.forward.clear();
    }
    if let Some(picked) = state
        .picked
        .parse::<Ruleset>()
        .ok()
        .filter(|it| app.context.games().contains(&it.variant()))
    {
        new_game::pick_game(picked.variant(), &mut app.context);
    }
    if state.is_online {
        app.context.memo::<NewGameForm>().tab = NewGameTab::Online;
    }
    online::restore_standby(state.hidden_seat, &mut app.context);
    if state.stack.iter().all(|route| app.reopen(route)) {
        app.navigator.forward = state.forward;
    }
    is_reload
}
