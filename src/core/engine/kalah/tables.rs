//! All that a proof looks up, and where each table lies in the memory.

use super::endgame::{EndgameTable, Endgames};
use super::games::is_slow;
use super::transposition::TranspositionTable;
use super::word::Word;
use crate::rules::Board;

/// A thread's table of near positions is small enough to stay in its cache: 512 KiB.
const NEAR_WORDS: usize = 1 << 16;
/// Threads divide the work of a proof's first so many plies.
const SHARED_PLIES: usize = 64;

pub struct ProofTables<'a, W> {
    pub endgames: Endgames<'a, W>,
    /// Positions of up to this many seeds are *near*. They are most of a proof, are cheap to prove again, and come
    /// back soon or never. So each thread keeps its own, and only the far ones are shared.
    pub near_seeds: i32,
    near_and_far: [TranspositionTable<'a, W>; 2],
    /// For each thread, a mark of the position that it last entered at each ply.
    paths: &'a [[W; SHARED_PLIES]],
    thread: usize,
}

impl<'a, W: Word> ProofTables<'a, W> {
    /// The tables of one `thread` of so many.
    pub fn new(memory: &'a [W], endgame: &EndgameTable, thread: usize, threads: usize) -> Self {
        let rest = &memory[endgame.words()..];
        let (paths, rest) =
            rest.split_at(if W::IS_SHARED { (threads * SHARED_PLIES).min(rest.len()) } else { 0 });
        let each = NEAR_WORDS.min(rest.len() / 3 / threads);
        let (near, far) = rest.split_at(each * threads);
        ProofTables {
            endgames: endgame.entries(memory),
            near_seeds: if is_slow(endgame.rules()) {
                endgame.seeds() + 2
            } else {
                28.max(endgame.seeds() + 9)
            },
            near_and_far: [&near[each * thread..][..each], far].map(TranspositionTable::new),
            paths: paths.as_chunks().0,
            thread,
        }
    }

    /// The table for positions of so many seeds.
    #[inline(always)]
    pub fn transpositions(&self, in_play: i32) -> &TranspositionTable<'a, W> {
        &self.near_and_far[usize::from(in_play > self.near_seeds)]
    }

    /// Whether another thread seems to be searching this position. A wrong answer only changes the order of moves.
    pub fn is_taken(&self, ply: usize, board: Board) -> bool {
        self.paths.iter().filter_map(|path| path.get(ply)).any(|mark| mark.read() == board.mixed())
    }

    pub fn take(&self, ply: usize, board: Board) {
        if let Some(mark) = self.paths.get(self.thread).and_then(|path| path.get(ply)) {
            mark.write(board.mixed());
        }
    }
}
