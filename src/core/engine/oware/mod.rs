//! Oware and Ouri, as the generic search sees them. Oware's network guesses for both, and only Oware has the
//! endgame table.

mod endgame;
mod index;
pub mod net;

use super::generic::{Child, Game, Handicap, ONE_SEED};
use crate::rules::{Board, Moves, Rule, Ruleset};
use endgame::EndgameTable;
use net::Net;

pub struct Oware {
    rules: Ruleset,
    /// `mancala-cli lab` puts the network that it is fitting here.
    pub net: &'static Net,
    endgame: Option<EndgameTable>,
}

impl Oware {
    /// For an engine with `words` of memory, of which the endgame table takes up to half.
    pub fn new(rules: Ruleset, words: usize) -> Oware {
        let endgame = rules.is_orthodox().then(|| EndgameTable::new(words / 2));
        Oware { rules, net: &net::BUILT_IN, endgame }
    }
}

impl Game for Oware {
    const CAN_REPEAT: bool = true;
    const STORES_MATTER: bool = true;

    fn handicaps(&self) -> [Handicap; 3] {
        [
            Handicap { plies: 1, noise: 12 * ONE_SEED },
            Handicap { plies: 2, noise: 17 * ONE_SEED / 2 },
            Handicap { plies: 4, noise: 6 * ONE_SEED },
        ]
    }

    #[inline(always)]
    fn moves(&self, board: Board) -> Moves {
        self.rules.moves(board)
    }

    #[inline(always)]
    fn play(&self, board: Board, pit: usize) -> Child {
        let (sown, again) = board.sow_oware(pit, self.rules.has(Rule::GrandSlamCaptures));
        let board = if again { sown } else { sown.flipped() };
        let over = board.has_winning_store() | board.oware_moves().is_empty();
        Child { board, pit: pit as u8, again, over }
    }

    #[inline(always)]
    fn evaluate(&self, board: Board) -> i32 {
        self.net.score(board)
    }

    fn endgame_words(&self) -> usize {
        self.endgame.as_ref().map_or(0, EndgameTable::words)
    }

    fn build_endgame(&mut self, table: &mut [u64], budget: &mut u32) -> bool {
        self.endgame.as_mut().is_none_or(|endgame| endgame.build(table, budget))
    }

    #[inline(always)]
    fn look_up(&self, table: &[u64], board: Board) -> Option<i32> {
        self.endgame.as_ref()?.value(table, board)
    }
}
