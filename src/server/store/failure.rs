//! What kind of failure a database's error is.

use sqlx::Error;
use std::io::{self, ErrorKind};

const SQLITE_BUSY: u32 = 5;
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_FULL: u32 = 13;
const SQLITE_NOTADB: u32 = 26;
/// The log's index could not grow.
const SQLITE_IOERR_SHMSIZE: u32 = 4874;
/// Two transactions locked rows in opposite orders.
const POSTGRES_DEADLOCK: &str = "40P01";
const POSTGRES_DISK_FULL: &str = "53100";

/// The low byte of SQLite's extended result code is the primary one.
fn is_sqlite(error: &Error, wanted: u32) -> bool {
    let cause =
        error.as_database_error().and_then(|it| it.try_downcast_ref::<sqlx::sqlite::SqliteError>());
    let code = cause.and_then(|it| sqlx::error::DatabaseError::code(it)?.parse::<u32>().ok());
    code.is_some_and(|code| code == wanted || code & 0xFF == wanted)
}

fn is_postgres(error: &Error, wanted: &str) -> bool {
    error.as_database_error().is_some_and(|it| it.code().as_deref() == Some(wanted))
}

fn is_io(error: &Error, wanted: ErrorKind) -> bool {
    matches!(error, Error::Io(cause) if cause.kind() == wanted)
}

/// Whether the error is about one row's content, and not about the database.
pub fn is_unreadable_row(error: &Error) -> bool {
    matches!(error, Error::Decode(_) | Error::ColumnDecode { .. })
}

/// Whether the database is well, and has undone a statement because another got in its way.
pub fn is_conflict(error: &Error) -> bool {
    error.as_database_error().is_some_and(|it| it.is_unique_violation())
        || is_postgres(error, POSTGRES_DEADLOCK)
}

pub fn is_locked(error: &Error) -> bool {
    is_sqlite(error, SQLITE_BUSY)
}

pub fn is_corruption(error: &Error) -> bool {
    is_io(error, ErrorKind::InvalidData)
        || is_sqlite(error, SQLITE_CORRUPT)
        || is_sqlite(error, SQLITE_NOTADB)
}

pub fn is_disk_full(error: &Error) -> bool {
    is_io(error, ErrorKind::StorageFull)
        || is_sqlite(error, SQLITE_FULL)
        || is_sqlite(error, SQLITE_IOERR_SHMSIZE)
        || is_postgres(error, POSTGRES_DISK_FULL)
}

/// An error cannot be cloned, and everyone who shared a trip needs to know why it failed. The
/// copy of a full disk or a corrupt file is still known for one.
pub fn copy(error: &Error) -> Error {
    let kind = if is_disk_full(error) {
        ErrorKind::StorageFull
    } else if is_corruption(error) {
        ErrorKind::InvalidData
    } else {
        ErrorKind::Other
    };
    Error::Io(io::Error::new(kind, error.to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use sqlx::{AnyConnection, Connection, Executor};

    #[tokio::test]
    async fn a_copy_still_says_that_the_file_is_corrupt() {
        sqlx::any::install_default_drivers();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, [0xAA; 8192]).unwrap();
        let read = async {
            let url = format!("sqlite:{}", file.path().display());
            AnyConnection::connect(&url).await?.execute("SELECT * FROM sqlite_schema").await
        };
        assert!(is_corruption(&copy(&read.await.unwrap_err())));
        assert!(!is_corruption(&copy(&Error::PoolTimedOut)));
    }
}
