//! What the review of one of the player's own games adds to their record.

use crate::save::{self, Mistake, ReviewedGame};
use crate::shell::Context;
use mancala_coach::Stake;
use mancala_coach::search::ReviewReport;
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};

pub fn review_key(record: &Record, side: Side) -> u32 {
    save::checksum(format!("{} {side}", save::write_record(record)).as_bytes())
}

/// Keeps the accuracy and the proven turning points of a game that the player played as `side`.
pub fn save_review(record: &Record, side: Side, report: &ReviewReport, context: &mut Context) {
    let accuracy = report.accuracy(side).map(|accuracy| accuracy.percent.into());
    let review = ReviewedGame { day: context.today(), key: review_key(record, side), accuracy };
    let newest_first =
        context.saves.history.games().map(|game| review_key(&game.record, game.side));
    let later = newest_first
        .take_while(|&key| key != review.key)
        .filter(|&key| context.saves.training.has_reviewed(key))
        .count();
    let mut mistakes = Vec::new();
    for moment in report.moments.iter().filter(|it| it.mover == side && !it.keepers.is_empty()) {
        mistakes.push(Mistake {
            game: save::write_record(&record.truncated(moment.ply)),
            keepers: moment.keepers.iter().map(Pit::to_string).collect(),
            wins: moment.stake == Stake::Win,
            solved: false,
        });
    }
    context
        .saves
        .change(|saves| &mut saves.training, |it| it.add_review(&review, later, &mistakes));
}
