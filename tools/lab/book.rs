//! `lab book`: makes the opening book.

use super::files::write;
use super::games::{ExactSolver, after, look_ahead};
use super::journal::Journal;
use super::tree::{ColdProver, LARGE_WORDS, walk};
use mancala_cli::output::{Failure, print};
use mancala_core::engine::lab::{BOOK_VERSION, BookEntry, PitSet};
use mancala_core::rules::{Board, Pit, Position, Ruleset, Side};
use std::collections::HashMap;
use std::path::PathBuf;

/// Before this many plies the book holds every position, so that a first move takes no time.
const FIRST_PLIES: u8 = 3;
/// Before this many, it holds every move as good as the best, and later only one.
const VARIED_PLIES: u8 = 8;
/// Before this many, it also holds winning moves that give up at most `GIVEN_UP` of the margin.
const FREE_PLIES: u8 = 4;
const GIVEN_UP: i8 = 4;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the book
    file: PathBuf,
    /// Where to note each position as it is done. A later run goes on from there
    #[arg(long, value_name = "FILE")]
    journal: PathBuf,
}

pub fn run(Args { file, journal }: Args) -> Result<(), Failure> {
    let (mut journal, mut entries) = (Journal::open(journal)?, HashMap::new());
    let (mut cold, mut solver) =
        (ColdProver::new(Ruleset::STANDARD)?, ExactSolver::new(Ruleset::STANDARD, LARGE_WORDS)?);
    walk(|position, plies| {
        let entry = journal.entry(position, || {
            let is_hard = plies < FIRST_PLIES || cold.easy(position)?.is_none();
            Ok(is_hard.then(|| make_entry(&mut solver, position, plies)))
        })?;
        entries.extend(entry.map(|entry| (position.packed(), entry)));
        Ok(entry.map_or(PitSet::default(), |entry| entry.moves))
    })?;

    let (count, fewest) = (entries.len(), entries.keys().map(|board| board.in_play()).min());
    let mut bytes = vec![BOOK_VERSION, fewest.unwrap_or(0) as u8];
    for perfect in Side::ALL {
        encode(&mut entries, Ruleset::STANDARD.start(Side::South), perfect, &mut bytes);
    }
    write(&file, &bytes)?;
    print(format_args!("{count} positions in {} bytes", bytes.len()))
}

fn make_entry(solver: &mut ExactSolver, position: Position, plies: u8) -> BookEntry {
    let (value, best) =
        solver.solve(position, look_ahead(position, 8).report().estimate.unwrap_or(0));
    let enough = if plies < FREE_PLIES && value > 0 { (value - GIVEN_UP).max(1) } else { value };
    let is_played =
        |&pit: &Pit| pit == best || plies < VARIED_PLIES && solver.reaches(position, pit, enough);
    BookEntry { value, best, moves: position.legal_moves().filter(is_played).collect() }
}

/// Writes a node and all after it. Each entry is removed as it is written, so that a position
/// which two lines reach is written once.
fn encode(
    entries: &mut HashMap<Board, BookEntry>,
    position: Position,
    perfect: Side,
    bytes: &mut Vec<u8>,
) {
    let node = bytes.len();
    bytes.push(0);
    if position.to_move() != Some(perfect) {
        for pit in position.legal_moves() {
            let child = bytes.len();
            encode(entries, after(position, pit), perfect, bytes);
            match bytes[child] {
                0 => bytes.truncate(child),
                _ => bytes[node] = PitSet(bytes[node]).with(pit).0,
            }
        }
    } else if let Some(entry) = entries.remove(&position.packed()) {
        bytes[node] = entry.moves.0;
        bytes.push(entry.byte().expect("a hard position is not so one-sided"));
        for pit in entry.moves.iter() {
            encode(entries, after(position, pit), perfect, bytes);
        }
    }
}
