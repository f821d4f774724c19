//! Names for the players and for the places on the board.

use super::{HOLES, PITS};
use core::fmt;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Owns the first row and store of the notation.
    South,
    /// Owns the second.
    North,
}

impl Side {
    /// Reads `S` or `N`, as a side is written.
    pub fn from_letter(text: &str) -> Option<Side> {
        match text {
            "S" => Some(Side::South),
            "N" => Some(Side::North),
            _ => None,
        }
    }

    /// Both sides, South first.
    pub const ALL: [Side; 2] = [Side::South, Side::North];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// 0 for South and 1 for North.
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["S", "N"][self.index()])
    }
}

/// A pit of a row, and so a move: 1 to 6 from its owner's left, 6 next to the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    /// Every pit, in sowing order.
    pub const ALL: [Pit; PITS] = [Pit(0), Pit(1), Pit(2), Pit(3), Pit(4), Pit(5)];

    /// The pit with this number, if it is 1 to 6.
    pub const fn new(number: u8) -> Option<Pit> {
        if matches!(number, 1..=6) { Some(Pit(number - 1)) } else { None }
    }

    /// The pit that the digit `'1'` to `'6'` names.
    pub fn from_digit(digit: char) -> Option<Pit> {
        Pit::new(digit.to_digit(10)? as u8)
    }

    /// 1 to 6.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// 0 to 5.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Any of the twelve pits and two stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hole(u8);

impl Hole {
    const PER_SIDE: u8 = PITS as u8 + 1;

    /// Every hole, in the order of the notation.
    pub fn all() -> impl Iterator<Item = Hole> {
        (0..HOLES as u8).map(Hole)
    }

    /// A side's pit.
    pub const fn of(side: Side, pit: Pit) -> Hole {
        Hole(side as u8 * Self::PER_SIDE + pit.0)
    }

    /// A side's store.
    pub const fn store(side: Side) -> Hole {
        Hole(side as u8 * Self::PER_SIDE + PITS as u8)
    }

    /// The owner.
    pub const fn side(self) -> Side {
        if self.0 < Self::PER_SIDE { Side::South } else { Side::North }
    }

    /// Which of its owner's pits this is, or `None` for a store.
    pub const fn pit(self) -> Option<Pit> {
        Pit::new(self.0 % Self::PER_SIDE + 1)
    }

    /// The pit across the board, or `None` for a store.
    pub fn opposite(self) -> Option<Hole> {
        self.pit().map(|_| Hole(2 * PITS as u8 - self.0))
    }

    /// Where `sower` drops the next seed: counter-clockwise, skipping the opponent's store.
    #[must_use]
    pub fn next(self, sower: Side) -> Hole {
        let next = Hole((self.0 + 1) % HOLES as u8);
        if next == Hole::store(sower.other()) { next.next(sower) } else { next }
    }

    /// 0 to 13, in the order of the notation.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
