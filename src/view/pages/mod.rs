//! What each sheet holds. `page` lays it out.

mod learn;
mod menu;
mod new_game;
mod online;

use super::page::{Page, Row};
use super::{Button, Icon, Tone, button};
use crate::app::{Action, App, OnlineAction, Sheet};

pub fn of(app: &App) -> Option<Page> {
    let say = app.language;
    let mut page = match app.sheet() {
        None => online::waiting(app)?,
        Some(Sheet::NewGame) => new_game::new_game(app),
        Some(Sheet::Rules) => new_game::rules(app),
        Some(Sheet::Menu) => menu::menu(app),
        Some(Sheet::Help) => menu::help(app),
        Some(Sheet::Statistics) => menu::statistics(app),
        Some(Sheet::Server) => online::server(app),
        Some(Sheet::SeatLink) => online::seat_link(app),
        Some(Sheet::Learn) => learn::learn(app),
        Some(Sheet::History) => learn::history(app),
        Some(Sheet::Share(record)) => learn::share(app, record),
        Some(Sheet::Position) => learn::position(app),
        Some(Sheet::Lines) => learn::lines(app),
        Some(Sheet::Discard(game)) => {
            let words =
                [say.discard_title(), say.discard_text(), say.keep_playing(), say.discard()];
            question(app, words, Action::Replace(game.clone()))
        }
        Some(Sheet::Reset) => {
            let words = [say.reset_title(), say.reset_text(), say.cancel(), say.reset()];
            question(app, words, Action::ResetStatistics)
        }
        Some(Sheet::Resign) => {
            let words = [say.resign_title(), say.resign_text(), say.keep_playing(), say.resign()];
            question(app, words, Action::Online(OnlineAction::Resign))
        }
    };
    if let Some(note) = &app.note {
        page.note = Some((note.text.clone(), note.urgent));
    }
    Some(page)
}

fn page(app: &App, id: &'static str, title: String, rows: Vec<Row>) -> Page {
    let close = (app.language.close(), Action::Close);
    Page { id, title, close, rows, note: None, footer: Vec::new(), least_height: 0.0 }
}

fn question(app: &App, [title, text, no, yes]: [String; 4], action: Action) -> Page {
    let footer = vec![
        button("cancel", no, Action::Close),
        button("confirm", yes, action).tone(Tone::Danger),
    ];
    Page { footer, ..page(app, "question", title, vec![Row::Paragraph(text)]) }
}

fn choice(id: &str, label: String, chosen: bool, action: Action) -> Button {
    button(id, label, action).tone(Tone::Choice(chosen))
}

fn item(id: &str, icon: Icon, label: String, detail: String, action: Action) -> Row {
    Row::Item(button(id, label, action).icon(icon), detail)
}

/// The ways that this platform has to pass a link on.
fn link_buttons(app: &App, link: &str) -> Vec<Button> {
    let copy = button("copy-link", app.language.copy(), Action::Copy(link.into()));
    let share =
        button("share-link", app.language.share(), Action::Share(link.into())).icon(Icon::Share);
    let ways = [(app.boot.can_copy, copy), (app.boot.can_share, share)];
    let mut buttons: Vec<Button> =
        ways.into_iter().filter_map(|(can, way)| can.then_some(way)).collect();
    buttons.last_mut().into_iter().for_each(|button| button.tone = Tone::Primary);
    buttons
}
