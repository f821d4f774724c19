//! Draws a face: its head from `heads.rs`, and eyes and a mouth to suit its mood.

mod heads;
mod people;

use super::builder::{Builder, POCKET_PIXEL};
use super::geometry::{Rect, point};
use super::theme::{self, Color, rgb};
use crate::board::{Mood, Portrait};
use heads::{Head, Side, Stroke};

/// Draws on a grid that runs from -50 to 50 across the face's disc.
struct Pen<'a, 'b> {
    builder: &'a mut Builder<'b>,
    rect: Rect,
    /// -1 for a face that is upside down.
    turn: f32,
}

impl Pen<'_, '_> {
    fn line(&mut self, from: (f32, f32), to: (f32, f32), width: f32, color: Color) {
        let unit = self.rect.shorter_side() / 100.0;
        let [from, to] =
            [from, to].map(|(x, y)| self.rect.centre() + point(x, y) * (unit * self.turn));
        self.builder.line(from, to, color, width * unit);
    }

    /// Its strokes, each wider by `extra`, in their own colours or all in one.
    fn head(&mut self, head: &Head, extra: f32, ink: Option<Color>) {
        for &Stroke(side, [x1, y1, x2, y2, width], color) in head.strokes {
            let [x1, y1, x2, y2, width] = [x1, y1, x2, y2, width].map(f32::from);
            let color = ink.unwrap_or(rgb(color));
            self.line((x1, y1), (x2, y2), width + extra, color);
            if side == Side::Both {
                self.line((-x1, y1), (-x2, y2), width + extra, color);
            }
        }
    }

    fn dot(&mut self, at: (f32, f32), width: f32, color: Color) {
        self.line(at, at, width, color);
    }

    /// A curve through `(x, y)` whose ends are `rise` higher.
    fn arc(&mut self, (x, y): (f32, f32), half_width: f32, rise: f32, color: Color) {
        let at = |step: f32| (x + step * half_width, y - rise * step * step);
        for step in [-1.0, -0.5, 0.0, 0.5] {
            self.line(at(step), at(step + 0.5), 3.8, color);
        }
    }

    fn eye(&mut self, (x, y): (f32, f32), outward: f32, mood: Mood, head: &Head) {
        if head.has_whites || mood == Mood::Surprised {
            self.dot((x, y), if mood == Mood::Surprised { 19.0 } else { 16.0 }, theme::WHITE);
        }
        if mood == Mood::Happy {
            return self.arc((x, y - 2.5), 5.0, -4.5, theme::INK);
        }
        let (right, up) = if mood == Mood::Thinking { (2.5, 2.5) } else { (0.0, 0.0) };
        self.dot((x + right, y - up), 10.0, theme::INK);
        self.dot((x + right + 1.6, y - up - 1.8), 3.4, theme::WHITE);
        // How far the brow's inner and outer ends are above the eye.
        let (inner, outer) = match mood {
            Mood::Worried => (14.0, 10.0),
            Mood::Thinking if outward > 0.0 => (14.0, 15.0),
            _ => return,
        };
        self.line((x - 5.0 * outward, y - inner), (x + 6.0 * outward, y - outer), 3.4, theme::INK);
    }

    fn mouth(&mut self, y: f32, mood: Mood) {
        match mood {
            Mood::Calm => self.arc((0.0, y + 1.0), 8.0, 3.5, theme::INK),
            Mood::Thinking => self.line((-4.0, y), (6.0, y - 1.5), 3.8, theme::INK),
            Mood::Worried => self.arc((0.0, y - 1.5), 7.0, -3.0, theme::INK),
            Mood::Surprised => self.line((0.0, y - 1.0), (0.0, y + 1.0), 10.0, theme::INK),
            Mood::Happy => {
                self.line((-3.0, y + 2.0), (3.0, y + 2.0), 9.0, theme::CORAL);
                self.arc((0.0, y + 1.0), 11.0, 6.0, theme::INK);
            }
        }
    }
}

pub fn draw(builder: &mut Builder, rect: Rect, portrait: Portrait, mood: Mood) {
    draw_turned(builder, rect, portrait, mood, false);
}

pub fn draw_turned(
    builder: &mut Builder,
    rect: Rect,
    portrait: Portrait,
    mood: Mood,
    upside_down: bool,
) {
    let head = match portrait {
        Portrait::Player => &heads::PLAYER,
        Portrait::OtherPlayer => &heads::OTHER_PLAYER,
        Portrait::Robot => &heads::ROBOT,
        Portrait::Character(rival) => &heads::RIVALS[rival.face()],
        Portrait::Person(face) => &people::FACES[usize::from(face) % people::FACES.len()],
    };
    let (is_pocket, pixel) = (builder.is_pocket, POCKET_PIXEL * builder.scale);
    let mut pen = Pen { builder, rect, turn: if upside_down { -1.0 } else { 1.0 } };
    pen.dot((0.0, 0.0), 100.0, if is_pocket { theme::WHITE } else { rgb(head.ground) });
    if is_pocket {
        // A pixel's width of ink all round, as a sprite has.
        pen.head(head, 2.0 * pixel * 100.0 / rect.shorter_side(), Some(theme::INK));
    }
    pen.head(head, 0.0, None);
    let [left, right, y] = head.eyes.map(f32::from);
    pen.eye((left, y), -1.0, mood, head);
    pen.eye((right, y), 1.0, mood, head);
    if let Some(y) = head.mouth {
        pen.mouth(y.into(), mood);
    }
}
