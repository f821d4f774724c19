//! The panel beside the board on a wide screen, or in its place on a narrow one: a review's
//! verdict and moments, and the moves.

use super::move_list::MoveList;
use super::panel::ReviewPanel;
use crate::board::{BoardState, Mood};
use crate::ui::flow::{self, Words};
use crate::ui::{Builder, Icon, Rect, Role, Row, Scene, TARGET, portrait, rows, theme};
use mancala_coach::Accuracy;
use mancala_core::rules::Side;
use std::rc::Rc;

pub fn add_to_review(scene: &mut Scene, review: ReviewPanel) {
    let review = Rc::new(review);
    if review.leads {
        let review = review.clone();
        scene.in_place_of_board = Some(Box::new(move |builder, column| {
            draw_in_place_of_board(builder, &builder.app.board(), &review, column)
        }));
    }
    scene.panel = Some(Box::new(move |builder, rect| {
        draw_beside(builder, &builder.app.board(), &review, *rect)
    }));
}

fn draw_beside(builder: &mut Builder, board: &BoardState, review: &ReviewPanel, rect: Rect) {
    let scale = builder.scale;
    builder.fill(rect, theme::PAPER, 20.0 * scale);
    let mut column = rect.inset(10.0 * scale, 10.0 * scale);
    let analyse = column.cut_bottom(TARGET * builder.text_scale);
    draw_verdict(builder, board, review, &mut column);
    draw_moments(builder, review, &mut column);
    MoveList { board, review, prefix: "move", shows_prices: false }
        .draw_within(builder, column.inset(0.0, 4.0 * scale));
    builder.button(analyse, &review.analyse);
}

fn draw_in_place_of_board(
    builder: &mut Builder,
    board: &BoardState,
    review: &ReviewPanel,
    column: &mut Rect,
) {
    let (scale, text) = (builder.scale, builder.text_scale);
    let is_wide = column.w > 1.4 * column.h && column.w >= 470.0 * text;
    let paper = column.at_most(if is_wide { 720.0 } else { 440.0 } * text, column.h);
    builder.fill(paper, theme::PAPER, 20.0 * scale);
    let ground = builder.frame.widgets.len() - 1;
    let mut left = Rect { y: paper.y + 6.0 * scale, ..paper.inset(8.0 * scale, 0.0) };
    let mut right =
        left.cut_right(if is_wide { (left.w - 264.0 * text).min(left.w * 0.5) } else { 0.0 });
    draw_verdict(builder, board, review, &mut left);
    draw_moments(builder, review, if is_wide { &mut right } else { &mut left });
    builder.frame.widgets[ground].rect.h =
        column.cut_top(left.y.max(right.y) + 4.0 * scale - column.y).h;
}

/// A table with a column for each side, or a sentence for each where that does not fit. What is not
/// known yet is a dash.
fn draw_verdict(
    builder: &mut Builder,
    board: &BoardState,
    review: &ReviewPanel,
    column: &mut Rect,
) {
    let (say, scale, text) = (board.say, builder.scale, builder.text_scale);
    let sides = [board.near(), board.near().other()].into_iter().zip(review.accuracies);
    let id = |side: Side| ["south-accuracy", "north-accuracy"][side.index()];
    if column.w < 262.0 * text {
        for (side, accuracy) in sides.filter_map(|(side, accuracy)| Some((side, accuracy?))) {
            rows::draw_row(
                builder,
                &Row::Paragraph(say.accuracy_sentence(&board.name(side), accuracy)),
                id(side),
                column,
            );
            column.cut_top(8.0 * scale);
        }
        return;
    }
    let rect = column.cut_top(30.0 * scale + 102.0 * text);
    let draw_column = |builder: &mut Builder,
                       mut column: Rect,
                       cells: [String; 4],
                       is_label: bool| {
        for (row, cell) in cells.iter().enumerate() {
            let style = match (is_label, row) {
                (true, _) => builder.regular(13.5, theme::FAINT_INK),
                (false, 0) => builder.bold(22.0, theme::GREEN),
                (false, _) => builder.bold(14.5, theme::INK),
            };
            builder.text(column.cut_top(if row == 0 { 28.0 } else { 19.0 } * text), cell, style);
        }
    };
    let (mut labels, head) = (rect.column(1, 3, 0.0), 28.0 * scale + 16.0 * text);
    let is_estimate = review.accuracies.iter().flatten().any(|accuracy| !accuracy.is_exact);
    let key = if is_estimate { say.estimates_key() } else { String::new() };
    builder.text(labels.cut_top(head), &key, builder.regular(11.5, theme::FAINT_INK));
    draw_column(
        builder,
        labels,
        [say.accuracy(), say.best_moves(), say.slips(), say.blunders()],
        true,
    );
    for (index, (side, accuracy)) in sides.enumerate() {
        let (mut column, name) = (rect.column(2 * index, 3, 0.0), board.name(side));
        if let Some(accuracy) = accuracy {
            builder.element(column, id(side), Role::Text, &say.accuracy_sentence(&name, accuracy));
        }
        let mut head = column.cut_top(head);
        builder.one_line(head.cut_bottom(16.0 * text), &name, builder.bold(12.0, theme::INK));
        let is_fine = accuracy.is_some_and(|it| it.percent >= 80 && it.blunders == 0);
        portrait::draw(
            builder,
            head.at_most(head.h, head.h),
            board.portrait(side),
            if is_fine { Mood::Happy } else { Mood::Calm },
        );
        let cells = match accuracy {
            Some(Accuracy { percent, is_exact, best, slips, blunders }) => [
                format!("{}{percent}%", if is_exact { "" } else { "~" }),
                best.to_string(),
                slips.to_string(),
                blunders.to_string(),
            ],
            None => ["–"; 4].map(String::from),
        };
        draw_column(builder, column, cells, false);
    }
}

fn draw_moments(builder: &mut Builder, review: &ReviewPanel, column: &mut Rect) {
    let gap = 4.0 * builder.scale;
    if review.moments.is_empty() && !review.no_moments.is_empty() {
        column.cut_top(2.0 * gap);
        let rect = builder.paragraph(column, &review.no_moments, builder.bold(15.0, theme::GREEN));
        builder.element(rect, "no-moments", Role::Text, &review.no_moments);
        column.cut_top(2.0 * gap);
    }
    for (moment, subject) in &review.moments {
        let words = Words::new(&moment.label, builder.regular(14.0, theme::INK).left())
            .and(subject, builder.bold(12.0, theme::GREEN).left());
        let cell = flow::strip(builder, column, &words, (0.0, 0.0), 13.0, TARGET);
        builder.control(cell.rect, moment, theme::PAPER_SUNKEN, theme::INK);
        builder.icon(cell.end, Icon::Next, theme::FAINT_INK);
        words.draw(builder, cell.words);
        column.cut_top(gap);
    }
}
