//! The choice of a server.

use super::online::SERVER_FIELD;
use super::sheets::item;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, Sheet, button};

pub fn field(context: &Context) -> Row {
    let (say, text) = (context.language, context.typed(SERVER_FIELD).to_owned());
    let submit = button("save-server", say.save(), Action::SubmitServer).primary();
    Row::Field { id: SERVER_FIELD, label: say.server_address(), text, submit }
}

pub fn server(context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![field(context), Row::Caption(say.about_server())];
    rows.extend(context.server().map(|server| Row::Link("server-in-use", server.to_string())));
    Page::new("server-sheet", say.server(), rows)
}

pub fn server_item(context: &Context) -> Row {
    let open = Action::OpenSheet(Sheet::Server);
    item("server", Icon::Swap, context.language.server(), String::new(), open)
}
