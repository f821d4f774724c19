//! What stands round the analysis board.

use super::{AnalysisBoard, Command, panel, position_editor};
use crate::board::BoardState;
use crate::features::share;
use crate::io::Key;
use crate::shell::Context;
use crate::ui::{Action, Button, Icon, Mark, Scene, button, tools};
use mancala_coach::Choice;
use mancala_coach::search::AnalysisReport;
use mancala_core::record::Record;
use mancala_core::record::ogn::Place;
use mancala_core::rules::{Hole, Side};
use mancala_text::Language;

const LONGEST_COMMENT: usize = 1_000;

pub fn describe(analysis: &AnalysisBoard, board: &BoardState, context: &Context) -> Scene {
    let (say, record, report) = (context.language, &analysis.record, &analysis.report);
    let position = record.position();
    let edit = Action::Open(position_editor::route(record.rules(), position, super::NAME));
    let lines = button("lines", say.lines(), Action::open_page(panel::PAGE));
    // There is nothing to analyse at the end of a line, so there the whole line is shared.
    let shared = match position.to_move() {
        Some(_) => &Record::from_position(record.rules(), position),
        None => record,
    };
    let (headline, detail) = match (position.to_move(), position.outcome()) {
        (Some(mover), _) => (board.whose_turn(mover), best_line(record, report, say)),
        (None, outcome) => {
            (say.game_over(), outcome.map(|it| board.verdict(it)).unwrap_or_default())
        }
    };
    let (undone, redone) = (analysis.study.parent(analysis.place), analysis.redone());
    let show = |place: Option<Place>| Command::Show(place.unwrap_or(analysis.place)).action();
    let redo = button("redo", say.redo(), show(redone));
    let play_on = analysis.play_on(context).map(|(rival, start)| {
        let name = rival.label(record.rules(), say);
        button("play-on", say.play_on(), start).named(say.play_on_with(&name))
    });
    let comment = analysis.study.comment(analysis.place);
    let mut scene = Scene {
        headline,
        detail: if comment.is_empty() { detail } else { quoted(&comment) },
        offer: play_on,
        offer_is_quiet: true,
        panel: Some(Box::new(|builder, rect| panel::draw_beside(builder, *rect))),
        numbered: board.player(),
        tools: vec![
            Button { action: Action::LeaveStudy.leaving_board(), ..tools::leave_study(say) },
            tools::undo(say, show(undone))
                .keys(&[Key::Char('u'), Key::PageUp])
                .stepper()
                .enabled(undone.is_some()),
            redo.icon(Icon::Next)
                .keys(&[Key::Char('r'), Key::PageDown])
                .stepper()
                .enabled(redone.is_some()),
            button("edit", say.edit(), edit).icon(Icon::Pencil),
            lines.icon(Icon::List),
            share::tool(context, shared, Side::South, shared.moves().len()),
        ],
        ..Scene::default()
    };
    if let Some(withheld) = analysis.withheld.filter(|_| position.to_move().is_some()) {
        withheld.explain(&mut scene, Command::TakeHelp.action(), say);
    }
    if let Some(mover) = board.player() {
        if let Some((pit, _)) = report.best() {
            scene.marks.push((Hole::of(mover, *pit), Mark::Best(say.best_move())));
        }
        for (pit, Choice { value, .. }) in &report.choices {
            scene.marks.push((Hole::of(mover, *pit), Mark::Value(*value, say.margin(*value))));
        }
    }
    scene
}

/// A comment, cut to what can be read beside a board. The file keeps all of it.
fn quoted(comment: &str) -> String {
    let more = if comment.chars().count() > LONGEST_COMMENT { "…" } else { "" };
    format!("“{}{more}”", String::from_iter(comment.chars().take(LONGEST_COMMENT)))
}

/// The best turn found so far, and how far the search has got.
fn best_line(record: &Record, report: &AnalysisReport, say: Language) -> String {
    let mut sentences = Vec::new();
    if let Some((_, choice)) = report.best() {
        let (chain, margin) =
            (say.chain(&panel::turns(record, &choice.line).remove(0)), say.margin(choice.value));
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
