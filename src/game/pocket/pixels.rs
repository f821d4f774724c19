//! A picture in four shades, and shapes on its whole pixels.

use crate::ui::{Color, Point, Rect, rgb};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Ink,
    Dark,
    Light,
    Paper,
}

/// The greens of a screen with no backlight, by [`Shade`].
pub const SHADES: [Color; 4] = [rgb(0x14260f), rgb(0x476b34), rgb(0x9db35a), rgb(0xd3e09a)];

#[derive(Clone, Copy)]
pub enum Brush {
    Solid(Shade),
    /// Every other pixel.
    Half(Shade),
    /// One pixel in four.
    Quarter(Shade),
    /// Squares of three pixels, which make dashes of a line in any direction.
    Dashed(Shade),
}

#[derive(Default)]
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// The physical pixels along each of these.
    pub size: u32,
    /// Row by row, from the top.
    pub shades: Vec<Shade>,
    /// The rows that may be drawn on.
    rows: Range<i32>,
}

/// A rectangle of whole pixels with rounded corners.
#[derive(Clone, Copy)]
pub struct Patch {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
    radius: f32,
}

pub fn nearest(length: f32) -> i32 {
    (length + 0.5).floor() as i32
}

impl Patch {
    /// Its size is rounded by itself, so that equal things come out equal wherever they lie.
    pub fn new(rect: Rect, radius: f32) -> Patch {
        let (w, h) = (nearest(rect.w).max(1), nearest(rect.h).max(1));
        let (left, top) =
            (nearest(rect.centre().x - w as f32 / 2.0), nearest(rect.centre().y - h as f32 / 2.0));
        Patch { left, top, right: left + w, bottom: top + h, radius }
    }

    pub fn grown(self, by: i32) -> Patch {
        let Patch { left, top, right, bottom, radius } = self;
        let radius = if radius > 0.0 { radius + by as f32 } else { 0.0 };
        Patch { left: left - by, top: top - by, right: right + by, bottom: bottom + by, radius }
    }

    pub fn moved(self, x: i32, y: i32) -> Patch {
        Patch {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
            ..self
        }
    }

    /// The columns that it covers in a row.
    fn span(self, y: i32) -> Range<i32> {
        if y < self.top || y >= self.bottom {
            return self.left..self.left;
        }
        let radius =
            self.radius.min((self.right - self.left).min(self.bottom - self.top) as f32 / 2.0);
        let rise = radius - (y - self.top).min(self.bottom - 1 - y) as f32 - 0.5;
        let inset =
            if rise > 0.0 { nearest(radius - (radius * radius - rise * rise).sqrt()) } else { 0 };
        self.left + inset..self.right - inset
    }
}

impl Pixels {
    pub fn new(width: usize, height: usize, size: u32) -> Pixels {
        Pixels {
            width,
            height,
            size,
            shades: vec![Shade::Paper; width * height],
            rows: 0..height as i32,
        }
    }

    /// The first row that differs from `shown`, and the colours from there to the last that does, as
    /// red, green, blue and alpha. It brings `shown` up to date.
    pub fn changes_since(&self, shown: &mut Vec<Shade>) -> Option<(usize, Vec<u8>)> {
        let row = |y: usize| y * self.width..(y + 1) * self.width;
        let differs = |&y: &usize| shown.get(row(y)) != self.shades.get(row(y));
        let (first, last) = ((0..self.height).find(differs)?, (0..self.height).rfind(differs)?);
        shown.clone_from(&self.shades);
        let colors: Vec<[u8; 4]> = self.shades[row(first).start..row(last).end]
            .iter()
            .map(|&it| SHADES[it as usize].0)
            .collect();
        Some((first, colors.into_flattened()))
    }

    /// From now on, nothing is drawn above or below the window.
    pub fn clip(&mut self, window: Option<Rect>) {
        let (top, bottom) =
            window.map_or((0, i32::MAX), |it| (nearest(it.y), nearest(it.bottom())));
        self.rows = top.max(0)..bottom.min(self.height as i32);
    }

    pub fn run(&mut self, y: i32, columns: Range<i32>, brush: Brush) {
        let (from, to) = (columns.start.max(0), columns.end.min(self.width as i32));
        if !self.rows.contains(&y) || from >= to {
            return;
        }
        let row = &mut self.shades[y as usize * self.width..][from as usize..to as usize];
        let (shade, is_on): (Shade, fn(i32, i32) -> bool) = match brush {
            Brush::Solid(shade) => return row.fill(shade),
            Brush::Half(shade) => (shade, |x, y| (x + y) % 2 == 0),
            Brush::Quarter(shade) => (shade, |x, y| y % 2 == 0 && (x + y / 2) % 2 == 0),
            Brush::Dashed(shade) => (shade, |x, y| (x / 3 + y / 3) % 2 == 0),
        };
        (from..).zip(row).filter(|(x, _)| is_on(*x, y)).for_each(|(_, pixel)| *pixel = shade);
    }

    pub fn fill(&mut self, patch: Patch, brush: Brush) {
        for y in patch.top.max(self.rows.start)..patch.bottom.min(self.rows.end) {
            self.run(y, patch.span(y), brush);
        }
    }

    /// Fills what is in `outer` and not in `inner`.
    pub fn between(&mut self, outer: Patch, inner: Patch, brush: Brush) {
        for y in outer.top.max(self.rows.start)..outer.bottom.min(self.rows.end) {
            let (all, hole) = (outer.span(y), inner.span(y));
            if hole.is_empty() {
                self.run(y, all, brush);
            } else {
                self.run(y, all.start..hole.start.min(all.end), brush);
                self.run(y, hole.end.max(all.start)..all.end, brush);
            }
        }
    }

    pub fn ring(&mut self, patch: Patch, width: i32, brush: Brush) {
        self.between(patch, patch.grown(-width), brush);
    }

    /// A round pen, stamped at each pixel of the way.
    pub fn line(&mut self, from: Point, to: Point, width: f32, shade: Shade) {
        let pen = |at: Point| {
            Patch::new(Rect::around(at, width, width), if width < 2.5 { 0.0 } else { width })
        };
        let (start, end) = (pen(from), pen(to));
        let (across, down) = (end.left - start.left, end.top - start.top);
        let steps = across.abs().max(down.abs());
        for step in 0..=steps {
            let part = |whole: i32| nearest((whole * step) as f32 / steps.max(1) as f32);
            self.fill(start.moved(part(across), part(down)), Brush::Solid(shade));
        }
    }
}
