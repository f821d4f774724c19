//! Saves as files, one a key, and the system's randomness and calendar.
//!
//! quad-storage is not used here: natively it rewrites its file in place, in the working
//! directory, and panics on a torn file or a full disk.

use mancala_game::Device;
use mancala_game::save::{Storage, StorageError};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use time::OffsetDateTime;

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
        day_number(OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc()))
    }
}

/// The days from 1 January 1970 to the date that `moment` has in its own time zone.
fn day_number(moment: OffsetDateTime) -> u32 {
    (moment.date() - OffsetDateTime::UNIX_EPOCH.date()).whole_days().try_into().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::SystemTime;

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
    fn a_day_ends_at_local_midnight() {
        let sao_paulo = time::UtcOffset::from_hms(-3, 0, 0).unwrap();
        let utc_midnight = OffsetDateTime::UNIX_EPOCH + time::Duration::days(20_000);
        let days = [-1, 1, 179, 181].map(|minutes| {
            day_number((utc_midnight + time::Duration::minutes(minutes)).to_offset(sao_paulo))
        });
        assert_eq!(days, [19_999, 19_999, 19_999, 20_000]);
    }

    /// A process reads its time zone once, so the test runs itself again in each of two zones.
    #[cfg(unix)]
    #[test]
    fn the_day_follows_the_systems_time_zone() {
        if std::env::var_os("MANCALA_PRINT_DAY").is_some() {
            return write!(io::stderr(), "{}", Files::new(None).local_day()).unwrap();
        }
        let day_in = |zone: &str| -> u32 {
            let mut test = std::process::Command::new(std::env::current_exe().unwrap());
            test.args(["the_day_follows_the_systems_time_zone", "--nocapture"]);
            let output = test.env("TZ", zone).env("MANCALA_PRINT_DAY", "1").output().unwrap();
            String::from_utf8(output.stderr).unwrap().parse().unwrap()
        };
        // These zones are 26 hours apart, so they never share a date.
        assert!(day_in("WEST+12") < day_in("EAST-14"));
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
