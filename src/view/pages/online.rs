//! The Online tab, and the sheets of a game that has yet to begin.

use super::{Page, Row, item, link_buttons, new_game, page};
use crate::app::{Action, Activity, App, Field, OnlineAction, Setup, Sheet, Tab};
use crate::online::{Connection, Phase};
use crate::view::{Icon, button};

fn field(app: &App, field: Field, label: String, id: &str, submit: String) -> Row {
    let submit = button(id, submit, Action::Submit(field)).primary();
    Row::Field { field, label, text: app.typed(field).to_owned(), submit }
}

fn server_field(app: &App) -> Row {
    field(app, Field::Server, app.language.server_address(), "save-server", app.language.save())
}

/// Trouble with the connection or the last wish. A first attempt to connect is none.
fn trouble(app: &App) -> Option<(String, bool)> {
    let is_calm = app.online.error().is_none() && app.online.connection() == Connection::Connecting;
    app.online_news().map(|news| (news, !is_calm))
}

pub fn tab(app: &App, rows: &mut Vec<Row>, page: &mut Page) {
    let say = app.language;
    page.note = trouble(app).filter(|(_, urgent)| *urgent);
    for held in app.online.held() {
        let state = match held.phase {
            Phase::Waiting(_) => say.waiting_for_friend(),
            Phase::Playing if held.my_turn => say.your_turn(),
            Phase::Playing => say.in_progress(),
            _ => continue,
        };
        let (id, resume) =
            (format!("resume-{}", held.id), Action::Online(OnlineAction::Resume(held.id)));
        rows.push(item(&id, Icon::Again, say.room(&held.code.to_string()), state, resume));
    }
    if app.server().is_some() {
        let [invite, quick] = [OnlineAction::Invite, OnlineAction::Quick].map(Action::Online);
        rows.push(item(
            "create-invite",
            Icon::Share,
            say.create_invite(),
            say.about_invite(),
            invite,
        ));
        rows.push(new_game::rules_row(app));
        rows.push(item("quick-match", Icon::Swap, say.quick_match(), say.about_quick(), quick));
    } else {
        rows.extend([Row::Paragraph(say.no_server()), server_field(app)]);
    }
    rows.push(field(app, Field::Code, say.join_with_code(), "join", say.join()));
}

/// The sheet over an online board on which play cannot begin yet.
pub fn waiting(app: &App) -> Option<Page> {
    let say = app.language;
    let phase = app.online.phase().filter(|_| matches!(app.activity, Activity::Online))?;
    let cancel = |label: String| button("cancel", label, Action::Online(OnlineAction::Cancel));
    let mut page = match phase {
        Phase::Playing | Phase::Over { .. } => return None,
        Phase::Entering => {
            page(app, "entering", say.online(), vec![Row::Paragraph(say.entering())])
        }
        Phase::Queueing { .. } => {
            let mut rows = vec![Row::Paragraph(say.searching())];
            if app.queue_is_slow() {
                let game = Setup { tab: Tab::Computer, ..app.setup }.game();
                let instead = button("play-computer", say.play_computer(), Action::Start(game));
                rows.extend([
                    Row::Caption(say.nobody_yet()),
                    Row::Buttons(vec![instead.primary()]),
                ]);
            }
            page(app, "queue", say.quick_match(), rows)
        }
        Phase::Waiting(code) => {
            let link = app.online.invite_link().unwrap_or_default();
            let mut rows = vec![Row::Code(code.to_string()), Row::Caption(say.send_invite())];
            rows.extend(
                say.house_rules(app.record().rules())
                    .map(|rules| Row::Caption(say.rules_named(&rules))),
            );
            let footer = link_buttons(app, &link);
            rows.extend([
                Row::Qr { name: say.qr_name(), text: link.clone() },
                Row::Link("invite-link", link),
            ]);
            rows.push(Row::Buttons(vec![cancel(say.cancel_invite())]));
            Page { footer, ..page(app, "invite", say.invite(), rows) }
        }
    };
    if !matches!(phase, Phase::Waiting(_)) {
        page.footer.push(cancel(say.cancel()));
    }
    page.close.1 = Action::Online(OnlineAction::Close);
    Some(Page { note: trouble(app), ..page })
}

pub fn server(app: &App) -> Page {
    let mut rows = vec![server_field(app), Row::Caption(app.language.about_server())];
    rows.extend(app.server().map(|server| Row::Link("server-in-use", server.to_string())));
    page(app, "server-sheet", app.language.server(), rows)
}

pub fn server_item(app: &App) -> Row {
    item("server", Icon::Swap, app.language.server(), String::new(), Action::Open(Sheet::Server))
}

pub fn seat_link(app: &App) -> Page {
    let (say, link) = (app.language, app.online.seat_link().unwrap_or_default());
    let footer = link_buttons(app, &link);
    let rows = vec![
        Row::Paragraph(say.about_carry()),
        Row::Qr { name: say.qr_name(), text: link.clone() },
        Row::Link("seat-link", link),
    ];
    Page { footer, ..page(app, "seat-sheet", say.carry_name(), rows) }
}
