//! The tree of variations, as far as it touches the line on the board: that line's moves in rows,
//! and under each row the other moves that have been tried there.

use super::{AnalysisBoard, Command};
use crate::ui::{Builder, Rect, TARGET, Tone, button, point, theme};
use mancala_core::record::Record;
use mancala_core::record::ogn::Place;

/// A long game shows so many rows round the move on the board.
const ROWS: usize = 4;

struct Tree<'a> {
    analysis: &'a AnalysisBoard,
    prefix: &'a str,
    side: f32,
}

pub fn draw(builder: &mut Builder, column: &mut Rect, analysis: &AnalysisBoard, prefix: &str) {
    let (study, gap) = (&analysis.study, 3.0 * builder.scale);
    let least = (TARGET * builder.scale).max(40.0 * builder.text_scale);
    let across = (((column.w + gap) / (least + gap)) as usize).max(2);
    let tree = Tree { analysis, prefix, side: least };
    let is_ahead =
        study.path(analysis.ahead).contains(&analysis.place) || analysis.record.moves().is_empty();
    let end = study.end_of_line(if is_ahead { analysis.ahead } else { analysis.place });
    let (line, game) = (study.path(end), study.record(end));
    let last_first = line.len().div_ceil(across).saturating_sub(ROWS);
    let first = (analysis.record.moves().len().saturating_sub(1) / across)
        .saturating_sub(1)
        .min(last_first);

    for (row, places) in line.chunks(across).enumerate().skip(first).take(ROWS) {
        let rect = column.cut_top(tree.side + gap).cut_top(tree.side);
        for (index, &place) in places.iter().enumerate() {
            let ply = row * across + index;
            tree.draw_move(builder, rect.column(index, across, gap), place, (&game, ply), "move");
        }
        for (index, &place) in places.iter().enumerate() {
            let siblings = study.children(study.parent(place).unwrap_or_default());
            for &other in siblings.iter().filter(|&&other| other != place) {
                tree.draw_variation(builder, column, other, (row * across + index, across));
            }
        }
    }
    column.cut_top(gap);
}

impl Tree<'_> {
    /// Its first moves, set in from the left, after a hook that joins it to the line above.
    fn draw_variation(
        &self,
        builder: &mut Builder,
        column: &mut Rect,
        first: Place,
        (ply, across): (usize, usize),
    ) {
        let (study, gap) = (&self.analysis.study, 3.0 * builder.scale);
        let rect = column.cut_top(self.side + gap).cut_top(self.side);
        let margin = rect.column(0, across, gap);
        let (corner, ink, width) = (margin.centre(), theme::FAINT_INK, 2.0 * builder.scale);
        builder.line(point(corner.x, margin.y + gap), corner, ink, width);
        builder.line(corner, point(margin.right() - gap, corner.y), ink, width);
        let end = study.end_of_line(first);
        let (game, kind) =
            (study.record(end), format!("variation-{}-{}", ply + 1, study.pit(first)));
        for (index, &place) in study.path(end)[ply..].iter().take(across - 1).enumerate() {
            self.draw_move(
                builder,
                rect.column(index + 1, across, gap),
                place,
                (&game, ply + index),
                &kind,
            );
        }
    }

    /// The move's number over its pit. The far side's are darker, and a dot marks a comment.
    fn draw_move(
        &self,
        builder: &mut Builder,
        rect: Rect,
        place: Place,
        (game, ply): (&Record, usize),
        kind: &str,
    ) {
        let (analysis, board) = (self.analysis, builder.app.board());
        let (mover, pit) = (game.positions()[ply].perspective(), analysis.study.pit(place));
        let ground = match mover == analysis.near {
            _ if place == analysis.place => theme::GOLD,
            true => theme::WHITE,
            false => theme::PAPER_SUNKEN,
        };
        let (id, name) = (
            format!("{}{kind}-{}", self.prefix, ply + 1),
            board.say.move_entry(ply + 1, &board.name(mover), pit),
        );
        let show = button(&id, name, Command::Show(place).action())
            .tone(Tone::Choice(place == analysis.place));
        builder.control(rect, &show, ground, theme::INK);
        let mut inner = rect.at_most(rect.w, 38.0 * builder.text_scale);
        builder.text(
            inner.cut_top(16.0 * builder.text_scale),
            &(ply + 1).to_string(),
            builder.regular(11.5, theme::FAINT_INK),
        );
        builder.text(inner, &pit.to_string(), builder.bold(16.0, theme::INK));
        if !analysis.study.comment(place).is_empty() {
            let side = 7.0 * builder.scale;
            builder.pill(
                Rect::around(point(rect.right() - side, rect.y + side), side, side),
                theme::GREEN,
            );
        }
    }
}
