//! The games that can be played on the board, and what differs between them.
//!
//! Every `match` on a game's rules is in this file. To add a game, write its rules in a file like
//! `kalah.rs`, give it an arm in each, and give its positions a type in `by_variant.rs`.

use super::{Board, Event, HOLES, Hole, Moves, Pit, avalanche, kalah, oware};
use core::ops::RangeInclusive;

/// A game of the mancala family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Kalah,
    Oware,
    Avalanche,
}

/// What a game offers, for menus and for the notation of its rules.
impl Variant {
    /// Every game, in the order that a menu lists them.
    pub const ALL: &[Variant] = &[Variant::Kalah, Variant::Oware, Variant::Avalanche];

    /// The word that begins the name of its rules, as in `kalah4`.
    pub const fn name(self) -> &'static str {
        match self {
            Variant::Kalah => "kalah",
            Variant::Oware => "oware",
            Variant::Avalanche => "avalanche",
        }
    }

    /// The seeds a pit that a game may start with.
    pub const fn seed_choices(self) -> RangeInclusive<u8> {
        match self {
            Variant::Kalah | Variant::Avalanche => 3..=6,
            Variant::Oware => 4..=4,
        }
    }

    /// The seeds a pit that the standard game starts with.
    pub(super) const fn standard_seeds(self) -> u8 {
        match self {
            Variant::Kalah | Variant::Oware | Variant::Avalanche => 4,
        }
    }

    /// Whether the house rule of empty capture can be turned on.
    pub const fn offers_empty_capture(self) -> bool {
        match self {
            Variant::Kalah => true,
            Variant::Oware | Variant::Avalanche => false,
        }
    }

    /// Whether the engine plays it perfectly. If not, the top level is called Master.
    pub const fn is_solved(self) -> bool {
        match self {
            Variant::Kalah => true,
            Variant::Oware | Variant::Avalanche => false,
        }
    }

    pub const fn has_captures(self) -> bool {
        match self {
            Variant::Kalah | Variant::Oware => true,
            Variant::Avalanche => false,
        }
    }

    /// Whether a capture takes a run of small pits, and not one pile.
    pub const fn captures_runs(self) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => false,
            Variant::Oware => true,
        }
    }

    /// Whether a sowing drops seeds in the mover's store.
    pub const fn sows_stores(self) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => true,
            Variant::Oware => false,
        }
    }

    /// Whether a position can come back, which ends the game.
    #[cfg(feature = "std")]
    pub const fn can_repeat(self) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => false,
            Variant::Oware => true,
        }
    }
}

/// How a game is played. Each `board` is as the side to move sees it.
impl Variant {
    /// Whether the game has ended, so that each side stores what is left in its row.
    pub(super) fn is_over(self, board: Board) -> bool {
        match self {
            Variant::Kalah | Variant::Avalanche => kalah::is_over(board),
            Variant::Oware => oware::is_over(board),
        }
    }

    /// The pits that the mover may play.
    pub(super) fn moves(self, board: Board) -> Moves {
        match self {
            Variant::Kalah | Variant::Avalanche => board.moves(),
            Variant::Oware => board.oware_moves(),
        }
    }

    /// Plays a legal move. Gives the board, still as the mover sees it and not yet swept, and
    /// whether the mover plays again.
    pub(super) fn sow(self, board: Board, pit: Pit, empty_capture: bool) -> (Board, bool) {
        match self {
            Variant::Kalah => board.sow(pit.index(), empty_capture),
            Variant::Oware => (board.sow_oware(pit.index()), false),
            Variant::Avalanche => board.sow_avalanche(pit.index()),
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
            Variant::Oware => {
                oware::sow_by_seed(counts, from, emit);
                false
            }
            Variant::Avalanche => avalanche::sow_by_seed(counts, from, emit),
        }
    }
}
