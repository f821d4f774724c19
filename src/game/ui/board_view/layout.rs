//! Where the board and its holes lie in the room that they are given.

use crate::ui::geometry::{Point, Rect, point};
use mancala_core::rules::{Hole, Side};

/// In pitches, the distance from one pit to the next.
const LENGTH: f32 = 8.7;
const STORE_CENTRE: f32 = 3.58;
const PIT_LENGTH: f32 = 0.88;
const STORE_LENGTH: f32 = 1.02;
const AISLE: f32 = 0.26;

/// Places are worked out along the board and across it, positive towards the near player's store
/// and row. Upright, that is the same board turned a quarter clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    centre: Point,
    pub pitch: f32,
    pub upright: bool,
    near: Side,
    /// Whether it is the mirror image of the usual board.
    is_clockwise: bool,
    /// A pit's size across the board: pits grow oval where there is room.
    pit_breadth: f32,
    /// The band outside each row, which holds the counts.
    rim: f32,
}

impl Layout {
    pub fn new(room: Rect, upright: bool, near: Side) -> Layout {
        let (length, breadth) = if upright { (room.h, room.w) } else { (room.w, room.h) };
        let (rim, widest) = match upright {
            true => (0.84, 1.85),
            // Lying down on a screen that is held upright, it has only height to spare.
            false if room.h > 0.56 * room.w => (0.9, 1.7),
            false => (0.52, 1.12),
        };
        let pitch = (length / LENGTH).min(breadth / (2.0 * (rim + PIT_LENGTH) + AISLE)).max(1.0);
        let pit_breadth = ((breadth / pitch - AISLE) / 2.0 - rim).max(PIT_LENGTH).min(widest);
        Layout {
            centre: room.centre(),
            pitch,
            upright,
            near,
            is_clockwise: false,
            pit_breadth,
            rim,
        }
    }

    /// Sowing clockwise, a wide board has the near store on the left. An upright one keeps it at the bottom, and
    /// has its rows exchanged.
    #[must_use]
    pub fn clockwise(self, is_clockwise: bool) -> Layout {
        Layout { is_clockwise, ..self }
    }

    /// Whether this side's store is on the left of a wide board.
    pub fn is_store_on_left(&self, side: Side) -> bool {
        !self.upright && self.heading(side).x < 0.0
    }

    fn place(&self, along: f32, across: f32) -> Point {
        let across = if self.is_clockwise { -across } else { across };
        self.centre + point(along, across).turned(self.forward()) * self.pitch
    }

    fn area(&self, centre: Point, length: f32, breadth: f32) -> Rect {
        let (w, h) = if self.upright { (breadth, length) } else { (length, breadth) };
        Rect::around(centre, w * self.pitch, h * self.pitch)
    }

    fn forward(&self) -> Point {
        match self.upright {
            true => point(0.0, 1.0),
            false => point(if self.is_clockwise { -1.0 } else { 1.0 }, 0.0),
        }
    }

    fn sign(&self, side: Side) -> f32 {
        if side == self.near { 1.0 } else { -1.0 }
    }

    /// The point level with a hole, `across` from the middle towards its owner's edge.
    fn beside(&self, hole: Hole, across: f32) -> Point {
        let along = hole.pit().map_or(STORE_CENTRE, |pit| pit.index() as f32 - 2.5);
        let sign = self.sign(hole.side());
        self.place(along * sign, across * sign)
    }

    fn rows_breadth(&self) -> f32 {
        2.0 * self.pit_breadth + AISLE
    }

    pub fn slab(&self) -> Rect {
        self.area(self.centre, LENGTH, self.rows_breadth() + 2.0 * self.rim)
    }

    pub fn hollow(&self, hole: Hole) -> Rect {
        match hole.pit() {
            Some(_) => {
                let centre = self.beside(hole, (AISLE + self.pit_breadth) / 2.0);
                self.area(centre, PIT_LENGTH, self.pit_breadth)
            }
            None => self.area(self.beside(hole, 0.0), STORE_LENGTH, self.rows_breadth()),
        }
    }

    /// What a finger may touch: a pit's whole share of the board, its count included.
    pub fn target(&self, hole: Hole) -> Rect {
        let half = self.rows_breadth() / 2.0 + self.rim;
        match hole.pit() {
            Some(_) => self.area(self.beside(hole, half / 2.0), 1.0, half),
            None => self.hollow(hole),
        }
    }

    pub fn count(&self, hole: Hole) -> Rect {
        let centre = self.beside(hole, (self.rows_breadth() + self.rim) / 2.0 - 0.02);
        self.area(centre, 0.9, self.rim)
    }

    /// On a hole's edge by the aisle, where a tag of this height hides few seeds.
    pub fn tag(&self, hole: Hole, height: f32) -> Point {
        match hole.pit() {
            Some(_) if self.upright => self.beside(hole, AISLE / 2.0 + 0.26),
            Some(_) => self.beside(hole, (AISLE / 2.0 + 0.06).max(height / 2.0 / self.pitch)),
            None => self.beside(hole, self.rows_breadth() / 2.0 - 0.26),
        }
    }

    /// The direction in which a side's row is sown.
    pub fn heading(&self, side: Side) -> Point {
        self.forward() * self.sign(side)
    }

    /// The place and the heading of the arrow that leads into this hole.
    pub fn arrow_into(&self, hole: Hole) -> (Point, Point) {
        let heading = self.heading(hole.side());
        (
            self.beside(hole, self.rows_breadth() / 2.0 - 0.1)
                - heading * (self.pitch * if hole.pit().is_some() { 0.5 } else { 0.6 }),
            heading,
        )
    }

    /// At a pit's outer end, clear of its tag and of its count.
    pub fn outer_tag(&self, hole: Hole) -> Point {
        match self.upright {
            true => self.beside(hole, self.rows_breadth() / 2.0 - 0.2),
            false => self.beside(hole, self.rows_breadth() / 2.0) - point(0.42 * self.pitch, 0.0),
        }
    }

    /// A side's pits, from the first to the middle of its store.
    pub fn row(&self, side: Side) -> Rect {
        let (sign, first) = (self.sign(side), -2.5 - PIT_LENGTH / 2.0);
        let centre = self
            .place(sign * first.midpoint(STORE_CENTRE), sign * (AISLE + self.pit_breadth) / 2.0);
        self.area(centre, STORE_CENTRE - first, self.pit_breadth)
    }

    pub fn seed_radius(&self) -> f32 {
        self.pitch * (0.076 + 0.04 * self.pit_breadth)
    }
}
