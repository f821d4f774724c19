//! The whole screen: a message, the board between its two players, and the tools.

use super::board::{self, Heaps, Layout};
use super::font::LINE_HEIGHT;
use super::scenes::{self, Scene};
use super::{
    Attention, Button, Face, Icon, Look, Point, Rect, Role, Screen, Sketch, Style, TARGET, Tone,
    Viewport, card, chart, page, pages, point, theme,
};
use crate::app::App;
use crate::rules::Side;
use std::ops::Range;

const PLATE_HEIGHT: f32 = 27.0;

/// What is kept of a layout, so that a frame in which only seeds move need not repeat it.
#[derive(Default)]
pub struct Stage {
    heaps: Heaps,
    scale: f32,
    board: Option<(Scene, Layout, Range<usize>)>,
}

/// Brings the move in motion up to date, on the screen that `stage` was last laid out for.
pub fn animate(screen: Screen, app: &App, attention: &Attention, stage: &mut Stage) -> Screen {
    let mut sketch = Sketch { screen, scale: stage.scale, attention, heaps: &mut stage.heaps };
    if let Some((scene, layout, moving)) = &mut stage.board {
        *moving = board::redraw(&mut sketch, app, scene, *layout, moving);
    }
    sketch.screen
}

pub fn lay_out(app: &App, viewport: Viewport, attention: &Attention, stage: &mut Stage) -> Screen {
    let safe = viewport.safe;
    let upright = safe.h > safe.w;
    let (phone_w, phone_h) = if upright { (400.0, 740.0) } else { (900.0, 620.0) };
    let scale = (safe.w / phone_w).min(safe.h / phone_h).max(1.0);
    let mut sketch =
        Sketch { screen: Screen::default(), scale, attention, heaps: &mut stage.heaps };
    let whole = Rect { x: 0.0, y: 0.0, w: viewport.width, h: viewport.height };
    sketch.push(whole, Look::Cloth);

    let mut scene = scenes::of(app);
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
    let layout = Layout::new(room.inset(margin * scale, beyond + 2.0 * scale), upright, app.near());

    let page = pages::of(app);
    draw_message(&mut sketch, app, &scene, message, page.is_some());
    let moving = board::draw(&mut sketch, app, &scene, layout);
    let slab = layout.slab().inset(0.0, PLATE_HEIGHT * scale / 2.0 - beyond);
    for (side, y) in [(app.near().other(), slab.y), (app.near(), slab.bottom())] {
        draw_plate(&mut sketch, app, &scene, side, point(slab.centre().x, y), room.w);
    }
    if let Some((rect, chart)) = chart {
        chart::draw(&mut sketch, chart, rect.inset(6.0 * scale, 0.0));
    }
    if let Some(card) = &scene.card {
        card::draw(&mut sketch, card, slab.centre(), body, app.celebration());
    }
    draw_tools(&mut sketch, &scene.tools, tools, low);
    if sketch.screen.first_focus.is_none() {
        // The first tool leaves, so the second is the better place for a stray Enter.
        let tool = scene.tools.iter().skip(1).find(|tool| tool.enabled);
        sketch.screen.first_focus = tool.map(|tool| tool.id.clone());
    }
    sketch.screen.shortcuts = std::mem::take(&mut scene.shortcuts);
    if let Some(page) = page {
        page::draw(&mut sketch, &page, whole, safe);
    }
    (stage.scale, stage.board) = (scale, Some((scene, layout, moving)));
    sketch.screen
}

fn draw_message(sketch: &mut Sketch, app: &App, scene: &Scene, rect: Rect, covered: bool) {
    let scale = sketch.scale;
    let note = app.note.as_ref().filter(|_| !covered);
    let urgent = note.is_some_and(|note| note.urgent);
    let detail = note.map_or(&scene.detail, |note| &note.text);
    let mut rect = rect.inset(6.0 * scale, 2.0 * scale);
    let offer = scene.offer.as_ref().filter(|_| !urgent).map(|offer| {
        let label = Face::Bold.style(15.0 * scale, theme::INK).width(&offer.label);
        let width = (label + 32.0 * scale).min(rect.w * 0.33);
        (rect.cut_right(width + 6.0 * scale).at_most(width, TARGET * scale), offer)
    });
    let align = |style: Style| if offer.is_some() { style.left() } else { style };

    let mut ink = if note.is_some() { theme::GOLD } else { theme::MIST };
    if urgent {
        sketch.fill(rect, theme::CREAM, 12.0 * scale);
        (rect, ink) = (rect.inset(8.0 * scale, 0.0), theme::RED);
    }
    let small = align(Face::Regular.style(14.5 * scale, ink));
    let wanted = small.height(small.wrap(detail, rect.w).len().max(1));
    // The headline shrinks for a long detail, and gives way before that is too small to read.
    let size = ((rect.h - wanted) / LINE_HEIGHT).min(rect.h * 0.32).max(16.0);
    let large = align(Face::Bold.style(size, theme::CREAM));
    let beneath = rect.h - large.height(1);
    let mut headline = Rect { h: 1.0, ..rect };
    if !urgent && small.fit(detail, rect.w, beneath).0.size >= 11.0 {
        rect.cut_top(((beneath - wanted) / 2.0).clamp(0.0, 5.0 * scale));
        headline = rect.cut_top(large.height(1));
        sketch.text(headline, &scene.headline, large);
        rect.h = rect.h.min(wanted);
    }
    sketch.element(headline, "status", Role::Heading, &scene.headline);
    if !detail.is_empty() {
        sketch.text(rect, detail, small);
        sketch.element(rect, if note.is_some() { "note" } else { "detail" }, Role::Text, detail);
    }
    if let Some((rect, offer)) = offer {
        sketch.button_in(rect, offer, theme::GOLD, theme::INK);
        sketch.screen.prompt = scene.offer_takes_focus.then(|| offer.id.clone());
    }
}

/// A player's name. Whoever is to move has a bright plate, and a pointer on it.
fn draw_plate(sketch: &mut Sketch, app: &App, scene: &Scene, side: Side, centre: Point, room: f32) {
    let (height, active) = (PLATE_HEIGHT * sketch.scale, app.mover() == Some(side));
    let (ground, ink) =
        if active { (theme::GOLD, theme::INK) } else { (theme::CLOTH_SUNKEN, theme::MIST) };
    let upside_down = scene.face_to_face && side != app.near();
    let style = Style { upside_down, ..Face::Bold.style(14.0 * sketch.scale, ink) };
    let mut text = app.name(side);
    for remark in &scene.remarks[side.index()] {
        text = format!("{text} · {remark}");
    }
    let pointer = if active { height * 0.55 } else { 0.0 };
    let rect = Rect::around(centre, (style.width(&text) + height + pointer).min(room), height);
    sketch.shadow(rect, height / 2.0, 3.0 * sketch.scale, 0.35);
    sketch.pill(rect, ground);
    let mut inner = rect.inset(height * 0.4, 0.0);
    if active {
        let place = if upside_down { inner.cut_right(pointer) } else { inner.cut_left(pointer) };
        let heading = point(if upside_down { -1.0 } else { 1.0 }, 0.0);
        let look = Look::Icon { icon: Icon::Pointer, color: ink, heading };
        sketch.push(place.at_most(pointer * 0.8, pointer * 0.8), look);
    }
    sketch.text(inner, &text, style);
    sketch.element(rect, ["south-player", "north-player"][side.index()], Role::Text, &text);
}

fn draw_tools(sketch: &mut Sketch, tools: &[Button], rect: Rect, in_column: bool) {
    let (scale, count) = (sketch.scale, tools.len());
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
            sketch.button_in(cell.at_most(cell.w, 46.0 * scale), &tool, ground, ink);
            continue;
        }
        sketch.control(cell, tool, ground, ink);
        let ink = if tool.enabled { ink } else { ink.mixed(ground, 0.55) };
        cell = cell.at_most(cell.w - 7.0, 41.0 * scale);
        sketch.text(
            cell.cut_bottom(15.5 * scale),
            &tool.label,
            Face::Bold.style(12.0 * scale, ink),
        );
        if let Some(icon) = tool.icon {
            sketch.icon(cell.at_most(20.0 * scale, 20.0 * scale), icon, ink);
        }
    }
}
