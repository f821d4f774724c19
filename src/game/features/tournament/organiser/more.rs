//! All that the organiser needs less often: the length, the files, the private link and deleting.

use super::{Command, guide, open, order, order_and_close, setup};
use crate::io::FileKind;
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, button};
use mancala_net::online::TournamentView;
use mancala_net::tournament::{Format, Order};

pub const NAME: &str = "more";
pub const FORGET: &str = "forget";
pub const PRIVATE_LINK: &str = "private-link";

pub fn page(view: &TournamentView, context: &Context) -> Page {
    let (say, tournament) = (context.language, &view.tournament);
    let (settings, round) = (&tournament.settings, tournament.round());
    let item =
        |id, icon, label, action| Row::Item(button(id, label, action).icon(icon), String::new());
    let lengths = match settings.format {
        Format::Arena => (settings.length.into(), 1),
        _ => (view.planned_rounds, round.into()),
    };
    let mut rows =
        vec![setup::length_stepper(settings, lengths, &|it| order(Order::Settings(it)), say)];
    if round > 0 && settings.format != Format::Arena {
        rows.push(item(
            "drop-round",
            Icon::Undo,
            say.drop_round(round),
            order_and_close(Order::DropRound(round)),
        ));
    }
    let save = |id, label, kind| button(id, label, Command::Save(kind).action());
    rows.extend([
        item("tournament-settings", Icon::Pencil, say.tournament_settings(), open(setup::NAME)),
        Row::Caption(say.download_as_csv()),
        Row::Buttons(vec![
            save("save-standings", say.standings(), FileKind::Standings),
            save("save-games", say.tournament_games(), FileKind::TournamentGames),
        ]),
        item("print", Icon::List, say.page_to_print(), Command::Save(FileKind::Printout).action()),
        item("private-link", Icon::Lock, say.organisers_link(), open(PRIVATE_LINK)),
        item("guide", Icon::Book, say.teachers_guide(), open(guide::NAME)),
        item("forget-tournament", Icon::Close, say.forget_here(), open(FORGET)),
        Row::Caption(say.tournament_expires(view.keep_days)),
        Row::Buttons(vec![button(
            "delete-tournament",
            say.delete_tournament(),
            order_and_close(Order::Delete),
        )]),
    ]);
    Page::new("more-sheet", say.more(), rows)
}

/// On a school's computer, the next pupil would otherwise be the organiser.
pub fn ask_to_forget(context: &Context) -> Page {
    let say = context.language;
    let yes = (say.leave(), Command::Forget.action());
    Page::question(say.forget_here(), say.about_forgetting(), (say.cancel(), Action::Back), yes)
}

/// This screen may be on the wall, so the link is copied unseen unless the organiser insists.
pub fn private_link(is_shown: bool, context: &Context) -> Option<Page> {
    let (say, link) = (context.language, context.online.organisers_link()?);
    let (id, title, about) =
        ("private-link-sheet", say.organisers_link(), say.about_organisers_link());
    if is_shown {
        return Some(Page::of_link(
            id,
            title,
            about,
            ("organiser-link", &link),
            &context.boot,
            say,
        ));
    }
    let show =
        button("show-private-link", say.show_off_projector(), Command::ShowPrivateLink.action());
    let rows = vec![Row::Paragraph(about), Row::Buttons(vec![show.icon(Icon::Eye)])];
    Some(Page::new(id, title, rows).passing_on(&link, &context.boot, say))
}
