//! A reviewed game's moves, each with its player's face.

use super::MOVES;
use super::panel::{self, ReviewPanel, ReviewedMove};
use crate::App;
use crate::board::{BoardState, Cue, Mood};
use crate::ui::{Builder, Button, Icon, Page, Rect, Row, TARGET, button, portrait, rows, theme};
use mancala_coach::Quality;
use mancala_text::figure;
use std::ops::Range;

pub struct MoveList<'a> {
    pub board: &'a BoardState<'a>,
    pub review: &'a ReviewPanel,
    /// Figures such as −2 are for a player who has asked for the list.
    pub shows_prices: bool,
    /// Begins each `data-id`, since a sheet's list can lie over the panel's.
    pub prefix: &'static str,
}

/// What is on a move's badge.
enum Sign {
    Text(&'static str),
    Icon(Icon),
}

impl MoveList<'_> {
    fn row_height(builder: &Builder) -> f32 {
        ((TARGET + 3.0) * builder.scale).max(30.0 * builder.text_scale)
    }

    pub fn draw_all(&self, builder: &mut Builder, column: &mut Rect) {
        self.draw(builder, column, 0..self.review.moves.len());
    }

    /// As many as fit, from the page that holds the cursor.
    pub fn draw_within(&self, builder: &mut Builder, mut rect: Rect) {
        let (room, count) =
            (2 * (rect.h / Self::row_height(builder)) as usize, self.review.moves.len());
        let first = self.review.cursor.min(count.saturating_sub(1)) / room.max(1) * room;
        self.draw(builder, &mut rect, first..count.min(first + room));
    }

    fn draw(&self, builder: &mut Builder, column: &mut Rect, plies: Range<usize>) {
        let (scale, mut row) = (builder.scale, *column);
        let across = ((column.w / (138.0 * builder.text_scale)) as usize).clamp(1, 4);
        for (index, ply) in plies.enumerate() {
            if index % across == 0 {
                row = column.cut_top(Self::row_height(builder)).inset(0.0, 1.5 * scale);
            }
            self.draw_move(builder, row.column(index % across, across, 3.0 * scale), ply);
        }
    }

    fn draw_move(&self, builder: &mut Builder, mut cell: Rect, ply: usize) -> Option<()> {
        let (record, say, scale, text) =
            (&self.review.record, self.board.say, builder.scale, builder.text_scale);
        let pit = *record.moves().get(ply)?;
        let summary = record.positions()[ply].summarize(record.rules(), pit).ok()?;
        let (mover, id) = (summary.from.side(), format!("{}-{}", self.prefix, ply + 1));
        let ReviewedMove { quality, lost, exception, show } = self.review.moves.get(ply)?;
        let exception = exception.as_ref().filter(|_| lost.is_some());
        let badge = match (quality, exception) {
            (Some(Quality::Slip), _) => Some((Sign::Text("!"), theme::CREAM, theme::INK)),
            (Some(Quality::Blunder), None) => Some((Sign::Text("!!"), theme::RED, theme::CREAM)),
            (Some(_), Some(_)) => Some((Sign::Icon(Icon::Flag), theme::RED, theme::CREAM)),
            _ => None,
        };
        let mut spoken = vec![say.move_entry(ply + 1, &self.board.name(mover), pit)];
        spoken.extend(Cue::earned_by(&summary).map(|cue| self.board.name_cue(cue)));
        spoken.extend((*quality == Some(Quality::Slip)).then(|| say.a_slip()));
        spoken.extend((*quality == Some(Quality::Blunder)).then(|| say.a_blunder()));
        spoken.extend(exception.map(|it| it.trim_end_matches('.').to_owned()));
        spoken.extend(lost.map(|lost| say.seeds_lost(lost)));
        let ground = if ply == self.review.cursor { theme::GOLD } else { theme::PAPER_SUNKEN };
        builder.control(
            cell,
            &button(&id, spoken.join(". "), show.clone()).stepper(),
            ground,
            theme::INK,
        );

        builder.text(
            cell.cut_left(22.0 * text),
            &(ply + 1).to_string(),
            builder.regular(11.5, theme::FAINT_INK),
        );
        let face = cell.cut_left(22.0 * scale).at_most(22.0 * scale, 22.0 * scale);
        portrait::draw(builder, face, self.board.portrait(mover), Mood::Calm);
        let notation = match summary.captured() {
            0 if summary.extra_turn => format!("{pit} +"),
            0 => pit.to_string(),
            seeds => format!("{pit} ×{seeds}"),
        };
        cell = cell.inset(3.0 * scale, 0.0);
        let style = builder.bold(14.0, theme::INK).left();
        builder.text(cell.cut_left(style.width(&notation) + scale), &notation, style);
        let corner = cell.cut_right(16.0 * text).at_most(16.0 * text, 16.0 * text);
        if let Some(lost) = lost.filter(|_| self.shows_prices) {
            builder.one_line(cell, &figure(lost.times(-1)), builder.regular(12.0, theme::INK));
        }
        if let Some((sign, ground, ink)) = badge {
            builder.pill(corner, ground);
            match sign {
                Sign::Text(sign) => builder.text(corner, sign, builder.bold(12.0, ink)),
                Sign::Icon(icon) => builder.icon(corner.grown(-2.5 * text), icon, ink),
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
    let title = say.of_game(&say.moves(), app.board().situation.record.rules());
    let page = Page { footer, ..Page::new(MOVES, title, Vec::new()) };
    page.drawn(move |builder, column| {
        rows::draw_row(builder, &Row::Caption(say.moves_key()), "moves-key", column);
        column.cut_top(8.0 * builder.scale);
        if let Some(review) = &review {
            MoveList {
                board: &builder.app.board(),
                review,
                prefix: "listed-move",
                shows_prices: true,
            }
            .draw_all(builder, column);
        }
        column.cut_top(6.0 * builder.scale);
    })
}
