//! The painter for a browser with no WebGL: the same widgets on a plain 2D canvas.
//!
//! The table is painted once on a canvas of its own. After that only what has changed is drawn again.

mod canvas;
mod damage;
mod table;
mod widgets;

use super::page;
use damage::Drawn;
use mancala_game::{Frame, Rect, Shade, Ui, Viewport};
use std::cell::RefCell;

/// More would cost a machine with no GPU more than the eye gains.
const HIGHEST_DENSITY: f32 = 2.0;

/// What the canvas shows.
#[derive(Default)]
struct Shown {
    size: Option<(Viewport, Option<u32>)>,
    layout_serial: Option<u32>,
    table: Vec<Drawn>,
    widgets: Vec<Drawn>,
    /// How many of those come after the moving ones.
    over: usize,
    pocket: Vec<Shade>,
}

thread_local! {
    static SHOWN: RefCell<Option<Shown>> = const { RefCell::new(None) };
}

/// `is_afresh` if the canvas no longer shows what was drawn, or the font has only now loaded.
pub fn paint(ui: &mut Ui, viewport: Viewport, is_afresh: bool) {
    SHOWN.with_borrow_mut(|shown| {
        let shown = shown.get_or_insert_with(|| {
            canvas::load_fonts();
            Shown::default()
        });
        let size = Some((viewport, ui.last_screen().pixel_size));
        if is_afresh || shown.size != size {
            *shown = Shown { size, ..Shown::default() };
        }
        match ui.pixels() {
            Some(pixels) => {
                page::size_canvas(pixels.width as f32, pixels.height as f32, pixels.size);
                if let Some((top, colors)) = pixels.changes_since(&mut shown.pocket) {
                    canvas::put(&colors, pixels.width, top);
                }
            }
            None => shown.update(ui.last_screen(), viewport),
        }
    });
}

impl Shown {
    fn update(&mut self, frame: &Frame, viewport: Viewport) {
        let density = viewport.density.min(HIGHEST_DENSITY);
        let whole = Rect { x: 0.0, y: 0.0, w: viewport.width, h: viewport.height };
        let drawn = |range: std::ops::Range<usize>| {
            Vec::from_iter(frame.widgets[range].iter().map(|it| Drawn::of(it, frame.scroll)))
        };
        let (first, end) = (frame.table_len, frame.widgets.len());
        let mut areas;
        if self.layout_serial.replace(frame.layout_serial) == Some(frame.layout_serial) {
            let (moving, old) = (
                drawn(frame.moving.clone()),
                frame.moving.start - first..self.widgets.len() - self.over,
            );
            areas = damage::between(&self.widgets[old.clone()], &moving, whole, density);
            self.widgets.splice(old, moving);
        } else {
            page::size_canvas(
                (whole.w * density).round().max(1.0),
                (whole.h * density).round().max(1.0),
                0,
            );
            let (table, widgets) = (drawn(0..first), drawn(first..end));
            areas = damage::between(&self.widgets, &widgets, whole, density);
            if table != self.table {
                canvas::begin(true, density);
                table.iter().for_each(|it| widgets::draw(it, density));
                areas = vec![whole.grown(1.0)];
            }
            (self.table, self.widgets, self.over) = (table, widgets, end - frame.moving.end);
        }
        canvas::begin(false, density);
        for area in areas {
            canvas::rect(area, 0.0).within(|| {
                canvas::copy_table();
                self.widgets
                    .iter()
                    .filter(|it| it.bounds.overlaps(area))
                    .for_each(|it| widgets::draw(it, density));
            });
        }
    }
}
