//! A file that notes each position as it is done, so that a long command can be resumed.

use super::files::file_error;
use mancala_cli::output::Failure;
use mancala_core::engine::lab::{BookEntry, PitSet};
use mancala_core::rules::{Board, Pit, Position};
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

pub struct Journal {
    path: PathBuf,
    file: File,
    /// What earlier runs found for each position: an entry, or that it needs none.
    found: HashMap<Board, Option<BookEntry>>,
}

impl Journal {
    pub fn open(path: PathBuf) -> Result<Journal, Failure> {
        let file =
            File::options().create(true).append(true).open(&path).map_err(file_error(&path))?;
        let text = fs::read_to_string(&path).map_err(file_error(&path))?;
        Ok(Journal { path, file, found: text.lines().filter_map(read_line).collect() })
    }

    /// What the journal says of a position, or else what `find` gives, which is then noted.
    pub fn entry(
        &mut self,
        position: Position,
        find: impl FnOnce() -> Result<Option<BookEntry>, Failure>,
    ) -> Result<Option<BookEntry>, Failure> {
        if let Some(&entry) = self.found.get(&position.packed()) {
            return Ok(entry);
        }
        let entry = find()?;
        self.file.write_all(line(position, entry).as_bytes()).map_err(file_error(&self.path))?;
        Ok(entry)
    }
}

/// It starts with a line break and ends in a full stop, so that a line cut off by a kill is
/// skipped.
fn line(position: Position, entry: Option<BookEntry>) -> String {
    match entry {
        Some(BookEntry { value, best, moves }) => {
            format!("\n{position}\t{value}\t{best}\t{}.", moves.0)
        }
        None => format!("\n{position}."),
    }
}

fn read_line(line: &str) -> Option<(Board, Option<BookEntry>)> {
    let fields: Vec<_> = line.strip_suffix('.')?.split('\t').collect();
    let entry = match fields[1..] {
        [value, best, moves] => Some(BookEntry {
            value: value.parse().ok()?,
            best: Pit::new(best.parse().ok()?)?,
            moves: PitSet(moves.parse().ok()?),
        }),
        _ => None,
    };
    let position: Position = fields[0].parse().ok()?;
    // A damaged entry is skipped too, and its position is worked out again.
    let is_legal = |pit| position.legal_moves().any(|legal| legal == pit);
    let is_sound = |entry: BookEntry| {
        entry.byte().is_some() && entry.moves.with(entry.best).iter().all(is_legal)
    };
    entry.is_none_or(is_sound).then_some((position.packed(), entry))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_and_sound_line_is_read_back() {
        let position: Position = "4,4,0,5,5,5,1,4,4,4,4,4,4,0 S".parse().unwrap();
        let entry = BookEntry { value: 8, best: Pit::ALL[5], moves: PitSet::only(Pit::ALL[5]) };
        let read = |entry| read_line(line(position, entry).trim_start());
        for entry in [None, Some(entry)] {
            assert_eq!(read(entry), Some((position.packed(), entry)));
            assert_eq!(read_line(line(position, entry).trim_matches(['\n', '.'])), None);
        }
        assert_eq!(read(Some(BookEntry { moves: PitSet::only(Pit::ALL[2]), ..entry })), None);
        assert_eq!(read(Some(BookEntry { value: 48, ..entry })), None);
    }
}
