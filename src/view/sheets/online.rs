//! The Online tab, and the choice of a server.

use super::{house_rules, item};
use crate::app::activities::online::connection_trouble;
use crate::app::{
    Action, CODE_FIELD, Context, Icon, OnlineEntry, Page, Row, SERVER_FIELD, Sheet, button,
};
use crate::online::Phase;

fn server_field(context: &Context) -> Row {
    let (say, text) = (context.language, context.typed(SERVER_FIELD).to_owned());
    let submit = button("save-server", say.save(), Action::SubmitServer).primary();
    Row::Field { id: SERVER_FIELD, label: say.server_address(), text, submit }
}

fn code_field(context: &Context) -> Row {
    let (say, text) = (context.language, context.typed(CODE_FIELD).to_owned());
    let submit = button("join", say.join(), Action::SubmitCode).primary();
    Row::Field { id: CODE_FIELD, label: say.join_with_code(), text, submit }
}

pub fn tab(context: &Context, rows: &mut Vec<Row>, page: &mut Page) {
    let say = context.language;
    page.note = connection_trouble(context).map(|trouble| (trouble, true));
    for held in context.online.held() {
        let state = match held.phase {
            Phase::Waiting(_) => say.waiting_for_friend(),
            Phase::Playing if held.my_turn => say.your_turn(),
            Phase::Playing => say.in_progress(),
            _ => continue,
        };
        let (id, resume) = (format!("resume-{}", held.id), OnlineEntry::Resume(held.id));
        let label = say.room(&held.code.to_string());
        rows.push(item(&id, Icon::Again, label, state, Action::GoOnline(resume)));
    }
    if context.server().is_some() {
        let invite = Action::GoOnline(OnlineEntry::Invite(context.new_game.online_rules()));
        let quick = Action::GoOnline(OnlineEntry::Quick);
        rows.extend([
            item("create-invite", Icon::Share, say.create_invite(), say.about_invite(), invite),
            match context.new_game.rules.is_played_online() {
                true => house_rules::row(context),
                false => Row::Caption(say.only_kalah_online()),
            },
            item("quick-match", Icon::Swap, say.quick_match(), say.about_quick(), quick),
        ]);
    } else {
        rows.extend([Row::Paragraph(say.no_server()), server_field(context)]);
    }
    rows.push(code_field(context));
}

pub fn server(context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![server_field(context), Row::Caption(say.about_server())];
    rows.extend(context.server().map(|server| Row::Link("server-in-use", server.to_string())));
    Page::new("server-sheet", say.server(), rows)
}

pub fn server_item(context: &Context) -> Row {
    let open = Action::OpenSheet(Sheet::Server);
    item("server", Icon::Swap, context.language.server(), String::new(), open)
}
