//! Where a database is, as `--database` says it.

use crate::time::within;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AnyConnection, Connection, Error};
use std::path::Path;
use std::time::Duration;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub enum Location<'a> {
    Sqlite(&'a Path),
    /// The whole URL, which may hold a password and so is never printed.
    Postgres(&'a str),
}

impl Location<'_> {
    pub fn parse(url: &str) -> sqlx::Result<Location<'_>> {
        sqlx::any::install_default_drivers();
        match url.strip_prefix("sqlite:").map(|path| path.strip_prefix("//").unwrap_or(path)) {
            Some("") => Err(problem("sqlite: needs a file's path after it")),
            Some(path) => Ok(Location::Sqlite(Path::new(path))),
            None if url.starts_with("postgres://") || url.starts_with("postgresql://") => {
                Ok(Location::Postgres(url))
            }
            None => Err(problem("expected sqlite:PATH or postgres://...")),
        }
    }

    /// For the owner to read. It has no password.
    pub fn name(self) -> String {
        match self {
            Location::Sqlite(path) => {
                std::path::absolute(path).unwrap_or(path.into()).display().to_string()
            }
            Location::Postgres(url) => {
                url.parse().map_or("PostgreSQL".to_owned(), |it: PgConnectOptions| {
                    let name = it.get_database().unwrap_or(it.get_username());
                    format!("the database {name} at {}:{}", it.get_host(), it.get_port())
                })
            }
        }
    }

    /// One connection to a database that must be there already. A pool would try again until it
    /// timed out, and so hide the cause.
    pub async fn connect(self) -> sqlx::Result<AnyConnection> {
        match self {
            Location::Sqlite(path) => {
                AnyConnection::connect(&sqlite_url(path, "rw")).await.map_err(about(path))
            }
            Location::Postgres(url) => within(CONNECT_TIMEOUT, AnyConnection::connect(url)).await,
        }
    }
}

/// The path is escaped whole, so that it means what it says whatever is in it. The mode is `ro`,
/// `rw`, or `rwc` to create the file.
pub fn sqlite_url(path: &Path, mode: &str) -> String {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02X}")).collect();
    format!("sqlite:{escaped}?mode={mode}")
}

/// An error that prints as just this text.
pub fn problem(cause: impl Into<String>) -> Error {
    Error::InvalidArgument(cause.into())
}

/// Puts a file's name before an error.
pub fn about<Cause: std::fmt::Display>(path: &Path) -> impl Fn(Cause) -> Error {
    move |cause| problem(format!("{}: {cause}", path.display()))
}
