//! The review's verdict on the whole game, and its list of moves.

use super::{Command, GameReview, show};
use crate::board::BoardState;
use crate::features::analysis;
use crate::ui::{Action, Button, button};
use mancala_coach::{Accuracy, Quality, Value};
use mancala_core::record::Record;
use mancala_core::rules::Side;

/// What a review has to say of the whole game. A wide screen shows it beside the board.
pub struct ReviewPanel {
    /// On a narrow screen the verdict now takes the board's place.
    pub leads: bool,
    /// The near side's, and then the other's.
    pub accuracies: [Option<Accuracy>; 2],
    /// Each has a moment in words as its label, and then its theme, if it has one.
    pub moments: Vec<(Button, String)>,
    /// What stands in the place of the moments if there are none.
    pub no_moments: String,
    pub record: Record,
    pub moves: Vec<ReviewedMove>,
    /// The move about to be played on the board.
    pub cursor: usize,
    pub analyse: Button,
}

pub struct ReviewedMove {
    pub quality: Option<Quality>,
    /// What it lost, if anything, while the game was open.
    pub lost: Option<Value>,
    /// Why that is not all that its quality rests on, such as that it changed the result.
    pub exception: Option<String>,
    pub show: Action,
}

pub fn describe(review: &GameReview, board: &BoardState) -> ReviewPanel {
    let (say, report, moves) = (board.say, &review.report, review.record.moves().len());
    let (mut moments, turning_point) =
        (review.moments(board), report.turning_point.and_then(|point| point.ply));
    // Two players may have six between them. The turning point stays, after the costliest.
    if let Some(index @ 3..) = moments.iter().position(|it| Some(it.ply) == turning_point) {
        moments.swap(2, index);
    }
    moments.truncate(3);
    moments.sort_unstable_by_key(|moment| moment.ply);
    let moments = (1..).zip(moments).map(|(number, it): (u32, _)| {
        let (sentence, explain) =
            (review.sentence(it, board, false), Command::Explain(it.ply).action());
        let theme = it
            .theme(&review.record)
            .map(|theme| say.theme_is(&say.theme(theme, review.record.rules().variant())));
        (button(&format!("moment-{number}"), sentence, explain), theme.unwrap_or_default())
    });
    let reviewed = |ply| ReviewedMove {
        quality: report.quality(ply),
        lost: review.lost(ply).filter(|_| !review.was_decided_before(ply)),
        exception: review.exception(ply, say),
        show: show(ply),
    };
    let branch = Action::Open(analysis::route_within(
        &review.record,
        review.ogn.as_deref(),
        &review.shown,
        review.side,
    ));
    ReviewPanel {
        leads: review.cursor == moves && review.withheld.is_none() && !board.is_moving(),
        accuracies: [review.side, review.side.other()].map(|side| report.accuracy(side)),
        moments: moments.collect(),
        no_moments: if report.is_finished { without_moments(review, board) } else { String::new() },
        record: review.record.clone(),
        moves: (0..moves).map(reviewed).collect(),
        cursor: review.cursor,
        analyse: button("analyse", say.analyse_here(), branch)
            .enabled(board.situation.to_move.is_some()),
    }
}

/// Any move that cost something gives a moment, so here none did.
fn without_moments(review: &GameReview, board: &BoardState) -> String {
    let (say, end) = (board.say, review.record.position());
    let has_chosen = |side| review.report.accuracy(side).is_some();
    match Side::ALL.into_iter().find(|&side| board.is_you(side)) {
        None if Side::ALL.into_iter().any(has_chosen) => say.no_moments(),
        // The estimates may have missed what lost the game, or it was given up.
        Some(you) if has_chosen(you) && (end.outcome().is_none() || end.margin(you) < 0) => {
            say.no_own_moments()
        }
        Some(you) if has_chosen(you) => format!("{} {}", say.no_own_moments(), say.well_played()),
        _ => say.nothing_judged(),
    }
}
