//! One game in the list of games: a corner of its board at a telling moment, its name and a sentence.

use super::{Color, Face, Icon, Look, Point, Rect, ScreenBuilder, point, theme};
use crate::app::{Button, Tone};
use crate::rules::Variant;
use std::f32::consts::TAU;

struct Picture {
    /// The seeds in three far pits and three near ones, from the left, and then in the store.
    seeds: [u8; 7],
    /// The holes that are ringed, by their place in `seeds`.
    ringed: &'static [usize],
    ring: Color,
    has_tray: bool,
}

fn picture(variant: Variant) -> Picture {
    let (seeds, ringed, ring): (_, &[usize], _) = match variant {
        Variant::Kalah => ([2, 3, 1, 0, 1, 2, 4], &[6], theme::GOLD),
        Variant::Oware => ([3, 2, 4, 1, 0, 1, 2], &[0, 1], theme::CORAL),
        Variant::Avalanche => ([1, 4, 2, 0, 4, 3, 1], &[1, 4, 5], theme::SKY),
    };
    Picture { seeds, ringed, ring, has_tray: !variant.sows_stores() }
}

pub fn draw(
    builder: &mut ScreenBuilder,
    mut rect: Rect,
    game: Variant,
    choice: &Button,
    about: &str,
) {
    let scale = builder.scale;
    let named = choice.clone().named(format!("{}. {about}", choice.label));
    builder.control(rect, &named, theme::PAPER_SUNKEN, theme::INK);
    let is_chosen = choice.tone == Tone::Choice(true);
    if is_chosen {
        builder.outline(rect, theme::GREEN, 12.0 * scale, 2.5 * scale);
    }
    rect = rect.inset(10.0 * scale, 8.0 * scale);
    let board = rect.cut_left(100.0 * scale).at_most(100.0 * scale, 58.0 * scale);
    draw_picture(builder, board, &picture(game));
    rect.cut_left(12.0 * scale);
    let mut title = rect.cut_top(23.0 * scale);
    if is_chosen {
        builder.icon(title.cut_right(title.h).grown(-3.0 * scale), Icon::Check, theme::GREEN);
    }
    builder.text(title, &choice.label, Face::Bold.style(17.0 * scale, theme::INK).left());
    builder.text(rect, about, Face::Regular.style(13.5 * scale, theme::FAINT_INK).left());
}

fn draw_picture(builder: &mut ScreenBuilder, board: Rect, picture: &Picture) {
    let pitch = board.w / 4.3;
    builder.fill(board, theme::WOOD.mixed(theme::GOLD, 0.25), pitch * 0.45);
    for (hole, &seeds) in picture.seeds.iter().enumerate() {
        let (column, row, height) = match hole {
            6 => (1.5, 0.0, 1.9),
            _ => ((hole % 3) as f32 - 1.5, (hole / 3) as f32 * 1.04 - 0.52, 0.86),
        };
        let centre = board.centre() + point(column, row) * pitch;
        let rect = Rect::around(centre, pitch * 0.86, pitch * height);
        match hole == 6 && picture.has_tray {
            true => builder.fill(rect, theme::CLOTH, pitch * 0.14),
            false => builder.pill(rect, theme::WOOD.mixed(theme::INK, 0.5)),
        }
        if picture.ringed.contains(&hole) {
            builder.outline(rect.grown(pitch * 0.05), picture.ring, pitch * 0.48, pitch * 0.08);
        }
        for seed in 0..seeds {
            let reach = if seeds > 1 { pitch * 0.19 } else { 0.0 };
            let at = centre + Point::unit(TAU * f32::from(seed) / f32::from(seeds) + 0.7) * reach;
            let color = theme::SEEDS[(hole * 2 + usize::from(seed)) % theme::SEEDS.len()];
            let look = Look::Seed { color, twist: 0.0, lift: 0.0 };
            builder.push(Rect::around(at, pitch * 0.27, pitch * 0.27), look);
        }
    }
}
