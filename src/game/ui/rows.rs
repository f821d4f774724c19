//! The rows that a sheet is made of.

use super::builder::{Builder, TARGET};
use super::button::{Button, Icon, Tone};
use super::element::Role;
use super::flow::{self, ROW, Words};
use super::font::Style;
use super::geometry::Rect;
use super::page::Row;
use super::widget::Look;
use super::{forms, person, theme};
use qrcodegen::{QrCode, QrCodeEcc};

pub const QR_SIDE: f32 = 164.0;

pub fn qr_code(text: &str) -> Option<Look> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size();
    let dark = (0..side * side).map(|at| code.get_module(at % side, at / side)).collect();
    Some(Look::Modules { side: side as usize, dark })
}

fn prose(builder: &mut Builder, column: &mut Rect, id: &str, role: Role, text: &str, style: Style) {
    let rect = builder.paragraph(column, text, style.left());
    builder.element(rect, id, role, text);
}

/// Cuts its height off the top of `column`.
pub fn draw_row(builder: &mut Builder, row: &Row, id: &str, column: &mut Rect) {
    let (scale, online, extras) = (builder.scale, builder.online, builder.extras);

    match row {
        Row::Heading(text) => {
            column.cut_top(4.0 * scale);
            prose(builder, column, id, Role::Heading, text, builder.bold(17.5, theme::GREEN));
        }
        Row::Paragraph(text) => {
            prose(builder, column, id, Role::Text, text, builder.regular(15.5, theme::INK))
        }
        Row::Caption(text) | Row::Remark(text) => {
            let ink = if let Row::Remark(_) = row { theme::GREEN } else { theme::FAINT_INK };
            prose(builder, column, id, Role::Text, text, builder.regular(14.0, ink));
            column.cut_top(-3.0 * scale);
        }
        Row::Buttons(buttons) => builder.button_row(column, buttons),
        Row::Tabs(tabs) => draw_tabs(builder, column, tabs),
        Row::Switch(switch) => draw_switch(builder, column, switch),
        Row::Item(item, detail) => draw_item(builder, column, item, detail),
        Row::Drawn(draw) => draw(builder, column),
        Row::Person(row) => {
            _ = online.inspect(|code| code.run(|| person::draw(builder, column, row)))
        }
        Row::Checklist(id, items) => {
            online.inspect(|code| code.run(|| person::draw_checklist(builder, column, id, items)));
        }
        Row::Code(code) => {
            let spaced: String = code.chars().flat_map(|letter| [letter, ' ']).collect();
            let rect = builder.paragraph(column, &spaced, builder.bold(34.0, theme::GREEN));
            builder.element(rect, "invite-code", Role::Copyable, code);
        }
        Row::Link(id, link) => {
            let rect = builder.paragraph(column, link, builder.regular(13.5, theme::FAINT_INK));
            builder.element(rect, id, Role::Copyable, link);
        }
        Row::Qr { name, text } => {
            let side = (QR_SIDE * scale).min(column.w);
            let rect = column.cut_top(side).at_most(side, side);
            builder.fill(rect, theme::WHITE, 12.0 * scale);
            if let Some(look) = extras.and_then(|extras| extras.run(|| qr_code(text))) {
                builder.push(rect.grown(-9.0 * scale), look);
                let sheet = id.rsplit_once('-').map_or(id, |(sheet, _)| sheet);
                builder.element(rect, &format!("{sheet}-qr"), Role::Image, name);
            }
        }
        Row::Game(..)
        | Row::Field { .. }
        | Row::Input { .. }
        | Row::Stepper { .. }
        | Row::Cells(..) => {
            extras.inspect(|code| code.run(|| forms::draw(builder, row, column)));
        }
    }
}

fn draw_tabs(builder: &mut Builder, column: &mut Rect, tabs: &[Button]) {
    let (scale, line) =
        (builder.scale, |rect: Rect, h: f32| Rect { y: rect.bottom() - h, h, ..rect });
    let widths = Vec::from_iter(
        tabs.iter().map(|it| builder.bold(15.0, theme::INK).width(&it.label) + 7.0 * scale),
    );
    let spare = (column.w - widths.iter().sum::<f32>()) / tabs.len() as f32;
    // Tabs on several lines would no longer look like tabs.
    if spare < 0.0 {
        return builder.button_row(column, tabs);
    }
    let mut row = column.cut_top((TARGET * scale).max(26.0 * builder.text_scale));
    for (tab, width) in tabs.iter().zip(widths) {
        let (cell, on) = (row.cut_left(width + spare), tab.tone == Tone::Choice(true));
        builder.button_in(
            cell,
            tab,
            theme::PAPER,
            if on { theme::GREEN } else { theme::FAINT_INK },
        );
        match on {
            true => builder.pill(line(cell, 3.5 * scale), theme::GREEN),
            false => builder.fill(line(cell, 1.5 * scale), theme::PAPER_SUNKEN, 0.0),
        }
    }
}

fn draw_switch(builder: &mut Builder, column: &mut Rect, switch: &Button) {
    let (scale, on) = (builder.scale, switch.tone == Tone::Choice(true));
    let (ink, paleness) =
        if switch.enabled { (theme::INK, 0.3) } else { (theme::INK.faded(0.45), 0.7) };
    let words = Words::new(&switch.label, builder.bold(15.0, ink).left());
    let cell = flow::strip(builder, column, &words, (0.0, 0.0), 46.0, ROW);
    builder.control(cell.rect, switch, theme::PAPER_SUNKEN, theme::INK);
    words.draw(builder, cell.words);
    let mut track = cell.end.at_most(46.0 * scale, 26.0 * scale);
    builder.pill(
        track,
        if on { theme::GREEN } else { theme::FAINT_INK.mixed(theme::PAPER, paleness) },
    );
    let knob = if on { track.cut_right(track.h) } else { track.cut_left(track.h) };
    builder.pill(knob.grown(-3.0 * scale), theme::WHITE);
    if on {
        builder.icon(knob.grown(-7.0 * scale), Icon::Check, theme::GREEN);
    }
}

fn draw_item(builder: &mut Builder, column: &mut Rect, item: &Button, detail: &str) {
    let name =
        if detail.is_empty() { item.label.clone() } else { format!("{}. {detail}", item.label) };
    let ink = if item.enabled { theme::INK } else { theme::INK.faded(0.45) };
    let words = Words::new(&item.label, builder.bold(15.5, ink).left())
        .and(detail, builder.regular(13.0, theme::FAINT_INK).left());
    let side = if item.icon.is_some() { 22.0 } else { 0.0 };
    let cell = flow::strip(builder, column, &words, (side, side), 13.0, ROW);
    builder.control(cell.rect, &item.clone().named(name), theme::PAPER_SUNKEN, theme::INK);
    if let Some(icon) = item.icon {
        builder.icon(cell.picture, icon, theme::GREEN);
    }
    if item.enabled {
        builder.icon(cell.end, Icon::Next, theme::FAINT_INK);
    }
    words.draw(builder, cell.words);
}
