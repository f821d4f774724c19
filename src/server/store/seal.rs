//! The line that ends a backup: `mancala-backup VERSION SHA256`, of all that comes before it.
//!
//! SQLite's own check passes a changed byte inside a value, and SQLite ignores what follows its
//! last page.

use sha2::{Digest, Sha256};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

const MARK: &str = "mancala-backup";
const VERSION: u32 = 1;
/// A SQLite file is a whole number of pages, and a page is a multiple of this. A seal is shorter.
const SMALLEST_PAGE: u64 = 512;

fn seal_of(mut file: &File, length: u64) -> io::Result<String> {
    let mut hash = Sha256::new();
    file.rewind()?;
    io::copy(&mut file.take(length), &mut hash)?;
    Ok(format!("{MARK} {VERSION} {:x}\n", hash.finalize()))
}

/// The length of the pages, and the text after them.
fn split(mut file: &File) -> io::Result<(u64, String)> {
    let (length, mut tail) = (file.metadata()?.len(), Vec::new());
    let pages = file.seek(SeekFrom::Start(length - length % SMALLEST_PAGE))?;
    file.take(SMALLEST_PAGE).read_to_end(&mut tail)?;
    Ok((pages, String::from_utf8_lossy(&tail).into_owned()))
}

pub fn append(mut file: &File) -> io::Result<()> {
    let seal = seal_of(file, file.metadata()?.len())?;
    file.write_all(seal.as_bytes())
}

pub fn is_on(file: &File) -> io::Result<bool> {
    Ok(split(file)?.1.starts_with(MARK))
}

/// A file with no seal passes, since it may be a draft, or a copy that SQLite itself has made.
pub fn check(file: &File) -> io::Result<()> {
    let (pages, tail) = split(file)?;
    let version = tail.strip_prefix(MARK).and_then(|rest| rest.split(' ').nth(1)?.parse().ok());
    let cause = match version {
        None if tail.is_empty() => return Ok(()),
        None => "it is not a backup, or has been cut short".to_owned(),
        Some(VERSION) if tail == seal_of(file, pages)? => return Ok(()),
        Some(..=VERSION) => "it is damaged: its checksum is wrong".to_owned(),
        Some(later) => {
            format!("it is a backup of version {later}, and this server knows only {VERSION}")
        }
    };
    Err(io::Error::other(cause))
}
