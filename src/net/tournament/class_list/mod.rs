//! Finds the names in a class list, as it comes from a spreadsheet or a chat.
//!
//! No guess here is final: the organiser is shown every line, can choose other columns, and can
//! switch any line on or off.

mod cells;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

use crate::protocol::{TextError, TypedText};
use table::Table;

/// In bytes: ample for the largest tournament, with a school's other columns.
pub const MAX_LENGTH: usize = 100_000;
/// A list of more lines than this is not one class's.
pub const MAX_LINES: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    pub lines: Vec<ListLine>,
    pub reading: Reading,
    /// The readings to choose from, if the list has several columns of words. Each comes with the
    /// first name that it would give.
    pub readings: Vec<(Reading, String)>,
    /// A heading says where the names are, so another reading is seldom wanted.
    pub has_heading: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListLine {
    /// In the text, from 1.
    pub number: usize,
    pub name: Result<TypedText, TextError>,
    /// Unless it is asked for, since it looks like a title, a total or a pupil who has left.
    pub is_left_out: bool,
}

/// Where the names are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Column(usize),
    /// First names in one column, and surnames in the other.
    Joined(usize, usize),
    /// The first column where it is filled in, and otherwise the second, with any column of surnames.
    Either(usize, usize),
    EveryCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    /// It is a workbook or a document, and not text.
    NotText,
    /// Its accents are lost, since the file is not UTF-8.
    Encoding,
    NoNames,
}

/// Whether a file has come through as text that is fit to show.
pub fn check_file(text: &str) -> Result<(), ListError> {
    if text.starts_with("PK\u{3}") || text.starts_with("%PDF") || text.contains('\0') {
        return Err(ListError::NotText);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) { Err(ListError::Encoding) } else { Ok(()) }
}

/// With no `reading`, or one that the list does not have, it takes the likeliest.
pub fn read(text: &str, reading: Option<Reading>) -> Result<ClassList, ListError> {
    if text.len() > MAX_LENGTH {
        return Err(ListError::TooLong);
    }
    let rows = cells::rows(text);
    if rows.len() > MAX_LINES {
        return Err(ListError::TooLong);
    }
    let table = Table::new(&rows);
    let mut readings = table.readings();
    let reading = reading.filter(|it| readings.contains(it)).unwrap_or_else(|| table.likeliest());
    let lines = table.lines(reading);
    match lines.len() {
        0 => return Err(ListError::NoNames),
        count if count > MAX_LINES => return Err(ListError::TooLong),
        _ => {}
    }
    readings.retain(|_| table.offers_a_choice());
    let example = |reading| {
        let names = table.lines(reading).into_iter().filter(|line| !line.is_left_out);
        let names: Vec<_> = names.flat_map(|line| line.name).take(2).collect();
        (reading, names.iter().map(TypedText::as_str).collect::<Vec<_>>().join(", "))
    };
    Ok(ClassList {
        lines,
        reading,
        readings: readings.into_iter().map(example).collect(),
        has_heading: table.has_heading(),
    })
}
