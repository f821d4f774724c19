//! Oware and Ouri, as the searches see them. Oware's network guesses for both, and only Oware has the endgame table.

use super::endgame::EndgameTable;
use super::net::{self, Net};
use crate::rules::{Board, Moves, PITS, Rule, Ruleset};

/// The score that stands for one seed.
pub const ONE_SEED: i32 = 64;

/// Every board here has its stores, and is as the side to move sees it.
pub struct Oware {
    rules: Ruleset,
    /// The lab puts the network that it is fitting here.
    pub net: &'static Net,
    endgame: Option<EndgameTable>,
}

impl Oware {
    /// For an engine with `words` of memory, of which the endgame table takes up to half.
    pub fn new(rules: Ruleset, words: usize) -> Oware {
        let endgame = rules.is_orthodox().then(|| EndgameTable::new(words / 2));
        Oware { rules, net: &net::BUILT_IN, endgame }
    }

    /// The legal moves of a game that is not over.
    #[inline(always)]
    pub fn moves(&self, board: Board) -> Moves {
        self.rules.moves(board)
    }

    #[inline(always)]
    pub fn play(&self, board: Board, pit: usize) -> Child {
        let (sown, again) = board.sow_oware(pit, self.rules.has(Rule::GrandSlamCaptures));
        let board = if again { sown } else { sown.flipped() };
        let over = board.has_winning_store() | board.oware_moves().is_empty();
        Child { board, pit: pit as u8, again, over }
    }

    /// How many more of the seeds in play the mover should get than the opponent, as a score.
    #[inline(always)]
    pub fn evaluate(&self, board: Board) -> i32 {
        self.net.score(board)
    }

    /// The words at the start of the engine's memory that the endgame table takes.
    pub fn endgame_words(&self) -> usize {
        self.endgame.as_ref().map_or(0, EndgameTable::words)
    }

    /// Works on the endgame table while `budget` lasts, and tells whether it is complete.
    pub fn build_endgame(&mut self, table: &mut [u64], budget: &mut u32) -> bool {
        self.endgame.as_mut().is_none_or(|endgame| endgame.build(table, budget))
    }

    /// What [`Oware::evaluate`] guesses, in seeds, if the endgame table has it. It is no proof.
    #[inline(always)]
    pub fn look_up(&self, table: &[u64], board: Board) -> Option<i32> {
        self.endgame.as_ref()?.value(table, board)
    }
}

/// What a move leads to.
#[derive(Clone, Copy, Default)]
pub struct Child {
    /// As whoever moves next sees it. If the game is over, sweeping it gives the result.
    pub board: Board,
    pub pit: u8,
    /// Whether the mover has an extra turn, which only Ouri's grand slam earns.
    pub again: bool,
    pub over: bool,
}

impl Child {
    /// 1 if the child's scores are the mover's too, and -1 if they are the opponent's.
    #[inline(always)]
    pub fn sign(self) -> i32 {
        if self.again { 1 } else { -1 }
    }
}

/// The mover's store less the opponent's.
#[inline(always)]
pub fn lead(board: Board) -> i32 {
    board.stored() - board.flipped().stored()
}

/// A position's moves, in the order to try them.
#[derive(Clone, Copy, Default)]
pub struct Children {
    by_pit: [Child; PITS],
    /// Each move's priority, with its pit in the low three bits. The highest is last.
    queue: [i32; PITS],
    left: usize,
}

impl Children {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.left = 0;
    }

    #[inline(always)]
    pub fn add(&mut self, child: Child, priority: i32) {
        self.by_pit[usize::from(child.pit)] = child;
        let (key, mut place) = (priority << 3 | i32::from(child.pit), self.left);
        while place > 0 && self.queue[place - 1] > key {
            self.queue[place] = self.queue[place - 1];
            place -= 1;
        }
        self.queue[place] = key;
        self.left += 1;
    }

    /// The move to try now. There must be one.
    #[inline(always)]
    pub fn current(&self) -> Child {
        self.by_pit[self.queue[self.left - 1] as usize % 8]
    }

    /// Goes on to the next move, and tells whether there is one.
    #[inline(always)]
    pub fn advance(&mut self) -> bool {
        self.left -= 1;
        self.left > 0
    }
}

/// Spreads hashes evenly over `0..buckets`, by their high half.
#[inline(always)]
pub fn bucket(hash: u64, buckets: usize) -> usize {
    (((hash >> 32) * buckets as u64) >> 32) as usize
}
