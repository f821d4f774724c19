//! The card over an ended game. It is no dialog: the tools, undo among them, stay in reach.

use super::board::scatter;
use super::{Button, Face, Look, Point, Rect, Role, Sketch, TARGET, point, theme};
use std::f32::consts::PI;

pub struct Card {
    pub title: String,
    /// Each player's name and seeds, the near one first.
    pub score: [(String, u8); 2],
    pub remark: String,
    pub buttons: Vec<Button>,
}

/// `celebration` runs from 0 to 1 just after a win.
pub fn draw(
    sketch: &mut Sketch,
    card: &Card,
    centre: Point,
    within: Rect,
    celebration: Option<f32>,
) {
    let scale = sketch.scale;
    let remark_height = if card.remark.is_empty() { 0.0 } else { 24.0 * scale };
    let (w, h) = ((264.0 * scale).min(within.w), 164.0 * scale + remark_height);
    let y = centre.y.min(within.bottom() - h / 2.0 - 4.0);
    let rect = Rect::around(point(centre.x, y), w, h);
    if let Some(progress) = celebration {
        shower(sketch, rect.centre(), within.shorter_side(), progress);
    }
    sketch.cover(&|other| other.overlaps(rect) && other.y > within.y + 30.0 * scale);
    sketch.shadow(rect, 22.0 * scale, 16.0 * scale, 0.55);
    sketch.fill(rect, theme::PAPER, 22.0 * scale);

    let mut inner = rect.inset(12.0 * scale, 12.0 * scale);
    let buttons = inner.cut_bottom(TARGET * scale);
    let [(near, mine), (far, theirs)] = &card.score;
    let spoken = format!("{} {near} {mine}, {far} {theirs}. {}", card.title, card.remark);
    sketch.element(inner, "result", Role::Text, spoken.trim_end());
    sketch.text(
        inner.cut_top(32.0 * scale),
        &card.title,
        Face::Bold.style(24.0 * scale, theme::INK),
    );
    let score = inner.cut_top(58.0 * scale).inset(14.0 * scale, 0.0);
    let faint = Face::Regular.style(13.5 * scale, theme::FAINT_INK);
    for (index, (name, seeds)) in card.score.iter().enumerate() {
        let mut column = score.column(index, 2, 20.0 * scale);
        let ink = if seeds == mine.max(theirs) { theme::GREEN } else { theme::FAINT_INK };
        sketch.text(column.cut_bottom(17.5 * scale), name, faint);
        sketch.text(column, &seeds.to_string(), Face::Bold.style(32.0 * scale, ink));
    }
    let cross = score.at_most(20.0 * scale, 26.0 * scale).lowered(-8.0 * scale);
    sketch.text(cross, "×", Face::Regular.style(20.0 * scale, theme::FAINT_INK));
    sketch.text(inner.inset(0.0, 1.0), &card.remark, faint);
    sketch.button_row(buttons, &card.buttons);
    sketch.screen.first_focus = card.buttons.last().map(|button| button.id.clone());
}

/// Seeds thrown up from behind the card.
fn shower(sketch: &mut Sketch, from: Point, reach: f32, progress: f32) {
    for seed in 0..54 {
        let throw = Point::unit(-PI * (0.04 + 0.92 * scatter(seed))) * (0.5 + scatter(seed + 99));
        let flown = 1.0 - (1.0 - progress) * (1.0 - progress);
        let at = from + (throw * flown + point(0.0, progress * progress)) * (reach * 0.8);
        let side =
            (10.0 + 8.0 * scatter(seed + 199)) * sketch.scale * ((1.0 - progress) * 4.0).min(1.0);
        let color = theme::SEEDS[seed % theme::SEEDS.len()];
        sketch.push(
            Rect::around(at, side, side),
            Look::Seed { color, twist: progress * 9.0, lift: 0.5 },
        );
    }
}
