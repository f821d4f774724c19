//! Oware Game Notation, as other programs save it and as people type it. docs/formats.md has the
//! format.

mod scan;
mod study;
mod write;

pub use study::{Place, Study};
pub use write::{can_write, write};

use super::Record;
use crate::rules::{HOLES, Hole, IllegalMove, PITS, Pit, Position, Side, Variant};
use scan::Draft;

/// The longest text, in bytes. Some 300 games fit.
pub const MAX_LENGTH: usize = 256_000;
/// How deep variations may lie inside each other.
pub const MAX_NESTING: usize = 32;

pub struct OgnGame {
    pub record: Record,
    /// Moves that the file has after the game had ended, which are left out.
    pub moves_after_end: usize,
    pub notes: Notes,
}

/// All that a text says of a game beside its moves.
#[derive(Clone, Default)]
pub struct Notes {
    tags: Vec<(String, String)>,
    /// Comments, variations and marks, each with the number of moves before it.
    remarks: Vec<(usize, String)>,
    /// The one that closes the moves.
    result: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OgnError {
    TooLong,
    /// It is a picture, a document or the like.
    NotText,
    TooDeep,
    NoGame,
    /// A tag, a comment or a variation begins with this bracket, and never ends.
    Unclosed(char),
    /// The `Variant` tag names this other game.
    Variant(String),
    BadFen,
    /// This character stands where the move of this number should. The number is the text's own, and
    /// in a text with none it counts both sides' moves from 1.
    NotAMove(usize, char),
    /// The move of this number is a pit of the side that is not to move.
    OutOfTurn(usize, char),
    Illegal(usize, char, IllegalMove),
}

/// Each game of a text, or why that one cannot be read. There is at least one.
pub fn read(text: &str) -> Result<Vec<Result<OgnGame, OgnError>>, OgnError> {
    let is_binary = |byte: u8| byte < b' ' && !b"\t\n\r\x0b\x0c\x1a".contains(&byte);
    if text.starts_with("%PDF") || text.bytes().take(MAX_LENGTH).any(is_binary) {
        return Err(OgnError::NotText);
    }
    if text.len() > MAX_LENGTH {
        return Err(OgnError::TooLong);
    }
    let games: Vec<_> = scan::split(text)?.into_iter().map(play).collect();
    if games.is_empty() { Err(OgnError::NoGame) } else { Ok(games) }
}

impl Notes {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
    }
}

/// Whether a `Variant` tag names our rules, or only the game. Awari, Ayo and Ouri differ in theirs.
fn is_abapa(variant: &str) -> bool {
    let variant = variant.to_ascii_lowercase();
    // This also drops the é of Awelé, however it was saved.
    let words = variant.split(|it: char| !it.is_ascii_alphabetic());
    let mut stems = words.map(|word| word.trim_end_matches('e'));
    let known = ["", "owar", "owari", "wari", "warri", "awel", "awal", "aual", "standard"];
    let is_unreadable =
        !variant.is_ascii() && !variant.contains(|it: char| it.is_ascii_alphabetic());
    variant.contains("abapa") || (!is_unreadable && stems.all(|stem| known.contains(&stem)))
}

fn play(Draft { mut notes, moves, .. }: Draft) -> Result<OgnGame, OgnError> {
    if let Some(variant) = notes.tag("Variant").filter(|it| !is_abapa(it)) {
        return Err(OgnError::Variant(variant.chars().take(40).collect()));
    }
    // The case of a letter tells its side, unless the whole game is typed in one case.
    let sides = || moves.iter().filter_map(|&(_, letter)| Some(read_move(letter)?.0));
    let has_sides = Side::ALL.iter().all(|&side| sides().any(|it| it == side));
    let rules = Variant::Oware.standard_rules();
    let start = match notes.tag("FEN").filter(|fen| !fen.is_empty()) {
        Some(fen) => read_fen(fen).ok_or(OgnError::BadFen)?,
        None => rules.start(sides().next().filter(|_| has_sides).unwrap_or(Side::South)),
    };
    let mut record = Record::from_position(rules, start);
    for &(number, letter) in &moves {
        let (side, pit) = read_move(letter).ok_or(OgnError::NotAMove(number, letter))?;
        match record.position().to_move() {
            Some(mover) if has_sides && mover != side => {
                return Err(OgnError::OutOfTurn(number, letter));
            }
            Some(_) => record.play(pit).map_err(|why| OgnError::Illegal(number, letter, why))?,
            None => {}
        }
    }
    let after_end: String = moves[record.moves().len()..].iter().map(|it| it.1).collect();
    if !after_end.is_empty() {
        notes.remarks.push((moves.len(), format!("{{{after_end}}}")));
    }
    Ok(OgnGame { record, moves_after_end: after_end.len(), notes })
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
    Variant::Oware.standard_rules().position(counts, side).ok()
}

pub fn write_fen(position: Position) -> String {
    let counts: String = fen_holes().map(|hole| format!("{}-", position.seeds(hole))).collect();
    format!("{counts}{}", position.perspective())
}

#[cfg(test)]
mod tests;
