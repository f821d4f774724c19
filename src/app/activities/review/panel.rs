//! The review's verdict on the whole game, and its list of moves.

use super::{Command, GameReview, moment, show};
use crate::app::activities::analysis;
use crate::app::{Action, BoardState, ReviewPanel, ReviewedMove, button};

pub(super) fn describe(review: &GameReview, board: &BoardState) -> ReviewPanel {
    let (say, report, moves) = (board.say, &review.report, review.record.moves().len());
    let mut moments: Vec<_> =
        report.moments.iter().filter(|it| !board.is_you(it.mover.other())).collect();
    // Each side's come together, the weightiest first. The side with more gives up its last.
    while moments.len() > 3 {
        let firsts = moments.iter().filter(|it| it.mover == moments[0].mover).count();
        moments.remove(if 2 * firsts > moments.len() { firsts } else { moments.len() } - 1);
    }
    moments.sort_unstable_by_key(|moment| moment.ply);
    let moments = (1..).zip(moments).map(|(number, it): (u32, _)| {
        button(
            &format!("moment-{number}"),
            moment::sentence(it, board),
            Action::command(Command::Explain(it.ply)),
        )
    });
    let reviewed = |ply| ReviewedMove {
        quality: report.quality(ply),
        lost: report.price(ply).map(|price| price.lost),
        show: show(ply),
    };
    let branch = Action::Open(analysis::route_seen_from(&review.shown, review.side));
    ReviewPanel {
        leads: review.cursor == moves && !board.is_moving(),
        accuracies: [review.side, review.side.other()].map(|side| report.accuracy(side)),
        moments: moments.collect(),
        no_moments: if report.is_finished { say.no_moments() } else { String::new() },
        record: review.record.clone(),
        moves: (0..moves).map(reviewed).collect(),
        cursor: review.cursor,
        analyse: button("analyse", say.analyse_here(), branch)
            .enabled(board.situation.to_move.is_some()),
    }
}
