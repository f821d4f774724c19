//! `lab starts` and `lab verify-starts`: finds Kalah's fair starts, and proves them again.

use super::games::{ExactSolver, after, built_in_starts, look_ahead};
use super::start_list::StartList;
use super::tree::{BUDGET, ColdProver, LARGE_WORDS};
use super::verify::spread;
use fastrand::Rng;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::record::fair_starts;
use mancala_core::rules::{Hole, KalahPosition, Pit, Position, Ruleset, Side};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

const RULES: Ruleset = Ruleset::STANDARD;
/// With fewer seeds in play, a start would feel like the middle of someone else's game. With more,
/// Perfect's proofs are seldom short enough.
const SEEDS_IN_PLAY: RangeInclusive<u8> = 40..=42;
/// Well within Perfect's budget, so that its later proofs, which are only sampled, fit that too.
const FIRST_PROOF_NODES: u32 = BUDGET * 3 / 10;
/// The first player must have a real choice, and not one move to find.
const FEWEST_DRAWING_MOVES: usize = 2;
/// A lopsided board can be a draw, but a player would not believe that it is fair.
const MOST_ROW_DIFFERENCE: u8 = 4;
const MOST_EMPTY_PITS: usize = 2;
const MOST_SOWINGS: usize = 12;
/// Looking this far ahead passes over most of the one-sided boards before any proof.
const ESTIMATE_PLIES: u8 = 10;

#[derive(clap::Args)]
pub struct Args {
    /// The list to add to. It is written after each start, so a later run goes on from there
    file: PathBuf,
    /// Starts that the list should hold
    #[arg(long, default_value_t = 200)]
    count: usize,
}

pub fn run(Args { file, count }: Args) -> Result<(), Failure> {
    let mut list = StartList::open(file, RULES)?;
    let mut tried: HashSet<String> = list.lines().iter().cloned().collect();
    let (mut judge, bar, listed) = (Judge::new()?, progress_bar(count as u64), tried.len());
    for number in listed..count {
        bar.set_position(number as u64);
        let mut rng = Rng::with_seed(number as u64);
        let line = loop {
            if let Some((start, line)) = candidate(&mut rng)
                && tried.insert(line.clone())
                && seems_even(start)
                && judge.judge(start)?.is_ok()
            {
                break line;
            }
        };
        list.add(line)?;
    }
    let (added, boards) = (count.saturating_sub(listed), tried.len() - listed);
    print(format_args!("{added} starts added, out of {boards} boards that look fair"))
}

/// Plays some random sowings, and gives the board and its line if it looks fair.
fn candidate(rng: &mut Rng) -> Option<(KalahPosition, String)> {
    let mut position = KalahPosition::standard_start();
    for _ in 0..rng.usize(2..=MOST_SOWINGS) {
        position = after(position, rng.choice(position.legal_moves().collect::<Vec<_>>())?);
    }
    Some((position, fair_starts::to_line(*position).filter(|_| looks_fair(*position))?))
}

fn looks_fair(position: Position) -> bool {
    let rows = Side::ALL.map(|side| Pit::ALL.map(|pit| position.seeds(Hole::of(side, pit))));
    let [south, north] = rows.map(|row| row.iter().sum::<u8>());
    let empty_pits = rows.map(|row| row.iter().filter(|&&seeds| seeds == 0).count());
    position.margin(Side::South) == 0
        && SEEDS_IN_PLAY.contains(&position.in_play())
        && south.abs_diff(north) <= MOST_ROW_DIFFERENCE
        && empty_pits.iter().all(|&empty| empty <= MOST_EMPTY_PITS)
}

fn seems_even(position: KalahPosition) -> bool {
    let estimate = look_ahead(position, ESTIMATE_PLIES).report().estimate;
    estimate.is_some_and(|estimate| estimate.abs() <= 1)
}

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// Proves only this many, from the top of the list [default: all]
    #[arg(long)]
    count: Option<usize>,
}

pub fn verify(VerifyArgs { count }: VerifyArgs) -> Result<(), Failure> {
    let mut starts = built_in_starts();
    starts.truncate(count.unwrap_or(starts.len()));
    let (mut judge, mut proofs) = (Judge::new()?, Vec::new());
    for &start in progress_bar(starts.len() as u64).wrap_iter(starts.iter()) {
        let verdict = judge.judge(start)?;
        proofs.extend(verdict.map_err(|flaw| Failure::Refused(format!("{start}: {flaw}")))?);
    }
    print(format_args!("{} starts are draws that two or more moves keep", starts.len()))?;
    let spread = spread(proofs);
    print(format_args!("Perfect's first move is proven within {FIRST_PROOF_NODES} nodes: {spread}"))
}

/// Decides whether a position may be a fair start.
struct Judge {
    solver: ExactSolver,
    cold: ColdProver,
}

/// The nodes of Perfect's first proofs from a fair start, or why the position is not one.
type Verdict = Result<Vec<u64>, &'static str>;

impl Judge {
    fn new() -> Result<Judge, Failure> {
        Ok(Judge { solver: ExactSolver::new(LARGE_WORDS)?, cold: ColdProver::new()? })
    }

    fn judge(&mut self, start: KalahPosition) -> Result<Verdict, Failure> {
        if self.solver.is_at_least(start, 1) {
            return Ok(Err("the first player wins"));
        }
        if !self.solver.is_at_least(start, 0) {
            return Ok(Err("the first player loses"));
        }
        let mut drawing = start.legal_moves().filter(|&pit| self.solver.reaches(start, pit, 0));
        if drawing.nth(FEWEST_DRAWING_MOVES - 1).is_none() {
            return Ok(Err("only one move keeps the draw"));
        }
        let mut proofs = Vec::new();
        for position in [start].into_iter().chain(after_whole_turns(start)) {
            match self.cold.prove(position, 0, FIRST_PROOF_NODES)? {
                Some((nodes, _)) => proofs.push(nodes),
                None => return Ok(Err("one of Perfect's first proofs is too long")),
            }
        }
        Ok(Ok(proofs))
    }
}

/// Every position in which the other player can first be to move.
fn after_whole_turns(position: KalahPosition) -> Vec<KalahPosition> {
    let children = position.legal_moves().map(|pit| after(position, pit));
    let ends_of_turn = |child: KalahPosition| match child.to_move() {
        None => Vec::new(),
        mover if mover == position.to_move() => after_whole_turns(child),
        _ => vec![child],
    };
    children.flat_map(ends_of_turn).collect()
}
