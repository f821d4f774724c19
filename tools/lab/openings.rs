//! `lab openings`: solves the opening positions that games reach most often.
//!
//! These are the costliest proofs of a review. How often a position comes is worked out for games
//! in which each seat is Easy, Medium or Hard, all equally likely.

use super::files::write;
use super::games::{ExactSolver, after, look_ahead};
use super::journal::Journal;
use super::tree::LARGE_WORDS;
use mancala_cli::output::{Failure, print, progress_bar};
use mancala_cli::solver::Solver;
use mancala_core::engine::lab::{BOOK_VERSION, BookEntry, PitSet, hard_choices};
use mancala_core::engine::{Level, Task};
use mancala_core::rules::{Board, PITS, Position, Ruleset, Side};
use std::collections::HashMap;
use std::path::PathBuf;

/// A position with fewer seeds in play is cheap enough to solve on the device.
const FEWEST_SEEDS: u8 = 39;
/// The moves drawn to learn how often Easy and Medium play each pit.
const DRAWS: u64 = 100;
const LEVELS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the table
    file: PathBuf,
    /// Where to note each position as it is done. A later run goes on from there
    #[arg(long, value_name = "FILE")]
    journal: PathBuf,
    /// Positions to solve
    #[arg(long, default_value_t = 2000)]
    count: usize,
}

/// A position that may be solved next.
struct Candidate {
    position: Position,
    /// For each side and level, the chance that it plays that side's moves up to here.
    chances: [[f64; LEVELS]; 2],
}

impl Candidate {
    fn frequency(&self) -> f64 {
        self.chances.iter().map(|levels| levels.iter().sum::<f64>()).product()
    }
}

pub fn run(Args { file, journal, count }: Args) -> Result<(), Failure> {
    let (mut journal, mut solver) =
        (Journal::open(journal)?, ExactSolver::new(Ruleset::STANDARD, LARGE_WORDS)?);
    let start = Ruleset::STANDARD.start(Side::South);
    let mut waiting = vec![Candidate { position: start, chances: [[1.0; LEVELS]; 2] }];
    let (mut entries, bar) = (HashMap::new(), progress_bar(count as u64));
    while entries.len() < count
        && let Some(Candidate { position, chances }) = take_most_frequent(&mut waiting)
    {
        let Some(mover) = position.to_move() else { continue };
        if position.in_play() < FEWEST_SEEDS || entries.contains_key(&position.packed()) {
            continue;
        }
        let Some(entry) = journal.entry(position, || Ok(solve(&mut solver, position)))? else {
            continue;
        };
        entries.insert(position.packed(), entry);
        bar.inc(1);
        let odds = move_odds(position);
        waiting.extend(position.legal_moves().map(|pit| {
            let mut chances = chances;
            for (chance, odds) in chances[mover.index()].iter_mut().zip(odds) {
                *chance *= odds[pit.index()];
            }
            Candidate { position: after(position, pit), chances }
        }));
    }

    let (count, mut bytes) = (entries.len(), vec![BOOK_VERSION, FEWEST_SEEDS]);
    encode(&mut entries, start, &mut bytes);
    write(&file, &bytes)?;
    print(format_args!("{count} positions in {} bytes", bytes.len()))
}

fn take_most_frequent(waiting: &mut Vec<Candidate>) -> Option<Candidate> {
    let frequency = |index: usize| waiting[index].frequency();
    let index = (0..waiting.len()).max_by(|&a, &b| frequency(a).total_cmp(&frequency(b)))?;
    Some(waiting.swap_remove(index))
}

/// A position's entry, unless it is too one-sided for the file to hold its value.
fn solve(solver: &mut ExactSolver, position: Position) -> Option<BookEntry> {
    let guess = look_ahead(position, 8).report().estimate.unwrap_or(0);
    let (value, best) = solver.solve(position, guess);
    Some(BookEntry { value, best, moves: PitSet::default() }).filter(|entry| entry.byte().is_some())
}

/// The chance of each pit for Easy, Medium and Hard.
fn move_odds(position: Position) -> [[f64; PITS]; LEVELS] {
    let (mut odds, mut solver) =
        ([[0.0; PITS]; LEVELS], Solver::new(Ruleset::STANDARD, Vec::new(), 1));
    for (odds, level) in odds.iter_mut().zip([Level::Easy, Level::Medium]) {
        for seed in 0..DRAWS {
            let task = Task::Choose { level, seed, from_start: true };
            if let Some(pit) = solver.finish(position, task).pit {
                odds[pit.index()] += 1.0 / DRAWS as f64;
            }
        }
    }
    let choices = hard_choices(position);
    for pit in choices.iter() {
        odds[LEVELS - 1][pit.index()] = 1.0 / choices.iter().count() as f64;
    }
    odds
}

/// Writes a position and all after it, and tells whether it has an entry. Each entry is removed as
/// it is written, so that a position which two lines reach is written once.
fn encode(
    entries: &mut HashMap<Board, BookEntry>,
    position: Position,
    bytes: &mut Vec<u8>,
) -> bool {
    let Some(byte) = entries.remove(&position.packed()).and_then(BookEntry::byte) else {
        return false;
    };
    let node = bytes.len();
    bytes.extend([0, byte]);
    let moves = position.legal_moves().filter(|&pit| encode(entries, after(position, pit), bytes));
    let moves: PitSet = moves.collect();
    bytes[node] = moves.0;
    true
}
