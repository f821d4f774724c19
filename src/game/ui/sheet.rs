//! A sheet over the board: a title, rows that scroll if they must, and buttons at the foot.

use super::flow::Words;
use super::passage::Passage;
use super::rows::{QR_SIDE, draw_row};
use super::{
    Action, Builder, Button, ControlKind, Icon, Page, Rect, Role, Row, TARGET, Tone, Widget,
    button, game_choice, theme,
};
use mancala_text::Language;

/// Between a sheet's edge and its rows.
pub const PADDING: f32 = 14.0;
const ROW_GAP: f32 = 8.0;
/// Rows so wide, at the size of their text, have room for two controls side by side.
const WIDTH_FOR_TWO: f32 = 600.0;

pub fn draw(builder: &mut Builder, page: &Page, say: Language, whole: Rect, safe: Rect) {
    let (scale, is_full_screen) = (builder.scale, page.is_full_screen);
    let padding = if is_full_screen { 6.0 } else { PADDING } * scale;
    let room = safe
        .inset(6.0 * scale, 6.0 * scale)
        .at_most(width(page, safe) * builder.text_scale, 680.0 * builder.text_scale);
    let column = room.inset(padding, 0.0);
    builder.cover_all();

    let title = match is_full_screen {
        true => Words::new(&page.title, builder.bold(30.0, theme::CREAM).left()),
        false => Words::new(&page.title, builder.bold(20.0, theme::INK).left()),
    };
    let is_prose = page.rows.iter().any(|row| matches!(row, Row::Paragraph(_)));
    let speak = builder.speak_button("").filter(|_| is_prose);
    let buttons = 1.0 + f32::from(!page.is_question) + f32::from(speak.is_some());
    let indent = if is_full_screen { 59.0 } else { PADDING + 2.0 } * scale;
    let title_width = room.w - indent - (buttons * TARGET + 5.0) * scale;
    let is_title_in_bar = title.least_width() <= title_width
        && title.height(title_width) <= (room.h * 0.18).max(54.0 * scale);
    let bar = ((TARGET + 10.0) * scale).max(if is_title_in_bar {
        title.height(title_width) + 4.0 * scale
    } else {
        0.0
    });

    // The rows come first, because their height decides the sheet's.
    let mut foot = builder.passage(column, &|builder, column| draw_foot(builder, page, column));
    let mut rows =
        builder.passage(Rect { h: room.h - bar - foot.height, ..column }, &|builder, column| {
            if !is_title_in_bar {
                title.draw(builder, column.cut_top(title.height(column.w) + ROW_GAP * scale));
            }
            column.cut_top(4.0 * scale);
            draw_rows(builder, page, column, safe);
        });
    // A foot that would leave the rows no room scrolls with them.
    if foot.height > room.h * 0.42 {
        rows.widgets.extend(
            foot.widgets.drain(..).map(|it| Widget { rect: it.rect.lowered(rows.height), ..it }),
        );
        (rows.height, foot.height) = (rows.height + foot.height, padding / 2.0);
    }

    let behind_len = builder.frame.widgets.len();
    let panel =
        room.at_most(room.w, (bar + rows.height + foot.height).max(page.least_height * scale));
    if !is_full_screen {
        builder.fill(whole, theme::BLACK.faded(0.55), 0.0);
        builder.set_action(Some(Action::Back), ControlKind::Plain);
        builder.fill(panel, theme::PAPER, 22.0 * scale);
    }
    builder.element(panel, page.id, Role::Dialog, &page.title);
    let mut window = panel;
    let (mut head, footer) = (window.cut_top(bar), window.cut_bottom(foot.height));
    let speak = speak.map(|it| Button { action: Action::Speak(prose(page, &rows)), ..it });
    draw_head(builder, head, page, speak, say);
    if is_title_in_bar {
        head.cut_left(indent);
        title.draw(builder, head.cut_left(title_width));
    }
    builder.place(rows, window, if is_full_screen { theme::CREAM } else { theme::INK });
    if let Some(scroll) = builder.frame.scroll {
        for (y, shown) in
            [(window.y, scroll.offset > 0.0), (window.bottom(), !foot.widgets.is_empty())]
        {
            if shown {
                builder.fill(Rect { y, h: 1.0, ..window }, theme::INK.faded(0.14), 0.0);
            }
        }
    }
    builder.place(foot, footer, theme::INK);

    let primary = page.footer.iter().find(|button| button.tone == Tone::Primary);
    let chosen = builder.frame.first_focus.take().or(primary.map(|button| button.id.clone()));
    builder.frame.first_focus = Some(chosen.unwrap_or("close".into()));
    let (behind, own) = builder.frame.widgets.split_at_mut(behind_len);
    drop_namesakes(behind, own);
}

/// At the usual size of text. A sheet that holds more than a few lines uses the width that there is.
fn width(page: &Page, safe: Rect) -> f32 {
    let is_short = page.body.is_none() && page.rows.len() <= 2 && page.least_height == 0.0;
    match page.is_full_screen {
        _ if safe.w <= safe.h && safe.w < 700.0 => 420.0,
        true if safe.w <= safe.h => 480.0,
        true => 840.0,
        false if is_short => 480.0,
        false => 760.0,
    }
}

fn draw_rows(builder: &mut Builder, page: &Page, column: &mut Rect, safe: Rect) {
    let (scale, gap) = (builder.scale, ROW_GAP * builder.scale);
    if let Some(body) = &page.body {
        body(builder, column);
    }
    let draw = |builder: &mut Builder, rows: std::ops::Range<usize>, column: &mut Rect| {
        for number in rows {
            draw_row(builder, &page.rows[number], &format!("{}-{number}", page.id), column);
            column.cut_top(gap);
        }
    };
    // On a wide screen a QR code would be cut off below the text, so it stands beside it.
    let is_wide = safe.w > 1.2 * safe.h && column.w > 330.0 * builder.text_scale;
    let qr = page.rows.iter().position(|row| is_wide && matches!(row, Row::Qr { .. }));
    let mut beside = column.cut_left(qr.map_or(0.0, |_| (QR_SIDE + PADDING) * scale));
    beside.w = QR_SIDE * scale;
    let has_two_columns = qr.is_none() && column.w >= WIDTH_FOR_TWO * builder.text_scale;
    let mut next = 0;
    while next < page.rows.len() {
        let middle = next + control_length(&page.rows[next..]);
        let end = middle + control_length(&page.rows[middle..]);
        let are_alike = next < middle && middle < end && (middle - next > 1) == (end - middle > 1);
        if has_two_columns && are_alike {
            let [mut left, mut right] = [0, 1].map(|index| column.column(index, 2, 1.5 * gap));
            draw(builder, next..middle, &mut left);
            draw(builder, middle..end, &mut right);
            column.cut_top(left.y.max(right.y) - column.y);
            next = end;
        } else {
            let end = middle.max(next + 1);
            draw(builder, next..end, if qr == Some(next) { &mut beside } else { &mut *column });
            next = end;
        }
    }
    column.y = column.y.max(beside.y);
}

/// How many of the first rows make one control, with its label and its remark, that half a sheet holds.
fn control_length(rows: &[Row]) -> usize {
    let length = match rows {
        [Row::Caption(_), Row::Buttons(_), Row::Buttons(_), Row::Remark(_), ..] => 3,
        [Row::Caption(_), Row::Buttons(_), ..] => 2,
        [Row::Item(..) | Row::Switch(_) | Row::Person(_) | Row::Game(..) | Row::Drawn(_), ..] => 1,
        _ => return 0,
    };
    length + usize::from(matches!(rows.get(length), Some(Row::Remark(_))))
}

fn draw_foot(builder: &mut Builder, page: &Page, column: &mut Rect) {
    let margin = 6.0 * builder.scale;
    column.cut_top(margin);
    if let Some((text, urgent)) = &page.note {
        let ink = if *urgent { theme::RED } else { theme::GREEN };
        let rect = builder.paragraph(
            column,
            text,
            builder.bold(14.0, if page.is_full_screen { theme::GOLD } else { ink }),
        );
        builder.element(rect, "note", Role::Text, text);
        column.cut_top(margin);
    }
    if !page.footer.is_empty() {
        builder.button_row(column, &page.footer);
        column.cut_top(2.0 * margin);
    }
}

/// All that a sheet says apart from its buttons, a line for each text.
fn prose(page: &Page, rows: &Passage) -> String {
    let elements = rows.widgets.iter().filter_map(|widget| widget.element.as_ref());
    let texts = elements.filter(|it| matches!(it.role, Role::Heading | Role::Text));
    texts.fold(page.title.clone(), |all, it| all + "\n" + &it.name)
}

/// A browser keeps one element for each id, so one behind the sheet gives way to the sheet's own.
fn drop_namesakes(behind: &mut [Widget], sheet: &[Widget]) {
    for widget in behind {
        if widget.id().is_some_and(|id| sheet.iter().any(|it| it.id() == Some(id))) {
            (widget.element, widget.action) = (None, None);
        }
    }
}

/// The buttons beside the title. A page that fills the screen has a pit before it.
fn draw_head(
    builder: &mut Builder,
    mut head: Rect,
    page: &Page,
    speak: Option<Button>,
    say: Language,
) {
    let (scale, target) = (builder.scale, TARGET * builder.scale);
    // The buttons touch, so a solid ground would cover part of another's focus ring.
    let (ground, ink) = match page.is_full_screen {
        true => (builder.palette.cloth.faded(0.0), theme::CREAM),
        false => (theme::PAPER.faded(0.0), theme::FAINT_INK),
    };
    if page.is_full_screen {
        head.cut_left(6.0 * scale);
        game_choice::draw_pit(builder, head.cut_left(target).at_most(target, target), 4, 0);
    }
    let close = button("close", String::new(), Action::Back).named(say.close()).icon(Icon::Close);
    let home =
        button("sheet-home", String::new(), Action::GoHome).named(say.home()).icon(Icon::Home);
    let corner = (!page.is_question).then(|| page.corner.clone().unwrap_or(home));
    head.cut_right(5.0 * scale);
    for button in [Some(close), corner, speak].into_iter().flatten() {
        builder.button_in(head.cut_right(target).at_most(target, target), &button, ground, ink);
    }
}
