//! Oware Game Notation, as other programs save it and as people type it. docs/formats.md has the
//! format.

use super::Record;
use crate::rules::{HOLES, Hole, IllegalMove, PITS, Pit, Position, Side, Variant};

/// The longest text, in bytes. Some 300 games fit.
pub const MAX_LENGTH: usize = 256_000;
/// How deep variations may lie inside each other.
pub const MAX_NESTING: usize = 32;

pub struct OgnGame {
    pub record: Record,
    /// Moves that the file has after the game had ended, which are left out.
    pub moves_after_end: usize,
    /// South's and North's names as the file has them, or empty.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the game lists them"))]
    pub players: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OgnError {
    TooLong,
    TooDeep,
    NoGame,
    /// A tag, a comment or a variation begins with this bracket, and never ends.
    Unclosed(char),
    /// The `Variant` tag names this other game.
    Variant(String),
    BadFen,
    /// This character stands where the move of this number should. Moves count from 1, both sides'.
    NotAMove(usize, char),
    /// The move of this number is a pit of the side that is not to move.
    OutOfTurn(usize, char),
    Illegal(usize, char, IllegalMove),
}

/// A game as it is written, before its moves are tried.
#[derive(Default)]
struct Draft {
    tags: Vec<(String, String)>,
    /// Every character of the main line that is no number or remark, and so should be a move.
    moves: Vec<char>,
}

/// Each game of a text, or why that one cannot be read. There is at least one.
pub fn read(text: &str) -> Result<Vec<Result<OgnGame, OgnError>>, OgnError> {
    if text.len() > MAX_LENGTH {
        return Err(OgnError::TooLong);
    }
    let games: Vec<_> = split(text)?.iter().map(Draft::play).collect();
    if games.is_empty() { Err(OgnError::NoGame) } else { Ok(games) }
}

/// A new game begins at a tag that follows moves, after a result, at the number `1.`, and at a `#`
/// heading that follows an empty line.
fn split(text: &str) -> Result<Vec<Draft>, OgnError> {
    let (mut drafts, mut draft, mut depth) = (Vec::new(), Draft::default(), 0);
    let mut rest = text;
    while let Some(symbol) = rest.chars().next() {
        let (before, after) = (&text[..text.len() - rest.len()], &rest[symbol.len_utf8()..]);
        let (mut begins_game, mut ends_game, mut tag) = (false, false, None);
        rest = match symbol {
            '{' => after.split_once('}').ok_or(OgnError::Unclosed('{'))?.1,
            ';' | '#' | '%' => {
                begins_game = symbol == '#' && follows_empty_line(before);
                after.trim_start_matches(|it| it != '\n' && it != '\r')
            }
            '(' if depth == MAX_NESTING => return Err(OgnError::TooDeep),
            '(' => {
                depth += 1;
                after
            }
            ')' if depth > 0 => {
                depth -= 1;
                after
            }
            _ if depth > 0 => after,
            '[' => {
                let (name_and_value, after) = read_tag(after).ok_or(OgnError::Unclosed('['))?;
                (begins_game, tag) = (true, Some(name_and_value));
                after
            }
            '+' | '$' => after.trim_start_matches(|it: char| it.is_ascii_digit()),
            '0'..='9' | '*' | '½' => {
                let is_part = |it: char| it.is_ascii_digit() || "*½/-–.".contains(it);
                let word = &rest[..rest.len() - rest.trim_start_matches(is_part).len()];
                (begins_game, ends_game) = (word == "1.", word.contains(['*', '-', '–']));
                &rest[word.len()..]
            }
            _ if symbol.is_whitespace() || "\u{feff}\u{1a},.…!?)-".contains(symbol) => after,
            _ => {
                draft.moves.push(symbol);
                after
            }
        };
        let has_moves = !draft.moves.is_empty();
        let repeats_tag = tag.as_ref().is_some_and(|(name, _)| draft.tag(name).is_some());
        if depth == 0 && ((begins_game && has_moves) || repeats_tag || ends_game) {
            drafts.push(std::mem::take(&mut draft));
        }
        draft.tags.extend(tag.filter(|(name, _)| KNOWN_TAGS.contains(&name.as_str())));
    }
    if depth > 0 {
        return Err(OgnError::Unclosed('('));
    }
    drafts.push(draft);
    drafts.retain(|draft| !draft.moves.is_empty() || !draft.tags.is_empty());
    Ok(drafts)
}

const KNOWN_TAGS: [&str; 4] = ["south", "north", "variant", "fen"];

fn follows_empty_line(before: &str) -> bool {
    let gap = &before[before.trim_end().len()..];
    gap.matches('\n').count() > 1 || gap.matches('\r').count() > 1
}

/// A tag's name in lower case and its value, and the text after its `]`.
fn read_tag(text: &str) -> Option<((String, String), &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    let name = text[..text.len() - rest.len()].to_ascii_lowercase();
    let (mut value, mut is_quoted, mut symbols) = (String::new(), false, rest.chars());
    loop {
        match symbols.next()? {
            ']' if !is_quoted => return Some(((name, value.trim().into()), symbols.as_str())),
            // Word processors and phones curl the quotes.
            '"' | '“' | '”' => is_quoted = !is_quoted,
            '\\' => value.push(symbols.next()?),
            symbol => value.push(if symbol.is_control() { ' ' } else { symbol }),
        }
    }
}

impl Draft {
    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
    }

    fn play(&self) -> Result<OgnGame, OgnError> {
        let variant = self.tag("variant").unwrap_or_default();
        let lower_case = variant.to_ascii_lowercase();
        if !lower_case.contains("abapa") && !["", "?", "oware"].contains(&lower_case.as_str()) {
            return Err(OgnError::Variant(variant.chars().take(40).collect()));
        }
        // The case of a letter tells its side, unless the whole game is typed in one case.
        let is_south = |letter: &char| letter.is_ascii_uppercase();
        let has_sides = self.moves.iter().any(is_south) && !self.moves.iter().all(is_south);
        let rules = Variant::Oware.standard_rules();
        let start = match self.tag("fen").filter(|fen| !fen.is_empty()) {
            Some(fen) => read_fen(fen).ok_or(OgnError::BadFen)?,
            None if has_sides && !is_south(&self.moves[0]) => rules.start(Side::North),
            None => rules.start(Side::South),
        };
        let mut record = Record::from_position(rules, start);
        for (number, &letter) in (1..).zip(&self.moves) {
            let (side, pit) = read_move(letter).ok_or(OgnError::NotAMove(number, letter))?;
            match record.position().to_move() {
                Some(mover) if has_sides && mover != side => {
                    return Err(OgnError::OutOfTurn(number, letter));
                }
                Some(_) => {
                    record.play(pit).map_err(|why| OgnError::Illegal(number, letter, why))?
                }
                None => {}
            }
        }
        let moves_after_end = self.moves.len() - record.moves().len();
        let players = ["south", "north"].map(|side| self.tag(side).unwrap_or_default().to_owned());
        Ok(OgnGame { record, moves_after_end, players })
    }
}

/// `A` to `F` are South's pits from its left, and `a` to `f` North's.
pub fn read_move(letter: char) -> Option<(Side, Pit)> {
    let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
    Some((side, Pit::new((letter.to_digit(16)? as u8).checked_sub(9)?)?))
}

pub fn write_move(side: Side, pit: Pit) -> char {
    char::from([b'A', b'a'][side.index()] + pit.index() as u8)
}

/// The holes in the order of a FEN: the twelve pits, and then both stores.
fn fen_holes() -> impl Iterator<Item = Hole> {
    let pit = |index: usize| Hole::of(Side::ALL[index / PITS], Pit::ALL[index % PITS]);
    (0..2 * PITS).map(pit).chain(Side::ALL.map(Hole::store))
}

pub fn read_fen(text: &str) -> Option<Position> {
    let (mut words, mut counts) = (text.split('-').map(str::trim), [0; HOLES]);
    for hole in fen_holes() {
        counts[hole.index()] = words.next()?.parse().ok()?;
    }
    let side = match (words.next()?, words.next()) {
        ("S" | "s", None) => Side::South,
        ("N" | "n", None) => Side::North,
        _ => return None,
    };
    Variant::Oware.position(counts, side).ok()
}

pub fn write_fen(position: Position) -> String {
    let counts: String = fen_holes().map(|hole| format!("{}-", position.seeds(hole))).collect();
    format!("{counts}{}", position.perspective())
}

#[cfg(feature = "gui")]
pub fn can_write(record: &Record) -> bool {
    record.rules().variant() == Variant::Oware
}

/// A game of Oware as a file.
#[cfg(any(feature = "gui", test))]
pub fn write(record: &Record, players: [&str; 2]) -> String {
    let (start, end) = (record.start(), record.position());
    let result = match end.to_move() {
        Some(_) => "*".into(),
        None => format!("{}-{}", end.store(Side::South), end.store(Side::North)),
    };
    let mut text = String::new();
    let mut tag = |name: &str, value: &str| {
        text += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    };
    tag("Variant", "Oware Abapa");
    tag("South", players[0]);
    tag("North", players[1]);
    tag("Result", &result);
    if start != record.rules().start(Side::South) {
        tag("FEN", &write_fen(start));
    }
    for (ply, (position, &pit)) in record.positions().iter().zip(record.moves()).enumerate() {
        if ply % 2 == 0 {
            text += &format!("{}{}.", if ply % 12 == 0 { '\n' } else { ' ' }, ply / 2 + 1);
        }
        text += &format!(" {}", write_move(position.perspective(), pit));
        if let Ok(seeds @ 1..) = position.summarize(record.rules(), pit).map(|it| it.captured()) {
            text += &format!("+{seeds}");
        }
    }
    format!("{text} {result}\n")
}

#[cfg(test)]
mod tests;
