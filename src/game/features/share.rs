//! Sharing a game or a position, as a link that holds it whole or as OGN.

use crate::App;
use crate::io::{Effect, FileKind};
use crate::save::Route;
use crate::shell::{Context, Feature, Opened, Sheet};
use crate::ui::{Action, Button, Icon, Page, Row, button};
use mancala_core::link::{self, Link, Target};
use mancala_core::record::{Record, ogn};
use mancala_core::rules::Side;

const SHEET: &str = "share-sheet";

pub const FEATURE: Feature = Feature { screens: &[(SHEET, open)], ..Feature::EMPTY };

/// Offers a link to the record, seen from `near` and open before move `ply`. With no site known it is
/// the query alone, which the game and `mancala-cli review` read just the same.
pub fn tool(context: &Context, record: &Record, near: Side, ply: usize) -> Button {
    let link = context.site().unwrap_or_default() + &link::game_query(record, near, ply);
    button("share", context.language.send(), Action::Open(Route::new(SHEET, link)))
        .icon(Icon::Share)
}

fn open(route: &Route, _: &mut App) -> Opened {
    let link = route.state.clone();
    Sheet::open(route, move |app| page(app, &link))
}

fn page(app: &App, link: &str) -> Page {
    let (context, say) = (&app.context, app.context.language);
    let mut rows = vec![Row::Paragraph(say.about_sharing()), Row::Link("game-link", link.into())];
    if let Ok(Some(Target::Game(record))) = Link::new(link).target()
        && ogn::can_write(&record)
    {
        let [south, north] = Side::ALL.map(|side| app.board().name(side));
        let opened = app.board().situation.ogn.map(str::to_owned);
        let text = opened.unwrap_or_else(|| ogn::write(&record, [&south, &north]));
        let save = Action::run(move |app| {
            app.context.effects.push(Effect::SaveFile(FileKind::Ogn, text.clone()))
        });
        rows.push(Row::Buttons(vec![button("save-ogn", say.save_ogn(), save)]));
    }
    Page::new(SHEET, say.share(), rows).passing_on(link, &context.boot, say)
}
