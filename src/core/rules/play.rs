//! How a set of rules is played on a packed board, which is always as the side to move sees it.
//!
//! Every `match` on a game's rules is in this file.

use super::{Board, Event, HOLES, Hole, Moves, Rule, Ruleset, Variant, avalanche, kalah, oware};

impl Ruleset {
    /// Whether the game has ended, so that what is left in the rows is stored.
    #[inline(always)]
    pub(crate) fn is_over(self, board: Board) -> bool {
        match self.variant() {
            Variant::Oware => board.has_winning_store() | board.oware_moves().is_empty(),
            _ if self.has(Rule::PlayOn) => board.moves().is_empty(),
            Variant::Kalah | Variant::Avalanche => board.has_empty_row(),
        }
    }

    /// Whether what is left in the rows of a finished game goes across the board.
    #[inline(always)]
    pub(super) fn forfeits(self, board: Board) -> bool {
        self.has(Rule::EmptyRowTakesAll) && board.has_empty_row()
    }

    /// The board of a finished game, with what was left in the rows stored.
    #[inline(always)]
    pub(crate) fn settled(self, board: Board) -> Board {
        if self.forfeits(board) { board.with_rows_exchanged() } else { board }.swept()
    }

    /// The pits that the mover may play.
    #[inline(always)]
    pub(crate) fn moves(self, board: Board) -> Moves {
        match self.variant() {
            Variant::Kalah | Variant::Avalanche => board.moves(),
            Variant::Oware => oware::moves(board, self),
        }
    }

    /// Plays a legal move. Gives the board, still as the mover sees it and not yet swept, and
    /// whether the mover plays again.
    pub(super) fn sow(self, board: Board, pit: usize) -> (Board, bool) {
        match self.variant() {
            Variant::Kalah => board.sow_by(self, pit),
            Variant::Oware => board.sow_oware(pit, self.has(Rule::GrandSlamCaptures)),
            Variant::Avalanche => board.sow_avalanche(pit),
        }
    }

    /// Does to `counts` what [`Ruleset::sow`] does to a board, telling `emit` each lift, drop and
    /// capture. Tells whether the mover plays again.
    pub(super) fn sow_by_seed(
        self,
        counts: &mut [u8; HOLES],
        from: Hole,
        emit: &mut dyn FnMut(Event),
    ) -> bool {
        match self.variant() {
            Variant::Kalah => kalah::sow_by_seed(counts, from, self, emit),
            Variant::Oware => oware::sow_by_seed(counts, from, self, emit),
            Variant::Avalanche => avalanche::sow_by_seed(counts, from, emit),
        }
    }
}
