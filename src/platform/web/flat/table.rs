//! The cloth, the board and its hollows, from fills and strokes. The light is above.

use super::canvas;
use mancala_game::theme::{BLACK, WHITE, rgb};
use mancala_game::{Color, Point, Rect, Surface, point};

const SHADOW: Color = rgb(0x210a00);

pub fn cloth(rect: Rect, color: Color) {
    let [upper, lower] = [0, 1].map(|half| rect.row(half, 2));
    let edge = color.mixed(BLACK, 0.26);
    canvas::rect(upper.grown(1.0), 0.0).shade(0.0, [edge, color], upper);
    canvas::rect(lower.grown(1.0), 0.0).shade(0.0, [color, edge], lower);
}

pub fn slab(rect: Rect, color: Color, surface: Surface, radius: f32) {
    let Color([red, green, blue, _]) = color;
    let lighter = |channel: u8, by: f32| (f32::from(channel) * by) as u8;
    let ground = match surface {
        Surface::Grain => {
            Color([lighter(red, 1.17), lighter(green, 1.3), lighter(blue, 1.46), u8::MAX])
        }
        Surface::Clay => color.mixed(WHITE, 0.14),
        Surface::Tiles => color.mixed(WHITE, 0.36),
        Surface::Plain => color,
    };
    canvas::rect(rect, radius).fill(ground);
    // Patterns are laid out along the board's length, in eighths of that.
    let (unit, along) =
        (rect.w.max(rect.h) / 8.0, if rect.w > rect.h { point(1.0, 0.0) } else { point(0.0, 1.0) });
    let at = |x: f32, y: f32| rect.centre() + point(x, y).turned(along) * unit;
    let breadth = rect.shorter_side() / unit / 2.0;
    canvas::rect(rect, radius).within(|| match surface {
        Surface::Grain => grain(&at, breadth, color, unit),
        Surface::Clay => zigzags(&at, breadth, color, unit),
        Surface::Tiles => tiles(&at, breadth, color, unit),
        Surface::Plain => {}
    });
    let bevel = radius * 0.1;
    canvas::rect(rect.grown(-bevel / 2.0), radius - bevel / 2.0).shade(
        bevel,
        [WHITE.faded(0.22), BLACK.faded(0.28)],
        rect,
    );
}

type Place<'a> = &'a dyn Fn(f32, f32) -> Point;

/// Long, thin lenses, a few broad and many fine.
fn grain(at: Place, breadth: f32, color: Color, unit: f32) {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut within = |most: f32| (rng.f32() * 2.0 - 1.0) * most;
    let lie = if at(1.0, 0.0).x > at(0.0, 0.0).x { 0.0 } else { std::f32::consts::FRAC_PI_2 };
    for streak in 0..220 {
        let (width, opacity) = if streak < 26 { (0.13, 0.22) } else { (0.012, 0.42) };
        let (centre, length) = (at(within(4.0), within(breadth)), 2.4 + within(1.4));
        canvas::ellipse(
            centre,
            length * unit,
            (width + within(width / 2.0)) * unit,
            lie + within(0.035),
        )
        .fill(color.faded(opacity));
    }
}

fn zigzags(at: Place, breadth: f32, color: Color, unit: f32) {
    let rows = (breadth / 0.45) as i32 + 1;
    for (row, step) in (-rows..=rows).flat_map(|row| (-21..21).map(move |step| (row, step))) {
        let corner =
            |step: i32| at(step as f32 * 0.192, row as f32 * 0.45 + (step & 1) as f32 * 0.2);
        canvas::stroke(corner(step), corner(step + 1), color, unit * 0.04);
    }
}

/// Glazed squares, each with four petals and a ring at its corners.
fn tiles(at: Place, breadth: f32, color: Color, unit: f32) {
    const SIDE: f32 = 0.61;
    let (rows, ink) = ((breadth / SIDE) as i32 + 1, color.mixed(WHITE, 0.08));
    for (row, column) in (-rows..=rows).flat_map(|row| (-7..=7).map(move |column| (row, column))) {
        let place = |x: f32, y: f32| at((column as f32 + x) * SIDE, (row as f32 + y) * SIDE);
        let circle = |centre, radius: f32| {
            canvas::ellipse(centre, radius * SIDE * unit, radius * SIDE * unit, 0.0)
        };
        circle(place(0.0, 0.0), 0.2).outline(ink, unit * 0.035);
        for (x, y) in [(0.33, 0.5), (0.67, 0.5), (0.5, 0.33), (0.5, 0.67)] {
            circle(place(x, y), 0.11).fill(ink);
        }
        canvas::stroke(place(0.0, 0.0), place(1.0, 0.0), ink, unit * 0.015);
        canvas::stroke(place(0.0, 0.0), place(0.0, 1.0), ink, unit * 0.015);
    }
}

pub fn hollow(rect: Rect) {
    let radius = rect.shorter_side() / 2.0;
    let lip = radius * 0.08;
    canvas::rect(rect.grown(lip / 2.0), rect.w).shade(
        lip,
        [BLACK.faded(0.22), WHITE.faded(0.3)],
        rect,
    );
    canvas::rect(rect, radius).fill(SHADOW.faded(0.52));
    // The lip nearest the light throws a shadow across the floor.
    canvas::rect(rect, radius).within(|| {
        for depth in [0.06, 0.12, 0.18, 0.24, 0.3, 0.36] {
            let floor =
                Rect { x: rect.x + radius * depth * 0.4, y: rect.y + radius * depth, ..rect };
            canvas::rect(floor.grown(radius / 2.0), rect.w * 2.0)
                .outline(SHADOW.faded(0.11), radius);
        }
    });
}
