//! What the review of one of the player's own games adds to their record.

use crate::save::{self, Mistake, ReviewedGame};
use crate::shell::Context;
use mancala_coach::search::ReviewReport;
use mancala_coach::{Claim, Drill, Theme};
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Side};

pub fn review_key(record: &Record, side: Side) -> u32 {
    save::checksum(format!("{} {side}", record).as_bytes())
}

/// Keeps the accuracy and the positions to practise of a game that the player played as `side`.
pub fn save_review(record: &Record, side: Side, report: &ReviewReport, context: &mut Context) {
    let accuracy = report.accuracy(side).map(|accuracy| accuracy.percent.into());
    let review = ReviewedGame {
        day: context.today(),
        key: review_key(record, side),
        old_accuracy: None,
        measured: true,
        accuracy,
    };
    let newest_first =
        context.saves.history.games().map(|game| review_key(&game.record, game.side));
    let later = newest_first
        .take_while(|&key| key != review.key)
        .filter(|&key| context.saves.training.review_of(key).is_some())
        .count();
    let own = report.drills.iter().filter(|drill| drill.mover == side);
    let mistakes = Vec::from_iter(own.map(|drill| mistake(record, drill)));
    context
        .saves
        .change(|saves| &mut saves.training, |it| it.add_review(&review, later, &mistakes));
}

fn mistake(record: &Record, Drill { ply, answers, claim, .. }: &Drill) -> Mistake {
    let (position, played) = (record.positions()[*ply], record.moves()[*ply]);
    let theme =
        answers.first().and_then(|&best| Theme::of_mistake(record.rules(), position, played, best));
    Mistake {
        game: record.truncated(*ply).to_string(),
        keepers: answers.iter().map(Pit::to_string).collect(),
        wins: *claim == Claim::Wins,
        estimate: *claim == Claim::LooksBetter,
        theme: theme.map(|theme| theme.id().into()),
        ..Mistake::default()
    }
}
