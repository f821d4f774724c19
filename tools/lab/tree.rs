//! The verified tree: every game that Perfect can play, up to where its proofs come easily.

use super::games::after;
use mancala_cli::memory::zeroed;
use mancala_cli::output::{Failure, progress_bar};
use mancala_core::engine::lab::{ENDGAME_GAP, PitSet, REQUIRED_ENDGAME_SEEDS};
use mancala_core::engine::{Engine, Level, MEMORY_WORDS, Task};
use mancala_core::rules::{Pit, Position, Ruleset, Side};
use std::collections::{HashSet, VecDeque};

/// The nodes that any of Perfect's proofs should fit.
pub const BUDGET: u32 = 10_000_000;
/// The tree goes on until they fit this.
pub const EASY: u32 = BUDGET / 10;
/// Memory for solving the book's positions: an endgame table of 20 seeds.
pub const LARGE_WORDS: usize = 19_000_000;

/// Perfect in its worst case: with no thinking time, no book, an empty transposition table, and
/// only the endgame table that it would build first.
pub struct ColdProver(Engine<Vec<u64>>);

impl ColdProver {
    pub fn new(rules: Ruleset) -> Result<ColdProver, Failure> {
        let mut engine = Engine::new(zeroed(MEMORY_WORDS)?);
        engine.prepare(rules, 0);
        engine.limit_endgame(REQUIRED_ENDGAME_SEEDS);
        engine.use_book(false);
        while !engine.prepare(rules, u32::MAX) {}
        Ok(ColdProver(engine))
    }

    /// The nodes of the proof and the move that it gives, if it takes at most `cap`.
    pub fn prove(
        &mut self,
        position: Position,
        seed: u64,
        cap: u32,
    ) -> Result<Option<(u64, Pit)>, Failure> {
        let mut bare;
        let engine = if i32::from(position.in_play()) < REQUIRED_ENDGAME_SEEDS + ENDGAME_GAP {
            // This late, the game counts on less of the endgame table than is built here.
            bare = Engine::new(zeroed(MEMORY_WORDS)?);
            &mut bare
        } else {
            self.0.clear_transpositions();
            &mut self.0
        };
        let task = Task::Choose { level: Level::Perfect, seed, from_start: true };
        engine.start(position.rules(), position, task);
        engine.hurry();
        Ok(engine.step(cap).and_then(|report| Some((report.nodes, report.pit?))))
    }

    /// The nodes of a proof that may end the tree.
    pub fn easy(&mut self, position: Position) -> Result<Option<u64>, Failure> {
        Ok(self.prove(position, 0, EASY)?.map(|(nodes, _)| nodes))
    }
}

/// Visits each position of Perfect's, from both seats and against every reply, nearest the start
/// first. `visit` is told the plies played, and gives the moves to follow: none at a leaf.
pub fn walk(mut visit: impl FnMut(Position, u8) -> Result<PitSet, Failure>) -> Result<(), Failure> {
    let start = Ruleset::STANDARD.start(Side::South);
    let mut waiting = VecDeque::from(Side::ALL.map(|perfect| (start, perfect, 0)));
    let (mut seen, bar) = (HashSet::new(), progress_bar(waiting.len() as u64));
    while let Some((position, perfect, plies)) = waiting.pop_front() {
        let is_perfects = position.to_move() == Some(perfect);
        let moves = match seen.insert((position.packed(), is_perfects)) {
            false => PitSet::default(),
            true if is_perfects => visit(position, plies)?,
            true => position.legal_moves().collect(),
        };
        waiting.extend(moves.iter().map(|pit| (after(position, pit), perfect, plies + 1)));
        bar.inc(1);
        bar.set_length(bar.position() + waiting.len() as u64);
        bar.set_message(format!("ply {plies}"));
    }
    Ok(())
}
