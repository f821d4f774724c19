//! `lab starts` and `lab verify-starts`: finds fair starts, and proves them again.

use super::games::{ExactSolver, FamilyArgs, after, look_ahead};
use super::start_list::StartList;
use super::tree::{BUDGET, ColdProver, LARGE_WORDS};
use super::verify::spread;
use fastrand::Rng;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_core::record::fair_starts;
use mancala_core::rules::{HOLES, Hole, PITS, Pit, Position, Ruleset, Side, Variant};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// With fewer seeds in play, a start would feel like the middle of someone else's game. With more,
/// Perfect's proofs are seldom short enough.
fn seeds_in_play(rules: Ruleset) -> RangeInclusive<u8> {
    if rules.variant() == Variant::Avalanche { 40..=44 } else { 40..=42 }
}
/// After so many tries without a start, there are probably no more.
const MOST_TRIES: usize = 5_000_000;
/// Well within Perfect's budget, so that its later proofs, which are only sampled, fit that too.
const FIRST_PROOF_NODES: u32 = BUDGET * 3 / 10;
/// The first player must have a real choice, and not one move to find.
const FEWEST_DRAWING_MOVES: usize = 2;
/// A lopsided board can be a draw, but a player would not believe that it is fair.
const MOST_ROW_DIFFERENCE: u8 = 4;
const MOST_EMPTY_PITS: usize = 2;
const FEWEST_SEEDS_TO_VERIFY: u8 = 28;
const MOST_SOWINGS: usize = 12;
/// Looking this far ahead passes over most of the one-sided boards before any proof.
const ESTIMATE_PLIES: u8 = 10;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    family: FamilyArgs,
    /// The list to add to. It is written after each start, so a later run goes on from there
    file: PathBuf,
    /// Starts that the list should hold
    #[arg(long, default_value_t = 200)]
    count: usize,
}

pub fn run(Args { family: FamilyArgs { rules }, file, count }: Args) -> Result<(), Failure> {
    let mut list = StartList::open(file, rules)?;
    let mut tried: HashSet<String> = list.lines().iter().cloned().collect();
    let (mut judge, bar, listed) = (Judge::new(rules)?, progress_bar(count as u64), tried.len());
    for number in listed..count {
        bar.set_position(number as u64);
        let mut rng = Rng::with_seed(number as u64);
        let mut tries = 0..MOST_TRIES;
        let line = loop {
            tries.next().ok_or_else(|| Failure::Refused(format!("found only {number} starts")))?;
            if let Some(start) = candidate(rules, &mut rng)
                && let Some(line) = fair_starts::to_line(start)
                && !fair_starts::contains(rules, start)
                && tried.insert(line.clone())
                && seems_even(start)
                && judge.judge(start, FIRST_PROOF_NODES)?.is_ok()
            {
                break line;
            }
        };
        list.add(line)?;
    }
    let (added, boards) = (count.saturating_sub(listed), tried.len() - listed);
    print(format_args!("{added} starts added, out of {boards} boards that look fair"))
}

/// A random board that a player would take for fair, if this try finds one.
fn candidate(rules: Ruleset, rng: &mut Rng) -> Option<Position> {
    let mut position = rules.start(Side::South);
    if rules.variant() == Variant::Avalanche {
        return mirrored_board(rules, rng)
            .filter(|&board| fair_starts::has_short_first_turn(rules, board));
    }
    for _ in 0..rng.usize(2..=MOST_SOWINGS) {
        position = after(position, rng.choice(position.legal_moves().collect::<Vec<_>>())?);
    }
    Some(position.with_south_to_move()).filter(|&position| looks_fair(position))
}

/// Two rows that are the same, with up to 9 seeds a pit. A few sowings of Avalanche would leave great heaps.
fn mirrored_board(rules: Ruleset, rng: &mut Rng) -> Option<Position> {
    let row: [u8; PITS] = std::array::from_fn(|_| rng.u8(..=9));
    let store = (rules.seeds() * PITS as u8).checked_sub(row.iter().sum())?;
    let counts: [u8; HOLES] =
        std::array::from_fn(|hole| row.get(hole % (PITS + 1)).copied().unwrap_or(store));
    rules.position(counts, Side::South).ok().filter(|&position| looks_fair(position))
}

fn looks_fair(position: Position) -> bool {
    let rows = Side::ALL.map(|side| Pit::ALL.map(|pit| position.seeds(Hole::of(side, pit))));
    let [south, north] = rows.map(|row| row.iter().sum::<u8>());
    let empty_pits = rows.map(|row| row.iter().filter(|&&seeds| seeds == 0).count());
    position.margin(Side::South) == 0
        && seeds_in_play(position.rules()).contains(&position.in_play())
        && south.abs_diff(north) <= MOST_ROW_DIFFERENCE
        && empty_pits.iter().all(|&empty| empty <= MOST_EMPTY_PITS)
}

fn seems_even(position: Position) -> bool {
    let estimate = look_ahead(position, ESTIMATE_PLIES).report().estimate;
    estimate.is_some_and(|estimate| {
        estimate.abs() <= if position.variant() == Variant::Avalanche { 4 } else { 1 }
    })
}

#[derive(clap::Args)]
pub struct VerifyArgs {
    #[command(flatten)]
    family: FamilyArgs,
    /// Proves only this many, from the top of the list [default: all]
    #[arg(long)]
    count: Option<usize>,
}

pub fn verify(
    VerifyArgs { family: FamilyArgs { rules }, count }: VerifyArgs,
) -> Result<(), Failure> {
    let mut starts = Vec::from_iter(fair_starts::all(rules));
    starts.truncate(count.unwrap_or(starts.len()));
    let (mut judge, mut proofs) = (Judge::new(rules)?, Vec::new());
    for &start in progress_bar(starts.len() as u64).wrap_iter(starts.iter()) {
        let verdict = judge.judge(start, BUDGET)?;
        proofs.extend(verdict.map_err(|flaw| Failure::Refused(format!("{start}: {flaw}")))?);
    }
    print(format_args!("{} starts are draws that two or more moves keep", starts.len()))?;
    if rules.variant() == Variant::Avalanche {
        verify_opening(&mut judge.cold, rules.start(Side::South))?;
    }
    let spread = spread(proofs);
    print(format_args!("Perfect's first move is proven within {BUDGET} nodes: {spread}"))
}

/// Avalanche has no book, so Perfect must also prove its first move from the opening position, in either seat.
fn verify_opening(cold: &mut ColdProver, start: Position) -> Result<(), Failure> {
    let mut proofs = Vec::new();
    for position in [start].into_iter().chain(after_whole_turns(start)) {
        let overrun = || Failure::Refused(format!("{position}: takes over {BUDGET} nodes"));
        proofs.push(cold.prove(position, 0, BUDGET)?.ok_or_else(overrun)?.0);
    }
    print(format_args!(
        "from the opening position it is proven within {BUDGET} nodes: {}",
        spread(proofs)
    ))
}

/// Decides whether a position may be a fair start.
struct Judge {
    solver: ExactSolver,
    cold: ColdProver,
}

/// The nodes of Perfect's first proofs from a fair start, or why the position is not one.
type Verdict = Result<Vec<u64>, &'static str>;

impl Judge {
    fn new(rules: Ruleset) -> Result<Judge, Failure> {
        Ok(Judge { solver: ExactSolver::new(rules, LARGE_WORDS)?, cold: ColdProver::new(rules)? })
    }

    /// Each of Perfect's first proofs may take `nodes`.
    fn judge(&mut self, start: Position, nodes: u32) -> Result<Verdict, Failure> {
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
            match self.cold.prove(position, 0, nodes)? {
                Some((nodes, _)) => proofs.push(nodes),
                None => return Ok(Err("one of Perfect's first proofs is too long")),
            }
        }
        Ok(Ok(proofs))
    }
}

/// Every position in which the other player can first be to move, unless so little is left that any proof is short.
fn after_whole_turns(position: Position) -> Vec<Position> {
    let children = position.legal_moves().map(|pit| after(position, pit));
    let ends_of_turn = |child: Position| match child.to_move() {
        None => Vec::new(),
        _ if child.in_play() < FEWEST_SEEDS_TO_VERIFY => Vec::new(),
        mover if mover == position.to_move() => after_whole_turns(child),
        _ => vec![child],
    };
    children.flat_map(ends_of_turn).collect()
}
