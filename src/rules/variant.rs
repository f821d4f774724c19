//! The games that can be played on the board, and what differs between them.
//!
//! Every `match` on a game's rules is in this file. To add a game, write its rules in a file like
//! `kalah.rs`, give it an arm in each, and give its positions a type in `by_variant.rs`.

use super::{Board, Event, HOLES, Hole, IllegalMove, Pit, kalah};
use core::ops::RangeInclusive;

/// A game of the mancala family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub(crate) enum Variant {
    Kalah,
}

/// What a game offers, for menus and for the notation of its rules.
impl Variant {
    /// Every game, in the order that a menu lists them.
    pub const ALL: &[Variant] = &[Variant::Kalah];

    /// The word that begins the name of its rules, as in `kalah4`.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Kalah => "kalah",
        }
    }

    /// The seeds a pit that a game may start with.
    pub const fn seed_choices(self) -> RangeInclusive<u8> {
        match self {
            Variant::Kalah => 3..=6,
        }
    }

    /// The seeds a pit that the standard game starts with.
    pub(super) const fn standard_seeds(self) -> u8 {
        match self {
            Variant::Kalah => 4,
        }
    }

    /// Whether the house rule of empty capture can be turned on.
    pub const fn offers_empty_capture(self) -> bool {
        match self {
            Variant::Kalah => true,
        }
    }
}

/// How a game is played. Each `board` is as the side to move sees it.
impl Variant {
    /// Whether the game has ended, so that each side stores what is left in its row.
    pub(super) fn is_over(self, board: Board) -> bool {
        match self {
            Variant::Kalah => kalah::is_over(board),
        }
    }

    /// Whether the mover of an unfinished game may play `pit`.
    pub(super) fn check_move(self, board: Board, pit: Pit) -> Result<(), IllegalMove> {
        match self {
            Variant::Kalah => kalah::check_move(board, pit),
        }
    }

    /// Plays a legal move. Gives the board, still as the mover sees it and not yet swept, and
    /// whether the mover plays again.
    pub(super) fn sow(self, board: Board, pit: Pit, empty_capture: bool) -> (Board, bool) {
        match self {
            Variant::Kalah => board.sow(pit.index(), empty_capture),
        }
    }

    /// Does to `counts` what [`Variant::sow`] does to a board, telling `emit` each lift, drop and
    /// capture. Tells whether the mover plays again.
    pub(super) fn sow_by_seed(
        self,
        counts: &mut [u8; HOLES],
        from: Hole,
        empty_capture: bool,
        emit: &mut dyn FnMut(Event),
    ) -> bool {
        match self {
            Variant::Kalah => kalah::sow_by_seed(counts, from, empty_capture, emit),
        }
    }
}
