//! The latest finished games, each of which opens its review.

use super::{OPEN_GAME, SHEET};
use crate::features::review;
use crate::save::{EarlyEnd, FinishedGame, Rival, Score};
use crate::shell::Context;
use crate::ui::{Action, Icon, Page, Row, item};
use mancala_core::rules::Variant;
use mancala_text::Language;

pub fn page(context: &Context) -> Page {
    let (say, history) = (context.language, &context.saves.history);
    let mut rows: Vec<Row> =
        (1..).zip(history.games()).map(|(number, game)| row(number, game, say)).collect();
    if rows.is_empty() {
        rows.push(Row::Paragraph(say.no_history()));
    }
    let open = Action::open(OPEN_GAME);
    if context.games().contains(&Variant::Oware) {
        rows.push(item("open-game", Icon::Book, say.open_ogn(), say.about_open_ogn(), open));
    }
    Page::new(SHEET, say.history(), rows)
}

fn row(number: u32, game: &FinishedGame, say: Language) -> Row {
    let FinishedGame { record, side, .. } = game;
    let (icon, result) = match (game.score, game.rival) {
        (Score::Drawn, _) => (Icon::Minus, say.draw()),
        (score, Rival::Friend) => (Icon::Star, say.they_won(&say.player(score as usize + 1))),
        (Score::Won, _) => (Icon::Star, say.a_win()),
        (Score::Lost, _) => (Icon::Flag, say.a_loss()),
    };
    let end = record.position();
    let how = match game.early_end {
        Some(EarlyEnd::Resignation) => say.by_resignation(),
        Some(EarlyEnd::Time) => say.on_time(),
        Some(EarlyEnd::Inactivity) => say.by_inactivity(),
        Some(EarlyEnd::Agreement) => say.by_agreement(),
        None if end.outcome().is_none() => say.ended_early(),
        None => format!("{} × {}", end.store(*side), end.store(side.other())),
    };
    // A phone has room for one remark, and the review shows the rules in any case.
    let remark = match game.retried {
        true => Some(say.retried()),
        false if record.is_set_up() && !record.has_fair_start() => Some(say.set_up_position()),
        false => say.special_terms(record),
    };
    let details: Vec<String> =
        [game.rival.label(record.rules(), say)].into_iter().chain(remark).collect();
    let open = Action::Open(review::route_of_played(record, *side, game.rival));
    item(&format!("game-{number}"), icon, format!("{result} · {how}"), details.join(" · "), open)
}
