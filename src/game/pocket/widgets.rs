//! How each widget is drawn in four shades.
//!
//! Colours would not stay apart as greys, so each is read for what it means. What stands out is turned
//! to ink, writing takes whatever shade shows on its ground, and a warning's ring is dashed.

use super::letters::Letters;
use super::pixels::Brush::{Dashed, Half, Quarter, Solid};
use super::pixels::Shade::{self, Dark, Ink, Light, Paper};
use super::pixels::{Patch, Pixels, nearest};
use crate::save::{BoardLook, SeedLook};
use crate::ui::{Color, Icon, Look, Palette, Point, Rect, Style, Widget, icon_lines, point, theme};

/// A button's corners are only nicked, as they would be on tiles.
const LARGEST_CORNER: f32 = 4.0;

/// `beneath` is all that has been drawn, and `zoom` is the pixels to a logical one.
pub fn draw(
    pixels: &mut Pixels,
    letters: &mut Letters,
    widget: &Widget,
    beneath: &[Widget],
    zoom: f32,
) {
    let rect = widget.rect.scaled(zoom);
    let patch = |radius: f32| {
        let is_round = radius * 2.0 >= widget.rect.shorter_side() - 0.1;
        Patch::new(
            rect,
            if is_round {
                rect.w
            } else {
                (radius * zoom).min(LARGEST_CORNER + rect.shorter_side() / 40.0)
            },
        )
    };
    match widget.look {
        Look::Unseen => {}
        Look::Cloth(_) => pixels.fill(Patch::new(rect.grown(1.0), 0.0), Solid(Paper)),
        Look::Slab { radius, .. } => slab(pixels, Patch::new(rect, radius * zoom)),
        Look::Hollow => {
            let hollow = Patch::new(rect, rect.w);
            pixels.fill(hollow, Solid(Paper));
            pixels.between(hollow, hollow.moved(1, 4), Half(Light));
            pixels.ring(hollow, 1, Solid(Dark));
        }
        Look::Seed { lift, .. } => seed(pixels, rect, lift),
        // A blur is a shadow or a glow.
        Look::Fill { blur, .. } if blur > 0.0 => {}
        Look::Fill { color, radius, .. } => {
            fill(pixels, patch(radius), color, ground(widget.rect.centre(), beneath))
        }
        Look::Outline { color, radius, width } => {
            let (patch, width) = (patch(radius), nearest(width * zoom).clamp(1, 3));
            let edge = point(widget.rect.centre().x, widget.rect.y + 0.5);
            let ink = if ground(edge, beneath).1 <= Dark { Paper } else { Ink };
            match color {
                _ if opacity(color) < 0.3 => {}
                _ if solid(color) == theme::CORAL => {
                    pixels.ring(patch.grown(1), width + 1, Dashed(ink))
                }
                // The inner half of the focus's ring, which parts it from what it rings.
                theme::WHITE
                    if matches!(
                        beneath.last(),
                        Some(Widget { look: Look::Outline { color: theme::INK, .. }, .. })
                    ) =>
                {
                    pixels.ring(patch.grown(3), 3, Solid(Ink));
                    pixels.ring(patch, 1, Solid(Paper));
                }
                _ => pixels.ring(patch, width, Solid(ink)),
            }
        }
        Look::Line { from, to, color, width } if opacity(color) > 0.3 => {
            let [from, to] = [from, to].map(|end| rect.centre() + end * zoom);
            pixels.line(from, to, width * zoom, by_brightness(color));
        }
        Look::Line { .. } => {}
        Look::Text { ref lines, style } => {
            if let Some(shade) = writing(style.color, widget.rect.centre(), beneath) {
                letters.draw(
                    pixels,
                    rect,
                    lines,
                    Style { size: style.size * zoom, ..style },
                    shade,
                );
            }
        }
        Look::Icon { icon, color, heading } => {
            // An earned star is gold, which would be faint on paper.
            let color =
                if [theme::GOLD, theme::AMBER].contains(&color) { None } else { Some(color) };
            let (behind, shade) = ground(widget.rect.centre(), beneath);
            let shade = writing(color.unwrap_or(contrary(behind)), widget.rect.centre(), beneath)
                .unwrap_or(shade);
            // About a pixel's centre, so that its two halves match.
            let rect = Rect::around(
                point(rect.centre().x.floor() + 0.5, rect.centre().y.floor() + 0.5),
                rect.w,
                rect.h,
            );
            let weight = if icon == Icon::SolidStar { 1.4 } else { 0.8 };
            icon_lines(icon, rect, heading, &mut |from, to, width| {
                pixels.line(from, to, width * weight, shade)
            });
        }
        Look::Modules { side, ref dark } => {
            let step = (rect.w as usize / side).max(1);
            let square = Patch::new(
                Rect::around(rect.centre(), (step * side) as f32, (step * side) as f32),
                0.0,
            );
            for (at, _) in dark.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
                let (x, y) = (
                    square.left + (at % side * step) as i32,
                    square.top + (at / side * step) as i32,
                );
                (y..y + step as i32).for_each(|y| pixels.run(y, x..x + step as i32, Solid(Ink)));
            }
        }
    }
}

fn slab(pixels: &mut Pixels, slab: Patch) {
    pixels.fill(slab, Solid(Light));
    pixels.between(slab.grown(-2), slab.grown(-2).moved(1, 1), Solid(Paper));
    pixels.between(slab.grown(-2), slab.grown(-2).moved(-2, -2), Half(Dark));
    pixels.ring(slab, 2, Solid(Ink));
}

/// Its rim parts it from its neighbours in a heap.
fn seed(pixels: &mut Pixels, rect: Rect, lift: f32) {
    let side = (rect.w * 0.9).max(2.0);
    let shadow = Patch::new(Rect::around(rect.centre(), side, side), side);
    let seed = shadow.moved(0, -nearest(lift * side * 0.6));
    if lift > 0.2 {
        pixels.fill(shadow.moved(1, 1), Half(Dark));
    }
    if side < 6.5 {
        pixels.fill(seed, Solid(Ink));
        let gleam = if side < 4.0 { 0 } else { 1 };
        return pixels.run(seed.top + 1, seed.left + 1..seed.left + 1 + gleam, Solid(Light));
    }
    pixels.fill(seed, Solid(Dark));
    pixels.between(seed, seed.moved(-1, -2), Solid(Ink));
    pixels.ring(seed, 1, Solid(Ink));
    let gleam = nearest(side * 0.27);
    pixels.run(seed.top + gleam, seed.left + gleam..seed.left + gleam + 2, Solid(Paper));
    pixels.run(seed.top + gleam + 1, seed.left + gleam..seed.left + gleam + 1, Solid(Paper));
}

fn fill(pixels: &mut Pixels, patch: Patch, color: Color, (behind, ground): (Color, Shade)) {
    let (width, height) = (patch.right - patch.left, patch.bottom - patch.top);
    match opacity(color) {
        ..0.12 => {}
        // A press, or a glow.
        ..0.4 => pixels.fill(patch, Quarter(if ground <= Dark { Dark } else { Light })),
        // A veil.
        ..0.62 => pixels.fill(patch, Half(shade_of(color).max(Dark))),
        // A rule, a caret or a bar.
        _ if width.min(height) < 5 => pixels
            .fill(patch, Solid(if ground <= Dark { Paper } else { shade_of(color).min(Dark) })),
        _ => {
            let shade = shade_of(color);
            pixels.fill(patch, Solid(shade));
            // What has the colour of its ground needs no edge: it is meant to lie flat.
            if shade > Dark && ![behind, palette().cloth].contains(&solid(color)) {
                pixels.ring(patch, 1, Solid(Ink));
            }
        }
    }
}

fn palette() -> Palette {
    Palette::new(BoardLook::Pocket, SeedLook::default())
}

fn shade_of(color: Color) -> Shade {
    let palette = palette();
    match solid(color) {
        theme::GOLD | theme::GREEN | theme::RED | theme::CORAL | theme::SKY | theme::LIME => Ink,
        theme::PAPER_SUNKEN => Light,
        color if color == palette.cloth || color == palette.sunken() => Paper,
        color if color == palette.raised() => Light,
        color => by_brightness(color),
    }
}

fn by_brightness(color: Color) -> Shade {
    match brightness(color) {
        ..64 => Ink,
        64..118 => Dark,
        118..200 => Light,
        _ => Paper,
    }
}

/// The colour that was laid last at a point, and the shade that it took.
fn ground(at: Point, beneath: &[Widget]) -> (Color, Shade) {
    let laid = beneath.iter().rev().find_map(|widget| match widget.look {
        Look::Fill { color, blur: 0.0, .. }
            if widget.rect.contains(at) && opacity(color) > 0.62 =>
        {
            Some((color, shade_of(color)))
        }
        Look::Slab { color, .. } if widget.rect.contains(at) => Some((color, Light)),
        _ => None,
    });
    laid.unwrap_or((palette().cloth, Paper))
}

/// The shade of words or an icon. What was faint against its ground, such as a disabled button, stays so.
fn writing(color: Color, at: Point, beneath: &[Widget]) -> Option<Shade> {
    let (behind, shade) = ground(at, beneath);
    let contrast = brightness(color).abs_diff(brightness(behind)) as f32 * opacity(color);
    let is_faint = contrast < 96.0 && ![theme::INK, theme::CREAM, theme::RED].contains(&color);
    (opacity(color) > 0.3).then_some(match (shade <= Dark, is_faint) {
        (true, true) => Light,
        (true, false) => Paper,
        (false, true) if shade == Paper => Light,
        (false, true) => Dark,
        (false, false) => Ink,
    })
}

fn contrary(color: Color) -> Color {
    if brightness(color) < 128 { theme::CREAM } else { theme::INK }
}

fn brightness(Color([red, green, blue, _]): Color) -> u32 {
    (77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8
}

fn opacity(color: Color) -> f32 {
    f32::from(color.0[3]) / 255.0
}

fn solid(Color([red, green, blue, _]): Color) -> Color {
    Color([red, green, blue, u8::MAX])
}
