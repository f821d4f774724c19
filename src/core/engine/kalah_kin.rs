//! Mangala, and Kalah under the house rules that its own engine does not know, as the generic search sees them.

use super::generic::{Child, Game, Handicap, ONE_SEED};
use crate::rules::{Board, Moves, Rule, Ruleset};

pub struct KalahKin(pub Ruleset);

impl Game for KalahKin {
    const CAN_REPEAT: bool = false;
    const STORES_MATTER: bool = false;

    fn handicaps(&self) -> [Handicap; 3] {
        [
            Handicap { plies: 1, noise: 20 * ONE_SEED },
            Handicap { plies: 2, noise: 7 * ONE_SEED / 4 },
            Handicap { plies: 5, noise: ONE_SEED },
        ]
    }

    #[inline(always)]
    fn moves(&self, board: Board) -> Moves {
        board.moves()
    }

    #[inline(always)]
    fn play(&self, board: Board, pit: usize) -> Child {
        let (sown, again) = board.sow_by(self.0, pit);
        let board = core::hint::select_unpredictable(again, sown, sown.flipped());
        let over = self.0.is_over(board);
        let board = if over { self.0.settled(board) } else { board };
        Child { board, pit: pit as u8, again, over }
    }

    /// The turn is worth a seed. The fuller row is an asset, unless the side that runs out takes it.
    #[inline(always)]
    fn evaluate(&self, board: Board) -> i32 {
        let surplus = board.in_row() - board.flipped().in_row();
        let sixteenths = if self.0.has(Rule::EmptyRowTakesAll) { -1 } else { 4 };
        ONE_SEED + surplus * sixteenths * ONE_SEED / 16
    }
}
