//! Failures that name the file which a `lab` command could not read or write.

use mancala_cli::output::Failure;
use std::path::Path;

/// Turns an error into a failure that names the file.
pub fn file_error(path: &Path) -> impl Fn(std::io::Error) -> Failure {
    move |error| Failure::Broken(format!("{}: {error}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(path, bytes).map_err(file_error(path))
}
