//! The list of who has come, which becomes the standings, and the podium.

use super::grid::Grid;
use super::model::{ListedEntrant, Projector};
use super::names::Class;
use crate::board::{Mood, Portrait};
use crate::ui::{Builder, Color, Face, Rect, Role, celebration, portrait, rgb, theme};

/// Gold, silver and bronze, each with its step's share of the height.
const MEDALS: [(Color, f32); 3] =
    [(theme::GOLD, 0.46), (rgb(0xd9dee3), 0.35), (rgb(0xe0a56f), 0.26)];

/// Ties can put more than three on it. Any beyond this are still first in the list beside it.
const MOST_ON_PODIUM: usize = 5;

/// Draws the list's heading and footnote, and gives the grid that is left for its rows.
pub fn frame_list(builder: &mut Builder, mut area: Rect, projector: &Projector, zoom: f32) -> Grid {
    let heading = area.cut_top(36.0 * zoom);
    builder.text(
        heading,
        &projector.list_heading,
        Face::Bold.style(27.0 * zoom, theme::GOLD).left(),
    );
    builder.element(heading, "list-heading", Role::Heading, &projector.list_heading);
    let style = Face::Regular.style(19.0 * zoom, theme::MIST).left();
    let height = style.height(style.wrap(&projector.footnote, area.w).len());
    // Beside the games the column is too narrow for it, and the sheet of the standings has it too.
    if height > 0.0 && height <= style.height(3) && height < area.h * 0.2 {
        let footnote = area.cut_bottom(height + 4.0 * zoom);
        builder.text(footnote, &projector.footnote, style);
        builder.element(footnote, "tie-breaks", Role::Text, &projector.footnote);
    }
    let width = if has_scores(&projector.list) { 300.0 } else { 240.0 };
    Grid::new(area, (width * zoom, 34.5 * zoom), projector.list.len())
}

fn has_scores(list: &[ListedEntrant]) -> bool {
    list.iter().any(|it| it.score.is_some())
}

pub fn draw_list(builder: &mut Builder, grid: &Grid, list: &[ListedEntrant], zoom: f32) {
    for (index, entrant) in list[grid.shown.clone()].iter().enumerate() {
        let mut rect = if has_scores(list) { grid.down(index) } else { grid.across(index) };
        rect.cut_right(8.0 * zoom);
        draw_entrant(builder, rect.inset(0.0, zoom), entrant, &Class(list), zoom * grid.growth);
    }
}

fn draw_entrant(
    builder: &mut Builder,
    mut rect: Rect,
    entrant: &ListedEntrant,
    class: &Class,
    zoom: f32,
) {
    builder.element(rect, &entrant.id, Role::Text, &entrant.spoken);
    let ink = if entrant.is_faint { theme::MIST.faded(0.6) } else { theme::CREAM };
    if let Some((place, points)) = entrant.score {
        builder.fill(rect, builder.palette.raised(), 8.0 * zoom);
        let figure = |ink| Face::Bold.style(24.0 * zoom, ink);
        builder.text(rect.cut_left(40.0 * zoom), &place.to_string(), figure(theme::MIST));
        builder.text(rect.cut_right(42.0 * zoom), &points.to_string(), figure(theme::GOLD));
    }
    let side = rect.h.min(31.0 * zoom);
    let face = rect.cut_left(side).at_most(side, side);
    match entrant.is_faint {
        true => builder.outline(face.grown(-3.0 * zoom), ink, side / 2.0, 2.0 * zoom),
        false => portrait::draw(builder, face, Portrait::Person(entrant.face), Mood::Calm),
    }
    rect.cut_left(8.0 * zoom);
    class.draw_name(builder, rect, &entrant.name, Face::Bold.style(26.0 * zoom, ink).left());
}

/// The winner stands in the middle. Entrants who share a place have steps of one height.
pub fn draw_podium(builder: &mut Builder, area: Rect, list: &[ListedEntrant], zoom: f32) {
    let is_placed = |it: &&ListedEntrant| it.score.is_some_and(|(place, _)| place <= MEDALS.len());
    let placed: Vec<_> = list.iter().filter(is_placed).take(MOST_ON_PODIUM).collect();
    let (columns, middle) = (placed.len().max(MEDALS.len()), placed.len().max(MEDALS.len()) / 2);
    for (index, entrant) in placed.into_iter().enumerate() {
        let column = if index % 2 == 1 { middle - index.div_ceil(2) } else { middle + index / 2 };
        let Some((place, _)) = entrant.score else { continue };
        let (color, share) = MEDALS[place.clamp(1, MEDALS.len()) - 1];
        let mut rect = area.column(column, columns, 8.0 * zoom);
        builder.element(rect, &format!("podium-{}", index + 1), Role::Text, &entrant.spoken);
        let step = rect.cut_bottom(area.h * share);
        builder.fill(step, color, 14.0 * zoom);
        builder.text(
            step.grown(-4.0 * zoom),
            &place.to_string(),
            Face::Bold.style(92.0 * zoom, theme::INK),
        );
        let name = rect.cut_bottom((58.0 * zoom).min(area.h * 0.16));
        Class(list).draw_name(
            builder,
            name,
            &entrant.name,
            Face::Bold.style(40.0 * zoom, theme::CREAM),
        );
        let side = (rect.w * 0.72).min(area.h * 0.27);
        let face = rect.cut_bottom(side).at_most(side, side);
        portrait::draw(builder, face, Portrait::Person(entrant.face), Mood::Happy);
        if place == 1 {
            let side = area.h * 0.1;
            celebration::star(builder, rect.cut_bottom(side).at_most(side, side), true);
        }
    }
}
