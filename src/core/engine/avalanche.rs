//! Avalanche, as the generic search sees it.

use super::generic::{Child, Game, Handicap, ONE_SEED};
use crate::rules::{Board, Moves};

pub struct Avalanche;

impl Game for Avalanche {
    const CAN_REPEAT: bool = false;
    const STORES_MATTER: bool = false;

    fn handicaps(&self) -> [Handicap; 3] {
        [
            Handicap { plies: 1, noise: 30 * ONE_SEED },
            Handicap { plies: 1, noise: 5 * ONE_SEED },
            Handicap { plies: 3, noise: 2 * ONE_SEED },
        ]
    }

    #[inline(always)]
    fn moves(&self, board: Board) -> Moves {
        board.moves()
    }

    #[inline(always)]
    fn play(&self, board: Board, pit: usize) -> Child {
        let (sown, again) = board.sow_avalanche(pit);
        let board = core::hint::select_unpredictable(again, sown, sown.flipped());
        Child { board, pit: pit as u8, again, over: sown.has_empty_row() }
    }

    /// One move scrambles the whole board, so little but the turn can be judged: whoever has it
    /// can expect a share of what is in play.
    #[inline(always)]
    fn evaluate(&self, board: Board) -> i32 {
        board.in_play() * ONE_SEED / 4
    }
}
