//! A card for each game: its players, their clocks, and a small board.

use super::grid::Grid;
use super::model::ProjectedGame;
use super::names::Class;
use crate::ui::{Builder, Face, Rect, theme};
use mancala_core::rules::{HOLES, Hole, Side};

const GAP: f32 = 5.0;

pub fn grid(area: Rect, games: &[ProjectedGame], zoom: f32) -> Grid {
    Grid::new(area.grown(GAP * zoom), (300.0 * zoom, 170.0 * zoom), games.len())
}

pub fn draw(builder: &mut Builder, grid: &Grid, games: &[ProjectedGame], class: &Class, zoom: f32) {
    for (index, game) in games[grid.shown.clone()].iter().enumerate() {
        draw_card(builder, grid.across(index).grown(-GAP * zoom), game, class, zoom * grid.growth);
    }
}

fn draw_card(builder: &mut Builder, rect: Rect, game: &ProjectedGame, class: &Class, zoom: f32) {
    let is_over = game.counts.is_none();
    builder.control(
        rect,
        &game.button,
        if is_over { theme::PAPER_SUNKEN } else { theme::PAPER },
        theme::INK,
    );
    let mut inner = rect.inset(7.0 * zoom, 5.0 * zoom);
    let height = (38.0 * zoom).min(inner.h * 0.28);
    for (side, line) in
        [(Side::North, inner.cut_top(height)), (Side::South, inner.cut_bottom(height))]
    {
        draw_player(builder, line, game, side, class, zoom);
    }
    inner = inner.inset(0.0, 3.0 * zoom);
    let number = inner.cut_left(40.0 * zoom).at_most(36.0 * zoom, 36.0 * zoom);
    builder.pill(number, theme::GREEN);
    builder.text(number, &game.button.label, Face::Bold.style(22.0 * zoom, theme::CREAM));
    match game.counts {
        Some(counts) => draw_board(builder, inner, counts, zoom),
        None => {
            builder.text(inner, &game.verdict, Face::Regular.style(23.0 * zoom, theme::FAINT_INK))
        }
    }
}

fn draw_player(
    builder: &mut Builder,
    mut line: Rect,
    game: &ProjectedGame,
    side: Side,
    class: &Class,
    zoom: f32,
) {
    if game.marked == Some(side) {
        builder.fill(line, theme::GOLD, 9.0 * zoom);
    }
    line = line.inset(6.0 * zoom, 0.0);
    let (aside, style) =
        (&game.asides[side.index()], Face::Bold.style(22.0 * zoom, theme::FAINT_INK));
    builder.text(line.cut_right(style.width(aside) + 2.0), aside, style);
    line.cut_right(6.0 * zoom);
    // The ring says that their device is not connected, without relying on colour.
    if game.is_away[side.index()] {
        let ring = line.cut_right(22.0 * zoom).at_most(16.0 * zoom, 16.0 * zoom);
        builder.outline(ring, theme::RED, 8.0 * zoom, 3.5 * zoom);
    }
    class.draw_name(
        builder,
        line,
        &game.names[side.index()],
        Face::Bold.style(29.0 * zoom, theme::INK).left(),
    );
}

/// As the first player sees it. Each hole shows its count, since seeds would be specks from afar.
fn draw_board(builder: &mut Builder, rect: Rect, counts: [u8; HOLES], zoom: f32) {
    builder.fill(rect, builder.palette.board, 12.0 * zoom);
    let inner = rect.grown(-3.0 * zoom);
    for hole in Hole::all() {
        let (is_south, place) = (hole.side() == Side::South, hole.index() % (HOLES / 2));
        let column = inner.column(if is_south { place + 1 } else { 6 - place }, 8, 0.0);
        let cell = if hole.pit().is_some() { column.row(usize::from(is_south), 2) } else { column };
        let (cell, seeds) = (cell.grown(-zoom), counts[hole.index()]);
        builder.pill(cell, builder.palette.board.mixed(theme::INK, 0.72));
        let ink = match (hole.pit(), seeds) {
            (None, _) => theme::GOLD,
            (_, 0) => theme::CREAM.faded(0.4),
            _ => theme::CREAM,
        };
        builder.text(cell, &seeds.to_string(), Face::Bold.style(21.0 * zoom, ink));
    }
}
