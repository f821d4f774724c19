//! Games of Oware as files on the desktop, which has no dialog to choose one.

use crate::game::ogn::MAX_LENGTH;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads just enough for the game to see that a file is too long.
pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_LENGTH as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Writes a new file in the user's downloads, or else in their home, and gives its path.
pub fn save(text: &str) -> Option<PathBuf> {
    let folders = directories::UserDirs::new()?;
    let folder = folders.download_dir().unwrap_or(folders.home_dir());
    let mut names = (1..10_000).map(|number| folder.join(format!("mancala-{number}.ogn")));
    let path = names.find(|path| !path.exists())?;
    File::create_new(&path).ok()?.write_all(text.as_bytes()).ok()?;
    Some(path)
}
