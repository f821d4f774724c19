//! What stands round the analysis board.

use super::{AnalysisBoard, Command, position_editor};
use crate::board::BoardState;
use crate::features::share;
use crate::shell::Context;
use crate::ui::{Action, Icon, Mark, Page, Row, Scene, button, tools};
use mancala_coach::Choice;
use mancala_coach::search::AnalysisReport;
use mancala_core::record::Record;
use mancala_core::rules::{Hole, Pit, Side};
use mancala_text::Language;

pub const LINES: &str = "lines";

pub fn describe(analysis: &AnalysisBoard, board: &BoardState, context: &Context) -> Scene {
    let (say, record, report) = (context.language, &analysis.record, &analysis.report);
    let position = record.position();
    let edit = Action::Open(position_editor::route(record.rules(), position, super::NAME));
    let lines = button("lines", say.lines(), Action::open_page(LINES));
    // There is nothing to analyse at the end of a line, so there the whole line is shared.
    let shared = match position.to_move() {
        Some(_) => &Record::from_position(record.rules(), position),
        None => record,
    };
    let (headline, detail) = match (position.to_move(), position.outcome()) {
        (Some(mover), _) => (board.whose_turn(mover), best_line(report, say)),
        (None, outcome) => {
            (say.game_over(), outcome.map(|it| board.verdict(it)).unwrap_or_default())
        }
    };
    let mut scene = Scene {
        headline,
        detail,
        numbered: board.player(),
        tools: vec![
            tools::leave_study(say),
            tools::undo(say, Command::Undo.action()).enabled(!record.moves().is_empty()),
            button("edit", say.edit(), edit).icon(Icon::Pencil),
            lines
                .icon(Icon::Chart)
                .enabled(position.to_move().is_some() && analysis.withheld.is_none()),
            share::tool(context, shared, Side::South, shared.moves().len()),
        ],
        ..Scene::default()
    };
    if let Some(withheld) = analysis.withheld.filter(|_| position.to_move().is_some()) {
        withheld.explain(&mut scene, Command::TakeHelp.action(), say);
    }
    if let Some(mover) = board.player() {
        if let Some((pit, _)) = best(report) {
            scene.marks.push((Hole::of(mover, *pit), Mark::Best(say.best_move())));
        }
        for (pit, Choice { value, .. }) in &report.choices {
            scene.marks.push((Hole::of(mover, *pit), Mark::Value(*value, say.margin(*value))));
        }
    }
    scene
}

fn best(report: &AnalysisReport) -> Option<&(Pit, Choice)> {
    report.choices.iter().max_by_key(|(_, choice)| choice.value.seeds())
}

/// The best turn found so far, and how far the search has got.
fn best_line(report: &AnalysisReport, say: Language) -> String {
    let mut sentences = Vec::new();
    if let Some((_, choice)) = best(report) {
        let (chain, margin) = (say.chain(&choice.chain), say.margin(choice.value));
        sentences.push(match report.choices.iter().all(|(_, choice)| choice.value.is_exact()) {
            true => say.best_line(&chain, &margin),
            false => say.likely_line(&chain, &margin),
        });
    }
    if !report.is_finished {
        sentences.push(say.reviewing(report.progress));
    }
    sentences.join(" ")
}

pub fn lines(analysis: &AnalysisBoard, say: Language) -> Page {
    let mut rows = vec![Row::Caption(say.about_lines())];
    for (_, Choice { value, chain }) in &analysis.report.choices {
        rows.push(Row::Paragraph(format!("{} – {}", say.margin(*value), say.chain(chain))));
    }
    Page::new("lines-sheet", say.of_game(&say.lines(), analysis.record.rules().variant()), rows)
}
