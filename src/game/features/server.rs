//! The choice of a server.

use crate::App;
use crate::save::{Route, Settings};
use crate::shell::{Context, Feature, Opened, Sheet};
use crate::ui::{Action, Field, Icon, Page, Row, button, item};
use mancala_net::online::{self, Address};

const SHEET: &str = "server-sheet";
pub const SERVER_FIELD: Field = Field::line("server-address");

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], ..Feature::EMPTY };

fn open(route: &Route, app: &mut App) -> Opened {
    // Saving an empty field goes back to the default server, so it begins with the one chosen.
    app.context.set_typed(SERVER_FIELD, app.context.saves.settings.server.clone());
    Sheet::open(route, |app| page(&app.context))
}

pub fn field(context: &Context) -> Row {
    let (say, text) = (context.language, context.typed(SERVER_FIELD).to_owned());
    let submit = button("save-server", say.save(), Action::run(submit_server)).primary();
    Row::Field { field: SERVER_FIELD, label: say.server_address(), text, submit }
}

fn page(context: &Context) -> Page {
    let say = context.language;
    let mut rows = vec![field(context), Row::Caption(say.about_server())];
    rows.extend(context.server().map(|server| Row::Link("server-in-use", server.to_string())));
    Page::new(SHEET, say.server(), rows)
}

pub fn server_item(context: &Context) -> Row {
    let open = Action::open(SHEET);
    item("server", Icon::Swap, context.language.server(), String::new(), open)
}

fn submit_server(app: &mut App) {
    let context = &mut app.context;
    let typed = Settings::server_in(context.typed(SERVER_FIELD));
    if !typed.is_empty() && typed.parse::<Address>().is_err() {
        return context.warn(context.language.bad_address());
    }
    context.change_settings(|settings| settings.server.clone_from(&typed));
    context.tell_online(online::Input::DismissError);
    if app.navigator.shows(SHEET) {
        app.navigator.pop(&mut app.context);
    }
}
