//! Pocket: any screen as a monochrome handheld would show it, in four shades and whole pixels.
//!
//! It is painted here, at a low resolution, and each platform only enlarges the result.

pub mod letters;
mod pixels;
mod widgets;

pub use pixels::{Pixels, Shade};

use crate::ui::{Frame, Viewport};
use letters::Letters;
use std::ops::Range;

#[derive(Default)]
pub struct Pocket {
    pub pixels: Pixels,
    /// All that lies under the moving widgets, kept for as long as the layout stays.
    under: Vec<Shade>,
    layout_serial: Option<u32>,
    letters: Letters,
}

impl Pocket {
    /// `size` is the physical pixels along one of Pocket's.
    pub fn paint(&mut self, frame: &Frame, viewport: Viewport, size: u32) {
        let zoom = viewport.density / size as f32;
        if self.layout_serial.replace(frame.layout_serial) != Some(frame.layout_serial) {
            let [width, height] = [viewport.width, viewport.height]
                .map(|it| (it * zoom - 0.01).ceil().max(1.0) as usize);
            self.pixels = Pixels::new(width, height, size);
            self.draw(frame, 0..frame.moving.start, zoom);
            self.under.clone_from(&self.pixels.shades);
        }
        self.pixels.shades.copy_from_slice(&self.under);
        self.draw(frame, frame.moving.start..frame.widgets.len(), zoom);
    }

    fn draw(&mut self, frame: &Frame, range: Range<usize>, zoom: f32) {
        for index in range {
            let widget = &frame.widgets[index];
            let window = frame.scroll.filter(|_| widget.scrolls).map(|scroll| scroll.window);
            if window.is_none_or(|window| window.overlaps(widget.rect)) {
                self.pixels.clip(window.map(|window| window.scaled(zoom)));
                widgets::draw(
                    &mut self.pixels,
                    &mut self.letters,
                    widget,
                    &frame.widgets[..index],
                    zoom,
                );
            }
        }
    }
}
