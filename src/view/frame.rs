//! The whole screen: a message, the board between its two players, and the tools.

use super::board::{BoardView, Layout, PileLayouts};
use super::{
    Face, Icon, Interaction, Look, Point, Rect, Role, Screen, ScreenBuilder, Style, Viewport, card,
    chart, message, point, sheet, sheets, theme,
};
use crate::app::{App, Button, Scene, Tone};
use crate::rules::Side;

const PLATE_HEIGHT: f32 = 27.0;

/// What is kept of a layout, so that a frame in which only seeds move need not repeat it.
#[derive(Default)]
pub struct LayoutCache {
    piles: PileLayouts,
    scale: f32,
    board: Option<(Scene, Layout)>,
}

/// Brings the move in motion up to date, on the screen that `cache` was last laid out for.
pub fn animate(
    screen: Screen,
    app: &App,
    interaction: &Interaction,
    cache: &mut LayoutCache,
) -> Screen {
    let mut builder = ScreenBuilder { screen, scale: cache.scale, interaction };
    if let Some((scene, layout)) = &cache.board {
        let board = BoardView { state: &app.board(), scene, layout: *layout };
        board.redraw(&mut builder, &mut cache.piles);
    }
    builder.screen
}

pub fn lay_out(
    app: &App,
    viewport: Viewport,
    interaction: &Interaction,
    cache: &mut LayoutCache,
) -> Screen {
    let safe = viewport.safe;
    let upright = safe.h > safe.w;
    let (phone_w, phone_h) = if upright { (400.0, 740.0) } else { (900.0, 620.0) };
    let scale = (safe.w / phone_w).min(safe.h / phone_h).max(1.0);
    let mut builder = ScreenBuilder { screen: Screen::default(), scale, interaction };
    let whole = Rect { x: 0.0, y: 0.0, w: viewport.width, h: viewport.height };
    builder.push(whole, Look::Cloth);

    let (state, mut scene) = (app.board(), app.scene());
    let near = state.near();
    // A phone on its side has width to spare for the tools, and no height.
    let low = !upright && safe.h < 480.0;
    let mut room = safe.inset(4.0 * scale, if safe.h < 600.0 { 0.0 } else { 12.0 * scale });
    let tools = match low {
        true => room.cut_right((safe.w * 0.12).clamp(56.0, 84.0)),
        false => room.cut_bottom(if safe.h < 600.0 { 54.0 } else { 60.0 * scale }),
    };
    let body = room;
    let message = room
        .cut_top(if low { (safe.h * 0.2).min(58.0) } else { 80.0 * scale })
        .at_most(620.0 * scale, safe.h);
    let chart = scene.chart.as_ref().map(|chart| {
        let height = (safe.h * 0.11).max(52.0).min(safe.h * 0.17);
        (room.cut_bottom(height + 4.0 * scale).at_most(620.0 * scale, height), chart)
    });
    // Upright, the plates lie half over the board's ends; otherwise the counts are in the way.
    let (overlap, margin) = if upright {
        (0.42, 8.0)
    } else if low {
        (0.0, 3.0)
    } else {
        (0.15, 22.0)
    };
    let beyond = PLATE_HEIGHT * scale * (1.0 - overlap);
    let layout = Layout::new(room.inset(margin * scale, beyond + 2.0 * scale), upright, near);

    let page = sheets::page(app, scene.cover.take());
    let note = app.context.note.as_ref().filter(|_| page.is_none());
    let turned = scene.face_to_face && state.mover() == Some(near.other());
    let board = BoardView { state: &state, scene: &scene, layout };
    board.wood(&mut builder);
    builder.screen.table_len = builder.screen.widgets.len();
    message::draw(&mut builder, &scene, note, turned, message);
    board.draw(&mut builder, &mut cache.piles);
    let slab = layout.slab().inset(0.0, PLATE_HEIGHT * scale / 2.0 - beyond);
    for (side, y) in [(near.other(), slab.y), (near, slab.bottom())] {
        draw_plate(&mut builder, &board, side, point(slab.centre().x, y), room.w);
    }
    if let Some((rect, chart)) = chart {
        chart::draw(&mut builder, chart, rect.inset(6.0 * scale, 0.0));
    }
    if let Some(card) = &scene.card {
        card::draw(
            &mut builder,
            card,
            scene.face_to_face,
            (slab.centre(), body),
            app.celebration(),
        );
    }
    draw_tools(&mut builder, &scene.tools, tools, low);
    if builder.screen.first_focus.is_none() {
        // The first tool leaves, so the second is the better place for a stray Enter.
        let tool = scene.tools.iter().skip(1).find(|tool| tool.enabled);
        builder.screen.first_focus = tool.map(|tool| tool.id.clone());
    }
    builder.screen.shortcuts = std::mem::take(&mut scene.tools);
    builder.screen.shortcuts.retain(|tool| tool.enabled);
    if let Some(page) = page {
        sheet::draw(&mut builder, &page, state.say, whole, safe);
    }
    (cache.scale, cache.board) = (scale, Some((scene, layout)));
    builder.screen
}

/// A player's name. Whoever is to move has a bright plate, and a pointer on it.
fn draw_plate(
    builder: &mut ScreenBuilder,
    board: &BoardView,
    side: Side,
    centre: Point,
    room: f32,
) {
    let BoardView { state, scene, .. } = board;
    let (height, active) = (PLATE_HEIGHT * builder.scale, state.mover() == Some(side));
    let (ground, ink) =
        if active { (theme::GOLD, theme::INK) } else { (theme::CLOTH_SUNKEN, theme::MIST) };
    let upside_down = scene.face_to_face && side != state.near();
    let style = Style { upside_down, ..Face::Bold.style(14.0 * builder.scale, ink) };
    let mut text = state.name(side);
    for remark in &scene.remarks[side.index()] {
        text = format!("{text} · {remark}");
    }
    let pointer = if active { height * 0.55 } else { 0.0 };
    let rect = Rect::around(centre, (style.width(&text) + height + pointer).min(room), height);
    builder.shadow(rect, height / 2.0, 3.0 * builder.scale, 0.35);
    builder.pill(rect, ground);
    let mut inner = rect.inset(height * 0.4, 0.0);
    if active {
        let place = if upside_down { inner.cut_right(pointer) } else { inner.cut_left(pointer) };
        let heading = point(if upside_down { -1.0 } else { 1.0 }, 0.0);
        let look = Look::Icon { icon: Icon::Pointer, color: ink, heading };
        builder.push(place.at_most(pointer * 0.8, pointer * 0.8), look);
    }
    builder.text(inner, &text, style);
    builder.element(rect, ["south-player", "north-player"][side.index()], Role::Text, &text);
}

fn draw_tools(builder: &mut ScreenBuilder, tools: &[Button], rect: Rect, in_column: bool) {
    let (scale, count) = (builder.scale, tools.len());
    let wide = rect.w > 770.0 * scale;
    for (index, tool) in tools.iter().enumerate() {
        let mut cell = match in_column {
            true => rect.at_most(rect.w, count as f32 * 68.0).row(index, count).inset(0.0, 2.0),
            false => {
                let step = if wide { 150.0 } else { 84.0 } * scale;
                let row = rect.at_most(count as f32 * step, rect.h - 6.0 * scale);
                row.column(index, count, if wide { 10.0 } else { 4.0 } * scale)
            }
        };
        let (ground, ink) = match tool.tone {
            Tone::Primary if tool.enabled => (theme::GOLD, theme::INK),
            _ if tool.enabled => (theme::CLOTH_RAISED, theme::CREAM),
            _ => (theme::CLOTH, theme::CREAM),
        };
        if wide {
            let name = tool.name.clone().filter(|_| tool.spelled_out);
            let tool = Button { label: name.unwrap_or(tool.label.clone()), ..tool.clone() };
            builder.button_in(cell.at_most(cell.w, 46.0 * scale), &tool, ground, ink);
            continue;
        }
        builder.control(cell, tool, ground, ink);
        let ink = if tool.enabled { ink } else { ink.mixed(ground, 0.55) };
        cell = cell.at_most(cell.w - 7.0, 41.0 * scale);
        builder.text(
            cell.cut_bottom(15.5 * scale),
            &tool.label,
            Face::Bold.style(12.0 * scale, ink),
        );
        if let Some(icon) = tool.icon {
            builder.icon(cell.at_most(20.0 * scale, 20.0 * scale), icon, ink);
        }
    }
}
