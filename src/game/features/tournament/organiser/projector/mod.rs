//! The organiser's screen, in letters that can be read from the back of a room. Its code is in the
//! organiser's part.
//!
//! Sizes are given for 1280 by 720, and multiplied by a `zoom` that fits them to the window.

mod contents;
mod entrants;
mod grid;
mod invitation;
mod model;
mod names;
mod tables;

pub use contents::describe;

use crate::ui::toolbar::Toolbar;
use crate::ui::{
    Action, Builder, Button, Face, Icon, Rect, Role, Style, TARGET, Tone, button, theme,
};
use grid::Grid;
use mancala_text::Language;
use model::{Projector, ProjectorMain};
use names::Class;

/// On a phone, this keeps the smallest letters legible.
const LEAST_ZOOM: f32 = 0.58;

/// Beneath a sheet it is only a picture, since the sheet has elements with the same ids.
pub fn draw(builder: &mut Builder, projector: &Projector, safe: Rect) {
    let (say, has_sheet) = (builder.app.context.language, builder.app.navigator.has_sheet());
    let is_wide = safe.w > 1.2 * safe.h && safe.w >= 560.0;
    let (width, height) = if is_wide { (1280.0, 720.0) } else { (620.0, 1000.0) };
    let zoom = (safe.w / width).min(safe.h / height).max(LEAST_ZOOM);
    builder.cover_all();
    // It is one picture, whose letters are as large as the window allows.
    let sizes = (builder.scale, builder.text_scale);
    (builder.scale, builder.is_picture) = (builder.scale.max(zoom), true);
    builder.text_scale = builder.scale;
    let first = builder.frame.widgets.len();
    builder.element(safe, "projector", Role::Dialog, &projector.title);

    let mut body = safe.inset(14.0 * zoom, 8.0 * zoom);
    let row = (TARGET * builder.scale).max(50.0 * zoom);
    draw_title(builder, projector, say, body.cut_top(row), zoom);
    body.cut_top(3.0 * zoom);
    let mut status = body.cut_top(row);
    let pager = status.cut_right(row * 1.5);
    let ink = if projector.is_urgent { theme::GOLD } else { theme::CREAM };
    builder.text(
        status.inset(4.0, 2.0),
        &projector.status,
        Face::Bold.style(30.0 * zoom, ink).left(),
    );
    builder.element(status, "tournament-status", Role::Text, &projector.status);
    let is_in_one_row = is_wide || safe.h < 480.0;
    let bar = body.cut_bottom(if is_in_one_row { 54.0 } else { 56.0 + TARGET } * builder.scale);
    body.cut_bottom(4.0 * zoom);
    body.cut_top(4.0 * zoom);

    // A window that is only a slit has room for the buttons alone.
    let pages =
        if body.h > 130.0 { draw_body(builder, projector, say, body, (zoom, is_wide)) } else { 1 };
    if pages > 1 {
        let label = format!("{} / {pages}", projector.page % pages + 1);
        draw_button(builder, pager, &Button { label, ..projector.next_page.clone() });
    }
    draw_bar(builder, &projector.buttons, bar, is_in_one_row);
    builder.frame.first_focus =
        projector.buttons.iter().rfind(|it| it.enabled).map(|it| it.id.clone());
    ((builder.scale, builder.text_scale), builder.is_picture) = (sizes, false);
    if has_sheet {
        for widget in &mut builder.frame.widgets[first..] {
            (widget.element, widget.action) = (None, None);
        }
    }
}

/// Gives the most pages that any part of it has. All parts turn together.
fn draw_body(
    builder: &mut Builder,
    projector: &Projector,
    say: Language,
    mut body: Rect,
    (zoom, is_wide): (f32, bool),
) -> usize {
    let mut take = |across: f32, down: f32| {
        let part =
            if is_wide { body.cut_left(body.w * across) } else { body.cut_top(body.h * down) };
        if is_wide {
            body.cut_left(18.0 * zoom)
        } else {
            body.cut_top(10.0 * zoom)
        };
        part
    };
    let mut games = None;
    match &projector.main {
        ProjectorMain::Nothing => {}
        ProjectorMain::Invitation { link, advice } => {
            invitation::draw(
                builder,
                take(0.38, 0.6),
                [&projector.code.label, link, advice],
                say,
                zoom,
            );
        }
        ProjectorMain::Tables(all) => games = Some((tables::grid(take(0.73, 1.0), all, zoom), all)),
        ProjectorMain::Podium => {
            entrants::draw_podium(builder, take(0.56, 0.55), &projector.list, zoom)
        }
    }
    let list =
        (body.h > 110.0 * zoom).then(|| entrants::frame_list(builder, body, projector, zoom));
    let grids = games.iter().map(|(grid, _)| grid).chain(&list);
    let pages = grids.map(Grid::pages).max().unwrap_or(1);
    let page = projector.page % pages;
    if let Some((grid, games)) = games {
        tables::draw(builder, &grid.at_page(page), games, &Class(&projector.list), zoom);
    }
    if let Some(grid) = list {
        entrants::draw_list(builder, &grid.at_page(page), &projector.list, zoom);
    }
    pages
}

fn draw_title(
    builder: &mut Builder,
    projector: &Projector,
    say: Language,
    mut row: Rect,
    zoom: f32,
) {
    let close = button("close", String::new(), Action::Back).named(say.close()).icon(Icon::Close);
    draw_button(builder, row.cut_left(row.h), &close);
    row.cut_left(12.0 * zoom);
    let style = Face::Bold.style(if row.w < 500.0 { 32.0 } else { 40.0 } * zoom, theme::GOLD);
    let code = row.cut_right(style.width(&projector.code.label) + 28.0 * zoom);
    builder.control(code, &projector.code, builder.palette.sunken(), theme::CREAM);
    builder.text(code, &projector.code.label, style);
    row.cut_right(8.0 * zoom);
    builder.one_line(row, &projector.title, Style { color: theme::CREAM, ..style }.left());
    builder.element(row, "tournament-heading", Role::Heading, &projector.title);
}

fn draw_bar(builder: &mut Builder, buttons: &[Button], mut bar: Rect, is_in_one_row: bool) {
    let Some((next, others)) = buttons.split_last() else { return };
    let place = match is_in_one_row {
        true => bar.cut_right(bar.w * 0.26).inset(0.0, 3.0 * builder.scale),
        false => bar.cut_bottom(TARGET * builder.scale),
    };
    if is_in_one_row {
        bar.cut_right(6.0);
    }
    Toolbar::new(builder, others, &mut bar, false).draw(builder, others);
    draw_button(builder, place, next);
}

fn draw_button(builder: &mut Builder, rect: Rect, button: &Button) {
    match button.tone {
        Tone::Primary if button.enabled => builder.button_in(rect, button, theme::GOLD, theme::INK),
        _ => builder.button_in(rect, button, builder.palette.raised(), theme::CREAM),
    }
}
