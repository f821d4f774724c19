//! The Online tab: the player's games, the ways to a new one, and who is there.

use super::keypad::{CODE_FIELD, KEYPAD};
use super::{LEADERS, OPPONENTS, PROFILE, game_list, terms};
use crate::App;
use crate::features::new_game::{chosen_form, chosen_game, games};
use crate::features::online::{OnlineEntry, connection_trouble, go_online, lobby_route};
use crate::features::server;
use crate::features::tournament::{self, Way};
use crate::save::Route;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, button, item};
use mancala_core::rules::Variant;
use mancala_net::online::{Connection, Pass, PassKind, Queue};

pub fn online_tab(context: &Context, page: &mut Page) {
    let (say, rows) = (context.language, &mut page.rows);
    page.note = connection_trouble(context).map(|trouble| (trouble, true));
    rows.extend(context.online.full_game().map(|link| {
        let watch = go_online(OnlineEntry::Watch(link.into()));
        item("watch-full", Icon::Eye, say.watch_that_game(), String::new(), watch)
    }));
    rows.extend(tournaments(context, true));
    rows.extend(game_list::rows(context));
    if context.server().is_some() {
        rows.extend(games::row(context));
        rows.extend([quick_match(context), invite(context), terms::buttons(context)]);
    } else {
        rows.extend([Row::Paragraph(say.no_server()), server::field(context)]);
    }
    let submit = button("join", say.join(), Action::run(submit_code)).primary();
    let text = context.typed(CODE_FIELD).to_owned();
    rows.push(Row::Field { field: CODE_FIELD, label: say.join_with_code(), text, submit });
    if context.server().is_some() || context.online.has_profile() {
        let open = |id, label, sheet| button(id, label, Action::Open(lobby_route(sheet)));
        rows.push(Row::Buttons(vec![
            open("profile", say.profile(), PROFILE),
            open("opponents", say.opponents(), OPPONENTS),
            open("leaders", say.leaders(), LEADERS),
        ]));
        rows.push(who_is_there(context));
    }
    if context.server().is_some() {
        let organise = tournament::enter(Way::Organise);
        rows.push(item("organise", Icon::Trophy, say.organise(), say.about_organising(), organise));
    }
    rows.extend(tournaments(context, false));
}

fn submit_code(app: &mut App) {
    let text = app.context.typed(CODE_FIELD).to_owned();
    if text.trim().is_empty() {
        return app.open_sheet(&Route::named(KEYPAD));
    }
    // The field takes any of the game's links, since a desktop has no other way to open one.
    if !(text.contains('=') && app.follow_link(&text)) {
        app.context.act(go_online(OnlineEntry::Join(text)));
    }
}

/// A tournament that may call the player comes before all else, and the others come last.
fn tournaments(context: &Context, are_playing: bool) -> impl Iterator<Item = Row> {
    let say = context.language;
    let is_listed = move |pass: &&Pass| {
        pass.kind != PassKind::New
            && !pass.title.is_empty()
            && (pass.kind == PassKind::Playing) == are_playing
    };
    context.online.passes().iter().filter(is_listed).map(move |pass| {
        let what =
            if pass.kind == PassKind::Organiser { say.you_organise() } else { say.tournament() };
        let (id, open) = (format!("pass-{}", pass.id()), tournament::enter(Way::Pass(pass.id())));
        item(&id, Icon::Trophy, pass.title.clone(), format!("{what} · {}", pass.code), open)
    })
}

fn quick_match(context: &Context) -> Row {
    let (say, game) = (context.language, chosen_game(context));
    let mut detail = say.terms_in_short(Queue::Rated(game).terms());
    let queue = Variant::ALL.iter().position(|&it| it == game).unwrap_or_default();
    if let Some(waiting @ 1..) = context.online.directory.lobby.map(|lobby| lobby.waiting[queue]) {
        detail = format!("{detail} · {}", say.people_waiting(waiting));
    }
    let quick = go_online(OnlineEntry::Quick(Queue::Rated(game)));
    item("quick-match", Icon::Globe, say.quick_match(), detail, quick)
}

fn invite(context: &Context) -> Row {
    let (say, terms) = (context.language, chosen_form(context).terms());
    let detail = Some(say.terms_in_short(terms)).filter(|it| !it.is_empty());
    let create = go_online(OnlineEntry::Invite(terms));
    item(
        "create-invite",
        Icon::Share,
        say.create_invite(),
        detail.unwrap_or(say.about_invite()),
        create,
    )
}

/// It keeps its place before the counts have come, so that nothing moves when they do.
fn who_is_there(context: &Context) -> Row {
    let (say, online) = (context.language, &context.online);
    let lobby = online.directory.lobby.filter(|_| online.connection() == Connection::Connected);
    let counts = lobby.map_or("…".to_owned(), |lobby| {
        let waiting = lobby.waiting.iter().copied().fold(0, u32::saturating_add);
        format!("{} · {}", say.people_playing(lobby.playing), say.people_waiting(waiting))
    });
    let featured = lobby.and_then(|lobby| lobby.featured).map(|code| code.to_string());
    let is_there = featured.is_some();
    let watch = go_online(OnlineEntry::Watch(featured.unwrap_or_default()));
    Row::Item(button("watch", say.watch_a_game(), watch).icon(Icon::Eye).enabled(is_there), counts)
}
