//! Runs one task at a time on a position of Kalah.

use super::casual::CasualPlayer;
use super::context::SearchContext;
use super::endgame::EndgameTable;
use super::lookahead::Lookahead;
use super::player::{MoveRequest, Player};
use super::proof::Prover;
use super::solver::{BestLine, Solver};
use crate::engine::{Level, Report, Task};
use crate::rules::{KalahPosition, Pit, Ruleset};

/// The state of Kalah's search. Its tables are in memory that each call is lent, so that the search
/// is compiled once for every type of memory. Nothing else may write to that memory.
pub struct KalahSearch {
    rules: Ruleset,
    /// Whether the opening book may be consulted.
    pub use_book: bool,
    job: Job,
    endgame: EndgameTable,
    prover: Prover,
    lookahead: Lookahead,
}

/// A task in progress.
#[allow(clippy::large_enum_variant, reason = "there is one job, and no allocator to box it")]
enum Job {
    Casual(CasualPlayer),
    Choose(Player),
    Solve(Solver),
    Line(BestLine),
    Estimate { plies: u8 },
    Done(Report),
}

impl KalahSearch {
    /// A search for a memory of `words` words.
    pub fn new(words: usize) -> KalahSearch {
        let (rules, start) = (Ruleset::STANDARD, KalahPosition::standard_start());
        KalahSearch {
            rules,
            use_book: true,
            job: Job::Done(Report::unknown(*start)),
            endgame: EndgameTable::new(words),
            prover: Prover::default(),
            lookahead: Lookahead::new(rules, start),
        }
    }

    pub fn start(&mut self, rules: Ruleset, position: KalahPosition, task: Task) {
        self.rules = rules;
        self.prover.reset(rules.empty_capture());
        self.lookahead = Lookahead::new(rules, position);
        self.job = match (position.to_move(), task) {
            (None, _) => Job::Done(Report::unknown(*position)),
            (Some(mover), Task::Choose { level, seed, from_start }) => match level {
                Level::Easy | Level::Medium => {
                    Job::Casual(CasualPlayer::new(rules, position, level, seed))
                }
                Level::Hard => Job::Choose(Player::hard(seed, position, from_start)),
                Level::Perfect => {
                    let use_book = self.use_book;
                    let request = MoveRequest { rules, position, mover, from_start, use_book };
                    Job::Choose(Player::perfect(seed, request))
                }
            },
            (_, Task::Solve { guess }) => Job::Solve(Solver::exact(position, guess)),
            (_, Task::Line { guess, plies }) => Job::Line(BestLine::new(position, guess, plies)),
            (_, Task::AtLeast { value }) => Job::Solve(Solver::at_least(position, value)),
            (_, Task::Estimate { plies }) => Job::Estimate { plies },
        };
    }

    /// Adds to each pit's score, in sixteenths of a seed, in the estimate that has just begun.
    pub fn bias_estimate(&mut self, bias: [i32; crate::rules::PITS]) {
        self.lookahead.bias = bias.map(|bias| bias * super::net::ONE_SEED / 16);
    }

    pub fn step(&mut self, memory: &mut [u64], budget: u32) -> Option<Report> {
        let context = &mut SearchContext {
            rules: self.rules,
            use_book: self.use_book,
            memory,
            endgame: &mut self.endgame,
            prover: &mut self.prover,
            lookahead: &mut self.lookahead,
            budget,
        };
        let done = match &mut self.job {
            Job::Casual(player) => player.run(context.lookahead, &mut context.budget).is_some(),
            Job::Choose(player) => {
                self.job = Job::Done(player.run(context)?);
                true
            }
            Job::Solve(solver) => solver.run(context),
            Job::Line(line) => line.run(context),
            Job::Estimate { plies } => context.look_ahead(*plies),
            Job::Done(_) => true,
        };
        done.then(|| self.report())
    }

    pub fn hurry(&mut self) {
        if let Job::Choose(player) = &mut self.job {
            player.hurry();
        }
    }

    pub fn report(&self) -> Report {
        let report = match &self.job {
            Job::Casual(player) => player.report(self.lookahead.report()),
            Job::Choose(player) => player.report(self.lookahead.report()),
            Job::Solve(solver) => solver.report(),
            Job::Line(line) => line.report(),
            Job::Estimate { .. } => self.lookahead.report(),
            Job::Done(report) => *report,
        };
        Report { nodes: self.prover.nodes() + self.lookahead.nodes(), ..report }
    }

    pub fn line(&self) -> &[Pit] {
        match &self.job {
            Job::Line(line) => line.pits(),
            _ => &[],
        }
    }

    /// Spends `nodes` on the endgame table, and tells whether it is complete.
    pub fn prepare(&mut self, memory: &mut [u64], empty_capture: bool, mut nodes: u32) -> bool {
        self.endgame.build(memory, empty_capture, self.endgame.capacity(), &mut nodes)
    }

    pub fn clear_transpositions(&self, memory: &mut [u64]) {
        memory[self.endgame.words()..].fill(0);
    }

    pub fn limit_endgame(&mut self, seeds: i32) {
        self.endgame.limit(seeds);
    }
}
