//! `lab book`: makes the opening book.

use super::files::{file_error, write};
use super::games::{ExactSolver, after, look_ahead};
use super::tree::{ColdProver, LARGE_WORDS, walk};
use crate::cli::output::{Failure, print};
use crate::engine::lab::{BOOK_VERSION, BookEntry, PitSet};
use crate::rules::{Board, KalahPosition, Pit, Side};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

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

/// What has been found for each position: an entry, or none if its proof is easy.
type Findings = HashMap<Board, Option<BookEntry>>;

pub fn run(Args { file, journal: path }: Args) -> Result<(), Failure> {
    let mut journal =
        File::options().create(true).append(true).open(&path).map_err(file_error(&path))?;
    let (mut found, mut entries) = (read_journal(&path)?, HashMap::new());
    let (mut cold, mut solver) = (ColdProver::new()?, ExactSolver::new(LARGE_WORDS)?);
    walk(|position, plies| {
        let entry = match found.remove(&position.board()) {
            Some(entry) => entry,
            None => {
                let is_hard = plies < FIRST_PLIES || cold.easy(position)?.is_none();
                let entry = is_hard.then(|| make_entry(&mut solver, position, plies));
                journal
                    .write_all(journal_line(position, entry).as_bytes())
                    .map_err(file_error(&path))?;
                entry
            }
        };
        entries.extend(entry.map(|entry| (position.board(), entry)));
        Ok(entry.map_or(PitSet::default(), |entry| entry.moves))
    })?;

    let (count, fewest) = (entries.len(), entries.keys().map(|board| board.in_play()).min());
    let mut bytes = vec![BOOK_VERSION, fewest.unwrap_or(0) as u8];
    for perfect in Side::ALL {
        encode(&mut entries, KalahPosition::standard_start(), perfect, &mut bytes);
    }
    write(&file, &bytes)?;
    print(format_args!("{count} positions in {} bytes", bytes.len()))
}

fn make_entry(solver: &mut ExactSolver, position: KalahPosition, plies: u8) -> BookEntry {
    let (value, best) =
        solver.solve(position, look_ahead(position, 8).report().estimate.unwrap_or(0));
    let enough = if plies < FREE_PLIES && value > 0 { (value - GIVEN_UP).max(1) } else { value };
    let is_played =
        |&pit: &Pit| pit == best || plies < VARIED_PLIES && solver.reaches(position, pit, enough);
    BookEntry { value, best, moves: position.legal_moves().filter(is_played).collect() }
}

/// It starts with a line break and ends in a full stop, so that a line cut off by a kill is
/// skipped.
fn journal_line(position: KalahPosition, entry: Option<BookEntry>) -> String {
    match entry {
        Some(BookEntry { value, best, moves }) => {
            format!("\n{position}\t{value}\t{best}\t{}.", moves.0)
        }
        None => format!("\n{position}."),
    }
}

fn read_journal(path: &Path) -> Result<Findings, Failure> {
    let read = |line: &str| {
        let fields: Vec<_> = line.strip_suffix('.')?.split('\t').collect();
        let entry = match fields[1..] {
            [value, best, moves] => Some(BookEntry {
                value: value.parse().ok()?,
                best: Pit::new(best.parse().ok()?)?,
                moves: PitSet(moves.parse().ok()?),
            }),
            _ => None,
        };
        Some((KalahPosition::parse(fields[0]).ok()?.board(), entry))
    };
    Ok(fs::read_to_string(path).map_err(file_error(path))?.lines().filter_map(read).collect())
}

/// Writes a node and all after it. Each entry is removed as it is written, so that a position
/// which two lines reach is written once.
fn encode(
    entries: &mut HashMap<Board, BookEntry>,
    position: KalahPosition,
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
    } else if let Some(entry) = entries.remove(&position.board()) {
        bytes[node] = entry.moves.0;
        bytes.push(entry.byte().expect("a hard position is not so one-sided"));
        for pit in entry.moves.iter() {
            encode(entries, after(position, pit), perfect, bytes);
        }
    }
}
