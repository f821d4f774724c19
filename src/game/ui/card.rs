//! The card over an ended game. It is no dialog: the tools, undo among them, stay in reach.

use super::builder::{Builder, TARGET};
use super::button::Icon;
use super::element::Role;
use super::flow::{self, Words};
use super::font::Style;
use super::geometry::{Point, Rect, point};
use super::scene::{Card, CardBody};
use super::widget::{Look, Widget};
use super::{celebration, portrait, theme};
use crate::board::BoardState;
use mancala_text::Language;

/// `progress` runs from 0 to 1 just after a win. Gives the place that the card takes.
pub fn draw(
    builder: &mut Builder,
    card: &Card,
    board: &BoardState,
    face_to_face: bool,
    centre: Point,
    within: Rect,
    progress: Option<f32>,
) -> Rect {
    let (scale, is_win) = (builder.scale, board.is_local_win());
    let (padding, room) = (10.0 * scale, within.h - 8.0 * scale);
    // A low window has the width for fewer lines.
    let width =
        (if room < 340.0 * scale { 380.0 } else { 300.0 } * builder.text_scale).min(within.w);
    let column = Rect::around(centre, width - 2.0 * padding, room - 2.0 * padding);
    // Three abreast have no room for their pictures.
    let abreast = if room < 420.0 * scale { 3 } else { 2 };
    let draw_buttons = |builder: &mut Builder, column: &mut Rect| {
        for (index, row) in card.buttons.chunks(abreast).enumerate() {
            column.cut_top(if index > 0 { 6.0 * scale } else { 0.0 });
            builder.button_row(column, row);
        }
    };
    let buttons = builder.passage(column, &draw_buttons);
    let are_pinned = buttons.height < room * 0.3;
    let foot = if are_pinned { buttons.height } else { 0.0 };
    let contents = builder.passage(column, &|builder, column| {
        let top = *column;
        builder.element(top, "result", Role::Text, &spoken(card, board.say));
        let result = builder.frame.widgets.len() - 1;
        if face_to_face {
            draw_turned_result(builder, card, column);
        }
        draw_result(builder, card, board, column, progress);
        builder.frame.widgets[result].rect.h = column.y - top.y;
        if !are_pinned {
            draw_buttons(builder, column);
        }
    });
    let height = (contents.height + foot + 2.0 * padding).min(room);
    let y = centre.y.min(within.bottom() - height / 2.0 - 4.0 * scale).max(within.y + height / 2.0);
    let rect = Rect::around(point(centre.x, y), width, height);
    if is_win {
        builder.push(
            rect.grown(8.0 * scale),
            Look::Fill { color: theme::GOLD.faded(0.7), radius: 30.0 * scale, blur: 26.0 * scale },
        );
    }
    // Words under the card can still be read out. Holes under it cannot be played.
    builder.stop_scrolling();
    let is_hole = |widget: &Widget| widget.element.as_ref().is_some_and(|it| it.seeds.is_some());
    builder.cover(&|widget| (is_hole(widget) || widget.is_control()) && widget.rect.overlaps(rect));
    builder.shadow(rect, 22.0 * scale, 16.0 * scale, if is_win { 0.2 } else { 0.55 });
    builder.fill(rect, theme::PAPER, 22.0 * scale);
    let mut window = rect.inset(0.0, padding);
    let footer = window.cut_bottom(foot);
    builder.place(contents, window, theme::INK);
    if are_pinned {
        builder.place(buttons, footer, theme::INK);
    }
    // On a button, an Enter that was meant for the last move would dismiss the result unread.
    builder.frame.first_focus = Some("result".into());
    if let Some(progress) = progress {
        celebration::shower(builder, point(rect.centre().x, rect.y), within, progress);
    }
    rect
}

fn draw_result(
    builder: &mut Builder,
    card: &Card,
    board: &BoardState,
    column: &mut Rect,
    progress: Option<f32>,
) {
    let (scale, is_low) = (builder.scale, column.h < 320.0 * builder.scale);
    let (title, gap) = (
        Words::new(&card.title, builder.bold(22.0, theme::INK)),
        if is_low { 3.0 } else { 6.0 } * scale,
    );
    let banner = column.cut_top(title.height(column.w - 8.0 * scale) + 2.0 * gap);
    builder.fill(
        banner,
        if board.is_local_win() { theme::GOLD } else { theme::PAPER_SUNKEN },
        14.0 * scale,
    );
    title.draw(builder, banner.inset(4.0 * scale, 0.0));
    let margin = (banner.w - builder.bold(22.0, theme::INK).width(&card.title)) / 2.0;
    // Pocket's letters are wider than this measure, so the trophies keep well clear.
    if board.is_local_win() && margin > 1.5 * banner.h {
        for x in [banner.x, banner.right() - banner.h] {
            let place = Rect { x, w: banner.h, ..banner };
            builder.icon(place.grown(-0.2 * banner.h), Icon::Trophy, theme::INK);
        }
    }
    column.cut_top(gap);
    if let Some(stars) = card.stars {
        celebration::stars(
            builder,
            column.cut_top(if is_low { 30.0 } else { 42.0 } * scale),
            stars,
            progress,
        );
    }
    match &card.body {
        CardBody::Score(score) => draw_score(builder, score, board, column),
        CardBody::Reason(reason) => {
            _ = builder.paragraph(column, reason, builder.regular(17.0, theme::FAINT_INK))
        }
    }
    let remark = if card.remark_stands_out {
        builder.bold(16.0, theme::INK)
    } else {
        builder.regular(13.5, theme::FAINT_INK)
    };
    let words =
        Words::new(&card.speech, builder.bold(14.0, theme::GREEN)).and(&card.remark, remark);
    words.draw(builder, column.cut_top(words.height(column.w) + 2.0 * gap));
    if let Some(news) = &card.news {
        let words = Words::new(&news.label, builder.bold(14.0, theme::INK).left());
        let cell = flow::strip(builder, column, &words, (18.0, 18.0), 13.0, TARGET);
        builder.control(cell.rect, news, theme::GOLD.mixed(theme::PAPER, 0.55), theme::INK);
        builder.icon(cell.picture, Icon::Trophy, theme::INK);
        builder.icon(cell.end, Icon::Next, theme::INK);
        words.draw(builder, cell.words);
        column.cut_top(6.0 * scale);
    }
}

fn spoken(card: &Card, say: Language) -> String {
    let body = match &card.body {
        CardBody::Score([(near, mine), (far, theirs)]) => format!("{near} {mine}, {far} {theirs}"),
        CardBody::Reason(reason) => reason.clone(),
    };
    let stop = if card.title.ends_with('!') { "" } else { "." };
    let earned = |stars: [bool; 3]| stars.iter().filter(|&&is_earned| is_earned).count();
    let stars = card.stars.map(|stars| say.stars_of(earned(stars), 3) + ".").unwrap_or_default();
    let parts =
        [format!("{}{stop} {body}.", card.title), stars, card.speech.clone(), card.remark.clone()];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn draw_score(
    builder: &mut Builder,
    score: &[(String, u8); 2],
    board: &BoardState,
    column: &mut Rect,
) {
    let (scale, faint, cross) = (
        builder.scale,
        builder.regular(13.5, theme::FAINT_INK),
        builder.regular(18.0, theme::FAINT_INK),
    );
    let row = column.cut_top((48.0 * scale).max(builder.bold(30.0, theme::INK).height(1)));
    let (names, middle) = (column.cut_top(faint.height(1)), cross.width("×") + 4.0 * scale);
    for (index, (name, seeds)) in score.iter().enumerate() {
        let side = [board.near(), board.near().other()][index];
        let style = builder
            .bold(30.0, if *seeds >= score[1 - index].1 { theme::GREEN } else { theme::FAINT_INK });
        let cut_inner = [Rect::cut_right, Rect::cut_left][index];
        let [mut half, mut under] = [row, names].map(|it| it.column(index, 2, middle));
        let figure = cut_inner(&mut half, style.width("00") + 4.0 * scale);
        builder.text(figure, &seeds.to_string(), style);
        portrait::draw(
            builder,
            half.at_most(48.0 * scale, 48.0 * scale),
            board.portrait(side),
            board.mood(side),
        );
        cut_inner(&mut under, if faint.width(name) <= half.w { figure.w } else { 0.0 });
        builder.one_line(under, name, faint);
    }
    builder.text(row.at_most(middle, row.h), "×", cross);
}

/// The result again in one line, for the player across the table, whose seeds come first.
fn draw_turned_result(builder: &mut Builder, card: &Card, column: &mut Rect) {
    let scale = builder.scale;
    let line = match &card.body {
        CardBody::Score([(_, near), (_, far)]) => format!("{} {far} × {near}", card.title),
        CardBody::Reason(reason) => format!("{} {reason}", card.title),
    };
    let style = Style { upside_down: true, ..builder.bold(18.0, theme::INK) };
    builder.paragraph(column, &line, style);
    let rect = column.cut_top(12.0 * scale);
    builder.fill(rect.at_most(rect.w, 1.5 * scale), theme::PAPER_SUNKEN, 0.0);
}
