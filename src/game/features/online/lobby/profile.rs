//! The player's own profile: their ratings and games, and the link that carries it.

use crate::features::review;
use crate::features::sheets::{STEADY_HEIGHT, item};
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Icon, OnlineSheet, Page, Person, ProfileAction, Row, Sheet, button};
use mancala_core::rules::{Outcome, Variant};
use mancala_net::online::{Connection, Ending, PastGame, Rating};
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
    let open = |sheet| Action::OpenSheet(Sheet::Online(sheet));
    let mut rows = vec![Row::Person(Person {
        detail: say.change_name(),
        action: Some(open(OnlineSheet::Name)),
        ..Person::new("own-name", Some(name), say)
    })];
    rows.extend(ratings(context));
    let link = open(OnlineSheet::Link);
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
        let older = Action::OnProfile(ProfileAction::OlderGames);
        rows.push(Row::Buttons(vec![button("older-games", say.older_games(), older)]));
    }
    Page { least_height: STEADY_HEIGHT, ..page(rows) }
}

fn ratings(context: &Context) -> Vec<Row> {
    let say = context.language;
    let known = context.online.profile().map_or(&[][..], |profile| &profile.ratings);
    let mut rows = vec![Row::Heading(say.points())];
    let mut is_any_provisional = false;
    for &game in Variant::ALL {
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
        detail: format!("{result} · {} · {when}", say.variant(game.record.rules().variant())),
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
    let mut page =
        Page::of_link("profile-link-sheet", title, about, ("profile-link", &link), context);
    let is_connected = online.connection() == Connection::Connected;
    let act =
        |id, label, action| button(id, label, Action::OnProfile(action)).enabled(is_connected);
    page.rows.extend([
        Row::Buttons(vec![
            act("replace-secret", say.replace_secret(), ProfileAction::ReplaceSecret),
            act("delete-profile", say.delete_profile(), ProfileAction::Delete),
        ]),
        Row::Caption(say.about_expiry()),
    ]);
    page
}
