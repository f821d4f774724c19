//! The files of a database and its backups. They hold children's names, so only their owner may
//! read them, and none is left lying about.

use super::location::about;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// What SQLite puts after a database's name for each of its files.
pub const SUFFIXES: [&str; 4] = ["-wal", "-shm", "-journal", ""];
const DRAFT_PREFIX: &str = "mancala-draft-";
const DRAFT_RANDOM_LETTERS: usize = 6;

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A database may be a link to another disk, which is where its log is too.
pub fn real_path(path: &Path) -> PathBuf {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or(path.into())
}

/// Makes the database's file if there is none, and shuts others out of it and its logs. SQLite
/// gives a new log the permissions of its database.
#[cfg(unix)]
pub fn make_private(database: &Path) {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    if !database.exists() {
        // If this fails, so will SQLite, which says why.
        let _ = File::options().append(true).create(true).mode(0o600).open(database);
    }
    for file in SUFFIXES.map(|suffix| with_suffix(&real_path(database), suffix)) {
        let mode = file.metadata().map_or(0, |it| it.permissions().mode());
        if file.is_file()
            && mode & 0o077 != 0
            && let Err(cause) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & 0o700))
        {
            tracing::warn!(%cause, file = %file.display(), "other users can read the database");
        }
    }
}

/// On Windows a file takes its folder's permissions.
#[cfg(not(unix))]
pub fn make_private(_: &Path) {}

/// A private file that takes its real name once it is whole, and goes if the work fails.
pub struct Draft {
    pub file: NamedTempFile,
    /// Locked for as long as the draft is in use, which tells it from one that a kill has left.
    _folder: Option<File>,
}

impl Draft {
    pub fn beside(file: &Path) -> sqlx::Result<Draft> {
        let folder = File::open(folder_of(file)).ok();
        if let Some(folder) = &folder {
            if folder.try_lock().is_ok() {
                remove_drafts(folder_of(file));
            }
            // Where a folder cannot be locked, nobody removes drafts either.
            let _ = folder.unlock().and_then(|()| folder.lock_shared());
        }
        let mut builder = tempfile::Builder::new();
        let draft = builder.prefix(DRAFT_PREFIX).rand_bytes(DRAFT_RANDOM_LETTERS);
        let draft = draft.tempfile_in(folder_of(file)).map_err(about(file))?;
        Ok(Draft { file: draft, _folder: folder })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// A kill or a power cut leaves either the old file or the new one.
    pub fn put_in_place(self, file: &Path) -> sqlx::Result<()> {
        self.file.as_file().sync_all().map_err(about(file))?;
        self.file.persist(file).map_err(about(file))?;
        #[cfg(unix)]
        File::open(folder_of(file))?.sync_all()?;
        Ok(())
    }
}

/// Version 1.1 hid its drafts behind a dot.
fn remove_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let name = name.trim_start_matches('.').trim_end_matches("-journal");
        if name.strip_prefix(DRAFT_PREFIX).is_some_and(|rest| rest.len() == DRAFT_RANDOM_LETTERS) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
