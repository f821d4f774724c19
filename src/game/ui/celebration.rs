//! What greets a win: stars that pop up one by one, and a shower of seeds.

use super::board_view::scatter;
use super::builder::Builder;
use super::button::Icon;
use super::geometry::{Point, Rect, point};
use super::theme;
use crate::save::Stars;
use std::f32::consts::PI;

/// A row of stars as high as `rect`. One that is not earned is only an outline.
pub fn stars(builder: &mut Builder, rect: Rect, stars: Stars, progress: Option<f32>) {
    let row = rect.at_most(rect.h * 3.3, rect.h);
    for (index, is_earned) in stars.into_iter().enumerate() {
        let place = row.column(index, 3, 0.0).at_most(rect.h * 0.86, rect.h * 0.86);
        let grown = progress.map_or(1.0, |it| (it * 7.0 - 0.5 - index as f32).clamp(0.0, 1.0));
        if is_earned && grown > 0.0 {
            // It overshoots, and settles.
            let side = place.w * (grown + 0.6 * (grown * PI).sin());
            star(builder, Rect::around(place.centre(), side, side), true);
        } else {
            star(builder, place, false);
        }
    }
}

pub fn star(builder: &mut Builder, rect: Rect, is_earned: bool) {
    if is_earned {
        builder.icon(rect, Icon::SolidStar, theme::GOLD);
    }
    builder.icon(rect, Icon::Star, if is_earned { theme::AMBER } else { theme::PEBBLE });
}

/// Seeds thrown up from a point in two volleys, which fall over the whole of `within`.
pub fn shower(builder: &mut Builder, from: Point, within: Rect, progress: f32) {
    for seed in 0..72 {
        let age = (progress - 0.3 * (seed % 2) as f32) / 0.7;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let throw =
            Point::unit(-PI * (0.06 + 0.88 * scatter(seed))) * (0.35 + 0.75 * scatter(seed + 99));
        let flown = 1.0 - (1.0 - age) * (1.0 - age);
        let at = from
            + point(
                throw.x * flown * within.w * 0.6,
                (throw.y * flown * 0.6 + age * age) * within.h * 0.9,
            );
        let side = (9.0 + 8.0 * scatter(seed + 199)) * builder.scale * ((1.0 - age) * 4.0).min(1.0);
        builder.seed(Rect::around(at, side, side), seed, age * 9.0, 0.5);
    }
}
