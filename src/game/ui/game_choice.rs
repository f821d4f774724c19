//! One game in the list of games: a corner of its board at a telling moment, its name and a sentence.

use super::builder::Builder;
use super::button::{Button, Icon, Tone};
use super::flow::{self, Words};
use super::geometry::{Point, Rect, point};
use super::theme::{self, Color};
use mancala_core::rules::Variant;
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

pub fn draw(builder: &mut Builder, column: &mut Rect, game: Variant, choice: &Button, about: &str) {
    let words = Words::new(&choice.label, builder.bold(17.0, theme::INK).left())
        .and(about, builder.regular(13.5, theme::FAINT_INK).left());
    let cell = flow::strip(builder, column, &words, (92.0, 54.0), 16.0, 94.0);
    let named = choice.clone().named(format!("{}. {about}", choice.label));
    builder.control(cell.rect, &named, theme::PAPER_SUNKEN, theme::INK);
    if choice.tone == Tone::Choice(true) {
        builder.outline(cell.rect, theme::GREEN, 12.0 * builder.scale, 2.5 * builder.scale);
        builder.icon(cell.end, Icon::Check, theme::GREEN);
    }
    draw_picture(builder, cell.picture, game);
    words.draw(builder, cell.words);
}

pub fn draw_picture(builder: &mut Builder, board: Rect, game: Variant) {
    let (pitch, picture, palette) = (board.w / 4.3, picture(game), builder.palette);
    builder.fill(board, palette.board.mixed(theme::CREAM, 0.15), pitch * 0.45);
    for (hole, &seeds) in picture.seeds.iter().enumerate() {
        let (column, row, height) = match hole {
            6 => (1.5, 0.0, 1.9),
            _ => ((hole % 3) as f32 - 1.5, (hole / 3) as f32 * 1.04 - 0.52, 0.86),
        };
        let rect =
            Rect::around(board.centre() + point(column, row) * pitch, pitch * 0.86, pitch * height);
        draw_pit(builder, rect, seeds, hole * 2);
        if hole == 6 && picture.has_tray {
            builder.outline(rect, palette.cloth, pitch * 0.14, pitch * 0.2);
        }
        if picture.ringed.contains(&hole) {
            builder.outline(rect.grown(pitch * 0.05), picture.ring, pitch * 0.48, pitch * 0.08);
        }
    }
}

/// A small pit, with its seeds in a ring whose colours begin at `first_color`.
pub fn draw_pit(builder: &mut Builder, rect: Rect, seeds: u8, first_color: usize) {
    builder.pill(
        rect,
        if builder.is_pocket { theme::WHITE } else { builder.palette.board.mixed(theme::INK, 0.5) },
    );
    for seed in 0..seeds {
        // Beyond the sixth, they lie on the others.
        let reach = if seeds == 1 { 0.0 } else { rect.w * if seed < 6 { 0.24 } else { 0.11 } };
        let at = rect.centre()
            + Point::unit(
                TAU * f32::from(seed) / f32::from(seeds.min(6)) + 0.7 * f32::from(1 + seed / 6),
            ) * reach;
        builder.seed(
            Rect::around(at, rect.w * 0.31, rect.w * 0.31),
            first_color + usize::from(seed),
            0.0,
            0.0,
        );
    }
}
