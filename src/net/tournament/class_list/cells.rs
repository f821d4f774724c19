//! Cuts a list into rows of cells, and takes off what people put round a name.

use super::vocabulary;

/// The likeliest first, for a text in which as many lines have one as another.
const SEPARATORS: [u8; 4] = *b"\t;,|";

pub struct Row {
    /// In the text, from 1.
    pub line: usize,
    /// Tidied. Some may be empty.
    cells: Vec<String>,
    pub is_numbered: bool,
    /// It is two parts with a comma and a space between, as in "Souza, Ana".
    pub is_inverted: bool,
    /// It says that the pupil has left the class.
    pub has_left: bool,
}

impl Row {
    /// How many cells hold anything.
    pub fn width(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Whether the cell is filled, and with no word.
    pub fn has_figure(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(|cell| !cell.is_empty()) && self.word(column).is_none()
    }

    /// The cell, unless it is empty, a number, a date, a code such as 5A, an e-mail address, or
    /// says that there is nothing to tell.
    pub fn word(&self, column: usize) -> Option<&str> {
        let cell = self.cells.get(column)?.as_str();
        let is_figure = |letter: char| letter.is_ascii_digit() || " .,:/-+()%$#".contains(letter);
        let has_word =
            cell.split(|it: char| !it.is_alphabetic()).any(|run| run.chars().count() > 2);
        let is_code = (cell.starts_with(|it: char| it.is_ascii_digit()) && !has_word)
            || cell.chars().count() < 2;
        let is_no_word = is_code || is_address(cell) || vocabulary::is_placeholder(cell);
        (!cell.chars().all(is_figure) && !is_no_word).then_some(cell)
    }

    pub fn words(&self) -> impl Iterator<Item = (usize, &str)> {
        (0..self.cells.len()).filter_map(|column| Some((column, self.word(column)?)))
    }
}

/// Lines may end as on Windows, on Unix or on an old Mac.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// The rows that hold anything.
pub fn rows(text: &str) -> Vec<Row> {
    // Excel may name its separator on a line of its own.
    let is_for_excel = |line: &str| line.trim_start_matches('\u{feff}').starts_with("sep=");
    let lines: Vec<&str> = lines(text)
        .map(|line| if is_for_excel(line) { "" } else { without_chat_stamp(line) })
        .collect();
    // Commas also stand in names and titles, so another mark wins though fewer lines have it.
    let weight = |&mark: &u8| {
        let lines_with = lines.iter().filter(|line| line.as_bytes().contains(&mark)).count();
        lines_with * if mark == b',' { 1 } else { 2 }
    };
    let separator = SEPARATORS.into_iter().rev().max_by_key(weight).unwrap_or(b',');
    // The reader passes over an empty line without counting it.
    let text: String =
        lines.iter().flat_map(|&line| [if line.is_empty() { " " } else { line }, "\n"]).collect();
    let mut builder = csv::ReaderBuilder::new();
    // A quotation mark that is never closed would swallow all the names after it.
    let are_quotes_closed = text.matches('"').count().is_multiple_of(2);
    builder.has_headers(false).flexible(true).delimiter(separator).quoting(are_quotes_closed);
    let is_one_line = text.trim().lines().count() == 1;
    let row = |record: csv::StringRecord| {
        let mut cells: Vec<&str> = record.iter().collect();
        let is_inverted = separator == b','
            && matches!(cells[..], [_, name] if name.starts_with(' '))
            && (!is_one_line || vocabulary::begins_as_surname(cells[0]));
        if separator == b',' && !is_inverted && cells.len() > 1 {
            split_sentence(&mut cells);
        }
        Row {
            line: record.position().map_or(0, |position| position.line() as usize),
            is_numbered: cells.first().is_some_and(|cell| without_number(cell).is_some()),
            is_inverted,
            has_left: cells.iter().any(|cell| vocabulary::says_has_left(cell)),
            cells: cells.into_iter().map(tidy).collect(),
        }
    };
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.map(row).filter(|row| row.width() > 0).collect()
}

/// Messages that are copied together each begin `[10:15, 12/03/2026] Sender: `, or so.
fn without_chat_stamp(line: &str) -> &str {
    let Some((stamp, message)) = line.split_once(": ") else { return line };
    let time = stamp.split_once("] ").or_else(|| stamp.split_once(" - ")).map(|(time, _)| time);
    if time.is_some_and(|time| time.contains('/') && time.contains(':')) { message } else { line }
}

/// "Alunos: Ana, Bia, Caio e Davi." A spreadsheet puts no space after its commas, and a sentence does.
fn split_sentence(cells: &mut Vec<&str>) {
    if !cells[1..].iter().all(|cell| cell.starts_with(' ')) {
        return;
    }
    cells[0] = cells[0].rsplit(": ").next().unwrap_or_default();
    let last = cells.pop().unwrap_or_default().trim_end().trim_end_matches('.');
    match [" e ", " y ", " and "].into_iter().find_map(|and| last.split_once(and)) {
        Some((one, other)) => cells.extend([one, other]),
        None => cells.push(last),
    }
}

/// What follows `1.`, `01 -`, `1º`, `5A -` or a pupil's register number, if the cell begins so.
fn without_number(cell: &str) -> Option<&str> {
    let cell = cell.trim_start_matches(is_decoration);
    let is_pair_of_letters = |&(at, _): &(usize, char)| {
        cell[at..].chars().take(2).filter(|&it| it.is_alphabetic() && !"ºª".contains(it)).count()
            == 2
    };
    let (number, name) = cell.split_at(cell.char_indices().find(is_pair_of_letters)?.0);
    // A lone letter, as in "5º B", makes it a class and no number.
    let has_lone_letter =
        number.split(' ').any(|word| word.len() == 1 && word.starts_with(char::is_alphabetic));
    (number.starts_with(|it: char| it.is_ascii_digit()) && !has_lone_letter).then_some(name)
}

/// Spaces, bullets, a chat's marks for bold and italics, ticks and emoji.
fn is_decoration(letter: char) -> bool {
    letter.is_whitespace()
        || "-–—•·*_~\"\u{feff}\u{fe0f}\u{20e3}".contains(letter)
        || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

fn is_address(text: &str) -> bool {
    text.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}

/// A line that is copied from a PDF has no columns, so a birthday, a register number, a telephone
/// number or an address may follow the name.
fn without_details(cell: &str) -> &str {
    let is_detail =
        |word: &str| word.chars().filter(char::is_ascii_digit).count() > 3 || is_address(word);
    let mut spaces = cell.match_indices(' ').map(|(at, _)| at);
    let detail = spaces.find(|&at| cell[at + 1..].split(' ').next().is_some_and(is_detail));
    // A dash, or a telephone's area code, may stand between.
    detail.map_or(cell, |at| cell[..at].trim_end_matches(|it: char| !it.is_alphabetic()))
}

fn tidy(cell: &str) -> String {
    let cell = without_number(cell).unwrap_or(cell).trim_matches(is_decoration);
    without_details(cell).trim_end_matches([',', ';']).to_owned()
}
