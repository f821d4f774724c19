//! What an engine is asked, and what it answers.

use super::Level;
use crate::rules::{Pit, Position};
use core::cmp::Ordering;

/// A depth that is no limit: the search goes on until it is stopped or sees the end of the game.
pub const UNLIMITED_PLIES: u8 = u8::MAX;

/// A question about a position. A *value* is the final difference of the stores, for the side to
/// move, under best play by both.
///
/// Most of Oware's values are out of reach, since only a search to the end of every line proves one.
/// A task that asks for a proof there may run for longer than anyone can wait, or end with its
/// bounds still apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// The move that the computer plays. Hard and Perfect think until they are
    /// [hurried](super::Engine::hurry) or have nothing left to learn.
    Choose {
        /// How well to play.
        level: Level,
        /// Decides among equal moves.
        seed: u64,
        /// Whether the game began at the opening position or at a fair start. Only then, and under
        /// [solved](crate::rules::Ruleset::is_solved) rules, does Perfect think on past its time to finish a proof.
        from_start: bool,
    },
    /// The exact value, and a move that keeps it.
    Solve {
        /// Where to look first. Any guess gives the same value, and a near one gives it sooner.
        guess: i8,
    },
    /// As [`Task::Solve`], and then the [best line](super::Engine::line).
    Line {
        /// Where to look first.
        guess: i8,
        /// The longest line wanted.
        plies: u8,
    },
    /// Whether the value is at least this, which is much cheaper to learn than the value. The
    /// answer has `lower >= value` and a move that achieves it, or else `upper < value`.
    AtLeast {
        /// The value to reach.
        value: i8,
    },
    /// An [estimate](Report::estimate) of the value, and the move that looks best.
    Estimate {
        /// How far to look. Ten plies take up to some hundreds of thousands of nodes.
        plies: u8,
    },
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The move chosen, or the best so far. A finished task has one, unless the game is over or
    /// the answer to [`Task::AtLeast`] is no.
    pub pit: Option<Pit>,
    /// The value is proven to be at least this.
    pub lower: i8,
    /// The value is proven to be at most this.
    pub upper: i8,
    /// The value as judged `depth` plies ahead, to the nearest seed. It proves nothing.
    pub estimate: Option<i8>,
    /// The plies looked ahead in full. Proofs look to the end of the game, and do not count here.
    pub depth: u8,
    /// The positions searched for this task.
    pub nodes: u64,
}

impl Report {
    /// What the stores alone say: the seeds in play may all go either way.
    pub(super) fn unknown(position: Position) -> Report {
        let margin = position.margin(position.perspective());
        let in_play = position.in_play() as i8;
        let (lower, upper) = (margin - in_play, margin + in_play);
        Report { pit: None, lower, upper, estimate: None, depth: 0, nodes: 0 }
    }

    /// A value that is known without a search, and the move to play.
    pub(super) fn exact(value: i8, pit: Pit) -> Report {
        Report { pit: Some(pit), lower: value, upper: value, estimate: None, depth: 0, nodes: 0 }
    }

    /// The exact value, if it is proven.
    pub fn value(&self) -> Option<i8> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Whether the side to move wins (`Greater`), draws or loses, if that is proven.
    pub fn result(&self) -> Option<Ordering> {
        (self.lower.signum() == self.upper.signum()).then(|| self.lower.cmp(&0))
    }
}
