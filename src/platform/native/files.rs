//! Saves as files, one a key.
//!
//! quad-storage is not used here: natively it rewrites its file in place, in the working
//! directory, and panics on a torn file or a full disk.

use crate::app::Device;
use crate::save::{Storage, StorageError};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const DRAFT: &str = "mancala-draft";

/// No write takes this long, so an older draft was left by a process that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

pub struct Files {
    folder: Option<PathBuf>,
}

impl Files {
    pub fn new(folder: Option<PathBuf>) -> Files {
        let entries = folder.iter().flat_map(fs::read_dir).flatten().flatten();
        for path in entries.map(|entry| entry.path()).filter(|path| is_abandoned(path)) {
            // One that stays is only clutter.
            fs::remove_file(path).ok();
        }
        Files { folder }
    }

    fn path(&self, key: &str) -> Result<PathBuf, StorageError> {
        Ok(self.folder.as_ref().ok_or(StorageError)?.join(key).with_extension("txt"))
    }
}

fn is_abandoned(path: &Path) -> bool {
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    path.extension().is_some_and(|end| end == DRAFT) && age().is_some_and(|age| age > ABANDONED)
}

/// Writes, syncs and renames, so that `path` always holds the whole of one text or the other.
fn replace(path: &Path, draft: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    // A save holds the secret of an online seat.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, path)
}

impl Storage for Files {
    fn read(&self, key: &str) -> Result<Option<String>, StorageError> {
        match fs::read(self.path(key)?) {
            // Bytes that are not text are a damaged save, which its checksum will show.
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(_) => Err(StorageError),
        }
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        let path = self.path(key)?;
        // Two windows must not share a draft.
        let draft = path.with_extension(format!("{}.{DRAFT}", std::process::id()));
        replace(&path, &draft, text).map_err(|_| {
            fs::remove_file(&draft).ok();
            StorageError
        })
    }
}

impl Device for Files {
    fn random(&mut self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("every supported system has secure randomness");
    }

    fn local_day(&self) -> u32 {
        SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| (time.as_secs() / 86_400) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scratch(name: &str) -> PathBuf {
        std::env::temp_dir().join(format!("mancala-{name}-{}", std::process::id()))
    }

    #[test]
    fn keeps_text_and_clears_only_abandoned_drafts() {
        let folder = scratch("files");
        let mut files = Files::new(Some(folder.clone()));
        assert_eq!(files.read("game"), Ok(None));
        for text in ["a longer text", "ação"] {
            assert_eq!(files.write("game", text), Ok(()));
            assert_eq!(files.read("game"), Ok(Some(text.to_owned())));
        }
        let old = SystemTime::now() - 2 * ABANDONED;
        File::create(folder.join("game.1.mancala-draft")).unwrap().set_modified(old).unwrap();
        File::create(folder.join("notes.txt")).unwrap().set_modified(old).unwrap();
        File::create(folder.join("game.2.mancala-draft")).unwrap();
        Files::new(Some(folder.clone()));
        let mut left: Vec<_> = folder.read_dir().unwrap().map(|e| e.unwrap().file_name()).collect();
        left.sort();
        assert_eq!(left, ["game.2.mancala-draft", "game.txt", "notes.txt"]);
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn reports_a_folder_that_cannot_be_used() {
        let file = scratch("not-a-folder");
        fs::write(&file, "").unwrap();
        assert_eq!(Files::new(Some(file.clone())).write("game", "text"), Err(StorageError));
        assert_eq!(Files::new(None).write("game", "text"), Err(StorageError));
        assert_eq!(Files::new(None).read("game"), Err(StorageError));
        fs::remove_file(file).unwrap();
    }
}
