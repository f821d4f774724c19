//! What each of the shell's sheets holds. `sheet` lays it out.

use super::awards::{looks, progress};
use super::daily::daily;
use super::history::{history, open_game, statistics};
use super::home::home;
use super::ladder::{ladder, rival_page};
use super::new_game::{games, house_rules, new_game_page};
use super::online::lobby;
use super::review::MoveList;
use super::transfer::{install, transfer};
use super::{help, learn, menu, server};
use crate::App;
use crate::parts::{Part, PartState};
use crate::save::Rival;
use crate::shell::Context;
use crate::ui::{
    Action, Button, Content, Icon, Loss, Page, Row, Sheet, Tone, button, retry_button, rows,
};
use mancala_core::link::{Link, Target};
use mancala_core::record::ogn;
use mancala_core::rules::{Side, Variant};
use mancala_text::Language;

/// The least height of a sheet whose rows come and go, so that its top stays where it is.
pub const STEADY_HEIGHT: f32 = 514.0;

/// What is over the board: the open sheet or, with none, the activity's own `cover`.
pub fn content(app: &App, cover: Option<Page>) -> Option<Content<'_>> {
    let context = &app.context;
    let mut content = match app.sheet() {
        None => cover?.into(),
        Some(Sheet::NewGame) => new_game_page(context).into(),
        Some(Sheet::Games) => games::games(context).into(),
        Some(Sheet::Rules) => house_rules::house_rules(context).into(),
        Some(Sheet::Menu) => menu::menu(context).into(),
        Some(Sheet::Help) => help::help(context.language, app.rules_in_view()).into(),
        Some(Sheet::OfActivity(name)) => app.activity_page(name)?.into(),
        Some(Sheet::Confirmation(asked)) => question(context, asked.loss).into(),
        Some(sheet) => match context.parts.extras() {
            Some(extras) => extras.run(|| extra_content(app, sheet))?,
            None => loading(context).into(),
        },
    };
    if let Some(note) = &context.note {
        content.page.note = Some((note.text.clone(), note.urgent));
    }
    Some(content)
}

/// The sheets that a first game does not need.
fn extra_content<'a>(app: &'a App, sheet: &Sheet) -> Option<Content<'a>> {
    let context = &app.context;
    Some(match *sheet {
        Sheet::Home => home(context),
        Sheet::Ladder => ladder(context),
        Sheet::Rival(rival) => rival_page(context, rival),
        Sheet::Daily(months_back) => daily(context, months_back),
        Sheet::Progress => progress(context),
        Sheet::Looks => looks(context),
        Sheet::Transfer => transfer(context).into(),
        Sheet::Install => install(context).into(),
        Sheet::Online(sheet) => lobby::content(context, sheet),
        Sheet::Statistics => statistics::statistics(context).into(),
        Sheet::Server => server::server(context).into(),
        Sheet::Privacy => help::privacy(context.language).into(),
        Sheet::Moves => moves(app),
        Sheet::OpenGame => open_game::open_game(context).into(),
        Sheet::Learn => learn::learn(context, app.board().situation.record).into(),
        Sheet::History => history(context).into(),
        Sheet::Share(ref link) => share(app, link).into(),
        _ => return None,
    })
}

pub fn loading(context: &Context) -> Page {
    let (say, has_failed) =
        (context.language, context.parts.state(Part::Extras) == PartState::Failed);
    let rows = vec![Row::Paragraph(if has_failed { say.not_downloaded() } else { say.loading() })];
    let footer = Vec::from_iter(has_failed.then(|| retry_button(say).primary()));
    Page { footer, ..Page::new("loading-sheet", say.game_name(), rows) }
}

fn moves(app: &App) -> Content<'_> {
    let (say, review) = (app.context.language, app.scene().review);
    // The panel beneath has the same button, which keeps its own id.
    let analyse =
        review.as_ref().map(|it| Button { id: "analyse-here".into(), ..it.analyse.clone() });
    let footer = analyse.map(Button::primary).into_iter().collect();
    let title = say.of_game(&say.moves(), app.board().situation.record.rules().variant());
    let page = Page { footer, ..Page::new("moves-sheet", title, Vec::new()) };
    Content::drawn(page, move |builder, column| {
        rows::draw_row(builder, &Row::Caption(say.moves_key()), "moves-key", column);
        column.cut_top(8.0 * builder.scale);
        MoveList { board: &app.board(), review: review.as_ref(), prefix: "listed-move" }
            .draw_all(builder, column);
        column.cut_top(6.0 * builder.scale);
    })
}

fn question(context: &Context, loss: Loss) -> Page {
    let say = context.language;
    let (stay, cancel) = ((say.back_to_game(), Action::BackToGame), (say.cancel(), Action::Back));
    let (title, text, no, yes) = match loss {
        Loss::Forfeit if context.online.game().is_some_and(|game| game.would_abort) => {
            (say.abort_title(), say.abort_text(), stay, say.abort())
        }
        Loss::Forfeit => (say.forfeit_title(), say.forfeit_text(), stay, say.resign()),
        Loss::RunningClock => (say.leave_clock_title(), say.leave_clock_text(), stay, say.leave()),
        Loss::OfflineGame if context.saves.game.rival == Rival::Friend => {
            (say.discard_title(), say.discard_friend_text(), stay, say.discard())
        }
        Loss::OfflineGame => {
            (say.discard_title(), say.discard_computer_text(), stay, say.discard())
        }
        Loss::Statistics => (say.reset_title(), say.reset_text(), cancel, say.reset()),
        Loss::Profile => {
            (say.delete_profile_title(), say.delete_profile_text(), cancel, say.delete_profile())
        }
        Loss::HoldOnProfile => {
            (say.switch_profile_title(), say.switch_profile_text(), cancel, say.switch_profile())
        }
        Loss::ProfileLink => {
            (say.replace_secret_title(), say.replace_secret_text(), cancel, say.replace_secret())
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
        let opened = app.board().situation.ogn.map(str::to_owned);
        let save =
            Action::SaveFile(opened.unwrap_or_else(|| ogn::write(&record, [&south, &north])));
        rows.push(Row::Buttons(vec![button("save-ogn", say.save_ogn(), save)]));
    }
    Page::new("share-sheet", say.share(), rows).passing_on(link, &context.boot, say)
}

pub fn choice(id: &str, label: String, chosen: bool, action: Action) -> Button {
    button(id, label, action).tone(Tone::Choice(chosen))
}

pub fn item(id: &str, icon: Icon, label: String, detail: String, action: Action) -> Row {
    Row::Item(button(id, label, action).icon(icon), detail)
}

pub fn rival_name(rival: Rival, variant: Variant, say: Language) -> String {
    match rival {
        Rival::Computer(level) => say.level(level, variant),
        Rival::Character(rival) => say.character(rival),
        Rival::Friend => say.friend(),
        Rival::Online => say.online(),
    }
}
