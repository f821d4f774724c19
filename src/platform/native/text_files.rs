//! Games, progress and a tournament's results as files.

use mancala_core::record::ogn;
use mancala_game::FileKind;
use mancala_game::save::Export;
use std::fs::File;
use std::io::{self, Read};

/// How much of a file to read: just enough for the game to see that it is too long.
const MOST_READ: usize =
    1 + if ogn::MAX_LENGTH > Export::MAX_LENGTH { ogn::MAX_LENGTH } else { Export::MAX_LENGTH };

pub fn read(file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(MOST_READ as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// What such a file is called, and its extension.
pub fn name(kind: FileKind) -> (&'static str, &'static str) {
    match kind {
        FileKind::Ogn => ("mancala", "ogn"),
        FileKind::Progress => ("mancala-progress", "txt"),
        FileKind::Standings => ("mancala-standings", "csv"),
        FileKind::TournamentGames => ("mancala-games", "csv"),
        FileKind::Printout => ("mancala-tournament", "html"),
    }
}
