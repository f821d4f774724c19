//! Places that are as large as their words need. Text is never shrunk to fit: what does not fit side
//! by side goes one over another.

use super::{Builder, Button, Rect, Style, TARGET, theme};

/// Between two cells.
pub const GAP: f32 = 6.0;
/// The least height of an item, a switch or a person, so that two side by side are level.
pub const ROW: f32 = 48.0;

/// Texts that stand one over another.
#[derive(Clone, Default)]
pub struct Words(Vec<(String, Style)>);

/// The room of a button or a card, and of each thing in it.
#[derive(Clone, Copy)]
pub struct Cell {
    pub rect: Rect,
    pub picture: Rect,
    pub words: Rect,
    /// For an arrow, a switch or a figure.
    pub end: Rect,
}

impl Words {
    pub fn new(text: &str, style: Style) -> Words {
        Words::default().and(text, style)
    }

    pub fn and(mut self, text: &str, style: Style) -> Words {
        self.0.extend((!text.is_empty()).then(|| (text.to_owned(), style)));
        self
    }

    pub fn height(&self, width: f32) -> f32 {
        self.0.iter().map(|(text, style)| style.height(style.lines(text, width).len())).sum()
    }

    /// With no line broken.
    pub fn width(&self) -> f32 {
        self.widest(&['\n'])
    }

    /// With no word broken.
    pub fn least_width(&self) -> f32 {
        self.widest(&[' ', '\n'])
    }

    fn widest(&self, breaks: &[char]) -> f32 {
        let pieces =
            self.0.iter().flat_map(|(text, style)| text.split(breaks).map(|it| style.width(it)));
        pieces.fold(0.0, f32::max)
    }

    /// In the middle of the height of `rect`.
    pub fn draw(&self, builder: &mut Builder, rect: Rect) {
        let mut column = Rect::around(rect.centre(), rect.w, self.height(rect.w));
        for (text, style) in &self.0 {
            builder.paragraph(&mut column, text, *style);
        }
    }
}

/// Cuts a cell off the column, with a picture before its words and room at its end. Those and the
/// `least` height are as on a phone.
pub fn strip(
    builder: &Builder,
    column: &mut Rect,
    words: &Words,
    picture: (f32, f32),
    end: f32,
    least: f32,
) -> Cell {
    let scale = builder.scale;
    let (margin, padding) = (11.0 * scale, 5.0 * scale);
    let [picture_w, picture_h, end, least] =
        [picture.0, picture.1, end, least].map(|it| it * scale);
    let [before, after] =
        [(picture_w, 10.0), (end, 4.0)].map(|(w, gap)| if w > 0.0 { w + gap * scale } else { 0.0 });
    let whole = column.w - 2.0 * margin;
    let beside = whole - before - after;
    let is_stacked =
        beside < words.least_width().max(words.width().min(105.0 * builder.text_scale));
    let top = picture_h.max(26.0 * scale);
    let height = if is_stacked {
        top + padding + words.height(whole)
    } else {
        words.height(beside).max(picture_h)
    };
    let rect = column.cut_top((height + 2.0 * padding).max(least));
    let mut inner = rect.inset(margin, padding);
    let mut row = if is_stacked { inner.cut_top(top + padding) } else { inner };
    let picture = row.cut_left(before).cut_left(picture_w).at_most(picture_w, picture_h);
    let end = row.cut_right(after).cut_right(end);
    Cell { rect, picture, words: if is_stacked { inner } else { row }, end }
}

/// Cuts rows of cells off the column, up to `most` in each, with a picture of this height over each
/// one's words. Cells with no picture are buttons, and fill a row that is short of them.
pub fn tiles(
    builder: &Builder,
    column: &mut Rect,
    words: &[Words],
    most: usize,
    picture: f32,
) -> Vec<Cell> {
    let scale = builder.scale;
    let (gap, padding, picture) = (GAP * scale, 3.0 * scale, picture * scale);
    // A label may take two lines, and one under a picture more.
    let share = if picture > 0.0 { 0.0 } else { 0.55 };
    let widest =
        words.iter().map(|it| it.least_width().max(it.width() * share)).fold(0.0, f32::max);
    let fitting = ((column.w + gap) / (widest + 2.0 * padding + gap)) as usize;
    let rows = words.len().div_ceil(fitting.clamp(1, most.max(1))).max(1);
    let (across, mut cells) = (words.len().div_ceil(rows).max(1), Vec::new());
    for row in words.chunks(across) {
        let count = if picture > 0.0 { across } else { row.len() };
        let width = column.column(0, count, gap).w - 2.0 * padding;
        let text = row.iter().map(|it| it.height(width)).fold(0.0, f32::max);
        let margin = if picture > 0.0 { 6.0 * scale } else { padding };
        column.cut_top(if cells.is_empty() { 0.0 } else { gap });
        let line = column.cut_top((picture + text + 2.0 * margin).max(TARGET * scale));
        cells.extend((0..row.len()).map(|index| {
            let rect = line.column(index, count, gap);
            let mut words = rect.inset(padding, margin);
            Cell { rect, picture: words.cut_top(picture), words, end: Rect::default() }
        }));
    }
    cells
}

impl Builder<'_> {
    /// Cuts the places of these buttons off the column: one row, or as many as their labels need.
    pub fn button_cells(&self, column: &mut Rect, buttons: &[Button]) -> Vec<Cell> {
        let labels = buttons.iter().map(|it| Words::new(&it.label, self.bold(15.0, theme::INK)));
        tiles(self, column, &Vec::from_iter(labels), buttons.len(), 0.0)
    }

    pub fn button_row(&mut self, column: &mut Rect, buttons: &[Button]) {
        for (cell, button) in self.button_cells(column, buttons).iter().zip(buttons) {
            self.button(cell.rect, button);
        }
    }
}
