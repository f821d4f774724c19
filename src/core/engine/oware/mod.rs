//! Oware, as the generic search sees it: its moves, its network and its endgame table.

mod endgame;
mod index;
pub mod net;

use super::generic::{Child, Game, Handicap, ONE_SEED};
use crate::rules::{Board, Moves};
use endgame::EndgameTable;
use net::Net;

pub struct Oware {
    /// `mancala-cli lab` puts the network that it is fitting here.
    pub net: &'static Net,
    endgame: EndgameTable,
}

impl Oware {
    /// For an engine with `words` of memory, of which the endgame table takes up to half.
    pub fn new(words: usize) -> Oware {
        Oware { net: &net::BUILT_IN, endgame: EndgameTable::new(words / 2) }
    }
}

impl Game for Oware {
    const CAN_REPEAT: bool = true;
    const STORES_MATTER: bool = true;
    const HANDICAPS: [Handicap; 3] = [
        Handicap { plies: 1, noise: 12 * ONE_SEED },
        Handicap { plies: 2, noise: 17 * ONE_SEED / 2 },
        Handicap { plies: 4, noise: 6 * ONE_SEED },
    ];

    #[inline(always)]
    fn moves(board: Board) -> Moves {
        board.oware_moves()
    }

    #[inline(always)]
    fn play(board: Board, pit: usize) -> Child {
        let board = board.sow_oware(pit).flipped();
        let over = board.has_winning_store() | board.oware_moves().is_empty();
        Child { board, pit: pit as u8, again: false, over }
    }

    #[inline(always)]
    fn evaluate(&self, board: Board) -> i32 {
        self.net.score(board)
    }

    fn endgame_words(&self) -> usize {
        self.endgame.words()
    }

    fn build_endgame(&mut self, table: &mut [u64], budget: &mut u32) -> bool {
        self.endgame.build(table, budget)
    }

    #[inline(always)]
    fn look_up(&self, table: &[u64], board: Board) -> Option<i32> {
        self.endgame.value(table, board)
    }
}
