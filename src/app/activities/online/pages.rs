//! The sheets of an online game.

use super::{Command, status};
use crate::app::{Action, Context, NewGameForm, NewGameTab, Page, Row, button};
use crate::online::{Code, Connection, Phase};

pub const RESIGN: &str = "resign";
pub const SEAT: &str = "seat";

pub(super) fn named(name: &str, context: &Context) -> Option<Page> {
    let (say, online) = (context.language, &context.online);
    match name {
        RESIGN if online.phase() == Some(Phase::Playing) => Some(Page::question(
            say.resign_title(),
            say.resign_text(),
            (say.back_to_game(), Action::BackToGame),
            (say.resign(), Action::command(Command::Resign)),
        )),
        SEAT => {
            let link = online.seat_link()?;
            let rows = vec![
                Row::Paragraph(say.about_carry()),
                Row::Qr { name: say.qr_name(), text: link.clone() },
                Row::Link("seat-link", link.clone()),
            ];
            Some(Page::new("seat-sheet", say.carry_name(), rows).passing_on(
                &link,
                &context.boot,
                say,
            ))
        }
        _ => None,
    }
}

/// The sheet over a board on which play cannot begin yet.
pub(super) fn waiting(context: &Context) -> Option<Page> {
    let say = context.language;
    let cancel = vec![button("cancel", say.cancel(), Action::command(Command::Cancel))];
    let page = match context.online.phase()? {
        Phase::Playing | Phase::Over { .. } => return None,
        Phase::Entering => {
            let rows = vec![Row::Paragraph(say.entering())];
            Page { footer: cancel, ..Page::new("entering", say.online(), rows) }
        }
        Phase::Queueing { .. } => Page { footer: cancel, ..queue(context) },
        Phase::Waiting(code) => invite(code, context)?,
    };
    let is_connecting = context.online.connection() == Connection::Connecting;
    let warning = status::connection_trouble(context).map(|trouble| (trouble, true));
    Some(Page { note: warning.or(is_connecting.then(|| (say.connecting(), false))), ..page })
}

fn queue(context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![Row::Paragraph(say.searching())];
    if status::queue_is_slow(context) {
        let game = NewGameForm { tab: NewGameTab::Computer, ..context.new_game }.game();
        let instead = button("play-computer", say.play_computer(), Action::StartGame(game));
        rows.extend([Row::Caption(say.nobody_yet()), Row::Buttons(vec![instead.primary()])]);
    }
    Page::new("queue", say.quick_match(), rows)
}

fn invite(code: Code, context: &Context) -> Option<Page> {
    let (say, link) = (context.language, context.online.invite_link()?);
    let mut rows = vec![Row::Code(code.to_string()), Row::Caption(say.send_invite())];
    if let Some(rules) = say.house_rules(context.online.game()?.record.rules()) {
        rows.push(Row::Caption(say.rules_named(&rules)));
    }
    rows.extend([
        Row::Qr { name: say.qr_name(), text: link.clone() },
        Row::Link("invite-link", link.clone()),
        Row::Buttons(vec![button("cancel", say.cancel_invite(), Action::command(Command::Cancel))]),
    ]);
    Some(Page::new("invite", say.invite(), rows).passing_on(&link, &context.boot, say))
}
