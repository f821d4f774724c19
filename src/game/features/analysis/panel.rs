//! The engine's lines and the tree of variations: beside the board if there is room, and in a sheet.

use super::{AnalysisBoard, Command, tree};
use crate::App;
use crate::ui::flow::{self, Words};
use crate::ui::{Builder, Confirmation, Icon, Page, Rect, Row, TARGET, button, rows, theme};
use mancala_coach::Choice;
use mancala_core::record::Record;
use mancala_core::rules::Pit;
use mancala_text::Language;

pub const PAGE: &str = "lines";

pub fn page(analysis: &AnalysisBoard, say: Language) -> Page {
    let title = say.of_game(&say.lines(), analysis.record.rules());
    // The panel beneath has the same buttons, which keep their own ids.
    Page::new("lines-sheet", title, Vec::new())
        .drawn(|builder, column| draw(builder, column, "listed-"))
}

pub fn draw_beside(builder: &mut Builder, rect: Rect) {
    let scale = builder.scale;
    builder.fill(rect, theme::PAPER, 20.0 * scale);
    let window = rect.inset(0.0, 10.0 * scale);
    let passage = builder
        .passage(window.inset(10.0 * scale, 0.0), &|builder, column| draw(builder, column, ""));
    builder.place(passage, window, theme::INK);
}

fn draw(builder: &mut Builder, column: &mut Rect, prefix: &str) {
    let Some(analysis) = builder.app.navigator.front_as::<AnalysisBoard>() else { return };
    let (say, gap) = (builder.app.context.language, 4.0 * builder.scale);
    let heading = |builder: &mut Builder, column: &mut Rect, id: &str, text: String| {
        rows::draw_row(builder, &Row::Heading(text), &format!("{prefix}{id}"), column);
        column.cut_top(gap);
    };
    if analysis.withheld.is_none() && analysis.record.position().to_move().is_some() {
        heading(builder, column, "best-lines", say.best_lines());
        for pit in analysis.record.position().legal_moves() {
            draw_line(builder, column, analysis, pit, prefix);
            column.cut_top(gap);
        }
    }
    heading(builder, column, "variations", say.variations());
    if analysis.study.children(Default::default()).is_empty() {
        return rows::draw_row(
            builder,
            &Row::Caption(say.no_variations()),
            &format!("{prefix}no-variations"),
            column,
        );
    }
    tree::draw(builder, column, analysis, prefix);
    let remove = button(
        &format!("{prefix}remove-move"),
        say.remove_move(),
        Command::Remove.action().at_the_cost_of(what_follows),
    );
    builder.button_row(column, &[remove.enabled(!analysis.record.moves().is_empty())]);
}

fn what_follows(app: &App) -> Option<Confirmation> {
    let (say, analysis) = (app.context.language, app.navigator.front_as::<AnalysisBoard>()?);
    let question = Confirmation::new(say, say.remove_title(), say.remove_text(), say.remove_move());
    (!analysis.study.children(analysis.place).is_empty()).then_some(question)
}

/// A line cut where the turn passes. There is at least one part.
pub fn turns(from: &Record, line: &[Pit]) -> Vec<Vec<Pit>> {
    let (mut game, mut turns) = (from.clone(), vec![Vec::new()]);
    for &pit in line {
        let mover = game.position().to_move();
        turns.last_mut().into_iter().for_each(|turn| turn.push(pit));
        if game.play(pit).is_ok() && game.position().to_move() != mover {
            turns.push(Vec::new());
        }
    }
    turns
}

/// Each pit keeps its row while the engine thinks, so that nothing moves from under a finger.
fn draw_line(
    builder: &mut Builder,
    column: &mut Rect,
    analysis: &AnalysisBoard,
    pit: Pit,
    prefix: &str,
) {
    let (say, report) = (builder.app.context.language, &analysis.report);
    let choice = report.choices.iter().find(|it| it.0 == pit).map(|it| &it.1);
    let (value, line) = match choice {
        Some(Choice { value, line }) => (say.margin(*value), line.clone()),
        None => ("…".into(), vec![pit]),
    };
    let spelled = |turn: &Vec<Pit>| Vec::from_iter(turn.iter().map(Pit::to_string)).join(" ");
    let turns = turns(&analysis.record, &line);
    let moves = Vec::from_iter(turns.iter().filter(|it| !it.is_empty()).map(spelled)).join(" / ");
    let is_best = choice.is_some()
        && choice.map(|it| it.value.seeds()) == report.best().map(|it| it.1.value.seeds());
    let words = Words::new(&value, builder.bold(14.0, theme::INK).left())
        .and(&moves, builder.regular(13.0, theme::FAINT_INK).left());
    let side = 26.0 * builder.text_scale / builder.scale;
    let cell = flow::strip(builder, column, &words, (side, side), 13.0, TARGET);
    let play = button(
        &format!("{prefix}line-{pit}"),
        format!("{value}: {moves}"),
        Command::Play(line).action(),
    );
    builder.control(cell.rect, &play, theme::PAPER_SUNKEN, theme::INK);
    let ground = if is_best { theme::SKY } else { theme::WHITE };
    builder.chip(cell.picture, &pit.to_string(), builder.bold(15.0, theme::INK), ground);
    builder.icon(cell.end, Icon::Pointer, theme::FAINT_INK);
    words.draw(builder, cell.words);
}
