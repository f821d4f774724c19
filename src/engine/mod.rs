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

mod endgame;
mod level;
mod lookahead;
mod moves;
mod player;
mod proof;
mod solver;
mod table;
mod task;

pub use level::Level;
pub use task::{Report, Task};

use crate::rules::{Pit, Position, Ruleset};
use endgame::Endgame;
use lookahead::Lookahead;
use player::Player;
use proof::Prover;
use solver::{Line, Solver};
use table::Table;

/// The words of memory that the game gives its engine: 32 MiB.
pub const MEMORY_WORDS: usize = 4 << 20;

/// The search, with its tables in `M`. What they learn serves every later task, under any rules.
pub struct Engine<M> {
    memory: M,
    core: Core,
}

/// All but the memory, so that the search is compiled once for every kind of it.
struct Core {
    job: Job,
    use_book: bool,
    endgame: Endgame,
    prover: Prover,
    lookahead: Lookahead,
}

enum Job {
    Choose(Player),
    Solve(Solver),
    Line(Line),
    Estimate,
    Done(Report),
}

/// What a job works with during one slice.
struct Tools<'a> {
    table: Table<'a>,
    endgame: &'a mut Endgame,
    endgame_words: &'a mut [u64],
    prover: &'a mut Prover,
    lookahead: &'a mut Lookahead,
    /// The nodes left in this slice.
    budget: u32,
}

impl<M: AsMut<[u64]>> Engine<M> {
    /// An engine in `memory`, which must be all zeros. It is not touched until it is needed.
    /// Any size gives right answers; [`MEMORY_WORDS`] gives them as fast as the game does.
    pub fn new(mut memory: M) -> Engine<M> {
        let rules = Ruleset::STANDARD;
        let core = Core {
            job: Job::Done(Report::unknown(rules.start(crate::rules::Side::South))),
            endgame: Endgame::new(memory.as_mut().len() / 2),
            use_book: true,
            prover: Prover::new(),
            lookahead: Lookahead::new(),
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
    /// is complete. This is optional, and may be called between the steps of a task.
    pub fn prepare(&mut self, rules: Ruleset, nodes: u32) -> bool {
        let mut tools = self.core.tools(self.memory.as_mut(), nodes).0;
        tools.build_endgame(rules.empty_capture(), i32::MAX)
    }
}

impl Core {
    fn start(&mut self, rules: Ruleset, position: Position, task: Task) {
        self.prover.reset(rules);
        self.lookahead.start(rules, position);
        self.job = match task {
            _ if position.to_move().is_none() => Job::Done(Report::unknown(position)),
            Task::Choose { level, seed, from_start } => {
                Job::Choose(Player::new(rules, position, level, seed, from_start))
            }
            Task::Solve { guess } => Job::Solve(Solver::exact(position, guess)),
            Task::Line { guess, plies } => Job::Line(Line::new(rules, position, guess, plies)),
            Task::AtLeast { value } => Job::Solve(Solver::at_least(position, value)),
            Task::Estimate { plies } => {
                self.lookahead.limit(plies);
                Job::Estimate
            }
        };
    }

    fn tools<'a>(&'a mut self, memory: &'a mut [u64], budget: u32) -> (Tools<'a>, &'a mut Job) {
        let (endgame_words, rest) = memory.split_at_mut(self.endgame.words());
        let Core { endgame, prover, lookahead, job, .. } = self;
        (Tools { table: Table::new(rest), endgame, endgame_words, prover, lookahead, budget }, job)
    }

    fn step(&mut self, memory: &mut [u64], nodes: u32) -> Option<Report> {
        let (mut tools, job) = self.tools(memory, nodes);
        let done = match job {
            Job::Choose(player) => player.run(&mut tools),
            Job::Solve(solver) => solver.run(&mut tools),
            Job::Line(line) => line.run(&mut tools),
            Job::Estimate => tools.lookahead.run(&mut tools.budget),
            Job::Done(_) => true,
        };
        done.then(|| self.report())
    }

    fn report(&self) -> Report {
        let report = match &self.job {
            Job::Choose(player) => player.report(),
            Job::Solve(solver) => solver.report(),
            Job::Line(line) => line.report(),
            Job::Estimate => self.lookahead.report(),
            Job::Done(report) => *report,
        };
        Report { nodes: self.prover.nodes() + self.lookahead.nodes(), ..report }
    }
}

impl Tools<'_> {
    /// Builds the endgame table up to `seeds` in play, and tells whether it got there.
    fn build_endgame(&mut self, empty_capture: bool, seeds: i32) -> bool {
        self.endgame.build(self.endgame_words, empty_capture, seeds, &mut self.budget)
    }
}
