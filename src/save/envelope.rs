//! The version and checksum round every saved text: `mancala VERSION CRC32`, a newline, the body.

const VERSION: u32 = 1;
/// Far above anything that the game writes.
const MAX_LENGTH: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn seal(body: &str) -> String {
    format!("mancala {VERSION} {:08x}\n{body}", crc32fast::hash(body.as_bytes()))
}

/// The body, once its checksum holds. An editor's byte-order mark and line ends do no harm.
pub fn open(text: &str) -> Result<&str, Unreadable> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let (head, body) = text.split_once('\n').unwrap_or((text, ""));
    let mut words = head.trim().split(' ');
    let (name, version) = (words.next(), words.next().and_then(|word| word.parse::<u32>().ok()));
    let checksum = words.next().and_then(|word| u32::from_str_radix(word, 16).ok());
    let is_whole =
        || text.len() <= MAX_LENGTH && checksum == Some(crc32fast::hash(body.as_bytes()));
    match (name, version) {
        (Some("mancala"), Some(VERSION)) if is_whole() => Ok(body),
        (Some("mancala"), Some(version)) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}
