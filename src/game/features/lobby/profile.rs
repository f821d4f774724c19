//! The player's own profile: their ratings and games, and the link that carries it.

use super::{LINK, PROFILE};
use crate::App;
use crate::features::online::{
    OWN_NAME, lobby_route, open_online_tab, try_input, with_online_code,
};
use crate::features::review;
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Confirmation, Icon, Page, Person, Row, STEADY_HEIGHT, button, item};
use mancala_core::rules::Outcome;
use mancala_net::online::{Connection, Ending, Input, PastGame, Rating};
use mancala_text::Language;

pub fn profile(context: &Context) -> Page {
    let (say, online) = (context.language, &context.online);
    let page = |rows| Page::new("profile-sheet", say.profile(), rows);
    let Some(name) = online.name() else {
        let is_coming = online.has_profile() || online.is_trying_profile();
        return page(vec![Row::Paragraph(if is_coming {
            say.loading()
        } else {
            say.no_profile_yet()
        })]);
    };
    let open = |sheet| Action::Open(lobby_route(sheet));
    let mut rows = vec![Row::Person(Person {
        detail: say.change_name(),
        action: Some(open(OWN_NAME)),
        ..Person::new("own-name", Some(name), say)
    })];
    rows.extend(ratings(context));
    let link = open(LINK);
    rows.push(item(
        "profile-device",
        Icon::Lock,
        say.profile_link(),
        say.about_profile_item(),
        link,
    ));
    rows.push(Row::Heading(say.finished_games()));
    match &online.directory.games {
        None => rows.push(Row::Caption(say.loading())),
        Some(games) if games.is_empty() => rows.push(Row::Caption(say.no_finished_games())),
        Some(games) => {
            rows.extend((1..).zip(games).map(|(number, game)| past_game(number, game, say)))
        }
    }
    if online.directory.may_have_older_games() {
        let older = super::tell(Input::OlderGames);
        rows.push(Row::Buttons(vec![button("older-games", say.older_games(), older)]));
    }
    Page { least_height: STEADY_HEIGHT, ..page(rows) }
}

fn ratings(context: &Context) -> Vec<Row> {
    let say = context.language;
    let known = context.online.profile().map_or(&[][..], |profile| &profile.ratings);
    let mut rows = vec![Row::Heading(say.points())];
    let mut is_any_provisional = false;
    for &game in context.games() {
        let found = known.iter().find(|it| it.game == game);
        let (rating, games) = found.map_or((Rating::FIRST, 0), |it| (it.rating, it.games));
        let (name, games) = (say.variant(game), say.rated_games(games));
        let points =
            if rating.is_provisional { say.provisional(rating.points) } else { say.rating(rating) };
        let sentence = format!("{name}: {points}. {games}");
        rows.push(Row::Cells(
            format!("rating-{}", game.name()),
            vec![name, say.rating(rating), games],
            sentence,
        ));
        is_any_provisional |= rating.is_provisional;
    }
    rows.extend(is_any_provisional.then(|| Row::Caption(say.about_provisional())));
    rows
}

fn past_game(number: u32, game: &PastGame, say: Language) -> Row {
    let (end, side) = (game.record.position(), game.side);
    let result = match game.ending.map_or(end.outcome(), Ending::outcome) {
        Some(Outcome::Won(winner)) if winner == side => say.a_win(),
        Some(Outcome::Won(_)) => say.a_loss(),
        _ => say.draw(),
    };
    let when = match game.days_ago {
        0 => say.ended_today(),
        days => say.time_ago(&say.days(days.into())),
    };
    let how = game
        .ending
        .map_or(format!("{} × {}", end.store(side), end.store(side.other())), |it| say.ending(it));
    let mut row = Person {
        detail: format!("{result} · {} · {when}", say.rules_name(game.record.rules())),
        aside: game.rating_change.map(|change| say.rating_change(change)).unwrap_or_default(),
        action: Some(Action::Open(review::route_of_played(&game.record, side, Rival::Online))),
        ..Person::new(&format!("past-game-{number}"), game.opponent, say)
    };
    row.spoken =
        Some(format!("{}. {}. {how} {}", row.name, row.detail, row.aside).trim_end().to_owned());
    Row::Person(row)
}

pub fn link(context: &Context) -> Page {
    let (say, online) = (context.language, &context.online);
    let Some(link) = online.profile_link() else {
        return Page::new(
            "profile-link-sheet",
            say.profile_link(),
            vec![Row::Paragraph(say.loading())],
        );
    };
    let (title, about) = (say.profile_link(), say.about_profile_link());
    let mut page = Page::of_link(
        "profile-link-sheet",
        title,
        about,
        ("profile-link", &link),
        &context.boot,
        say,
    );
    let is_connected = online.connection() == Connection::Connected;
    let act = |id, label, action| button(id, label, action).enabled(is_connected);
    let replace = Action::run(|app| {
        let random = app.context.online_random();
        app.context.tell_online(Input::ReplaceSecret(random));
    });
    page.rows.extend([
        Row::Buttons(vec![
            act("replace-secret", say.replace_secret(), replace.at_the_cost_of(other_devices)),
            act(
                "delete-profile",
                say.delete_profile(),
                super::tell(Input::DeleteProfile).at_the_cost_of(whole_profile),
            ),
        ]),
        Row::Caption(say.about_expiry()),
    ]);
    page
}

/// Takes up the profile that a private link carries, with its games.
pub fn use_profile(link: String) -> Action {
    with_online_code(move |app| {
        let (replaces_own, link) = (app.context.online.link_replaces_profile(&link), link.clone());
        let take_up = Action::run(move |app| {
            if try_input(app, Input::UseProfile(&link)) {
                open_online_tab(app);
                app.open_sheet(&lobby_route(PROFILE));
            }
        });
        app.execute(if replaces_own { take_up.at_the_cost_of(own_profile) } else { take_up });
    })
}

fn whole_profile(app: &App) -> Option<Confirmation> {
    let say = app.context.language;
    Some(Confirmation::new(
        say,
        say.delete_profile_title(),
        say.delete_profile_text(),
        say.delete_profile(),
    ))
}

/// This device's hold on its profile.
fn own_profile(app: &App) -> Option<Confirmation> {
    let say = app.context.language;
    Some(Confirmation::new(
        say,
        say.switch_profile_title(),
        say.switch_profile_text(),
        say.switch_profile(),
    ))
}

/// Every other device's hold on it.
fn other_devices(app: &App) -> Option<Confirmation> {
    let say = app.context.language;
    Some(Confirmation::new(
        say,
        say.replace_secret_title(),
        say.replace_secret_text(),
        say.replace_secret(),
    ))
}
