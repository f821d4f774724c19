//! The accuracy of the player's reviewed games, on the page of their progress.

use crate::features::review::remeasure;
use crate::shell::Context;
use crate::ui::{Action, Icon, Row, item, rows, trend};

fn mean(percents: &[u32]) -> u32 {
    percents.iter().sum::<u32>() / (percents.len() as u32).max(1)
}

/// The old formula's figures are far higher, so they are told apart and never charted.
pub fn rows(context: &Context) -> Vec<Row> {
    let (say, reviews) = (context.language, &context.saves.training.reviews);
    let new = Vec::from_iter(reviews.iter().filter_map(|it| Some(it.accuracy?.min(100))));
    let unmeasured = reviews.iter().filter(|it| !it.measured);
    let old = Vec::from_iter(unmeasured.filter_map(|it| Some(it.old_accuracy?.min(100))));
    let mut rows = vec![Row::drawn(move |builder, column| {
        let mut caption = say.no_accuracy_yet();
        if let Some(&last) = new.last() {
            trend::draw(builder, column, &new, &[0, 50, 100].map(|it| (it, format!("{it}%"))));
            let trend = say.accuracy_trend(new.len(), mean(&new), last);
            caption = format!("{trend}. {}", say.about_accuracy());
        }
        rows::draw_row(builder, &Row::Caption(caption), "accuracy-trend", column);
    })];
    if !old.is_empty() {
        let caption = Row::Caption(say.old_accuracies(old.len(), mean(&old)));
        rows.push(Row::drawn(move |builder, column| {
            rows::draw_row(builder, &caption, "old-accuracies", column)
        }));
    }
    if let count @ 1.. = remeasure::waiting(context).count() {
        let open = Action::open(remeasure::NAME);
        rows.push(item(
            "remeasure",
            Icon::Again,
            say.measure_again(),
            say.games_to_measure(count),
            open,
        ));
    }
    rows
}
