//! The computer player and the solver. `src/lib.rs` has an example.

mod kalah;
mod level;
#[cfg(feature = "std")]
pub mod memory;
mod oware;
mod processor;
mod task;

pub use kalah::{lab, team};
pub use level::Level;
pub use task::UNLIMITED_PLIES;
pub use task::{Report, Task};

use crate::rules::{Pit, Position, Ruleset, Variant};
use kalah::KalahSearch;
use oware::OwareSearch;

/// The parts of Oware's engine that the lab needs.
pub mod oware_lab {
    pub use super::oware::{ONE_SEED, OwareSearch, net};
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
    Oware(OwareSearch),
}

/// Evaluates `$body` for whichever search it is, since they have the same methods.
macro_rules! with_search {
    ($which:expr, $search:ident => $body:expr) => {
        match $which {
            GameSearch::Kalah($search) => $body,
            GameSearch::Oware($search) => $body,
        }
    };
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// An engine in `memory`, which must be all zeros. It is not touched until it is needed.
    /// Any size gives right answers; [`MEMORY_WORDS`] gives them as fast as the game does.
    pub fn new(mut memory: M) -> Engine<M> {
        let search = GameSearch::Kalah(KalahSearch::new(Ruleset::STANDARD, memory.as_mut().len()));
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
                search.start(position, task);
            }
            GameSearch::Oware(search) => search.start(position, earlier, task),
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
    /// is taken for one of these.
    fn turn_to(&mut self, rules: Ruleset) {
        if core::mem::replace(&mut self.rules, rules).moves_like(rules) {
            return;
        }
        let memory = self.memory.as_mut();
        self.search = match rules.variant() {
            Variant::Kalah | Variant::Avalanche => {
                GameSearch::Kalah(KalahSearch::new(rules, memory.len()))
            }
            Variant::Oware => GameSearch::Oware(OwareSearch::new(rules, memory.len())),
        };
        if core::mem::take(&mut self.is_memory_used) {
            memory.fill(0);
        }
    }

    /// Works for at most `nodes` nodes, and gives the answer if the task is done.
    /// A node takes roughly a tenth of a microsecond.
    pub fn step(&mut self, nodes: u32) -> Option<Report> {
        self.step_with(None, nodes)
    }

    /// As [`Engine::step`]. If there is a team, it makes the proofs of Kalah's family, in tables of its own.
    pub fn step_with(&mut self, team: Option<&mut dyn team::Team>, nodes: u32) -> Option<Report> {
        self.is_memory_used = true;
        match &mut self.search {
            GameSearch::Kalah(search) => search.step(self.memory.as_mut(), team, nodes),
            GameSearch::Oware(search) => search.step(self.memory.as_mut(), nodes),
        }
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

    /// Spends `nodes` on the endgame table, and tells whether it is complete. It makes
    /// proofs faster, and Oware's Master stronger. This is optional, and may be called between the
    /// steps of a task under the same rules. The table serves one set of rules at a time.
    pub fn prepare(&mut self, rules: Ruleset, nodes: u32) -> bool {
        self.turn_to(rules);
        self.is_memory_used = true;
        with_search!(&mut self.search, search => search.prepare(self.memory.as_mut(), nodes))
    }
}

/// The move that [`Task::Choose`] gives for orthodox Kalah's Easy or Medium, with no engine. There is none
/// in a finished game. Other rules' levels need their engines, which a web page does not link.
pub fn casual_move(rules: Ruleset, position: Position, level: Level, seed: u64) -> Option<Pit> {
    kalah::casual_move(rules, orthodox(rules, position)?, level, seed)
}

/// The same for Easy alone, which links far less.
pub fn easy_move(rules: Ruleset, position: Position, seed: u64) -> Option<Pit> {
    kalah::easy_move(rules, orthodox(rules, position)?, seed)
}

fn orthodox(rules: Ruleset, position: Position) -> Option<Position> {
    Some(position.under(rules)).filter(|position| position.rules().is_orthodox_kalah())
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// Forgets every proof of Kalah's family, and keeps the endgame table.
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

    /// Keeps the endgame table of Kalah's family from growing past `seeds` in play, until the rules change.
    pub fn limit_endgame(&mut self, seeds: i32) {
        if let GameSearch::Kalah(search) = &mut self.search {
            search.limit_endgame(seeds);
        }
    }
}
