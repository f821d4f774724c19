//! The rows of a sheet that show a person, and a list of terms.

use super::builder::Builder;
use super::button::{Icon, button};
use super::element::Role;
use super::flow::{self, Words};
use super::geometry::Rect;
use super::page::Person;
use super::{portrait, theme};
use crate::board::Mood;

pub fn draw(builder: &mut Builder, column: &mut Rect, person: &Person) {
    let scale = builder.scale;
    let parts = [&person.name, &person.detail, &person.aside].map(String::as_str);
    let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let spoken = person.spoken.clone().unwrap_or(parts.join(". "));
    let words = Words::new(&person.name, builder.bold(15.5, theme::INK).left())
        .and(&person.detail, builder.regular(13.0, theme::FAINT_INK).left());
    let aside = builder.bold(15.0, theme::INK);
    let arrow = if person.action.is_some() { 15.0 } else { 0.0 };
    let mut cell = flow::strip(
        builder,
        column,
        &words,
        (38.0, 38.0),
        aside.width(&person.aside) / scale + 1.0 + arrow,
        flow::ROW,
    );
    let ground = if person.stands_out { theme::GOLD } else { theme::PAPER_SUNKEN };
    match &person.action {
        Some(action) => {
            builder.control(
                cell.rect,
                &button(&person.id, spoken, action.clone()),
                ground,
                theme::INK,
            );
            builder.icon(cell.end.cut_right(13.0 * scale), Icon::Next, theme::FAINT_INK);
        }
        None => {
            builder.fill(
                cell.rect,
                if person.stands_out { ground } else { theme::WHITE },
                13.0 * scale,
            );
            builder.element(cell.rect, &person.id, Role::Text, &spoken);
        }
    }
    let mood = if person.stands_out { Mood::Happy } else { Mood::Calm };
    portrait::draw(builder, cell.picture, person.portrait, mood);
    builder.text(cell.end, &person.aside, aside);
    words.draw(builder, cell.words);
}

/// A line for each item, with a seed before it.
pub fn draw_checklist(builder: &mut Builder, column: &mut Rect, id: &str, items: &[String]) {
    let (scale, top) = (builder.scale, *column);
    let style = builder.regular(15.0, theme::INK).left();
    for (index, item) in items.iter().enumerate() {
        let lines = style.lines(item, column.w - 24.0 * scale).len();
        let mut rect = column.cut_top(style.height(lines) + 4.0 * scale);
        let bullet = Rect { h: style.height(1) + 4.0 * scale, ..rect.cut_left(24.0 * scale) };
        builder.seed(bullet.at_most(11.0 * scale, 11.0 * scale), index, 0.0, 0.0);
        builder.text(rect, item, style);
    }
    builder.element(Rect { h: column.y - top.y, ..top }, id, Role::Text, &items.join(". "));
}
