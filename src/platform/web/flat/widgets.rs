//! Each widget as paths on the canvas.

use super::damage::Drawn;
use super::{canvas, table};
use mancala_game::{
    CAP_HEIGHT, Color, Look, Point, Rect, SeedShape, Style, icon_lines, point, theme,
};

/// A soft edge is made of rings, about a pixel apart. A true blur is far too slow without a GPU.
const MOST_RINGS: f32 = 16.0;

pub fn draw(widget: &Drawn, density: f32) {
    match widget.clip {
        Some(window) => canvas::rect(window, 0.0).within(|| draw_whole(widget, density)),
        None => draw_whole(widget, density),
    }
}

fn draw_whole(&Drawn { rect, ref look, .. }: &Drawn, density: f32) {
    match *look {
        Look::Unseen => {}
        Look::Cloth(color) => table::cloth(rect, color),
        Look::Slab { color, surface, radius } => table::slab(rect, color, surface, radius),
        Look::Hollow => table::hollow(rect),
        Look::Seed { color, shape, twist, lift } => seed(rect, color, shape, twist, lift),
        Look::Fill { color, radius, blur: 0.0 } => canvas::rect(rect, radius).fill(color),
        Look::Fill { color, radius, blur } => {
            let rings = blur.clamp(3.0, MOST_RINGS).round();
            for ring in 0..rings as u8 {
                let by = blur * (0.7 - 1.4 * f32::from(ring) / (rings - 1.0));
                // The outer rings are the faintest, so that the edge has no rim.
                let opacity = 2.2 * f32::from(ring + 1) / (rings * rings);
                canvas::rect(rect.grown(by), radius + by).fill(color.faded(opacity));
            }
        }
        Look::Outline { color, radius, width } => {
            canvas::rect(rect.grown(-width / 2.0), radius - width / 2.0).outline(color, width);
        }
        Look::Line { from, to, color, width } => {
            canvas::stroke(rect.centre() + from, rect.centre() + to, color, width)
        }
        Look::Icon { icon, color, heading } => {
            icon_lines(icon, rect, heading, &mut |from, to, width| {
                canvas::stroke(from, to, color, width)
            })
        }
        Look::Text { ref lines, style } => text(rect, lines, style, density),
        Look::Modules { side, ref dark } => {
            // On whole pixels, so that no seam shows between its squares.
            let step = (rect.w * density / side as f32).floor().max(1.0);
            let corner = rect.centre() * density - point(step, step) * (side as f32 / 2.0);
            for (at, _) in dark.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
                let (x, y) = (
                    corner.x.round() + (at % side) as f32 * step,
                    corner.y.round() + (at / side) as f32 * step,
                );
                canvas::rect(Rect { x, y, w: step, h: step }.scaled(1.0 / density), 0.0)
                    .fill(theme::BLACK);
            }
        }
    }
}

fn text(rect: Rect, lines: &[String], style: Style, density: f32) {
    let (centre, turn) = (rect.centre(), if style.upside_down { -1.0 } else { 1.0 });
    let first = (style.size * CAP_HEIGHT + style.height(1) - style.height(lines.len())) / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let baseline =
            ((centre.y + (first + style.height(index)) * turn) * density).round() / density;
        let start = if style.centred { style.width(line) } else { rect.w } / -2.0;
        canvas::write(line, point(centre.x + start * turn, baseline), style, turn);
    }
}

fn seed(rect: Rect, color: Color, shape: SeedShape, twist: f32, lift: f32) {
    let size = rect.w / 2.0;
    let (centre, radius) =
        (rect.centre() - point(0.0, 0.9 * lift * size), size * (1.0 + 0.32 * lift));
    let (long, short) = shape.proportions();
    let part = |at: Point, along: f32, across: f32| {
        canvas::ellipse(centre + at * radius, along * radius, across * radius, twist)
    };
    let middle = Point::default();
    if shape == SeedShape::Ringed {
        part(middle, 1.12, 1.12).fill(theme::BLACK);
    } else {
        let shadow = rect.centre() + point(0.16 + 0.35 * lift, 0.3 + 0.9 * lift) * size;
        canvas::ellipse(shadow, size, size, 0.0).fill(theme::BLACK.faded(0.3 - 0.12 * lift));
    }
    part(middle, long, short).fill(color.mixed(theme::BLACK, 0.3));
    part(point(-0.04, -0.06), long * 0.8, short * 0.8).fill(color);
    match shape {
        SeedShape::Shell => part(middle, 0.8, 0.12).fill(theme::BLACK.faded(0.62)),
        SeedShape::Capped => {
            part(Point::unit(twist) * 0.56, 0.46, 0.66).fill(theme::BLACK.faded(0.88))
        }
        SeedShape::Round | SeedShape::Ringed | SeedShape::Long => {}
    }
    part(point(-0.22, -0.42), 0.22, 0.19).fill(theme::WHITE.faded(0.85));
}
