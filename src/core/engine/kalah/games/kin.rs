//! Mangala, and Kalah under the house rules `n`, `p` and `t`.

use super::super::moves::Child;
use super::super::net::ONE_SEED;
use super::{Foresight, Game, Orthodox, greed, is_slow};
use crate::rules::{Board, Rule, Ruleset};

#[derive(Clone, Copy)]
pub struct Kin(pub Ruleset);

impl Game for Kin {
    const EXTRA_PLIES: usize = 0;
    const FORESIGHT: Option<Foresight> = None;

    #[inline(always)]
    fn sow(self, board: Board, pit: usize) -> (Board, bool) {
        board.sow_by(self.0, pit)
    }

    #[inline(always)]
    fn play(self, board: Board, pit: usize) -> Child {
        let (sown, again) = self.sow(board, pit);
        // Every ending has an empty row, so most moves need no more than that test.
        let over =
            sown.has_empty_row() && self.0.is_over(if again { sown } else { sown.flipped() });
        let swept = if over { self.0.settled(sown.rows()).stored() } else { 0 };
        Child::new(sown, again, over, swept)
    }

    /// The turn is worth a seed. The fuller row is an asset, unless the side that runs out takes it.
    #[inline(always)]
    fn evaluate(self, board: Board) -> i32 {
        let surplus = board.in_row() - board.flipped().in_row();
        let sixteenths = if self.0.has(Rule::EmptyRowTakesAll) { -1 } else { 4 };
        ONE_SEED + surplus * sixteenths * ONE_SEED / 16
    }

    /// Kalah's network serves the rules that play much like Kalah. The weights of the others were tuned for the quickest
    /// proofs.
    #[inline(always)]
    fn promise(self, pit: usize, child: Child, need: i32, in_play: i32) -> i32 {
        if !is_slow(self.0) {
            return Orthodox::new(self.0).promise(pit, child, need, in_play);
        }
        let (for_each_move_kept, for_each_seed_opposite) =
            match (self.0.has(Rule::EmptyRowTakesAll), self.0.has_captures()) {
                (false, _) => (4, -12),
                (true, true) => (-12, -16),
                (true, false) => (-12, 8),
            };
        let sown = if child.again { child.board } else { child.board.flipped() };
        greed(pit, child)
            + for_each_move_kept * sown.moves().count() as i32
            + for_each_seed_opposite * sown.flipped().in_row()
    }
}
