//! The computer player and the solver. `src/lib.rs` has an example.

mod avalanche;
mod generic;
mod kalah;
mod kalah_kin;
mod level;
#[cfg(feature = "std")]
pub mod memory;
mod oware;
mod task;

pub use kalah::lab;
pub use level::Level;
pub use task::UNLIMITED_PLIES;
pub use task::{Report, Task};

use crate::rules::{Pit, Position, Ruleset, Variant};
use avalanche::Avalanche;
use generic::Search;
use kalah::KalahSearch;
use kalah_kin::KalahKin;
use oware::Oware;

/// The parts of Oware's and Avalanche's engines that `mancala-cli lab` needs.
pub mod generic_lab {
    pub use super::avalanche::Avalanche;
    pub use super::generic::{Handicap, ONE_SEED, Search};
    pub use super::oware::{Oware, net};
}

/// The words of memory that the game gives its engine: 35 MB. Kalah's endgame table takes 26 of
/// them, and Oware's 10.
pub const MEMORY_WORDS: usize = 4_360_000;

/// The search, with its tables in `M`. What they learn serves every later task under the same rules,
/// whatever the seeds a pit. The value itself holds the search's stack, about 100 KB.
pub struct Engine<M> {
    memory: M,
    /// Whether the memory may hold anything but zeros.
    is_memory_used: bool,
    use_book: bool,
    /// The rules that the tables now belong to.
    rules: Ruleset,
    search: GameSearch,
}

#[allow(clippy::large_enum_variant, reason = "there is no allocator to box them")]
enum GameSearch {
    Kalah(KalahSearch),
    KalahKin(Search<KalahKin>),
    Oware(Search<Oware>),
    Avalanche(Search<Avalanche>),
}

/// Evaluates `$body` for whichever search it is, since they have the same methods.
macro_rules! with_search {
    ($which:expr, $search:ident => $body:expr) => {
        match $which {
            GameSearch::Kalah($search) => $body,
            GameSearch::KalahKin($search) => $body,
            GameSearch::Oware($search) => $body,
            GameSearch::Avalanche($search) => $body,
        }
    };
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// An engine in `memory`, which must be all zeros. It is not touched until it is needed.
    /// Any size gives right answers; [`MEMORY_WORDS`] gives them as fast as the game does.
    pub fn new(mut memory: M) -> Engine<M> {
        let search = GameSearch::Kalah(KalahSearch::new(memory.as_mut().len()));
        Engine { memory, is_memory_used: false, use_book: true, rules: Ruleset::STANDARD, search }
    }

    /// Begins a task, and drops the last one. A finished game is answered at the first step,
    /// with no pit and with South's margin for its value.
    pub fn start(&mut self, rules: Ruleset, position: Position, task: Task) {
        self.start_after(rules, &[], position, task);
    }

    /// As [`Engine::start`], in a game whose `earlier` positions, in order, led to this one. In
    /// Oware they matter, because the game ends if one comes back.
    pub fn start_after(
        &mut self,
        rules: Ruleset,
        earlier: &[Position],
        position: Position,
        task: Task,
    ) {
        let position = position.under(rules);
        self.turn_to(position.rules());
        match &mut self.search {
            GameSearch::Kalah(search) => {
                search.use_book = self.use_book;
                search.start(rules, position.as_kalah().expect("its search is Kalah's"), task);
            }
            GameSearch::KalahKin(search) => search.start(position, earlier, task),
            GameSearch::Oware(search) => search.start(position, earlier, task),
            GameSearch::Avalanche(search) => search.start(position, earlier, task),
        }
    }

    /// Begins to choose a move by looking `plies` ahead, with no table, and with `bias` added to each
    /// pit's score in sixteenths of a seed.
    pub fn start_biased(
        &mut self,
        rules: Ruleset,
        earlier: &[Position],
        position: Position,
        plies: u8,
        bias: [i32; crate::rules::PITS],
    ) {
        self.start_after(rules, earlier, position, Task::Estimate { plies });
        with_search!(&mut self.search, search => search.bias_estimate(bias));
    }

    /// Gives the memory to the search of these rules. What other rules left in it is wiped, so that no value of theirs
    /// is taken for one of these. Kalah's own search keeps empty capture apart by itself.
    fn turn_to(&mut self, rules: Ruleset) {
        let rules = if rules.is_orthodox() { rules.variant().standard_rules() } else { rules };
        if core::mem::replace(&mut self.rules, rules).moves_like(rules) {
            return;
        }
        let memory = self.memory.as_mut();
        match rules.variant() {
            Variant::Kalah if rules.is_orthodox() => {
                self.search = GameSearch::Kalah(KalahSearch::new(memory.len()))
            }
            Variant::Kalah => self.search = GameSearch::KalahKin(Search::new(KalahKin(rules))),
            Variant::Oware => {
                self.search = GameSearch::Oware(Search::new(Oware::new(rules, memory.len())))
            }
            Variant::Avalanche => self.search = GameSearch::Avalanche(Search::new(Avalanche)),
        }
        if core::mem::take(&mut self.is_memory_used) {
            memory.fill(0);
        }
    }

    /// Works for at most `nodes` nodes, and gives the answer if the task is done.
    /// A node takes roughly a tenth of a microsecond.
    pub fn step(&mut self, nodes: u32) -> Option<Report> {
        self.is_memory_used = true;
        with_search!(&mut self.search, search => search.step(self.memory.as_mut(), nodes))
    }

    /// Says that the thinking time of a [`Task::Choose`] is up. Keep stepping: Hard and Master still
    /// finish their least depth, and Perfect its proof. Other tasks ignore this.
    pub fn hurry(&mut self) {
        with_search!(&mut self.search, search => search.hurry());
    }

    /// What the task has found so far.
    pub fn report(&self) -> Report {
        with_search!(&self.search, search => search.report())
    }

    /// The best line that a [`Task::Line`] has found so far, from the position's best move on.
    pub fn line(&self) -> &[Pit] {
        with_search!(&self.search, search => search.line())
    }

    /// Whether later tasks may take what the opening book knows, as they do at first.
    pub fn use_book(&mut self, allowed: bool) {
        self.use_book = allowed;
    }

    /// Spends `nodes` on the endgame table, and tells whether it is complete. It makes Kalah's
    /// proofs faster, and Oware's Master stronger. This is optional, and may be called between the
    /// steps of a task under the same rules. The table serves one game and capture rule at a time.
    pub fn prepare(&mut self, rules: Ruleset, nodes: u32) -> bool {
        self.turn_to(rules);
        self.is_memory_used = true;
        let memory = self.memory.as_mut();
        match &mut self.search {
            GameSearch::Kalah(search) => search.prepare(memory, rules.empty_capture(), nodes),
            GameSearch::KalahKin(search) => search.prepare(memory, nodes),
            GameSearch::Oware(search) => search.prepare(memory, nodes),
            GameSearch::Avalanche(search) => search.prepare(memory, nodes),
        }
    }
}

/// The move that [`Task::Choose`] gives for orthodox Kalah's Easy or Medium, with no engine. There is none
/// in a finished game. Other rules' levels need their engines, which a web page does not link.
pub fn casual_move(rules: Ruleset, position: Position, level: Level, seed: u64) -> Option<Pit> {
    kalah::casual_move(rules, position.under(rules).as_kalah()?, level, seed)
}

/// The same for Easy alone, which links far less.
pub fn easy_move(rules: Ruleset, position: Position, seed: u64) -> Option<Pit> {
    kalah::easy_move(rules, position.under(rules).as_kalah()?, seed)
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// Forgets every proof of Kalah, and keeps the endgame table.
    pub fn clear_transpositions(&mut self) {
        if let GameSearch::Kalah(search) = &self.search {
            search.clear_transpositions(self.memory.as_mut());
        }
    }

    /// In Oware, the move that the search found best in this position, if its table still has it.
    /// The table may mistake one position for another, so the move need not be legal.
    pub fn remembered_move(&mut self, position: Position) -> Option<Pit> {
        match &self.search {
            GameSearch::Oware(search) => {
                search.remembered_move(self.memory.as_mut(), position.packed())
            }
            _ => None,
        }
    }

    /// Keeps Kalah's endgame table from growing past `seeds` in play.
    pub fn limit_endgame(&mut self, seeds: i32) {
        if let GameSearch::Kalah(search) = &mut self.search {
            search.limit_endgame(seeds);
        }
    }
}
