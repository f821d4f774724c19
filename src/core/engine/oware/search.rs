//! Runs one task at a time on a position of Oware or Ouri.

use super::alpha_beta::{AlphaBeta, Tables, WIN_BONUS};
use super::deepening::Deepening;
use super::game::{ONE_SEED, Oware};
use super::path::Path;
use super::proof_table::ProofTable;
use super::prover::{ProofTables, Prover};
use super::score_table::ScoreTable;
use super::solver::{BestLine, Solver};
use crate::engine::task::UNLIMITED_PLIES;
use crate::engine::{Level, Report, Task};
use crate::rules::{Board, MAX_MOVES, Pit, Position, Ruleset, Side};
use fastrand::Rng;

/// Master looks this far ahead however slow the device.
const MASTER_PLIES: u8 = 10;
/// Master misjudges by this much while nothing is stored, or it would always open the same way.
const OPENING_NOISE: i32 = ONE_SEED / 16;

/// For Easy, Medium and Hard: the plies that it looks ahead, and the most by which it misjudges a move, either way.
const HANDICAPS: [(u8, i32); 3] = [(1, 12 * ONE_SEED), (2, 17 * ONE_SEED / 2), (4, 6 * ONE_SEED)];

/// Its tables are in memory that each call is lent: the endgame table, then the scores, then the
/// proofs. Nothing else may write to that memory.
pub struct OwareSearch {
    pub game: Oware,
    job: Job,
    /// What the stores alone say of the position.
    unknown: Report,
    nodes: u64,
    tasks: u8,
    path: Path,
    alpha_beta: AlphaBeta,
    prover: Prover,
}

/// A task in progress.
#[expect(clippy::large_enum_variant, reason = "there is one job, and the engine cannot box it")]
enum Job {
    Estimate(Deepening),
    /// A level below the top, which uses no table.
    Handicapped(Deepening),
    Master(Deepening),
    Solve(Solver),
    Line(BestLine),
    GameOver,
}

impl OwareSearch {
    /// A search for a memory of `words` words.
    pub fn new(rules: Ruleset, words: usize) -> OwareSearch {
        OwareSearch {
            game: Oware::new(rules, words),
            job: Job::GameOver,
            unknown: Report::unknown(Ruleset::STANDARD.start(Side::South)),
            nodes: 0,
            tasks: 0,
            path: Path::new(),
            alpha_beta: AlphaBeta::new(),
            prover: Prover::new(),
        }
    }

    /// `earlier` has the positions before this one, in order.
    pub fn start(&mut self, position: Position, earlier: &[Position], task: Task) {
        let board = position.packed();
        self.path.clear();
        // No position from before a capture can come back.
        let earlier = earlier.iter().map(|seen| seen.packed());
        let in_reach = earlier.filter(|seen| seen.in_play() == board.in_play());
        in_reach.take(MAX_MOVES).for_each(|seen| self.path.push(seen));
        (self.unknown, self.nodes) = (Report::unknown(position), 0);
        self.tasks = self.tasks.wrapping_add(1);
        (self.alpha_beta.win_bonus, self.alpha_beta.bias) = (0, [0; _]);
        self.job = match task {
            _ if position.to_move().is_none() => Job::GameOver,
            Task::Choose { level, seed, .. } => self.player(board, level, seed),
            Task::Solve { .. } => Job::Solve(Solver::exact(board)),
            Task::Line { plies, .. } => Job::Line(BestLine::new(Solver::exact(board), plies)),
            Task::AtLeast { value } => Job::Solve(Solver::at_least(board, value)),
            Task::Estimate { plies } => Job::Estimate(Deepening::new(board, plies)),
        };
    }

    fn player(&mut self, board: Board, level: Level, seed: u64) -> Job {
        let (job, noise) = match HANDICAPS.get(level as usize) {
            Some(&(plies, noise)) => (Job::Handicapped(Deepening::new(board, plies)), noise),
            None => {
                // More thinking could not change a forced move.
                let plies = if self.game.moves(board).count() == 1 { 1 } else { UNLIMITED_PLIES };
                let noise = if board == board.rows() { OPENING_NOISE } else { 0 };
                (Job::Master(Deepening::new(board, plies)), noise)
            }
        };
        let mut rng = Rng::with_seed(seed);
        self.alpha_beta.bias = core::array::from_fn(|_| rng.i32(-noise..=noise));
        self.alpha_beta.win_bonus = WIN_BONUS;
        job
    }

    /// Adds to each pit's score, in sixteenths of a seed, in the estimate that has just begun. It
    /// then uses no table, and plays for the win.
    pub fn bias_estimate(&mut self, bias: [i32; crate::rules::PITS]) {
        if let Job::Estimate(deepening) = self.job {
            self.job = Job::Handicapped(deepening);
            self.alpha_beta.bias = bias.map(|bias| bias * ONE_SEED / 16);
            self.alpha_beta.win_bonus = WIN_BONUS;
        }
    }

    /// The endgame table, the scores and the proofs.
    fn split<'a>(&self, memory: &'a mut [u64]) -> [&'a mut [u64]; 3] {
        let (endgame, rest) = memory.split_at_mut(self.game.endgame_words());
        let (scores, proofs) = rest.split_at_mut(rest.len() / 2);
        [endgame, scores, proofs]
    }

    /// Works on the job for at most `nodes`, and gives the answer if it is done.
    pub fn step(&mut self, memory: &mut [u64], nodes: u32) -> Option<Report> {
        let [endgame, scores, proofs] = self.split(memory);
        let (game, path, mut budget) = (&self.game, &mut self.path, nodes);
        let is_done = match &mut self.job {
            Job::Estimate(deepening) | Job::Master(deepening) => {
                let scores = ScoreTable::new(scores, self.tasks);
                let tables = &mut Tables { game, endgame: Some(endgame), scores, path };
                deepening.run(&mut self.alpha_beta, tables, &mut budget)
            }
            Job::Handicapped(deepening) => {
                let scores = ScoreTable::new(&mut [], 0);
                let tables = &mut Tables { game, endgame: None, scores, path };
                deepening.run(&mut self.alpha_beta, tables, &mut budget)
            }
            Job::Solve(solver) => {
                let tables =
                    &mut ProofTables { game, endgame, proofs: ProofTable::new(proofs), path };
                solver.run(&mut self.prover, tables, &mut budget)
            }
            Job::Line(line) => {
                let tables =
                    &mut ProofTables { game, endgame, proofs: ProofTable::new(proofs), path };
                line.run(&mut self.prover, tables, &mut budget)
            }
            Job::GameOver => true,
        };
        self.nodes += u64::from(nodes - budget);
        is_done.then(|| self.report())
    }

    pub fn hurry(&mut self) {
        if let Job::Master(deepening) = &mut self.job {
            deepening.limit = deepening.limit.min(MASTER_PLIES);
        }
    }

    pub fn report(&self) -> Report {
        let unknown = Report { nodes: self.nodes, ..self.unknown };
        match &self.job {
            Job::Estimate(deepening) | Job::Handicapped(deepening) | Job::Master(deepening) => {
                if deepening.depth == 0 {
                    return unknown;
                }
                let seeds = (deepening.margin() + ONE_SEED / 2).div_euclid(ONE_SEED);
                // All the seeds end in a store, so every other margin is impossible. Rounding
                // towards a draw keeps a review from taking a slight edge for a win.
                let seeds = seeds - seeds.signum() * ((seeds - i32::from(unknown.lower)) & 1);
                let estimate = Some(seeds.clamp(unknown.lower.into(), unknown.upper.into()) as i8);
                let pit = deepening.pit.map(|pit| Pit::ALL[usize::from(pit)]);
                Report { pit, estimate, depth: deepening.depth, ..unknown }
            }
            Job::Solve(solver) => solver.report(unknown),
            Job::Line(line) => line.report(unknown),
            Job::GameOver => unknown,
        }
    }

    /// The estimate of a [`Task::Estimate`] as a score, which is finer than whole seeds.
    pub fn score(&self) -> i32 {
        if let Job::Estimate(deepening) = &self.job { deepening.margin() } else { 0 }
    }

    pub fn remembered_move(&self, memory: &mut [u64], board: Board) -> Option<Pit> {
        let [_, scores, _] = self.split(memory);
        let entry = ScoreTable::new(scores, self.tasks).get(self.alpha_beta.key(board))?;
        // Where every move fell short of the window, none is known to be best.
        Pit::ALL.get(usize::from(entry.pit)).copied().filter(|_| entry.is_lower_bound)
    }

    pub fn line(&self) -> &[Pit] {
        if let Job::Line(line) = &self.job { line.pits() } else { &[] }
    }

    /// Spends `nodes` on the endgame table, and tells whether it is complete.
    pub fn prepare(&mut self, memory: &mut [u64], mut nodes: u32) -> bool {
        self.game.build_endgame(memory, &mut nodes)
    }
}
