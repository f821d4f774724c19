//! A sheet over the board: a title, rows that scroll if they must, and buttons at the foot.

use super::action::Action;
use super::builder::{Builder, TARGET};
use super::button::{Icon, Tone, button};
use super::element::{Role, Scroll};
use super::font::Face;
use super::geometry::Rect;
use super::page::{Page, Row};
use super::rows::{QR_SIDE, draw_row};
use super::widget::{ControlKind, Widget};
use super::{game_choice, theme};
use mancala_text::Language;

/// Between a sheet's edge and its rows.
pub const PADDING: f32 = 14.0;

pub fn draw(builder: &mut Builder, page: &Page, say: Language, whole: Rect, safe: Rect) {
    if page.is_full_screen && safe.w > safe.h {
        // Home has the window to itself, so on a desktop it grows to fill it.
        builder.scale = builder.scale.max((safe.w / 860.0).min(safe.h / 460.0));
    }
    let (scale, is_full_screen) = (builder.scale, page.is_full_screen);
    let (padding, bar) =
        (if is_full_screen { 6.0 } else { PADDING } * scale, (TARGET + 10.0) * scale);
    let qr = page.rows.iter().find(|row| matches!(row, Row::Qr { .. }));
    // On a phone on its side a QR code would be cut off below the text, so it stands beside it.
    let qr_beside = qr.filter(|_| safe.h < 480.0 && safe.w > 1.4 * safe.h);
    let width = match is_full_screen {
        true if safe.w > safe.h => 800.0,
        _ if safe.h < 480.0 => 520.0,
        _ => 420.0,
    };
    let room = safe.inset(6.0 * scale, 6.0 * scale).at_most(width * scale, 680.0 * scale);
    builder.cover_all();

    let foot = if page.footer.is_empty() { padding / 2.0 } else { bar + 8.0 * scale };
    let note = page.note.as_ref().map(|(text, urgent)| {
        let ink = if *urgent { theme::RED } else { theme::GREEN };
        let style = Face::Bold.style(14.0 * scale, if is_full_screen { theme::GOLD } else { ink });
        let (style, lines) = style.fit(text, room.w - 2.0 * padding, room.h * 0.2);
        (text, style.height(lines.len()) + 12.0 * scale, style)
    });
    let around_rows = bar + note.map_or(0.0, |(_, height, _)| height) + foot;

    // The rows come first, because their height decides the sheet's.
    let behind = std::mem::take(&mut builder.frame.widgets);
    let behind_len = behind.len();
    let mut column =
        Rect { y: 4.0 * scale, h: room.h - around_rows - 4.0 * scale, ..room.inset(padding, 0.0) };
    if let Some(body) = &page.body {
        body(builder, &mut column);
    }
    let mut beside = column.cut_left(qr_beside.map_or(0.0, |_| (QR_SIDE + PADDING) * scale));
    beside.cut_right(qr_beside.map_or(0.0, |_| PADDING * scale));
    for (number, row) in page.rows.iter().enumerate() {
        let is_beside = qr_beside.is_some_and(|qr| std::ptr::eq(qr, row));
        let column = if is_beside { &mut beside } else { &mut column };
        draw_row(builder, row, &format!("{}-{number}", page.id), column);
        column.cut_top(8.0 * scale);
    }
    column.y = column.y.max(beside.y);
    let mut rows = std::mem::replace(&mut builder.frame.widgets, behind);
    let height = around_rows + column.y;
    let panel = room.at_most(room.w, height.max(page.least_height * scale));

    if !is_full_screen {
        builder.fill(whole, theme::BLACK.faded(0.55), 0.0);
        builder.set_action(Some(Action::Back), ControlKind::Plain);
        builder.fill(panel, theme::PAPER, 22.0 * scale);
    }
    builder.element(panel, page.id, Role::Dialog, &page.title);

    let mut window = panel;
    draw_head(builder, window.cut_top(bar), page, say);
    let footer = window.cut_bottom(foot).inset(padding, 0.0).at_most(room.w, TARGET * scale);

    let note = note.map(|(text, height, style)| (text, window.cut_bottom(height), style));

    let hidden = column.y - window.h;
    // Rounding can leave a sliver hidden in a sheet that fits.
    let offset = if hidden > 0.5 { builder.interaction.scroll.clamp(0.0, hidden) } else { 0.0 };
    for widget in &mut rows {
        widget.rect.y += window.y - offset;
        widget.scrolls = hidden > 0.5;
    }
    builder.frame.widgets.append(&mut rows);
    if hidden > 0.5 {
        let scroll = Scroll { window, content_height: column.y, offset };
        builder.frame.scroll = Some(scroll);
        draw_scroll_bar(builder, scroll, !page.footer.is_empty() || note.is_some());
    }
    if let Some((text, rect, style)) = note {
        builder.text(rect.inset(padding, 0.0), text, style);
        builder.element(rect, "note", Role::Text, text);
    }
    builder.button_row(footer.lowered(-3.0 * scale), &page.footer);
    let primary = page.footer.iter().find(|button| button.tone == Tone::Primary);
    let chosen = builder.frame.first_focus.take().or(primary.map(|button| button.id.clone()));
    builder.frame.first_focus = Some(chosen.unwrap_or("close".into()));
    let (behind, own) = builder.frame.widgets.split_at_mut(behind_len);
    drop_namesakes(behind, own);
}

/// A browser keeps one element for each id, so one behind the sheet gives way to the sheet's own.
fn drop_namesakes(behind: &mut [Widget], sheet: &[Widget]) {
    for widget in behind {
        if widget.id().is_some_and(|id| sheet.iter().any(|it| it.id() == Some(id))) {
            (widget.element, widget.action) = (None, None);
        }
    }
}

/// The title and the buttons beside it. A page that fills the screen has a pit before its title.
fn draw_head(builder: &mut Builder, mut head: Rect, page: &Page, say: Language) {
    let scale = builder.scale;
    // A question is answered by its own buttons, so its title has the room of the way home.
    let is_question = page.is_question;
    head.cut_right(5.0 * scale);
    let [close, other] =
        [(); 2].map(|_| head.cut_right(TARGET * scale).at_most(head.w, TARGET * scale));
    // The two buttons touch, so a solid ground would cover part of the other's focus ring.
    let (ground, ink) = match page.is_full_screen {
        true => (builder.palette.cloth.faded(0.0), theme::CREAM),
        false => (theme::PAPER.faded(0.0), theme::FAINT_INK),
    };
    if page.is_full_screen {
        head.cut_left(6.0 * scale);
        let pit = head.cut_left(44.0 * scale).at_most(44.0 * scale, 44.0 * scale);
        game_choice::draw_pit(builder, pit, 4, 0);
        head.cut_left(9.0 * scale);
        builder.text(head, &page.title, Face::Bold.style(32.0 * scale, theme::CREAM).left());
    } else {
        head.cut_left((PADDING + 2.0) * scale);
        let style = Face::Bold.style(21.0 * scale, theme::INK).left();
        head.w += if is_question { other.w } else { 0.0 };
        builder.text(head.inset(0.0, 11.0 * scale), &page.title, style);
    }
    let cross = button("close", String::new(), Action::Back).named(say.close());
    builder.button_in(close, &cross.icon(Icon::Close), ground, ink);
    if !is_question {
        let home =
            button("sheet-home", String::new(), Action::GoHome).named(say.home()).icon(Icon::Home);
        builder.button_in(other, page.corner.as_ref().unwrap_or(&home), ground, ink);
    }
}

fn draw_scroll_bar(builder: &mut Builder, scroll: Scroll, has_footer: bool) {
    let Scroll { window, content_height, offset } = scroll;
    let (track, scale) = (window.inset(0.0, 8.0 * builder.scale), builder.scale);
    let (y, h) = (track.y + track.h * offset / content_height, track.h * window.h / content_height);
    builder
        .pill(Rect { x: track.right() - 8.0 * scale, y, w: 4.0 * scale, h }, theme::INK.faded(0.3));
    for (y, shown) in [(window.y, offset > 0.0), (window.bottom(), has_footer)] {
        if shown {
            builder.fill(Rect { y, h: 1.0, ..window }, theme::INK.faded(0.14), 0.0);
        }
    }
}
