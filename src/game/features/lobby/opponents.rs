//! The people whom the player has met, and one of them to challenge or block.

use super::{opponent_route, terms};
use crate::features::new_game::{chosen_form, games};
use crate::features::nickname;
use crate::features::online::{OnlineEntry, go_online};
use crate::shell::Context;
use crate::ui::{Action, Page, Person, Row, button};
use mancala_net::online::{Connection, Input, Opponent, PlayerId};

fn person(id: &str, opponent: &Opponent, context: &Context) -> Person {
    let say = context.language;
    let score = say.score_between(opponent.wins, opponent.losses);
    let detail = match opponent.draws {
        _ if opponent.is_blocked => say.blocked(),
        0 => score,
        draws => format!("{score} · {}", say.draws_between(draws)),
    };
    let person = Person { detail, ..Person::new(id, Some(opponent.name), say) };
    match context.saves.settings.nickname(opponent.id) {
        Some(nickname) => Person { name: nickname.into(), ..person },
        None => person,
    }
}

pub fn opponents(context: &Context) -> Page {
    let (say, online) = (context.language, &context.online);
    let row = |(number, opponent): (u32, &Opponent)| {
        let action = Some(Action::Open(opponent_route(opponent.id)));
        Row::Person(Person { action, ..person(&format!("opponent-{number}"), opponent, context) })
    };
    let rows = match online.directory.opponents.as_deref() {
        None if online.has_profile() => vec![Row::Paragraph(say.loading())],
        None | Some([]) => vec![Row::Paragraph(say.no_opponents())],
        Some(opponents) => (1..).zip(opponents).map(row).collect(),
    };
    Page::new("opponents-sheet", say.opponents(), rows)
}

pub fn opponent(context: &Context, id: PlayerId) -> Page {
    let (say, online) = (context.language, &context.online);
    let page = |rows| Page::new("opponent-sheet", say.opponent(), rows);
    let Some(known) = &online.directory.opponents else {
        return page(vec![Row::Paragraph(say.loading())]);
    };
    let Some(opponent) = known.iter().find(|opponent| opponent.id == id) else {
        return page(vec![Row::Paragraph(say.no_such_profile())]);
    };
    let mut rows =
        vec![Row::Person(person("other-player", opponent, context)), nickname::opener(id, say)];
    let (terms, is_blocked) = (chosen_form(context).terms(), opponent.is_blocked);
    let label = if is_blocked { say.unblock() } else { say.block() };
    let block = button("block", label, super::tell(Input::Block(id, !is_blocked)));
    let mut footer = vec![block.enabled(online.connection() == Connection::Connected)];
    if is_blocked {
        rows.push(Row::Caption(say.about_block()));
    } else {
        let summary = Row::Checklist("terms-in-full", say.terms_in_full(terms, true));
        rows.extend(games::row(context));
        rows.extend([terms::buttons(context), summary]);
        let challenge = go_online(OnlineEntry::Challenge(id, terms));
        footer.push(button("challenge", say.challenge(), challenge).primary());
    }
    Page { footer, ..page(rows) }
}
