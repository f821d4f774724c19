//! The card over an ended game. It is no dialog: the tools, undo among them, stay in reach.

use super::board::scatter;
use super::{Face, Look, Point, Rect, Role, ScreenBuilder, Style, TARGET, point, theme};
use crate::app::{Card, CardBody};
use std::f32::consts::PI;

/// `celebration` runs from 0 to 1 just after a win.
pub fn draw(
    builder: &mut ScreenBuilder,
    card: &Card,
    face_to_face: bool,
    (centre, within): (Point, Rect),
    celebration: Option<f32>,
) {
    let scale = builder.scale;
    let body_height = if let CardBody::Score(_) = card.body { 58.0 } else { 30.0 } * scale;
    let remark_height = if card.remark.is_empty() { 0.0 } else { 24.0 * scale };
    let turned_height = if face_to_face { 38.0 * scale } else { 0.0 };
    let height = 106.0 * scale + turned_height + body_height + remark_height;
    let y = centre.y.min(within.bottom() - height / 2.0 - 4.0);
    let rect = Rect::around(point(centre.x, y), (264.0 * scale).min(within.w), height);
    if let Some(progress) = celebration {
        shower(builder, rect.centre(), within.shorter_side(), progress);
    }
    builder.cover(&|other| other.overlaps(rect) && other.y > within.y + 30.0 * scale);
    builder.shadow(rect, 22.0 * scale, 16.0 * scale, 0.55);
    builder.fill(rect, theme::PAPER, 22.0 * scale);

    let mut inner = rect.inset(12.0 * scale, 12.0 * scale);
    let buttons = inner.cut_bottom(TARGET * scale);
    builder.element(inner, "result", Role::Text, &spoken(card));
    if face_to_face {
        draw_turned_result(builder, card, inner.cut_top(turned_height));
    }
    let title = Face::Bold.style(24.0 * scale, theme::INK);
    builder.text(inner.cut_top(32.0 * scale), &card.title, title);
    let body = inner.cut_top(body_height).inset(14.0 * scale, 0.0);
    match &card.body {
        CardBody::Score(score) => draw_score(builder, score, body),
        CardBody::Reason(reason) => {
            builder.text(body, reason, Face::Regular.style(17.0 * scale, theme::FAINT_INK));
        }
    }
    let faint = Face::Regular.style(13.5 * scale, theme::FAINT_INK);
    builder.text(inner.inset(0.0, 1.0), &card.remark, faint);
    builder.button_row(buttons, &card.buttons);
    builder.screen.first_focus = card.buttons.last().map(|button| button.id.clone());
}

fn spoken(card: &Card) -> String {
    let body = match &card.body {
        CardBody::Score([(near, mine), (far, theirs)]) => format!("{near} {mine}, {far} {theirs}"),
        CardBody::Reason(reason) => reason.clone(),
    };
    let stop = if card.title.ends_with('!') { "" } else { "." };
    format!("{}{stop} {body}. {}", card.title, card.remark).trim_end().to_owned()
}

fn draw_score(builder: &mut ScreenBuilder, score: &[(String, u8); 2], rect: Rect) {
    let scale = builder.scale;
    let faint = Face::Regular.style(13.5 * scale, theme::FAINT_INK);
    for (index, (name, seeds)) in score.iter().enumerate() {
        let mut column = rect.column(index, 2, 20.0 * scale);
        let ink = if *seeds >= score[1 - index].1 { theme::GREEN } else { theme::FAINT_INK };
        builder.text(column.cut_bottom(17.5 * scale), name, faint);
        builder.text(column, &seeds.to_string(), Face::Bold.style(32.0 * scale, ink));
    }
    let cross = rect.at_most(20.0 * scale, 26.0 * scale).lowered(-8.0 * scale);
    builder.text(cross, "×", Face::Regular.style(20.0 * scale, theme::FAINT_INK));
}

/// The result again in one line, for the player across the table, whose seeds come first.
fn draw_turned_result(builder: &mut ScreenBuilder, card: &Card, mut rect: Rect) {
    let scale = builder.scale;
    let line = match &card.body {
        CardBody::Score([(_, near), (_, far)]) => format!("{} {far} × {near}", card.title),
        CardBody::Reason(reason) => format!("{} {reason}", card.title),
    };
    let style = Style { upside_down: true, ..Face::Bold.style(18.0 * scale, theme::INK) };
    builder.text(rect.cut_top(26.0 * scale), &line, style);
    builder.fill(rect.at_most(rect.w, 1.5 * scale), theme::PAPER_SUNKEN, 0.0);
}

/// Seeds thrown up from behind the card.
fn shower(builder: &mut ScreenBuilder, from: Point, reach: f32, progress: f32) {
    for seed in 0..54 {
        let throw = Point::unit(-PI * (0.04 + 0.92 * scatter(seed))) * (0.5 + scatter(seed + 99));
        let flown = 1.0 - (1.0 - progress) * (1.0 - progress);
        let at = from + (throw * flown + point(0.0, progress * progress)) * (reach * 0.8);
        let side =
            (10.0 + 8.0 * scatter(seed + 199)) * builder.scale * ((1.0 - progress) * 4.0).min(1.0);
        let color = theme::SEEDS[seed % theme::SEEDS.len()];
        builder.push(
            Rect::around(at, side, side),
            Look::Seed { color, twist: progress * 9.0, lift: 0.5 },
        );
    }
}
