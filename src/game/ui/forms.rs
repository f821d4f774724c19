//! The rows that no first game and no invite has: games, fields, steppers and tables. Their code is among the extras.

use super::fields::{draw_field, draw_text_area};
use super::flow::{GAP, Words};
use super::game_choice;
use super::{Builder, Rect, Role, Row, TARGET, theme};

pub fn draw(builder: &mut Builder, row: &Row, column: &mut Rect) {
    let (scale, target) = (builder.scale, TARGET * builder.scale);
    match row {
        Row::Game(variant, choice, about) => {
            game_choice::draw(builder, column, *variant, choice, about)
        }
        Row::Field { field, label, text, submit } => {
            let mut rect = labelled(builder, column, label, 1.0);
            let width = (builder.bold(15.0, theme::INK).width(&submit.label) + 16.0 * scale)
                .max(84.0 * scale);
            let beside = (width < rect.w * 0.4)
                .then(|| rect.cut_right(width + GAP * scale).cut_right(width));
            draw_field(
                builder,
                rect,
                *field,
                label,
                text,
                submit.enabled.then(|| submit.action.clone()),
            );
            match beside {
                Some(beside) => builder.button(beside, submit),
                None => {
                    column.cut_top(GAP * scale);
                    builder.button_row(column, std::slice::from_ref(submit));
                }
            }
        }
        Row::Input { field, label, text, enter } => {
            let rect = labelled(builder, column, label, if enter.is_some() { 1.0 } else { 2.0 });
            match enter {
                Some(_) => draw_field(builder, rect, *field, label, text, enter.clone()),
                None => draw_text_area(builder, rect, *field, label, text),
            }
        }
        Row::Stepper { less, text, more } => {
            let words = Words::new(text, builder.bold(17.0, theme::INK));
            let width =
                ((column.w - words.least_width()) / 2.0 - scale).clamp(target, 1.5 * target);
            let mut rect = column.cut_top(words.height(column.w - 2.0 * width).max(target));
            builder.button(rect.cut_left(width), less);
            let right = rect.cut_right(width);
            words.draw(builder, rect);
            builder.element(rect, &format!("{}-value", more.id), Role::Text, text);
            builder.button(right, more);
        }
        Row::Cells(id, cells, sentence) => draw_cells(builder, column, id, cells, sentence),
        _ => {}
    }
}

/// Draws a field's label, and cuts the room of so many lines under it.
fn labelled(builder: &mut Builder, column: &mut Rect, label: &str, lines: f32) -> Rect {
    builder.paragraph(column, label, builder.regular(14.0, theme::FAINT_INK).left());
    column.cut_top(4.0 * builder.scale);
    column.cut_top(lines * TARGET * builder.text_scale)
}

/// A table that is too narrow for its columns says each line as a sentence. Its headings have none.
fn draw_cells(
    builder: &mut Builder,
    column: &mut Rect,
    id: &str,
    cells: &[String],
    sentence: &str,
) {
    if column.w < 270.0 * builder.text_scale {
        if !sentence.is_empty() {
            let rect =
                builder.paragraph(column, sentence, builder.regular(15.5, theme::INK).left());
            builder.element(rect, id, Role::Text, sentence);
        }
        return;
    }
    let words = Vec::from_iter(cells.iter().enumerate().map(|(index, cell)| match index {
        _ if sentence.is_empty() => Words::new(cell, builder.regular(13.5, theme::FAINT_INK)),
        0 => Words::new(cell, builder.bold(15.0, theme::INK).left()),
        _ => Words::new(cell, builder.regular(16.0, theme::INK)),
    }));
    let width = column.column(0, cells.len(), 2.0).w;
    let rect = column
        .cut_top(words.iter().map(|it| it.height(width)).fold(24.0 * builder.scale, f32::max));
    for (index, words) in words.iter().enumerate() {
        words.draw(builder, rect.column(index, cells.len(), 2.0));
    }
    if !sentence.is_empty() {
        builder.element(rect, id, Role::Text, sentence);
    }
}
