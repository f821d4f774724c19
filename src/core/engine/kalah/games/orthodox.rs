//! Kalah, with or without empty capture.

use super::super::moves::Child;
use super::super::net::{KALAH_ORDER, KALAH_VALUE, MAX_NUMBER};
use super::{Foresight, Game, greed};
use crate::rules::{Board, Ruleset};

#[derive(Clone, Copy)]
pub struct Orthodox {
    empty_capture: bool,
}

impl Orthodox {
    pub fn new(rules: Ruleset) -> Orthodox {
        Orthodox { empty_capture: rules.empty_capture() }
    }
}

impl Game for Orthodox {
    /// The network misjudges a position in the middle of such a run.
    const EXTRA_PLIES: usize = 4;
    const FORESIGHT: Option<Foresight> = Some(Foresight { gap: 8, lead: 5, trust: 5, surplus: 40 });

    #[inline(always)]
    fn sow(self, board: Board, pit: usize) -> (Board, bool) {
        board.sow(pit, self.empty_capture)
    }

    #[inline(always)]
    fn evaluate(self, board: Board) -> i32 {
        KALAH_VALUE.value(board)
    }

    /// The network was fitted to single proofs. A fixed bias to extra turns, gains and pits near the store leads
    /// sibling proofs to the same positions, which the table then holds.
    #[inline(always)]
    fn promise(self, pit: usize, child: Child, need: i32, in_play: i32) -> i32 {
        // It never saw a side that needs this much more than the other. There the other just has to store quickly.
        if need.max(in_play + 1 - need) > MAX_NUMBER && (2 * need - in_play).abs() > 16 {
            return greed(pit, child);
        }
        let bias = 15 * i32::from(child.again) + 5 * (child.gain + pit as i32);
        KALAH_ORDER.score(child, need, in_play) + bias
    }
}
