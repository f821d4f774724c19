//! The rows that a sheet is made of.

use super::builder::{Builder, TARGET};
use super::button::{Button, Icon, Tone};
use super::element::Role;
use super::fields::{draw_field, draw_text_area};
use super::font::{Face, Style};
use super::geometry::Rect;
use super::page::Row;
use super::widget::Look;
use super::{game_choice, person, theme};
use qrcodegen::{QrCode, QrCodeEcc};

pub const QR_SIDE: f32 = 164.0;

fn lines(builder: &mut Builder, column: &mut Rect, lines: Vec<String>, style: Style) -> Rect {
    let rect = column.cut_top(style.height(lines.len()));
    builder.push(rect, Look::Text { lines, style });
    rect
}

fn prose(builder: &mut Builder, column: &mut Rect, id: &str, role: Role, text: &str, style: Style) {
    // A typed title may be one word that is wider than the sheet.
    let wrapped =
        style.wrap(text, column.w).iter().flat_map(|it| style.chop(it, column.w + 0.1)).collect();
    let rect = lines(builder, column, wrapped, style.left());
    builder.element(rect, id, role, text);
}

/// What stands over a text field.
fn draw_label(builder: &mut Builder, column: &mut Rect, label: &str) {
    let style = Face::Regular.style(14.0 * builder.scale, theme::FAINT_INK).left();
    lines(builder, column, style.wrap(label, column.w), style);
    column.cut_top(4.0 * builder.scale);
}

/// Cuts its height off the top of `column`.
pub fn draw_row(builder: &mut Builder, row: &Row, id: &str, column: &mut Rect) {
    let (scale, online) = (builder.scale, builder.online);
    let target = TARGET * scale;
    let bold = |size: f32, ink| Face::Bold.style(size * scale, ink);
    let regular = |size: f32, ink| Face::Regular.style(size * scale, ink);
    match row {
        Row::Heading(text) => {
            column.cut_top(4.0 * scale);
            prose(builder, column, id, Role::Heading, text, bold(17.5, theme::GREEN));
        }
        Row::Paragraph(text) => {
            prose(builder, column, id, Role::Text, text, regular(15.5, theme::INK))
        }
        Row::Caption(text) => {
            prose(builder, column, id, Role::Text, text, regular(14.0, theme::FAINT_INK));
            column.cut_top(-3.0 * scale);
        }
        Row::SingleLine(text) => {
            let rect = column.cut_top(19.0 * scale).lowered(-3.0 * scale);
            builder.text(rect, text, regular(14.0, theme::GREEN).left());
            builder.element(rect, id, Role::Text, text);
        }
        Row::Buttons(buttons) => builder.button_row(column.cut_top(target), buttons),
        Row::Tabs(tabs) => draw_tabs(builder, column.cut_top(target), tabs),
        Row::Switch(switch) => draw_switch(builder, column.cut_top(target), switch),
        Row::Item(item, detail) => {
            let height = if detail.is_empty() { target } else { 54.0 * scale };
            draw_item(builder, column.cut_top(height), item, detail);
        }
        Row::Game(variant, choice, about) => {
            game_choice::draw(builder, column.cut_top(94.0 * scale), *variant, choice, about);
        }
        Row::Person(row) => {
            let rect = column.cut_top(person::HEIGHT * scale);
            online.inspect(|code| code.run(|| person::draw(builder, rect, row)));
        }
        Row::Checklist(id, items) => {
            online.inspect(|code| code.run(|| person::draw_checklist(builder, column, id, items)));
        }
        Row::Field { field, label, text, submit } => {
            draw_label(builder, column, label);
            let mut rect = column.cut_top(target);
            let beside = rect.cut_right(84.0 * scale);
            rect.cut_right(6.0 * scale);
            let enter = submit.enabled.then(|| submit.action.clone());
            draw_field(builder, rect, *field, label, text, enter);
            builder.button(beside, submit);
        }
        Row::Input { field, label, text, enter } => {
            draw_label(builder, column, label);
            match enter {
                Some(_) => {
                    draw_field(builder, column.cut_top(target), *field, label, text, enter.clone())
                }
                None => draw_text_area(builder, column.cut_top(2.0 * target), *field, label, text),
            }
        }
        Row::Stepper { less, text, more } => {
            let mut rect = column.cut_top(target);
            builder.button(rect.cut_left(1.5 * target), less);
            let right = rect.cut_right(1.5 * target);
            builder.text(rect, text, bold(17.0, theme::INK));
            builder.element(rect, &format!("{}-value", more.id), Role::Text, text);
            builder.button(right, more);
        }
        Row::Code(code) => {
            let spaced: String = code.chars().flat_map(|letter| [letter, ' ']).collect();
            let rect = column.cut_top(46.0 * scale);
            builder.text(rect, &spaced, bold(36.0, theme::GREEN));
            builder.element(rect, "invite-code", Role::Copyable, code);
        }
        Row::Link(id, link) => {
            let style = regular(13.5, theme::FAINT_INK);
            let rect = lines(builder, column, style.chop(link, column.w), style);
            builder.element(rect, id, Role::Copyable, link);
        }
        Row::Qr { name, text } => {
            let side = QR_SIDE * scale;
            let rect = column.cut_top(side).at_most(side, side);
            builder.fill(rect, theme::WHITE, 12.0 * scale);
            if let Some(look) = builder.extras.and_then(|extras| extras.run(|| qr_code(text))) {
                builder.push(rect.grown(-9.0 * scale), look);
                builder.element(rect, "invite-qr", Role::Image, name);
            }
        }
        Row::Cells(id, cells, sentence) => {
            let rect = column.cut_top(24.0 * scale);
            for (index, cell) in cells.iter().enumerate() {
                let style = match index {
                    _ if sentence.is_empty() => regular(13.5, theme::FAINT_INK),
                    0 => bold(15.5, theme::INK).left(),
                    _ => regular(17.0, theme::INK),
                };
                builder.text(rect.column(index, cells.len(), 2.0), cell, style);
            }
            if !sentence.is_empty() {
                builder.element(rect, id, Role::Text, sentence);
            }
        }
    }
}

pub fn qr_code(text: &str) -> Option<Look> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size();
    let dark = (0..side * side).map(|at| code.get_module(at % side, at / side)).collect();
    Some(Look::Modules { side: side as usize, dark })
}

fn draw_tabs(builder: &mut Builder, rect: Rect, tabs: &[Button]) {
    let line = |rect: Rect, h: f32| Rect { y: rect.bottom() - h, h, ..rect };
    for (index, tab) in tabs.iter().enumerate() {
        let (cell, on) = (rect.column(index, tabs.len(), 0.0), tab.tone == Tone::Choice(true));
        // A narrow tab shrinks its words, since two lines would stand out from its neighbours.
        let name = tab.name.clone().or_else(|| Some(tab.label.clone()));
        builder.button_in(
            cell,
            &Button { label: tab.label.replace(' ', "\u{a0}"), name, ..tab.clone() },
            theme::PAPER,
            if on { theme::GREEN } else { theme::FAINT_INK },
        );
        match on {
            true => builder.pill(line(cell, 3.5 * builder.scale), theme::GREEN),
            false => builder.fill(line(cell, 1.5 * builder.scale), theme::PAPER_SUNKEN, 0.0),
        }
    }
}

fn draw_switch(builder: &mut Builder, mut rect: Rect, switch: &Button) {
    let (scale, on) = (builder.scale, switch.tone == Tone::Choice(true));
    builder.control(rect, switch, theme::PAPER_SUNKEN, theme::INK);
    rect = rect.inset(12.0 * scale, 0.0);
    let mut track = rect.cut_right(46.0 * scale).at_most(46.0 * scale, 26.0 * scale);
    rect.cut_right(6.0 * scale);
    let (ink, paleness) =
        if switch.enabled { (theme::INK, 0.3) } else { (theme::INK.faded(0.45), 0.7) };
    builder.text(rect, &switch.label, Face::Bold.style(15.0 * scale, ink).left());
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

fn draw_item(builder: &mut Builder, mut rect: Rect, item: &Button, detail: &str) {
    let scale = builder.scale;
    let name =
        if detail.is_empty() { item.label.clone() } else { format!("{}. {detail}", item.label) };
    builder.control(rect, &item.clone().named(name), theme::PAPER_SUNKEN, theme::INK);
    let ink = if item.enabled { theme::INK } else { theme::INK.faded(0.45) };
    rect = rect.inset(12.0 * scale, 7.0 * scale);
    if let Some(icon) = item.icon {
        let side = 22.0 * scale;
        builder.icon(rect.cut_left(side).at_most(side, side), icon, theme::GREEN);
        rect.cut_left(11.0 * scale);
    }
    if item.enabled {
        builder.icon(rect.cut_right(13.0 * scale), Icon::Next, theme::FAINT_INK);
        rect.cut_right(3.0 * scale);
    }
    if !detail.is_empty() {
        let style = Face::Regular.style(13.0 * scale, theme::FAINT_INK).left();
        builder.text(rect.cut_bottom(18.0 * scale), detail, style);
    }
    builder.text(rect, &item.label, Face::Bold.style(15.5 * scale, ink).left());
}
