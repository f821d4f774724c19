//! Finds the names in a class list, as it comes from a spreadsheet or a chat.
//!
//! No guess here is final: the organiser is shown every line, can choose other columns, and can
//! switch any line on or off.

mod cells;
#[cfg(test)]
mod tests;
mod vocabulary;

use crate::protocol::{TextError, TypedText};
use cells::Row;
use vocabulary::{is_heading, is_social_name_heading, is_surname_heading, is_title};

/// In bytes: ample for the largest tournament, with a school's other columns.
pub const MAX_LENGTH: usize = 100_000;
/// A list of more lines than this is not one class's.
pub const MAX_LINES: usize = 600;
/// A table's heading is among its first so many rows.
const HEADING_ROWS: usize = 12;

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
    /// It looks like a title, a heading or a total, and so is left out unless asked for.
    pub is_title: bool,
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
    /// The accents on this line are lost, since the file is not UTF-8.
    Encoding(usize),
    NoNames,
}

/// With no `reading`, or one that the list does not have, it takes the likeliest.
pub fn read(text: &str, reading: Option<Reading>) -> Result<ClassList, ListError> {
    if text.starts_with("PK\u{3}") || text.starts_with("%PDF") || text.contains('\0') {
        return Err(ListError::NotText);
    }
    if text.len() > MAX_LENGTH {
        return Err(ListError::TooLong);
    }
    if let Some(index) = cells::lines(text).position(|line| line.contains('\u{fffd}')) {
        return Err(ListError::Encoding(index + 1));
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
    readings.retain(|_| table.columns.len() > 1 && table.body().len() > 1);
    let example = |reading| {
        let names = table.lines(reading).into_iter().filter(|line| !line.is_title);
        let names: Vec<_> = names.flat_map(|line| line.name).take(2).collect();
        (reading, names.iter().map(TypedText::as_str).collect::<Vec<_>>().join(", "))
    };
    Ok(ClassList {
        lines,
        reading,
        readings: readings.into_iter().map(example).collect(),
        has_heading: table.heading.is_some(),
    })
}

/// A line or two that a gap parts from an unbroken list below are its title, whatever they say.
fn lines_set_apart(rows: &[Row]) -> usize {
    let blocks: Vec<&[Row]> = rows.chunk_by(|row, next| next.line == row.line + 1).collect();
    match blocks[..] {
        [title, list] if title.len() <= 2 && list.len() > 2 => title.len(),
        _ => 0,
    }
}

/// The one name that these columns of a row make, unless they are empty.
fn joined(row: &Row, columns: [Option<usize>; 2]) -> Vec<String> {
    let parts: Vec<&str> = columns.into_iter().filter_map(|column| row.word(column?)).collect();
    Vec::from_iter((!parts.is_empty()).then(|| parts.join(" ")))
}

struct Table<'a> {
    rows: &'a [Row],
    heading: Option<&'a Row>,
    /// How many rows come before the names: titles, and the heading.
    preamble: usize,
    /// The first few that hold words.
    columns: Vec<usize>,
}

impl<'a> Table<'a> {
    fn new(rows: &'a [Row]) -> Table<'a> {
        let is_heading_row = |row: &Row| row.words().any(|(_, cell)| is_heading(cell));
        let top = rows.iter().enumerate().take(HEADING_ROWS).filter(|(_, row)| is_heading_row(row));
        // A title such as "Alunos" may stand above the real heading, which is wider.
        let heading = top.rev().max_by_key(|(_, row)| row.width());
        let is_wide = 2 * rows.iter().filter(|row| row.width() > 1).count() > rows.len();
        let preamble = match heading {
            Some((index, row)) if row.width() > 1 => index + 1,
            _ if is_wide => rows.iter().take_while(|row| row.width() == 1).count(),
            _ => lines_set_apart(rows),
        };
        let mut columns: Vec<usize> =
            rows[preamble..].iter().flat_map(|row| row.words().map(|(column, _)| column)).collect();
        columns.sort_unstable();
        columns.dedup();
        columns.truncate(8);
        let heading = heading.map(|(_, row)| row).filter(|row| row.width() > 1);
        Table { rows, heading, preamble, columns }
    }

    fn body(&self) -> &'a [Row] {
        &self.rows[self.preamble..]
    }

    fn readings(&self) -> Vec<Reading> {
        let mut readings: Vec<_> = self.columns.iter().copied().map(Reading::Column).collect();
        readings.extend(self.columns.first_chunk().map(|&[one, two]| Reading::Joined(one, two)));
        readings.push(Reading::EveryCell);
        readings.extend(Some(self.likeliest()).filter(|it| !readings.contains(it)));
        readings
    }

    fn cells_of(&self, column: usize) -> Vec<&'a str> {
        self.body().iter().filter_map(|row| row.word(column)).collect()
    }

    fn headed(&self, is_it: fn(&str) -> bool) -> Vec<usize> {
        let cells = self.heading.into_iter().flat_map(Row::words);
        cells.filter(|(_, cell)| is_it(cell)).map(|(column, _)| column).collect()
    }

    /// With no heading, the columns whose cells mostly differ. A class or a shift repeats itself.
    fn columns_of_names(&self) -> Vec<usize> {
        let varies = |&column: &usize| {
            let mut cells = self.cells_of(column);
            let count = cells.len();
            cells.sort_unstable();
            cells.dedup();
            3 * cells.len() > 2 * count
        };
        match self.heading {
            Some(_) => self.headed(is_heading),
            None => self.columns.iter().copied().filter(varies).collect(),
        }
    }

    fn likeliest(&self) -> Reading {
        let has_single_words = |column| {
            let cells = self.cells_of(column);
            cells.len() == self.body().len() && cells.iter().all(|cell| !cell.contains(' '))
        };
        let is_full = |column| self.cells_of(column).len() == self.body().len();
        if let Some(&social) = self.headed(is_social_name_heading).first()
            && let Some(other) = self.columns_of_names().into_iter().find(|&it| it != social)
        {
            return Reading::Either(social, other);
        }
        match (&self.columns_of_names()[..], self.headed(is_surname_heading).first()) {
            (&[names, ..], Some(&surnames)) => Reading::Joined(names, surnames),
            _ if self.heading.is_none() && self.columns.len() == 1 => Reading::EveryCell,
            (&[names], _) => Reading::Column(names),
            (&[one, two], _)
                if self.heading.is_none()
                    && self.body().len() > 1
                    && has_single_words(one)
                    && is_full(two) =>
            {
                Reading::Joined(one, two)
            }
            (&[], _) if self.body().len() > 1 => {
                Reading::Column(self.columns.first().copied().unwrap_or(0))
            }
            _ => Reading::EveryCell,
        }
    }

    fn lines(&self, reading: Reading) -> Vec<ListLine> {
        let numbered = self.body().iter().filter(|row| row.is_numbered).count();
        let is_numbered_list = 3 * numbered >= 2 * self.body().len();
        // Lists that stand side by side have other columns between them.
        let wanted =
            Some(self.columns_of_names()).filter(|it| it.len() > 1 && self.body().len() > 2);
        let surnames = self.headed(is_surname_heading).first().copied();
        let mut lines = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let is_preamble = index < self.preamble;
            let texts: Vec<String> = match reading {
                _ if is_preamble => row.words().map(|(_, cell)| cell.to_owned()).take(1).collect(),
                Reading::Column(column) => {
                    row.word(column).map(str::to_owned).into_iter().collect()
                }
                Reading::Either(one, two) => match row.word(one) {
                    Some(chosen) => vec![chosen.to_owned()],
                    None => joined(row, [Some(two), surnames]),
                },
                Reading::Joined(one, two) => joined(row, [Some(one), Some(two)]),
                Reading::EveryCell => {
                    let is_wanted = |it: &(usize, &str)| {
                        self.heading.is_none()
                            || wanted.as_ref().is_none_or(|all| all.contains(&it.0))
                    };
                    row.words().filter(is_wanted).map(|(_, cell)| cell.to_owned()).collect()
                }
            };
            lines.extend(texts.iter().map(|text| ListLine {
                number: row.line,
                name: TypedText::name(text),
                is_title: is_preamble || is_title(text) || (is_numbered_list && !row.is_numbered),
            }));
        }
        lines
    }
}
