//! Points and rectangles, in logical pixels with y downwards.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn towards(self, other: Point, part: f32) -> Point {
        self + (other - self) * part
    }

    /// Turned about the origin by the angle of the unit vector `by`.
    pub fn turned(self, by: Point) -> Point {
        point(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    pub fn unit(angle: f32) -> Point {
        point(angle.cos(), angle.sin())
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

impl Rect {
    pub fn around(centre: Point, w: f32, h: f32) -> Rect {
        Rect { x: centre.x - w / 2.0, y: centre.y - h / 2.0, w, h }
    }

    pub fn centre(self) -> Point {
        point(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn shorter_side(self) -> f32 {
        self.w.min(self.h)
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Smaller by `x` on the left and on the right, and by `y` above and below.
    pub fn inset(self, x: f32, y: f32) -> Rect {
        Rect::around(self.centre(), (self.w - 2.0 * x).max(0.0), (self.h - 2.0 * y).max(0.0))
    }

    pub fn grown(self, by: f32) -> Rect {
        self.inset(-by, -by)
    }

    /// About the origin, as into other units.
    pub fn scaled(self, by: f32) -> Rect {
        Rect { x: self.x * by, y: self.y * by, w: self.w * by, h: self.h * by }
    }

    pub fn lowered(self, by: f32) -> Rect {
        Rect { y: self.y + by, ..self }
    }

    /// No larger than `w` by `h`, about the same centre.
    pub fn at_most(self, w: f32, h: f32) -> Rect {
        Rect::around(self.centre(), self.w.min(w), self.h.min(h))
    }

    /// Takes a strip off the top, and gives it.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        let strip = Rect { h, ..*self };
        self.y += h;
        self.h -= h;
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h -= h;
        Rect { y: self.bottom(), h, ..*self }
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        let strip = Rect { w, ..*self };
        self.x += w;
        self.w -= w;
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w -= w;
        Rect { x: self.right(), w, ..*self }
    }

    /// One of `count` equal columns with `gap` between them.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        let step = (self.w + gap) / count as f32;
        Rect { x: self.x + step * index as f32, w: step - gap, ..self }
    }

    pub fn row(self, index: usize, count: usize) -> Rect {
        let h = self.h / count as f32;
        Rect { y: self.y + h * index as f32, h, ..self }
    }
}
