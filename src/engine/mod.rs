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

// The `lab` commands reach into the modules that are `pub(crate)`.
pub(crate) mod book;
pub(crate) mod endgame;
mod horizon;
mod level;
pub(crate) mod lookahead;
pub(crate) mod moves;
pub(crate) mod net;
mod order;
pub(crate) mod perfect;
mod player;
pub(crate) mod proof;
mod solver;
pub(crate) mod table;
mod task;
mod tools;

pub use level::Level;
pub use task::{Report, Task};

use crate::rules::{Pit, Position, Ruleset, Side};
use endgame::Endgame;
use lookahead::Lookahead;
use player::{Player, Turn};
use proof::Prover;
use solver::{Line, Solver};
use tools::Tools;

/// The words of memory that the game gives its engine: 35 MB, of which 26 are the endgame table.
pub const MEMORY_WORDS: usize = 4_360_000;

/// The search, with its tables in `M`. What they learn serves every later task, under any rules.
/// The value itself holds the search's stack, about 90 KB.
pub struct Engine<M> {
    memory: M,
    core: Core,
}

/// All but the memory, so that the search is compiled once for every kind of it.
struct Core {
    rules: Ruleset,
    use_book: bool,
    job: Job,
    endgame: Endgame,
    prover: Prover,
    lookahead: Lookahead,
}

#[allow(clippy::large_enum_variant, reason = "there is one job, and no allocator to box it")]
enum Job {
    Choose(Player),
    Solve(Solver),
    Line(Line),
    Estimate(u8),
    Done(Report),
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// An engine in `memory`, which must be all zeros. It is not touched until it is needed.
    /// Any size gives right answers; [`MEMORY_WORDS`] gives them as fast as the game does.
    pub fn new(mut memory: M) -> Engine<M> {
        let (rules, start) = (Ruleset::STANDARD, Ruleset::STANDARD.start(Side::South));
        let core = Core {
            rules,
            use_book: true,
            job: Job::Done(Report::unknown(start)),
            endgame: Endgame::new(memory.as_mut().len()),
            prover: Prover::new(),
            lookahead: Lookahead::new(rules, start),
        };
        Engine { memory, core }
    }

    /// Begins a task, and drops the last one. A finished game is answered at the first step,
    /// with no pit and with South's margin for its value.
    pub fn start(&mut self, rules: Ruleset, position: Position, task: Task) {
        self.core.start(rules, position, task);
    }

    /// Works for at most `nodes` nodes, and gives the answer if the task is done.
    /// A node takes roughly a tenth of a microsecond.
    pub fn step(&mut self, nodes: u32) -> Option<Report> {
        self.core.step(self.memory.as_mut(), nodes)
    }

    /// Says that the thinking time of a [`Task::Choose`] is up. Keep stepping: Hard still finishes
    /// its ten plies, and Perfect its proof. Other tasks ignore this.
    pub fn hurry(&mut self) {
        if let Job::Choose(player) = &mut self.core.job {
            player.hurry();
        }
    }

    /// What the task has found so far.
    pub fn report(&self) -> Report {
        self.core.report()
    }

    /// The best line that a [`Task::Line`] has found so far, from the position's best move on.
    pub fn line(&self) -> &[Pit] {
        match &self.core.job {
            Job::Line(line) => line.pits(),
            _ => &[],
        }
    }

    /// Whether later tasks may take what the opening book knows, as they do at first.
    pub fn use_book(&mut self, allowed: bool) {
        self.core.use_book = allowed;
    }

    /// Spends `nodes` on the endgame table, which makes later proofs faster, and tells whether it
    /// is complete. This is optional, and may be called between the steps of a task under the same
    /// rules. The table serves one capture rule at a time.
    pub fn prepare(&mut self, rules: Ruleset, mut nodes: u32) -> bool {
        self.core.endgame.build(self.memory.as_mut(), rules.empty_capture(), i32::MAX, &mut nodes)
    }
}

#[cfg(feature = "cli")]
impl<M: AsMut<[u64]>> Engine<M> {
    /// Forgets every proof, and keeps the endgame table.
    pub(crate) fn forget(&mut self) {
        self.memory.as_mut()[self.core.endgame.words()..].fill(0);
    }

    /// Keeps the endgame table from growing past `seeds` in play.
    pub(crate) fn limit_endgame(&mut self, seeds: i32) {
        self.core.endgame.limit(seeds);
    }
}

impl Core {
    fn start(&mut self, rules: Ruleset, position: Position, task: Task) {
        self.rules = rules;
        self.prover.reset(rules.empty_capture());
        self.lookahead = Lookahead::new(rules, position);
        self.job = match (position.to_move(), task) {
            (None, _) => Job::Done(Report::unknown(position)),
            (Some(mover), Task::Choose { level, seed, from_start }) => {
                let turn = Turn { rules, position, mover, from_start, use_book: self.use_book };
                Job::Choose(Player::new(level, seed, turn))
            }
            (_, Task::Solve { guess }) => Job::Solve(Solver::exact(position, guess)),
            (_, Task::Line { guess, plies }) => Job::Line(Line::new(position, guess, plies)),
            (_, Task::AtLeast { value }) => Job::Solve(Solver::at_least(position, value)),
            (_, Task::Estimate { plies }) => Job::Estimate(plies),
        };
    }

    fn step(&mut self, memory: &mut [u64], budget: u32) -> Option<Report> {
        let Core {
            rules,
            use_book,
            ref mut job,
            ref mut endgame,
            ref mut prover,
            ref mut lookahead,
        } = *self;
        let tools = &mut Tools { rules, use_book, memory, endgame, prover, lookahead, budget };
        let done = match job {
            Job::Choose(player) => {
                *job = Job::Done(player.run(tools)?);
                true
            }
            Job::Solve(solver) => solver.run(tools),
            Job::Line(line) => line.run(tools),
            Job::Estimate(plies) => tools.look_ahead(*plies),
            Job::Done(_) => true,
        };
        done.then(|| self.report())
    }

    fn report(&self) -> Report {
        let report = match &self.job {
            Job::Choose(player) => player.report(self.lookahead.report()),
            Job::Solve(solver) => solver.report(),
            Job::Line(line) => line.report(),
            Job::Estimate(_) => self.lookahead.report(),
            Job::Done(report) => *report,
        };
        Report { nodes: self.prover.nodes() + self.lookahead.nodes(), ..report }
    }
}
