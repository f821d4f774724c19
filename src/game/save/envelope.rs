//! The version and checksum round every saved text: `mancala VERSION CRC32`, a newline, the body.

use super::json::is_well_formed;

/// Raise it with each release that changes the form of any save, even by one field or one new game.
/// An earlier release then leaves the saves alone, where it would drop what it does not know.
pub const VERSION: u32 = 3;

/// Above anything that the game writes, of which the longest is a tab with the largest OGN text open.
const MAX_LENGTH: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

pub fn seal(body: &str) -> String {
    format!("mancala {VERSION} {:08x}\n{body}", super::checksum(body.as_bytes()))
}

/// The version and the body, once the checksum holds. An editor's byte-order mark and line ends do
/// no harm.
pub fn open(text: &str) -> Result<(u32, &str), Unreadable> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let (head, body) = text.split_once('\n').unwrap_or((text, ""));
    let mut words = head.trim().split(' ');
    let (name, version) = (words.next(), words.next().and_then(|word| word.parse::<u32>().ok()));
    let checksum = words.next().and_then(|word| u32::from_str_radix(word, 16).ok());
    let is_whole =
        || text.len() <= MAX_LENGTH && checksum == Some(super::checksum(body.as_bytes()));
    match (name, version) {
        (Some("mancala"), Some(version)) if version > VERSION => Err(Unreadable::Newer),
        (Some("mancala"), Some(version @ 1..)) if is_whole() && is_well_formed(body) => {
            Ok((version, body))
        }
        _ => Err(Unreadable::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_editors_marks_do_no_harm() {
        let saved = format!("\u{feff}{}\r\n", seal("{}").replace('\n', "\r\n"));
        assert_eq!(open(&saved), Ok((VERSION, "{}")));
    }

    #[test]
    fn broken_json_is_damage_even_under_a_right_checksum() {
        for body in [r#"{"x":["#, r#"{"x":}"#, r#"{"x":,}"#, "][", r#"["x]"#, "[][]", "x", ""] {
            assert_eq!(open(&seal(body)), Err(Unreadable::Damaged), "{body}");
        }
    }
}
