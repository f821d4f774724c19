//! Finds a list's heading, and the columns that hold its pupils' names.

use super::cells::Row;
use super::vocabulary::{self, Heading, begins_as_surname, is_title};
use super::{ListLine, Reading};
use crate::protocol::TypedText;

/// A table's heading is among its first so many rows.
const HEADING_ROWS: usize = 12;
/// No school's table is wider.
const HEADED_COLUMNS: usize = 100;

pub struct Table<'a> {
    rows: &'a [Row],
    /// Each column whose heading is understood.
    headings: Vec<(usize, Heading)>,
    /// How many rows come before the names: titles, and the heading.
    preamble: usize,
    /// The first few that hold words.
    columns: Vec<usize>,
    /// Those that seem to hold names.
    names: Vec<usize>,
}

/// A line or two that a gap parts from an unbroken list below are its title, whatever they say.
fn lines_set_apart(rows: &[Row]) -> usize {
    let blocks: Vec<&[Row]> = rows.chunk_by(|row, next| next.line == row.line + 1).collect();
    match blocks[..] {
        [title, list] if title.len() <= 2 && list.len() > 2 => title.len(),
        _ => 0,
    }
}

/// What the row at `index` says of the columns, which is nothing unless it is a heading.
fn headings_in(rows: &[Row], index: usize) -> Vec<(usize, Heading)> {
    let row = &rows[index];
    // A word such as "Estudante" or "Mãe" that stands in row after row is no heading.
    let is_repeated = |column, cell| {
        3 * rows.iter().filter(|it| it.word(column) == Some(cell)).count() > rows.len().max(3)
    };
    let known = row.words().take(HEADED_COLUMNS).filter_map(|(column, cell)| {
        Some((column, vocabulary::heading(cell).filter(|_| !is_repeated(column, cell))?))
    });
    let known: Vec<_> = known.collect();
    // With no word for names, it must also be unlike a pupil's row that says "Turma A".
    let is_one_word = |column| row.word(column).is_some_and(|cell| !cell.contains(' '));
    let is_sure = known.iter().any(|it| it.1 > Heading::Other)
        || (known.iter().any(|it| is_one_word(it.0))
            && row.words().count() == row.width()
            && rows[..index].iter().all(|it| it.width() < row.width()));
    if is_sure && row.width() > 1 { known } else { Vec::new() }
}

/// The one name that these columns of a row make, unless they are empty.
fn joined(row: &Row, columns: [Option<usize>; 2]) -> Vec<String> {
    let parts: Vec<&str> = columns.into_iter().filter_map(|column| row.word(column?)).collect();
    Vec::from_iter((!parts.is_empty()).then(|| parts.join(" ")))
}

/// "da Silva, Ana" becomes "Ana da Silva".
fn given_name_first(name: &str) -> String {
    match name.split(',').collect::<Vec<_>>()[..] {
        [surname, given] => format!("{given} {surname}"),
        _ => name.into(),
    }
}

impl<'a> Table<'a> {
    pub fn new(rows: &'a [Row]) -> Table<'a> {
        let top = (0..rows.len().min(HEADING_ROWS)).map(|index| (index, headings_in(rows, index)));
        // A title such as "Escola; Turma" may stand above the real heading, which names more.
        let merit = |(index, known): &(usize, Vec<(usize, Heading)>)| {
            (known.iter().any(|it| it.1 > Heading::Other), rows[*index].width())
        };
        let heading = top.filter(|(_, known)| !known.is_empty()).rev().max_by_key(merit);
        let is_wide = 2 * rows.iter().filter(|row| row.width() > 1).count() > rows.len();
        let is_above = |row: &&Row| row.width() == 1 && !row.is_numbered;
        let (preamble, headings) = match heading {
            Some((index, headings)) => (index + 1, headings),
            None if is_wide => (rows.iter().take_while(is_above).count(), Vec::new()),
            None => (lines_set_apart(rows), Vec::new()),
        };
        let mut columns: Vec<usize> =
            rows[preamble..].iter().flat_map(|row| row.words().map(|(column, _)| column)).collect();
        columns.sort_unstable();
        columns.dedup();
        columns.truncate(8);
        let table = Table { rows, headings, preamble, columns, names: Vec::new() };
        Table { names: table.columns_of_names(), ..table }
    }

    fn body(&self) -> &'a [Row] {
        &self.rows[self.preamble..]
    }

    pub fn has_heading(&self) -> bool {
        !self.headings.is_empty()
    }

    pub fn offers_a_choice(&self) -> bool {
        self.columns.len() > 1 && self.body().len() > 1
    }

    pub fn readings(&self) -> Vec<Reading> {
        let mut readings: Vec<_> = self.columns.iter().copied().map(Reading::Column).collect();
        readings.extend(self.columns.first_chunk().map(|&[one, two]| Reading::Joined(one, two)));
        readings.push(Reading::EveryCell);
        readings.extend(Some(self.likeliest()).filter(|it| !readings.contains(it)));
        readings
    }

    fn cells_of(&self, column: usize) -> Vec<&'a str> {
        self.body().iter().filter_map(|row| row.word(column)).collect()
    }

    fn headed(&self, heading: Heading) -> Vec<usize> {
        self.headings.iter().filter(|it| it.1 == heading).map(|it| it.0).collect()
    }

    /// Whether the column's cells mostly differ. A class or a shift repeats itself.
    fn varies(&self, column: usize) -> bool {
        let mut cells = self.cells_of(column);
        let count = cells.len();
        cells.retain(|cell| !is_title(cell));
        cells.sort_unstable();
        cells.dedup();
        3 * cells.len() > 2 * count
    }

    /// Those with the surest heading or, failing that, those that vary.
    fn columns_of_names(&self) -> Vec<usize> {
        for heading in [Heading::Pupil, Heading::Name, Heading::SomeName] {
            let mut columns = self.headed(heading);
            // "Aluno" may stand over the pupils' numbers.
            columns.retain(|&column| !self.cells_of(column).is_empty());
            if !columns.is_empty() {
                return columns;
            }
        }
        let is_unheaded = |column: &usize| self.headings.iter().all(|it| it.0 != *column);
        let unheaded = self.columns.iter().copied().filter(is_unheaded);
        let most = if self.has_heading() { 1 } else { usize::MAX };
        unheaded.filter(|&column| self.varies(column)).take(most).collect()
    }

    pub fn likeliest(&self) -> Reading {
        let body = self.body();
        let is_full = |column| self.cells_of(column).len() == body.len();
        let has_single_words =
            |column| is_full(column) && self.cells_of(column).iter().all(|it| !it.contains(' '));
        let is_numbered =
            |column: usize| column > 0 && body.iter().all(|row| row.has_figure(column - 1));
        let is_inverted = body.iter().any(|row| row.is_inverted) && self.columns == [0, 1];
        let has_surnames = |column| self.cells_of(column).into_iter().any(begins_as_surname);
        let [social, surnames] =
            [Heading::SocialName, Heading::Surname].map(|it| self.headed(it).first().copied());
        match (&self.names[..], social, surnames) {
            (&[names, ..], Some(social), _) => Reading::Either(social, names),
            (&[], Some(social), _) => Reading::Column(social),
            (&[names, ..], _, Some(surnames)) => Reading::Joined(names, surnames),
            (&[_, _, ..], ..) if self.has_heading() => Reading::EveryCell,
            _ if !self.has_heading() && self.columns.len() == 1 => Reading::EveryCell,
            (&[.., 1], ..) if !self.has_heading() && is_inverted => Reading::Joined(1, 0),
            (&[names], ..) => Reading::Column(names),
            (&[one, two], ..) if has_surnames(one) => Reading::Joined(two, one),
            (&[one, two], ..) if has_surnames(two) => Reading::Joined(one, two),
            (&[one, two], ..) if body.len() > 1 && has_single_words(one) && is_full(two) => {
                Reading::Joined(one, two)
            }
            // Two lists side by side each have their numbers. Otherwise the second are the parents.
            (&[one, two, ..], ..) if body.len() > 2 && is_numbered(one) && !is_numbered(two) => {
                Reading::Column(one)
            }
            (&[], ..) if body.len() > 1 => {
                Reading::Column(self.columns.first().copied().unwrap_or(0))
            }
            _ => Reading::EveryCell,
        }
    }

    pub fn lines(&self, reading: Reading) -> Vec<ListLine> {
        let numbered = self.body().iter().filter(|row| row.is_numbered).count();
        let is_numbered_list = 3 * numbered >= 2 * self.body().len();
        // Lists that stand side by side have other columns between them.
        let wanted = Some(&self.names)
            .filter(|it| self.has_heading() && it.len() > 1 && self.body().len() > 2);
        let surnames = self.headed(Heading::Surname).first().copied();
        // A list that names no pupil falls back on whatever words it has.
        let is_read = |column| [Reading::Column(column), Reading::EveryCell].contains(&reading);
        let are_parents =
            self.names.is_empty() && self.headed(Heading::Parent).into_iter().any(is_read);
        let mut lines = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let is_preamble = index < self.preamble;
            let texts: Vec<String> = match reading {
                _ if is_preamble => row.words().map(|(_, cell)| cell.to_owned()).take(1).collect(),
                Reading::Column(column) => joined(row, [Some(column), None]),
                Reading::Either(one, two) => match row.word(one) {
                    Some(chosen) => vec![chosen.to_owned()],
                    None => joined(row, [Some(two), surnames]),
                },
                Reading::Joined(one, two) => joined(row, [Some(one), Some(two)]),
                Reading::EveryCell => {
                    let is_wanted =
                        |it: &(usize, &str)| wanted.is_none_or(|all| all.contains(&it.0));
                    row.words().filter(is_wanted).map(|(_, cell)| cell.to_owned()).collect()
                }
            };
            let is_apart = is_preamble || row.has_left || (is_numbered_list && !row.is_numbered);
            lines.extend(texts.iter().map(|text| ListLine {
                number: row.line,
                name: TypedText::name(&given_name_first(text)),
                is_left_out: is_apart || are_parents || is_title(text),
            }));
        }
        lines
    }
}
