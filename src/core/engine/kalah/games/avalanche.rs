//! Avalanche.

use super::super::moves::Child;
use super::super::net::{AVALANCHE_ORDER, AVALANCHE_VALUE};
use super::{Foresight, Game};
use crate::rules::Board;

#[derive(Clone, Copy)]
pub struct Avalanche;

impl Game for Avalanche {
    const EXTRA_PLIES: usize = 0;
    const FORESIGHT: Option<Foresight> =
        Some(Foresight { gap: 6, lead: 2, trust: 10, surplus: 16 });

    #[inline(always)]
    fn sow(self, board: Board, pit: usize) -> (Board, bool) {
        board.sow_avalanche(pit)
    }

    #[inline(always)]
    fn evaluate(self, board: Board) -> i32 {
        AVALANCHE_VALUE.value(board)
    }

    #[inline(always)]
    fn promise(self, pit: usize, child: Child, need: i32, in_play: i32) -> i32 {
        AVALANCHE_ORDER.score(child, need, in_play)
            + 20 * i32::from(child.again)
            + 3 * (child.gain + pit as i32)
    }
}
