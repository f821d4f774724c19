//! The computer player and the solver.
//!
//! An [`Engine`] does one [`Task`] at a time, in slices as small as its caller likes, in memory
//! that its caller owns. It knows no clock, and the size of the slices changes nothing.
//!
//! ```
//! use mancala::engine::{Engine, Task};
//! use mancala::rules::Ruleset;
//!
//! let mut engine = Engine::new(vec![0; 1 << 16]);
//! let position = "1,0,0,3,6,0,14,0,0,0,0,0,2,22 S".parse().unwrap();
//! engine.start(Ruleset::STANDARD, position, Task::Solve { guess: 0 });
//! let report = loop {
//!     if let Some(report) = engine.step(5_000) {
//!         break report;
//!     }
//! };
//! assert_eq!(report.value(), Some(2));
//! ```

mod kalah;
mod level;
#[cfg(any(feature = "searcher", feature = "cli"))]
pub(crate) mod memory;
mod task;

#[cfg(feature = "cli")]
pub(crate) use kalah::lab;
pub use level::Level;
#[cfg(any(feature = "searcher", feature = "cli"))]
pub(crate) use task::UNLIMITED_PLIES;
pub use task::{Report, Task};

use crate::rules::{ByVariant, Pit, Position, Ruleset, Variant};
use kalah::KalahSearch;

/// The words of memory that the game gives its engine: 35 MB, of which 26 are the endgame table.
pub const MEMORY_WORDS: usize = 4_360_000;

/// The search, with its tables in `M`. What they learn serves every later task, under any rules.
/// The value itself holds the search's stack, about 90 KB.
pub struct Engine<M> {
    memory: M,
    kalah: KalahSearch,
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// An engine in `memory`, which must be all zeros. It is not touched until it is needed.
    /// Any size gives right answers; [`MEMORY_WORDS`] gives them as fast as the game does.
    pub fn new(mut memory: M) -> Engine<M> {
        let kalah = KalahSearch::new(memory.as_mut().len());
        Engine { memory, kalah }
    }

    /// Begins a task, and drops the last one. A finished game is answered at the first step,
    /// with no pit and with South's margin for its value.
    pub fn start(&mut self, rules: Ruleset, position: Position, task: Task) {
        match position.by_variant() {
            ByVariant::Kalah(position) => self.kalah.start(rules, position, task),
        }
    }

    /// Works for at most `nodes` nodes, and gives the answer if the task is done.
    /// A node takes roughly a tenth of a microsecond.
    pub fn step(&mut self, nodes: u32) -> Option<Report> {
        self.kalah.step(self.memory.as_mut(), nodes)
    }

    /// Says that the thinking time of a [`Task::Choose`] is up. Keep stepping: Hard still finishes
    /// its ten plies, and Perfect its proof. Other tasks ignore this.
    pub fn hurry(&mut self) {
        self.kalah.hurry();
    }

    /// What the task has found so far.
    pub fn report(&self) -> Report {
        self.kalah.report()
    }

    /// The best line that a [`Task::Line`] has found so far, from the position's best move on.
    pub fn line(&self) -> &[Pit] {
        self.kalah.line()
    }

    /// Whether later tasks may take what the opening book knows, as they do at first.
    pub fn use_book(&mut self, allowed: bool) {
        self.kalah.use_book = allowed;
    }

    /// Spends `nodes` on the endgame table, which makes later proofs faster, and tells whether it
    /// is complete. This is optional, and may be called between the steps of a task under the same
    /// rules. The table serves one capture rule at a time.
    pub fn prepare(&mut self, rules: Ruleset, nodes: u32) -> bool {
        match rules.variant() {
            Variant::Kalah => {
                self.kalah.prepare(self.memory.as_mut(), rules.empty_capture(), nodes)
            }
        }
    }
}

/// The move that [`Task::Choose`] gives for Easy or Medium, with no engine. There is none in a
/// finished game.
#[cfg(feature = "searcher")]
pub(crate) fn casual_move(
    rules: Ruleset,
    position: Position,
    level: Level,
    seed: u64,
) -> Option<Pit> {
    match position.by_variant() {
        ByVariant::Kalah(position) => kalah::casual_move(rules, position, level, seed),
    }
}

#[cfg(feature = "cli")]
impl<M: AsMut<[u64]>> Engine<M> {
    /// Forgets every proof, and keeps the endgame table.
    pub(crate) fn clear_transpositions(&mut self) {
        self.kalah.clear_transpositions(self.memory.as_mut());
    }

    /// Keeps the endgame table from growing past `seeds` in play.
    pub(crate) fn limit_endgame(&mut self, seeds: i32) {
        self.kalah.limit_endgame(seeds);
    }
}
