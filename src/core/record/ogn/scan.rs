//! Cuts a text into games, and each into its tags, its moves and the remarks between them.

use super::{MAX_NESTING, Notes, OgnError};

/// A game as it is written, before its moves are tried.
#[derive(Default)]
pub struct Draft {
    pub notes: Notes,
    /// Every character of the main line that should be a move, with the number that a reader would
    /// look for it by: the one written before it, or else its place among both sides' moves.
    pub moves: Vec<(usize, char)>,
    /// The last number written, and how many moves came before it.
    number: Option<(usize, usize)>,
}

/// One of these makes a game, though it has no moves, and a second of it begins another game.
const MAIN_TAGS: [&str; 4] = ["South", "North", "Variant", "FEN"];
/// What may stand between moves, and means nothing.
const SEPARATORS: &str = "\u{feff}\u{1a},.…:;/|)-–—\"'";

enum Token<'a> {
    Tag(String, String),
    /// A comment, a variation or a mark such as `!?`, as it is to be written again.
    Remark(String),
    /// A comment that runs to the end of its line, and the mark that began it.
    LineComment(char, &'a str),
    /// A move's number, and the punctuation after it.
    Number(usize, &'a str),
    Result(String),
    Move(char),
    Nothing,
}

/// A new game begins at a tag that follows moves, after a result, at the number 1, and at a `#`
/// heading that follows an empty line.
pub fn split(text: &str) -> Result<Vec<Draft>, OgnError> {
    let (mut drafts, mut draft, mut rest) = (Vec::new(), Draft::default(), text);
    while let Some(symbol) = rest.trim_start().chars().next() {
        let gap = &rest[..rest.len() - rest.trim_start().len()];
        let begins_line = gap.contains(['\n', '\r']) || rest.len() == text.len();
        let is_set_apart = gap.matches('\n').count() > 1 || gap.matches('\r').count() > 1;
        let is_typed = draft.notes.tags.is_empty() && !begins_line;
        let token;
        (token, rest) = read_token(symbol, rest.trim_start(), is_typed)?;
        if draft.is_ended_by(&token, is_set_apart) {
            drafts.push(std::mem::take(&mut draft));
        }
        draft.take_in(token);
    }
    let is_game = |it: &Draft| {
        !it.moves.is_empty() || MAIN_TAGS.iter().any(|name| it.notes.tag(name).is_some())
    };
    drafts.push(draft);
    // Comments that close the text stay with the game before them.
    if let [.., game, closing] = &mut drafts[..]
        && !is_game(closing)
    {
        let remarks = closing.notes.remarks.drain(..);
        game.notes.remarks.extend(remarks.map(|(_, text)| (game.moves.len(), text)));
    }
    drafts.retain(is_game);
    Ok(drafts)
}

impl Draft {
    fn is_ended_by(&self, token: &Token, is_set_apart: bool) -> bool {
        let (has_moves, has_result) = (!self.moves.is_empty(), self.notes.result.is_some());
        match token {
            Token::Nothing | Token::Result(_) => false,
            Token::LineComment('#', _) => is_set_apart && (has_moves || has_result),
            Token::Remark(_) | Token::LineComment(..) => is_set_apart && has_result,
            _ if has_result => true,
            Token::Tag(name, _) => {
                let is_main = MAIN_TAGS.iter().any(|main| main.eq_ignore_ascii_case(name));
                has_moves || (is_main && self.notes.tag(name).is_some())
            }
            // In `1. F 1... f`, the game goes on.
            Token::Number(1, marks) => {
                let goes_on = marks.contains("..") || marks.contains('…');
                has_moves && !goes_on && (self.number.is_some() || !marks.is_empty())
            }
            Token::Number(..) | Token::Move(_) => false,
        }
    }

    fn take_in(&mut self, token: Token) {
        let (played, remarks) = (self.moves.len(), &mut self.notes.remarks);
        match token {
            Token::Tag(name, value) => self.notes.tags.push((name, value)),
            Token::Remark(text) => remarks.push((played, text)),
            Token::LineComment(_, text) => {
                let text = text.trim().replace('}', ")");
                match remarks.last_mut().filter(|last| last.0 == played && last.1.ends_with('}')) {
                    Some((_, last)) => last.insert_str(last.len() - 1, &format!("\n{text}")),
                    None => remarks.push((played, format!("{{{text}}}"))),
                }
            }
            // A bare figure out of its turn is more likely a pit, and must not be passed over.
            Token::Number(number @ ..=9, "") if number != self.next_number() => {
                self.take_in(Token::Move(char::from(b'0' + number as u8)));
            }
            Token::Number(number, _) => self.number = Some((number, played)),
            Token::Result(result) => self.notes.result = Some(result),
            Token::Move(letter) => {
                let written = self.number.filter(|&(_, before)| played - before < 2);
                self.moves.push((written.map_or(played + 1, |it| it.0), letter));
            }
            Token::Nothing => {}
        }
    }

    fn next_number(&self) -> usize {
        self.number.map_or(1, |(number, _)| number.saturating_add(1))
    }
}

/// The token that `text` begins with, which begins with `symbol`, and the text after it.
fn read_token(symbol: char, text: &str, is_typed: bool) -> Result<(Token<'_>, &str), OgnError> {
    let after = &text[symbol.len_utf8()..];
    let remark = |rest| (Token::Remark(before(text, rest).into()), rest);
    Ok(match symbol {
        '[' => read_tag(after).ok_or(OgnError::Unclosed('['))?,
        '{' => remark(after_comment(after)?),
        '(' => remark(after_variation(after)?),
        '!' | '?' => remark(after.trim_start_matches(['!', '?'])),
        '$' => remark(after_digits(after)),
        // People and spreadsheets part moves by semicolons, where a program begins a comment.
        ';' if is_typed && begins_with_move(after) => (Token::Nothing, after),
        ';' | '#' | '%' => {
            let rest = after_line(after);
            (Token::LineComment(symbol, before(after, rest)), rest)
        }
        '+' => (Token::Nothing, after_digits(after)),
        '*' => (Token::Result("*".into()), after),
        '0'..='9' | '½' => read_result(text).unwrap_or_else(|| read_number(symbol, text)),
        _ if SEPARATORS.contains(symbol) => (Token::Nothing, after),
        _ => (Token::Move(symbol), after),
    })
}

/// The part of `text` that comes before `rest`, which is its end.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    &text[..text.len() - rest.len()]
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|it: char| it.is_ascii_digit())
}

fn after_line(text: &str) -> &str {
    text.trim_start_matches(|it| it != '\n' && it != '\r')
}

fn after_comment(text: &str) -> Result<&str, OgnError> {
    Ok(text.split_once('}').ok_or(OgnError::Unclosed('{'))?.1)
}

fn after_variation(mut text: &str) -> Result<&str, OgnError> {
    let mut depth = 1;
    while depth > 0 {
        let mut symbols = text.chars();
        let symbol = symbols.next().ok_or(OgnError::Unclosed('('))?;
        text = symbols.as_str();
        match symbol {
            '{' => text = after_comment(text)?,
            ';' | '#' | '%' => text = after_line(text),
            '(' if depth == MAX_NESTING => return Err(OgnError::TooDeep),
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
    }
    Ok(text)
}

/// Whether the line goes on with two lone letters of pits or pairs such as `Be`, or with all that it
/// has of them. One is not enough, since "a" and "e" begin sentences too.
fn begins_with_move(text: &str) -> bool {
    let line: String = text.chars().take(32).take_while(|it| !"\n\r;{[(".contains(*it)).collect();
    let words = line.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    words.take(2).all(
        |word| matches!(word.as_bytes(), [b'A'..=b'F' | b'a'..=b'f'] | [b'A'..=b'F', b'a'..=b'f']),
    )
}

pub fn is_result(text: &str) -> bool {
    read_result(text).is_some_and(|(_, rest)| rest.is_empty())
}

/// Two scores with a dash between, such as `25-23`, `1 - 0` or `½-½`.
fn read_result(text: &str) -> Option<(Token<'_>, &str)> {
    fn score(text: &str) -> Option<(&str, &str)> {
        let half = text.strip_prefix('½').or(text.strip_prefix("1/2"));
        let rest = half.unwrap_or(after_digits(text));
        (rest.len() < text.len()).then(|| (before(text, rest), rest))
    }
    let (south, rest) = score(text)?;
    let rest = rest.trim_start_matches(' ').strip_prefix(['-', '–', 'x', '×'])?;
    let (north, rest) = score(rest.trim_start_matches(' '))?;
    Some((Token::Result(format!("{south}-{north}")), rest))
}

fn read_number(symbol: char, text: &str) -> (Token<'_>, &str) {
    let marks = after_digits(text);
    let rest = marks.trim_start_matches(|it| ".…:)-–º°ª".contains(it));
    match before(text, marks).parse() {
        Ok(number) => (Token::Number(number, before(marks, rest)), rest),
        Err(_) => (Token::Move(symbol), after_digits(&text[symbol.len_utf8()..])),
    }
}

/// A tag, and the text after its `]`.
fn read_tag(text: &str) -> Option<(Token<'_>, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|it: char| it.is_alphanumeric() || it == '_');
    let (mut value, mut quote, mut symbols) = (String::new(), None, rest.chars());
    loop {
        match (symbols.next()?, quote) {
            (']', None) => break,
            // Word processors and phones curl the quotes.
            (opening @ ('"' | '“' | '”'), None) => quote = Some(opening),
            ('"', Some(_)) | ('“' | '”', Some('“' | '”')) => quote = None,
            ('\\', _) => value.push(symbols.next()?),
            (symbol, _) => value.push(if symbol.is_control() { ' ' } else { symbol }),
        }
    }
    Some((Token::Tag(before(text, rest).into(), value.trim().into()), symbols.as_str()))
}
