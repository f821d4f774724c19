//! Lays out as many equal cells as fit, and the rest on later pages.

use crate::ui::Rect;
use std::ops::Range;

/// A few things are drawn larger, by the first of these at which all fit.
const GROWTHS: [f32; 5] = [1.8, 1.5, 1.3, 1.15, 1.0];

pub struct Grid {
    area: Rect,
    columns: usize,
    rows: usize,
    row_height: f32,
    /// How much larger than the least a cell's contents should be.
    pub growth: f32,
    count: usize,
    /// The things on the page.
    pub shown: Range<usize>,
}

impl Grid {
    pub fn new(area: Rect, (width, height): (f32, f32), count: usize) -> Grid {
        let fit = |growth: f32| {
            [area.w / (width * growth), area.h / (height * growth)]
                .map(|cells| (cells as usize).max(1))
        };
        let holds_all = |&growth: &f32| {
            fit(growth).iter().product::<usize>() >= count
                && area.w >= width * growth
                && area.h >= height * growth
        };
        let growth = GROWTHS.into_iter().find(holds_all).unwrap_or(1.0);
        let [columns, rows] = fit(growth);
        let row_height = (area.h / rows as f32).min(1.2 * height * growth);
        Grid { area, columns, rows, row_height, growth, count, shown: 0..0 }
    }

    pub fn pages(&self) -> usize {
        self.count.div_ceil(self.columns * self.rows).max(1)
    }

    /// A grid that has fewer pages than its neighbour waits on its last.
    pub fn at_page(self, page: usize) -> Grid {
        let first = page.min(self.pages() - 1) * self.columns * self.rows;
        Grid { shown: first..self.count.min(first + self.columns * self.rows), ..self }
    }

    fn cell(&self, column: usize, row: usize) -> Rect {
        let y = self.area.y + row as f32 * self.row_height;
        Rect { y, h: self.row_height, ..self.area.column(column, self.columns, 0.0) }
    }

    /// The cell of the page's thing with this index, as words are read.
    pub fn across(&self, index: usize) -> Rect {
        self.cell(index % self.columns, index / self.columns)
    }

    /// The same, as a list is read. Its columns are equally long.
    pub fn down(&self, index: usize) -> Rect {
        let rows = self.shown.len().div_ceil(self.columns).clamp(1, self.rows);
        self.cell(index / rows, index % rows)
    }
}
