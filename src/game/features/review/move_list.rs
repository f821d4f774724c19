//! A game's moves in two columns, each with its player's face and, in a review, its price.

use super::MOVES;
use super::panel::{self, ReviewPanel, ReviewedMove};
use crate::App;
use crate::board::{BoardState, Cue, Mood};
use crate::ui::{
    Builder, Button, Face, Icon, Page, Rect, Role, Row, TARGET, button, portrait, rows, theme,
};
use mancala_coach::Quality;
use mancala_core::record::Record;
use mancala_text::figure;
use std::ops::Range;

pub struct MoveList<'a> {
    pub board: &'a BoardState<'a>,
    pub review: Option<&'a ReviewPanel>,
    /// Begins each `data-id`, since a sheet's list can lie over the panel's.
    pub prefix: &'static str,
}

/// What is on a move's badge.
enum Sign {
    Text(&'static str),
    Icon(Icon),
}

impl MoveList<'_> {
    fn record(&self) -> &Record {
        self.review.map_or(self.board.situation.record, |review| &review.record)
    }

    /// Only a review's moves can be tapped.
    fn row_height(&self, scale: f32) -> f32 {
        (if self.review.is_some() { TARGET + 3.0 } else { 33.0 }) * scale
    }

    pub fn draw_all(&self, builder: &mut Builder, column: &mut Rect) {
        self.draw(builder, column, 0..self.record().moves().len());
    }

    /// As many as fit: the page that holds a review's cursor, or the latest moves of a game.
    pub fn draw_within(&self, builder: &mut Builder, mut rect: Rect) {
        let room = 2 * (rect.h / self.row_height(builder.scale)) as usize;
        let (first, count) = match self.review {
            Some(review) => {
                let count = review.moves.len();
                (review.cursor.min(count.saturating_sub(1)) / room.max(1) * room, count)
            }
            None => {
                let count = self.board.animator.last_ply().map_or(0, |ply| ply + 1);
                (count.next_multiple_of(2).saturating_sub(room), count)
            }
        };
        self.draw(builder, &mut rect, first..count.min(first + room));
    }

    fn draw(&self, builder: &mut Builder, column: &mut Rect, plies: Range<usize>) {
        let (scale, mut row) = (builder.scale, *column);
        for ply in plies {
            if ply % 2 == 0 {
                row = column.cut_top(self.row_height(scale)).inset(0.0, 1.5 * scale);
            }
            self.draw_move(builder, row.column(ply % 2, 2, 3.0 * scale), ply);
        }
    }

    fn draw_move(&self, builder: &mut Builder, mut cell: Rect, ply: usize) -> Option<()> {
        let (record, say, scale) = (self.record(), self.board.say, builder.scale);
        let pit = *record.moves().get(ply)?;
        let summary = record.positions()[ply].summarize(record.rules(), pit).ok()?;
        let (mover, id) = (summary.from.side(), format!("{}-{}", self.prefix, ply + 1));
        let mut spoken = vec![say.move_entry(ply + 1, &self.board.name(mover), pit)];
        spoken.extend(Cue::earned_by(&summary).map(|cue| self.board.name_cue(cue)));
        let (mut price, mut badge) = (String::new(), None);
        if let Some(review) = self.review {
            let ReviewedMove { quality, lost, exception, show } = review.moves.get(ply)?;
            let exception = exception.as_ref().filter(|_| lost.is_some());
            badge = match (quality, exception) {
                (Some(Quality::Slip), _) => Some((Sign::Text("!"), theme::CREAM, theme::INK)),
                (Some(Quality::Blunder), None) => {
                    Some((Sign::Text("!!"), theme::RED, theme::CREAM))
                }
                (Some(_), Some(_)) => Some((Sign::Icon(Icon::Flag), theme::RED, theme::CREAM)),
                (None, Some(_)) => Some((Sign::Icon(Icon::Robot), theme::PAPER, theme::INK)),
                (_, None) => None,
            };
            spoken.extend((*quality == Some(Quality::Slip)).then(|| say.a_slip()));
            spoken.extend((*quality == Some(Quality::Blunder)).then(|| say.a_blunder()));
            spoken.extend(exception.map(|it| it.trim_end_matches('.').to_owned()));
            if let Some(lost) = *lost {
                price = figure(lost.times(-1));
                spoken.push(say.seeds_lost(lost));
            }
            let ground = if ply == review.cursor { theme::GOLD } else { theme::PAPER_SUNKEN };
            builder.control(
                cell,
                &button(&id, spoken.join(". "), show.clone()).stepper(),
                ground,
                theme::INK,
            );
        } else {
            builder.fill(cell, builder.palette.cloth, 9.0 * scale);
            builder.element(cell, &id, Role::Text, &spoken.join(". "));
        }
        let (ink, faint) = if self.review.is_some() {
            (theme::INK, theme::FAINT_INK)
        } else {
            (theme::CREAM, theme::MIST)
        };
        let number = Face::Regular.style(11.5 * scale, faint);
        builder.text(cell.cut_left(23.0 * scale), &(ply + 1).to_string(), number);
        let face = cell.cut_left(22.0 * scale).at_most(22.0 * scale, 22.0 * scale);
        portrait::draw(builder, face, self.board.portrait(mover), Mood::Calm);
        let notation = match summary.captured() {
            0 if summary.extra_turn => format!("{pit} +"),
            0 => pit.to_string(),
            seeds => format!("{pit} ×{seeds}"),
        };
        cell = cell.inset(3.0 * scale, 0.0);
        let style = Face::Bold.style(14.5 * scale, ink).left();
        builder.text(
            cell.cut_left(style.width(&notation).max(36.0 * scale) + scale),
            &notation,
            style,
        );
        let corner = cell.cut_right(17.0 * scale).at_most(17.0 * scale, 17.0 * scale);
        builder.text(cell, &price, Face::Regular.style(12.0 * scale, theme::INK));
        if let Some((sign, ground, ink)) = badge {
            builder.pill(corner, ground);
            match sign {
                Sign::Text(text) => builder.text(corner, text, Face::Bold.style(12.0 * scale, ink)),
                Sign::Icon(icon) => builder.icon(corner.grown(-2.5 * scale), icon, ink),
            }
        }
        Some(())
    }
}

/// The sheet of all the moves.
pub fn page(app: &App) -> Page {
    let say = app.context.language;
    let review = app.navigator.front_as().map(|it| panel::describe(it, &app.board()));
    // The panel beneath has the same button, which keeps its own id.
    let analyse =
        review.as_ref().map(|it| Button { id: "analyse-here".into(), ..it.analyse.clone() });
    let footer = analyse.map(Button::primary).into_iter().collect();
    let title = say.of_game(&say.moves(), app.board().situation.record.rules().variant());
    let page = Page { footer, ..Page::new(MOVES, title, Vec::new()) };
    page.drawn(move |builder, column| {
        rows::draw_row(builder, &Row::Caption(say.moves_key()), "moves-key", column);
        column.cut_top(8.0 * builder.scale);
        MoveList { board: &builder.app.board(), review: review.as_ref(), prefix: "listed-move" }
            .draw_all(builder, column);
        column.cut_top(6.0 * builder.scale);
    })
}
