//! What the search needs to know of a game.

use crate::rules::{Board, Moves, PITS};

/// The score that stands for one seed.
pub const ONE_SEED: i32 = 64;

/// Every board here has its stores, and is as the side to move sees it.
pub trait Game {
    /// Whether a position that comes back ends the game. In such a game only a capture earns an extra turn.
    const CAN_REPEAT: bool;
    /// Whether the stores can end the game. If not, what is proven of the rows holds for any stores.
    const STORES_MATTER: bool;

    /// How Easy, Medium and Hard play.
    fn handicaps(&self) -> [Handicap; 3];

    /// The legal moves of a game that is not over.
    fn moves(&self, board: Board) -> Moves;

    fn play(&self, board: Board, pit: usize) -> Child;

    /// How many more of the seeds in play the mover should get than the opponent, as a score.
    fn evaluate(&self, board: Board) -> i32;

    /// The words at the start of the engine's memory that the endgame table takes.
    fn endgame_words(&self) -> usize {
        0
    }

    /// Works on the endgame table while `budget` lasts, and tells whether it is complete.
    fn build_endgame(&mut self, _table: &mut [u64], _budget: &mut u32) -> bool {
        true
    }

    /// What [`Game::evaluate`] guesses, in seeds, if the endgame table has it. It is no proof.
    fn look_up(&self, _table: &[u64], _board: Board) -> Option<i32> {
        None
    }
}

/// A level below the top. It uses no table, so it plays the same on every device.
#[derive(Clone, Copy)]
pub struct Handicap {
    pub plies: u8,
    /// Each move is misjudged by up to this score, either way.
    pub noise: i32,
}

/// What a move leads to.
#[derive(Clone, Copy, Default)]
pub struct Child {
    /// As whoever moves next sees it. If the game is over, sweeping it gives the result.
    pub board: Board,
    pub pit: u8,
    /// Whether the mover has an extra turn.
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

/// Mixes a board into 64 bits, of which the high ones are best.
#[inline(always)]
pub fn hash(Board { mine, theirs }: Board) -> u64 {
    let mixed = mine.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ theirs;
    let mixed = mixed.wrapping_mul(0xd6e8_feb8_6659_fd93);
    mixed ^ mixed >> 32
}

/// Spreads hashes evenly over `0..buckets`, by their high half.
#[inline(always)]
pub fn bucket(hash: u64, buckets: usize) -> usize {
    (((hash >> 32) * buckets as u64) >> 32) as usize
}
