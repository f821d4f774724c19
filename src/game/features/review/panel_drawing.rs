//! The panel beside the board on a wide screen, or in its place on a narrow one: a review's
//! verdict and moments, and the moves.

use super::move_list::MoveList;
use super::panel::ReviewPanel;
use crate::App;
use crate::board::{BoardState, Mood, Portrait};
use crate::ui::{Builder, Face, Icon, Rect, Role, Scene, TARGET, portrait, theme};
use mancala_coach::Accuracy;
use std::rc::Rc;

const VERDICT_HEIGHT: f32 = 136.0;
const MOMENT_HEIGHT: f32 = 62.0;

pub fn add_to_review(scene: &mut Scene, review: ReviewPanel) {
    let review = Rc::new(review);
    if review.leads {
        let review = review.clone();
        scene.in_place_of_board = Some(Box::new(move |builder, rect| {
            draw_in_place_of_board(builder, &builder.app.board(), &review, *rect)
        }));
    }
    scene.panel = Some(Box::new(move |builder, rect| {
        draw_beside(builder, &builder.app.board(), Some(&review), *rect)
    }));
}

/// While a game is played, the panel has the opponent and the moves so far.
pub fn add_to_game(_: &App, board: &BoardState, scene: &mut Scene) {
    if board.situation.is_game {
        scene.panel =
            Some(Box::new(|builder, rect| draw_beside(builder, &builder.app.board(), None, *rect)));
    }
}

fn draw_beside(
    builder: &mut Builder,
    board: &BoardState,
    review: Option<&ReviewPanel>,
    rect: Rect,
) {
    let scale = builder.scale;
    let mut inner = rect.inset(10.0 * scale, 10.0 * scale);
    match review {
        Some(review) => {
            builder.fill(rect, theme::PAPER, 20.0 * scale);
            draw_verdict(builder, board, review, inner.cut_top(VERDICT_HEIGHT * scale));
            let rows = review.moments.len().max(1) as f32;
            draw_moments(builder, review, inner.cut_top(rows * MOMENT_HEIGHT * scale));
            builder.button(inner.cut_bottom(TARGET * scale), &review.analyse);
            inner = inner.inset(0.0, 4.0 * scale);
        }
        // During a game it is dark, and leaves the eye to the board.
        None => {
            builder.fill(rect, builder.palette.sunken().faded(0.7), 20.0 * scale);
            draw_opponent(builder, board, inner.cut_top(196.0 * scale));
            let title = inner.cut_top(28.0 * scale).inset(4.0 * scale, 0.0);
            let heading = if board.animator.last_ply().is_some() {
                board.say.moves()
            } else {
                board.say.no_moves_yet()
            };
            builder.text(title, &heading, Face::Regular.style(14.0 * scale, theme::MIST));
            builder.element(title, "moves-title", Role::Text, &heading);
        }
    }
    MoveList { board, review, prefix: "move" }.draw_within(builder, inner);
}

/// The far player's face, large, with their style if they are one of the ladder's rivals.
fn draw_opponent(builder: &mut Builder, board: &BoardState, mut rect: Rect) {
    let (side, scale) = (board.near().other(), builder.scale);
    let face = rect.cut_top(126.0 * scale).grown(-10.0 * scale);
    portrait::draw(builder, face, board.portrait(side), board.mood(side));
    builder.text(
        rect.cut_top(28.0 * scale),
        &board.name(side),
        Face::Bold.style(21.0 * scale, theme::CREAM),
    );
    let variant = board.situation.record.rules().variant();
    let about = match board.portrait(side) {
        Portrait::Character(rival) => board.say.style_of(rival, variant),
        _ => board.say.about_variant(variant),
    };
    builder.text(rect, &about, Face::Regular.style(14.0 * scale, theme::GOLD));
}

fn draw_in_place_of_board(
    builder: &mut Builder,
    board: &BoardState,
    review: &ReviewPanel,
    room: Rect,
) {
    let scale = builder.scale;
    let is_wide = room.w > 1.4 * room.h && room.w >= 420.0 * scale;
    let moments = review.moments.len().max(1) as f32 * (MOMENT_HEIGHT + 8.0);
    let (width, height) = match is_wide {
        true => (720.0, VERDICT_HEIGHT.max(moments) + 16.0),
        false => (440.0, VERDICT_HEIGHT + moments + 24.0),
    };
    let rect = room.at_most(width * scale, height * scale);
    builder.fill(rect, theme::PAPER, 20.0 * scale);
    let mut inner = rect.inset(8.0 * scale, 6.0 * scale);
    // A tiny window has room only for the moments.
    if inner.h >= 130.0 * scale {
        let verdict = match is_wide {
            true => inner.cut_left(inner.w * 0.47).inset(2.0 * scale, 0.0),
            false => inner.cut_top(((VERDICT_HEIGHT + 8.0) * scale).min(inner.h)),
        };
        draw_verdict(
            builder,
            board,
            review,
            verdict.at_most(verdict.w, (VERDICT_HEIGHT + 10.0) * scale),
        );
    }
    draw_moments(builder, review, inner);
}

/// A table with a column for each side. What is not known yet is a dash.
fn draw_verdict(builder: &mut Builder, board: &BoardState, review: &ReviewPanel, rect: Rect) {
    let (say, scale, unit) = (board.say, builder.scale, rect.h / 7.3);
    let is_estimate = review.accuracies.iter().flatten().any(|accuracy| !accuracy.is_exact);
    let draw_column =
        |builder: &mut Builder, mut column: Rect, cells: [String; 4], is_label: bool| {
            for (row, cell) in cells.iter().enumerate() {
                let style = match (is_label, row) {
                    (true, _) => Face::Regular.style(13.5 * scale, theme::FAINT_INK),
                    (false, 0) => Face::Bold.style(25.0 * scale, theme::GREEN),
                    (false, _) => Face::Bold.style(15.0 * scale, theme::INK),
                };
                builder.text(column.cut_top(if row == 0 { 1.8 } else { 1.05 } * unit), cell, style);
            }
        };
    let mut labels = rect.column(1, 3, 0.0);
    let key = if is_estimate { say.estimates_key() } else { String::new() };
    builder.text(
        labels.cut_top(2.2 * unit),
        &key,
        Face::Regular.style(11.0 * scale, theme::FAINT_INK),
    );
    draw_column(
        builder,
        labels,
        [say.accuracy(), say.best_moves(), say.slips(), say.blunders()],
        true,
    );
    for (index, side) in [board.near(), board.near().other()].into_iter().enumerate() {
        let (mut column, accuracy) = (rect.column(2 * index, 3, 0.0), review.accuracies[index]);
        let name = board.name(side);
        if let Some(accuracy) = accuracy {
            let id = ["south-accuracy", "north-accuracy"][side.index()];
            builder.element(column, id, Role::Text, &say.accuracy_sentence(&name, accuracy));
        }
        let mut head = column.cut_top(2.2 * unit);
        builder.text(
            head.cut_bottom(0.8 * unit),
            &name,
            Face::Bold.style(12.0 * scale, theme::INK),
        );
        let is_fine = accuracy.is_some_and(|it| it.percent >= 80 && it.blunders == 0);
        let mood = if is_fine { Mood::Happy } else { Mood::Calm };
        portrait::draw(builder, head.at_most(head.h, head.h), board.portrait(side), mood);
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

fn draw_moments(builder: &mut Builder, review: &ReviewPanel, rect: Rect) {
    let scale = builder.scale;
    if review.moments.is_empty() && !review.no_moments.is_empty() && rect.h >= 30.0 * scale {
        builder.text(
            rect.inset(8.0 * scale, 0.0),
            &review.no_moments,
            Face::Bold.style(15.0 * scale, theme::GREEN),
        );
        builder.element(rect, "no-moments", Role::Text, &review.no_moments);
    }
    let count = review.moments.len().min((rect.h / (52.0 * scale)) as usize);
    let rect = rect.at_most(rect.w, count as f32 * (MOMENT_HEIGHT + 14.0) * scale);
    for (index, moment) in review.moments.iter().take(count).enumerate() {
        let cell = rect.row(index, count).inset(0.0, 2.0 * scale);
        builder.control(cell, moment, theme::PAPER_SUNKEN, theme::INK);
        let mut inner = cell.inset(8.0 * scale, 2.0 * scale);
        builder.icon(inner.cut_right(13.0 * scale), Icon::Next, theme::FAINT_INK);
        builder.text(inner, &moment.label, Face::Regular.style(14.0 * scale, theme::INK).left());
    }
}
