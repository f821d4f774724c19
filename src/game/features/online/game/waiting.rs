//! The sheet over a board on which play cannot begin yet.

use super::{Command, status, tell};
use crate::features::exercise;
use crate::features::new_game::{self, NewGameForm, NewGameTab, chosen_form};
use crate::features::online::{OWN_NAME, lobby_route};
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Page, Person, Row, button};
use mancala_core::rules::Ruleset;
use mancala_core::rules::Side;
use mancala_net::online::{Code, Connection, Input, OnlineGame, Pairing, Phase, Terms};

pub fn page(context: &Context) -> Option<Page> {
    let (say, online) = (context.language, &context.online);
    let page = match online.phase()? {
        Phase::Playing | Phase::Ending | Phase::Over { .. } => return None,
        Phase::Gone(reason) => {
            let rows = vec![Row::Paragraph(say.online_error(reason))];
            return Some(Page {
                footer: vec![cancel(say.close()).primary()],
                ..Page::new("gone", say.online(), rows)
            });
        }
        Phase::Entering => {
            let rows = vec![Row::Paragraph(say.entering())];
            Page { footer: vec![cancel(say.cancel())], ..Page::new("entering", say.online(), rows) }
        }
        Phase::Invited => invitation(online.game()?, context),
        Phase::Queueing { terms, delay } => queue(terms, delay, context),
        Phase::Waiting(_) if online.game()?.terms.pairing == Pairing::Challenge => {
            challenge(online.game()?, context)
        }
        Phase::Waiting(code) => invite(code, context)?,
    };
    let is_connecting = online.connection() == Connection::Connecting;
    let warning = status::connection_trouble(context).map(|trouble| (trouble, true));
    Some(Page { note: warning.or(is_connecting.then(|| (say.connecting(), false))), ..page })
}

fn cancel(label: String) -> Button {
    button("cancel", label, tell(Input::Cancel))
}

/// The player in a seat, if a profile holds it.
fn person(game: &OnlineGame, side: Side, detail: String, context: &Context) -> Option<Row> {
    let (say, player) = (context.language, game.players[side.index()]?);
    let aside = if game.terms.is_rated { say.rating(player.rating) } else { String::new() };
    Some(Row::Person(Person {
        detail,
        aside,
        ..Person::new("other-player", Some(player.name), say)
    }))
}

/// The player's own name, which leads to the sheet that changes it.
fn own_name(context: &Context) -> Option<Row> {
    let (say, name) = (context.language, context.online.name()?);
    Some(Row::Person(Person {
        detail: say.change_name(),
        spoken: Some(format!("{}. {}", say.you_play_as(&say.person(name)), say.change_name())),
        action: Some(Action::Open(lobby_route(OWN_NAME))),
        ..Person::new("own-name", Some(name), say)
    }))
}

fn terms_in_full(game: &OnlineGame, context: &Context) -> Row {
    Row::Checklist("terms", context.language.terms_in_full(game.terms, game.side == Side::South))
}

fn invitation(game: &OnlineGame, context: &Context) -> Page {
    let say = context.language;
    let is_challenge = game.terms.pairing == Pairing::Challenge;
    let detail = if is_challenge { say.challenged_you() } else { say.invites_you() };
    let rows = person(game, Side::South, detail, context)
        .into_iter()
        .chain([terms_in_full(game, context)]);
    let accept = button("accept", say.play(), Command::Accept.action()).primary();
    Page {
        footer: vec![cancel(say.decline()), accept],
        ..Page::new("invitation", say.invite(), rows.collect())
    }
}

fn challenge(game: &OnlineGame, context: &Context) -> Page {
    let say = context.language;
    let mut rows = Vec::from_iter(person(game, Side::North, say.challenge_sent(), context));
    rows.extend([terms_in_full(game, context), Row::Caption(say.about_challenge_sent())]);
    let footer = vec![cancel(say.cancel_invite())];
    Page { footer, ..Page::new("challenge", say.invite(), rows) }
}

fn queue(terms: Terms, delay: u32, context: &Context) -> Page {
    let (say, offline_game) = (context.language, &context.saves.game);
    let form = NewGameForm { tab: NewGameTab::Computer, ..chosen_form(context) };
    let computer = match offline_game.is_under_way() && offline_game.rival != Rival::Friend {
        true => Action::BackToOfflineGame,
        false => new_game::start(form.for_game(terms.rules).game()),
    };
    let meanwhile = |id, label, icon, action| {
        Row::Item(button(id, label, Command::StandBy(action).action()).icon(icon), String::new())
    };
    let stakes = if terms.is_rated { say.terms_in_short(terms) } else { say.unrated() };
    let mut rows = vec![
        Row::Paragraph(match delay {
            0 => say.searching(),
            _ => say.queue_delay(&say.clock_face(u64::from(delay) * 1000)),
        }),
        Row::Caption(format!("{} · {stakes}", say.game_of(terms))),
    ];
    rows.extend(terms.has_fair_start.then(|| Row::Caption(say.why_dealt())));
    rows.extend(own_name(context));
    rows.extend([
        Row::Caption(say.while_waiting()),
        meanwhile("play-computer", say.play_computer(), Icon::Robot, computer),
        meanwhile(
            "solve-puzzle",
            say.solve_a_puzzle(),
            Icon::Bulb,
            Action::Replace(exercise::run_route()),
        ),
    ]);
    Page {
        footer: vec![cancel(say.cancel())],
        ..Page::new(
            "queue",
            if terms.is_rated { say.rated_match() } else { say.quick_match() },
            rows,
        )
    }
}

fn invite(code: Code, context: &Context) -> Option<Page> {
    let (say, link) = (context.language, context.online.invite_link()?);
    let game = context.online.game()?;
    let mut rows = vec![Row::Code(code.to_string()), Row::Caption(say.send_invite())];
    if game.terms.need_consent() || game.terms.rules.plain() != Ruleset::STANDARD {
        rows.push(terms_in_full(game, context));
    } else if let Some(rules) = say.house_rules(game.terms.rules) {
        rows.push(Row::Caption(say.rules_named(&rules)));
    }
    rows.extend([
        Row::Qr { name: say.qr_name(), text: link.clone() },
        Row::Link("invite-link", link.clone()),
    ]);
    rows.extend(own_name(context));
    rows.push(Row::Buttons(vec![cancel(say.cancel_invite())]));
    Some(Page::new("invite", say.invite(), rows).passing_on(&link, &context.boot, say))
}
