//! The card over an ended game. It is no dialog: the tools, undo among them, stay in reach.

use super::builder::{Builder, TARGET};
use super::button::Icon;
use super::element::Role;
use super::font::{Face, Style};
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
    let scale = builder.scale;
    let is_win = board.is_local_win();
    let height_of = |is_there: bool, height: f32| if is_there { height * scale } else { 0.0 };
    let body_height = if let CardBody::Score(_) = card.body { 70.0 } else { 30.0 } * scale;
    let remark_height = height_of(!card.remark.is_empty(), 22.0);
    let gap_under_remark = height_of(card.remark_stands_out, 4.0);
    let turned_height = height_of(face_to_face, 38.0);
    let mut height = 118.0 * scale + turned_height + body_height + remark_height + gap_under_remark;
    // A very low window has no room for the ornaments.
    let mut take_room = |wanted: f32| {
        let taken = if height + wanted <= within.h - 6.0 { wanted } else { 0.0 };
        height += taken;
        taken
    };
    let stars_height = take_room(height_of(card.stars.is_some(), 42.0));
    let news_height = take_room(height_of(card.news.is_some(), TARGET + 6.0));
    let speech_height = take_room(height_of(!card.speech.is_empty(), 34.0));
    let y = centre.y.min(within.bottom() - height / 2.0 - 4.0).max(within.y + height / 2.0);
    let rect = Rect::around(point(centre.x, y), (300.0 * scale).min(within.w), height);
    if is_win {
        builder.push(
            rect.grown(8.0 * scale),
            Look::Fill { color: theme::GOLD.faded(0.7), radius: 30.0 * scale, blur: 26.0 * scale },
        );
    }
    // Words under the card can still be read out. Holes under it cannot be played.
    let is_hole = |widget: &Widget| widget.element.as_ref().is_some_and(|it| it.seeds.is_some());
    builder.cover(&|widget| (is_hole(widget) || widget.is_control()) && widget.rect.overlaps(rect));
    builder.shadow(rect, 22.0 * scale, 16.0 * scale, if is_win { 0.2 } else { 0.55 });
    builder.fill(rect, theme::PAPER, 22.0 * scale);
    let mut inner = rect.inset(10.0 * scale, 10.0 * scale);
    let buttons = inner.cut_bottom(TARGET * scale);
    builder.element(inner, "result", Role::Text, &spoken(card, board.say));
    if face_to_face {
        draw_turned_result(builder, card, inner.cut_top(turned_height));
    }
    let banner = inner.cut_top(42.0 * scale);
    builder.fill(banner, if is_win { theme::GOLD } else { theme::PAPER_SUNKEN }, 14.0 * scale);
    builder.text(
        banner.inset(8.0 * scale, 3.0 * scale),
        &card.title,
        Face::Bold.style(25.0 * scale, theme::INK),
    );
    inner.cut_top(6.0 * scale);
    if let Some(stars) = card.stars.filter(|_| stars_height > 0.0) {
        celebration::stars(builder, inner.cut_top(stars_height), stars, progress);
    }
    let body = inner.cut_top(body_height);
    match &card.body {
        CardBody::Score(score) => draw_score(builder, score, board, body),
        CardBody::Reason(reason) => {
            builder.text(body, reason, Face::Regular.style(17.0 * scale, theme::FAINT_INK));
        }
    }
    if speech_height > 0.0 {
        builder.text(
            inner.cut_top(speech_height),
            &card.speech,
            Face::Bold.style(14.0 * scale, theme::GREEN),
        );
    }
    let remark_style = match card.remark_stands_out {
        true => Face::Bold.style(16.0 * scale, theme::INK),
        false => Face::Regular.style(13.5 * scale, theme::FAINT_INK),
    };
    builder.text(inner.cut_top(remark_height), &card.remark, remark_style);
    inner.cut_top(gap_under_remark);
    if let Some(news) = card.news.as_ref().filter(|_| news_height > 0.0) {
        let mut strip = inner.cut_top(news_height - 6.0 * scale);

        builder.control(strip, news, theme::GOLD.mixed(theme::PAPER, 0.55), theme::INK);
        builder.icon(
            strip.cut_right(24.0 * scale).at_most(13.0 * scale, 13.0 * scale),
            Icon::Next,
            theme::INK,
        );
        builder.icon(
            strip.cut_left(34.0 * scale).at_most(18.0 * scale, 18.0 * scale),
            Icon::Trophy,
            theme::INK,
        );
        builder.text(strip, &news.label, Face::Bold.style(14.0 * scale, theme::INK).left());
    }
    builder.button_row(buttons, &card.buttons);
    // On a button, an Enter that was meant for the last move would dismiss the result unread.
    builder.frame.first_focus = Some("result".into());
    if let Some(progress) = progress {
        celebration::shower(builder, point(rect.centre().x, rect.y), within, progress);
    }
    rect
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

fn draw_score(builder: &mut Builder, score: &[(String, u8); 2], board: &BoardState, rect: Rect) {
    let scale = builder.scale;
    let faint = Face::Regular.style(13.5 * scale, theme::FAINT_INK);
    for (index, (name, seeds)) in score.iter().enumerate() {
        let side = [board.near(), board.near().other()][index];
        let mut column = rect.column(index, 2, 20.0 * scale);
        let cut_outer = [Rect::cut_left, Rect::cut_right][index];
        let mut player = cut_outer(&mut column, 82.0 * scale);
        builder.typed_line(player.cut_bottom(17.5 * scale), name, faint);
        portrait::draw(
            builder,
            player.at_most(48.0 * scale, 48.0 * scale),
            board.portrait(side),
            board.mood(side),
        );
        let ink = if *seeds >= score[1 - index].1 { theme::GREEN } else { theme::FAINT_INK };
        builder.text(
            column.cut_top(player.h),
            &seeds.to_string(),
            Face::Bold.style(34.0 * scale, ink),
        );
    }
    let cross = rect.at_most(20.0 * scale, 26.0 * scale).lowered(-8.0 * scale);
    builder.text(cross, "×", Face::Regular.style(20.0 * scale, theme::FAINT_INK));
}

/// The result again in one line, for the player across the table, whose seeds come first.
fn draw_turned_result(builder: &mut Builder, card: &Card, mut rect: Rect) {
    let scale = builder.scale;
    let line = match &card.body {
        CardBody::Score([(_, near), (_, far)]) => format!("{} {far} × {near}", card.title),
        CardBody::Reason(reason) => format!("{} {reason}", card.title),
    };
    let style = Style { upside_down: true, ..Face::Bold.style(18.0 * scale, theme::INK) };
    builder.text(rect.cut_top(26.0 * scale), &line, style);
    builder.fill(rect.at_most(rect.w, 1.5 * scale), theme::PAPER_SUNKEN, 0.0);
}
