//! Why a move, a position or a ruleset is refused.

use super::{HOLES, MAX_SEEDS, Pit};
use core::fmt;

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    GameOver,
    /// The pit holds no seeds.
    EmptyPit(Pit),
    /// In Oware, the opponent's row is empty, and this pit's seeds would not reach it.
    DoesNotFeed(Pit),
    /// In Ouri, the pit holds a single seed, and one that may be played holds more.
    SingleSeed(Pit),
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            IllegalMove::GameOver => f.write_str("the game is over"),
            IllegalMove::EmptyPit(pit) => write!(f, "pit {pit} is empty"),
            IllegalMove::DoesNotFeed(pit) => {
                write!(f, "pit {pit} does not feed the opponent's empty row")
            }
            IllegalMove::SingleSeed(pit) => {
                write!(f, "pit {pit} holds a single seed, and another holds more")
            }
        }
    }
}

impl core::error::Error for IllegalMove {}

/// Why text or counts do not make a position or a ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NotationError {
    /// There are this many counts instead of 14.
    WrongLength(usize),
    /// This item, counted from 1, is not a whole number of seeds.
    NotACount(usize),
    /// What follows the counts is not `S`, `N` or `-`.
    UnknownSide,
    /// The counts add up to this, which is more than 72.
    TooManySeeds(u32),
    /// The side is `-`, but the game is not over.
    NotOver,
    /// A board literal is not closed, or is for another number of pits.
    BadLiteral,
    /// The ruleset's name is not one that this version plays.
    UnknownRules,
}

impl fmt::Display for NotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongLength(found) => write!(f, "expected {HOLES} counts, found {found}"),
            Self::NotACount(item) => write!(f, "item {item} is not a whole number of seeds"),
            Self::UnknownSide => f.write_str("the side to move must be S, N or -"),
            Self::TooManySeeds(total) => {
                write!(f, "{total} seeds is more than the limit of {MAX_SEEDS}")
            }
            Self::NotOver => f.write_str("the side is - (game over), but both rows hold seeds"),
            Self::BadLiteral => {
                f.write_str("a board literal is <6, the two stores, then the twelve pits>")
            }
            Self::UnknownRules => f.write_str(
                "the rules must be kalah3 to kalah6, with any of the letters e or n, p and t \
                 added in that order; oware4; avalanche3 to avalanche6; mangala4; or ouri4",
            ),
        }
    }
}

impl core::error::Error for NotationError {}
