//! The rows of a sheet that show a person, and a list of terms. Their code is among the extras.

use super::builder::Builder;
use super::button::{Icon, button};
use super::element::Role;
use super::font::Face;
use super::geometry::Rect;
use super::page::Person;
use super::{portrait, theme};
use crate::board::Mood;

pub const HEIGHT: f32 = 54.0;

pub fn draw(builder: &mut Builder, mut rect: Rect, person: &Person) {
    let scale = builder.scale;
    let parts = [&person.name, &person.detail, &person.aside].map(String::as_str);
    let words: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let spoken = person.spoken.clone().unwrap_or(words.join(". "));
    let ground = if person.stands_out { theme::GOLD } else { theme::PAPER_SUNKEN };
    match &person.action {
        Some(action) => {
            builder.control(rect, &button(&person.id, spoken, action.clone()), ground, theme::INK)
        }
        None => {
            builder.fill(rect, if person.stands_out { ground } else { theme::WHITE }, 13.0 * scale);
            builder.element(rect, &person.id, Role::Text, &spoken);
        }
    }
    rect = rect.inset(7.0 * scale, 7.0 * scale);
    let mood = if person.stands_out { Mood::Happy } else { Mood::Calm };
    portrait::draw(builder, rect.cut_left(rect.h), person.portrait, mood);
    rect.cut_left(9.0 * scale);
    rect.cut_right(4.0 * scale);
    if person.action.is_some() {
        builder.icon(rect.cut_right(13.0 * scale), Icon::Next, theme::FAINT_INK);
        rect.cut_right(4.0 * scale);
    }
    if !person.detail.is_empty() {
        let style = Face::Regular.style(13.0 * scale, theme::FAINT_INK).left();
        builder.text(rect.cut_bottom(18.0 * scale), &person.detail, style);
    }
    let aside = Face::Bold.style(15.0 * scale, theme::INK);
    if !person.aside.is_empty() {
        builder.text(
            rect.cut_right(aside.width(&person.aside) + 2.0 * scale),
            &person.aside,
            aside,
        );
        rect.cut_right(6.0 * scale);
    }
    builder.typed_line(rect, &person.name, Face::Bold.style(15.5 * scale, theme::INK).left());
}

/// A line for each item, with a seed before it.
pub fn draw_checklist(builder: &mut Builder, column: &mut Rect, id: &str, items: &[String]) {
    let (scale, top) = (builder.scale, *column);
    let style = Face::Regular.style(15.0 * scale, theme::INK).left();
    for (index, item) in items.iter().enumerate() {
        let lines = style.wrap(item, column.w - 24.0 * scale).len();
        let mut rect = column.cut_top(style.height(lines) + 4.0 * scale);
        let bullet = Rect { h: style.height(1) + 4.0 * scale, ..rect.cut_left(24.0 * scale) };
        builder.seed(bullet.at_most(11.0 * scale, 11.0 * scale), index, 0.0, 0.0);
        builder.text(rect, item, style);
    }
    builder.element(Rect { h: column.y - top.y, ..top }, id, Role::Text, &items.join(". "));
}
