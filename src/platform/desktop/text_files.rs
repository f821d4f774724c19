//! Games, progress and a tournament's results as files on the desktop, which has no dialog to choose one.

use crate::native::MOST_READ;
use mancala_game::FileKind;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_READ as u64).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Writes a new file in the user's downloads, or else in their home, and gives its path.
pub fn save(kind: FileKind, text: &str) -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    let folder = folders.download_dir().filter(|it| it.is_dir()).unwrap_or(folders.home_dir());
    let name = |number: u32| match kind {
        FileKind::Ogn => format!("mancala-{number}.ogn"),
        FileKind::Progress => format!("mancala-progress-{number}.txt"),
        FileKind::Standings => format!("mancala-standings-{number}.csv"),
        FileKind::TournamentGames => format!("mancala-games-{number}.csv"),
        FileKind::Printout => format!("mancala-tournament-{number}.html"),
    };
    let mut names = (1..10_000).map(|number| folder.join(name(number)));
    let path = names.find(|path| !path.exists())?;
    File::create_new(&path).ok()?.write_all(text.as_bytes()).ok()?;
    Some(path)
}
