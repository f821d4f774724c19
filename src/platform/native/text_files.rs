//! Games, progress and a tournament's results as files.

use encoding_rs_io::DecodeReaderBytes;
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
    // A spreadsheet's "Unicode text" is UTF-16, which its byte-order mark tells.
    DecodeReaderBytes::new(file).take(MOST_READ as u64).read_to_end(&mut bytes)?;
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

#[test]
fn a_file_is_read_by_its_byte_order_mark() {
    let path = std::env::temp_dir().join(format!("mancala-{}.txt", std::process::id()));
    let utf_16 = "\u{feff}João\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    for bytes in [Vec::from_iter(utf_16), "João\r\n".into()] {
        std::fs::write(&path, bytes).unwrap();
        assert_eq!(read(File::open(&path).unwrap()).unwrap(), "João\r\n");
    }
    std::fs::remove_file(path).unwrap();
}
