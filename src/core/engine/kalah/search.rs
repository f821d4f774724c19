//! Runs one task at a time on a position of Kalah's family.

use super::casual::CasualPlayer;
use super::context::{SearchContext, Team};
use super::endgame::EndgameTable;
use super::handicap::handicap;
use super::lookahead::Lookahead;
use super::player::{MoveRequest, Player};
use super::proof::Prover;
use super::solver::{BestLine, Solver};
use super::word::cells;
use crate::engine::{Level, Report, Task};
use crate::rules::{Pit, Position, Ruleset, Side};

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
    /// A search under rules that move like these, for a memory of `words` words.
    pub fn new(rules: Ruleset, words: usize) -> KalahSearch {
        let start = rules.start(Side::South);
        KalahSearch {
            rules,
            use_book: true,
            job: Job::Done(Report::unknown(start)),
            endgame: EndgameTable::new(rules, words),
            prover: Prover::default(),
            lookahead: Lookahead::new(start),
        }
    }

    pub fn start(&mut self, position: Position, task: Task) {
        let rules = position.rules();
        self.rules = rules;
        self.prover.reset(rules);
        self.lookahead = Lookahead::new(position);
        self.job = match (position.to_move(), task) {
            (None, _) => Job::Done(Report::unknown(position)),
            (Some(mover), Task::Choose { level, seed, from_start }) => match level {
                Level::Easy | Level::Medium | Level::Hard if !rules.is_orthodox_kalah() => {
                    let plies;
                    (plies, self.lookahead.bias) = handicap(rules, level, seed);
                    Job::Estimate { plies }
                }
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

    pub fn step(
        &mut self,
        memory: &mut [u64],
        team: Option<&mut dyn Team>,
        budget: u32,
    ) -> Option<Report> {
        let context = &mut SearchContext {
            rules: self.rules,
            use_book: self.use_book,
            memory,
            endgame: &mut self.endgame,
            prover: &mut self.prover,
            team,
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
        Report { nodes: self.prover.nodes + self.lookahead.nodes(), ..report }
    }

    pub fn line(&self) -> &[Pit] {
        match &self.job {
            Job::Line(line) => line.pits(),
            _ => &[],
        }
    }

    /// Spends `nodes` on the endgame table, and tells whether it is complete.
    pub fn prepare(&mut self, memory: &mut [u64], mut nodes: u32) -> bool {
        self.endgame.build(cells(memory), self.endgame.capacity(), &mut nodes)
    }

    pub fn clear_transpositions(&self, memory: &mut [u64]) {
        memory[self.endgame.words()..].fill(0);
    }

    pub fn limit_endgame(&mut self, seeds: i32) {
        self.endgame.limit(seeds);
    }
}
