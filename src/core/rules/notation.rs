//! Positions as text: written in one form, and read in any form that is not ambiguous.

use super::{HOLES, MAX_SEEDS, NotationError, PITS, Position, Ruleset, Side};
use core::{fmt, str::FromStr};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, count) in self.counts().into_iter().enumerate() {
            write!(f, "{count}{}", if index + 1 < HOLES { ',' } else { ' ' })?;
        }
        match self.to_move() {
            Some(side) => side.fmt(f),
            None => f.write_str("-"),
        }
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Position, NotationError> {
        Ruleset::STANDARD.parse_position(text)
    }
}

impl Ruleset {
    /// Reads a position under these rules. The notation names no game, and `str::parse` takes it for standard
    /// Kalah.
    pub fn parse_position(self, text: &str) -> Result<Position, NotationError> {
        let (body, side) = split_side(text.trim_matches(is_separator));
        let counts = match body.strip_prefix('<') {
            Some(literal) => read_literal(literal)?,
            None => read_counts(body)?,
        };
        let is = |names: [&str; 2]| names.iter().any(|name| side.eq_ignore_ascii_case(name));
        let to_move = match side {
            "" | "-" => Side::South,
            _ if is(["s", "south"]) => Side::South,
            _ if is(["n", "north"]) => Side::North,
            _ => return Err(NotationError::UnknownSide),
        };
        let total = counts.iter().fold(0, |total: u32, &count| total.saturating_add(count));
        if total > u32::from(MAX_SEEDS) {
            return Err(NotationError::TooManySeeds(total));
        }
        let position = Position::from_counts(self, counts.map(|count| count as u8), to_move);
        if side == "-" && position.to_move().is_some() {
            return Err(NotationError::NotOver);
        }
        Ok(position)
    }
}

/// Quotes count too, because spreadsheets put them round cells.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\'' | '\u{feff}')
}

/// Splits off the word at the end, which need not have a separator before it.
fn split_side(text: &str) -> (&str, &str) {
    let body = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '-');
    (body.trim_end_matches(is_separator), &text[body.len()..])
}

fn read_counts<const N: usize>(text: &str) -> Result<[u32; N], NotationError> {
    let mut counts = [0; N];
    let mut found = 0;
    for item in text.split(is_separator).filter(|item| !item.is_empty()) {
        // Data tools write a whole number as 4.0.
        let item = item.strip_suffix(".0").unwrap_or(item);
        let count = item.parse().map_err(|_| NotationError::NotACount(found + 1))?;
        if let Some(slot) = counts.get_mut(found) {
            *slot = count;
        }
        found += 1;
    }
    if found == N { Ok(counts) } else { Err(NotationError::WrongLength(found)) }
}

/// The Kalah Game Protocol's `<size,south store,north store,south pits,north pits>`, after its `<`.
fn read_literal(text: &str) -> Result<[u32; HOLES], NotationError> {
    let inner = text.strip_suffix('>').ok_or(NotationError::BadLiteral)?;
    let items: [u32; HOLES + 1] = match read_counts(inner) {
        Ok(items) if items[0] == PITS as u32 => items,
        Err(error @ NotationError::NotACount(_)) => return Err(error),
        _ => return Err(NotationError::BadLiteral),
    };
    Ok([3, 4, 5, 6, 7, 8, 1, 9, 10, 11, 12, 13, 14, 2].map(|item| items[item]))
}
