//! What each of the shell's sheets holds. `sheet` lays it out.

mod games;
mod history;
mod house_rules;
mod learn;
mod menu;
mod new_game;
mod online;
mod open_game;

use crate::app::{Action, App, Button, Context, Icon, Loss, Page, Row, Sheet, Tone, button};
use crate::game::ogn;
use crate::link::{Link, Target};
use crate::rules::{Side, Variant};
use crate::save::Rival;
use crate::text::Language;

/// The page over the board: the open sheet's or, with none, the activity's own `cover`.
pub fn page(app: &App, cover: Option<Page>) -> Option<Page> {
    let context = &app.context;
    let mut page = match app.sheet() {
        None => cover?,
        Some(Sheet::NewGame) => new_game::new_game(context),
        Some(Sheet::Games) => games::games(context),
        Some(Sheet::OpenGame) => open_game::open_game(context),
        Some(Sheet::Rules) => house_rules::house_rules(context),
        Some(Sheet::Menu) => menu::menu(context),
        Some(Sheet::Help) => menu::help(context.language, app.board().situation.record.rules()),
        Some(Sheet::Statistics) => menu::statistics(context),
        Some(Sheet::Server) => online::server(context),
        Some(Sheet::Learn) => learn::learn(context, app.board().situation.record),
        Some(Sheet::History) => history::history(context),
        Some(Sheet::Share(link)) => share(app, link),
        Some(Sheet::OfActivity(name)) => app.activity_page(name)?,
        Some(Sheet::Confirmation(asked)) => question(context, asked.loss),
    };
    if let Some(note) = &context.note {
        page.note = Some((note.text.clone(), note.urgent));
    }
    Some(page)
}

fn question(context: &Context, loss: Loss) -> Page {
    let say = context.language;
    let stay = (say.back_to_game(), Action::BackToGame);
    let (title, text, no, yes) = match loss {
        Loss::Forfeit => (say.forfeit_title(), say.forfeit_text(), stay, say.resign()),
        Loss::OfflineGame if context.saves.game.rival == Rival::Friend => {
            (say.discard_title(), say.discard_friend_text(), stay, say.discard())
        }
        Loss::OfflineGame => {
            (say.discard_title(), say.discard_computer_text(), stay, say.discard())
        }
        Loss::Statistics => {
            (say.reset_title(), say.reset_text(), (say.cancel(), Action::Back), say.reset())
        }
    };
    Page::question(title, text, no, (yes, Action::Agree))
}

fn share(app: &App, link: &str) -> Page {
    let (context, say) = (&app.context, app.context.language);
    let mut rows = vec![Row::Paragraph(say.about_sharing()), Row::Link("game-link", link.into())];
    if let Ok(Some(Target::Game(record))) = Link::new(link).target()
        && ogn::can_write(&record)
    {
        let [south, north] = Side::ALL.map(|side| app.board().name(side));
        let save = Action::SaveFile(ogn::write(&record, [&south, &north]));
        rows.push(Row::Buttons(vec![button("save-ogn", say.save_ogn(), save)]));
    }
    Page::new("share-sheet", say.share(), rows).passing_on(link, &context.boot, say)
}

fn choice(id: &str, label: String, chosen: bool, action: Action) -> Button {
    button(id, label, action).tone(Tone::Choice(chosen))
}

fn item(id: &str, icon: Icon, label: String, detail: String, action: Action) -> Row {
    Row::Item(button(id, label, action).icon(icon), detail)
}

fn rival_name(rival: Rival, variant: Variant, say: Language) -> String {
    match rival {
        Rival::Computer(level) => say.level(level, variant),
        Rival::Friend => say.friend(),
        Rival::Online => say.online(),
    }
}
