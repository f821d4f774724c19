//! The Online tab: the player's games, the ways to a new one, and who is there.

use super::keypad::{CODE_FIELD, KEYPAD};
use super::{LEADERS, OPPONENTS, PROFILE, game_list, queues, terms};
use crate::App;
use crate::features::new_game::{chosen_form, games};
use crate::features::online::{OnlineEntry, connection_trouble, go_online, lobby_route};
use crate::features::server;
use crate::features::tournament::{self, Way};
use crate::save::Route;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, button, item};
use mancala_net::online::{Connection, Pass, PassKind};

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
        rows.extend(queues::rows(context));
        rows.extend([invite(context), terms::buttons(context)]);
    } else {
        rows.extend([Row::Paragraph(say.no_server()), server::field(context)]);
    }
    let submit = button("join", say.join(), Action::run(submit_code)).primary();
    let text = context.typed(CODE_FIELD).to_owned();
    rows.push(Row::Field { field: CODE_FIELD, label: say.join_with_code(), text, submit });
    if context.server().is_some() {
        let organise = tournament::enter(Way::Organise);
        rows.push(item("organise", Icon::Trophy, say.organise(), say.about_organising(), organise));
    }
    rows.extend(tournaments(context, false));
    // These come when the server has answered, so they are last, where they move nothing.
    rows.extend(people(context));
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

/// The lists are offered only once they hold something.
fn people(context: &Context) -> Vec<Row> {
    let (say, online) = (context.language, &context.online);
    let (lobby, overview, opponents) =
        (online.directory.lobby, &online.directory.overview, &online.directory.opponents);
    let sheets = [
        ("profile", say.profile(), PROFILE, context.server().is_some() || online.has_profile()),
        (
            "opponents",
            say.opponents(),
            OPPONENTS,
            opponents.as_ref().is_some_and(|it| !it.is_empty()),
        ),
        (
            "leaders",
            say.leaders(),
            LEADERS,
            overview.ranked.iter().any(|game| context.games().contains(game)),
        ),
    ];
    let open = |(id, label, sheet, is_there): (_, _, _, bool)| {
        is_there.then(|| button(id, label, Action::Open(lobby_route(sheet))))
    };
    let buttons = Vec::from_iter(sheets.into_iter().filter_map(open));
    let lobby = lobby.filter(|_| online.connection() == Connection::Connected);
    let watch = lobby.and_then(|lobby| {
        let watch = go_online(OnlineEntry::Watch(lobby.featured?.to_string()));
        Some(item("watch", Icon::Eye, say.watch_a_game(), say.people_playing(lobby.playing), watch))
    });
    (!buttons.is_empty()).then_some(Row::Buttons(buttons)).into_iter().chain(watch).collect()
}
