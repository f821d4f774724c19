//! Codes and links as people type or paste them, for the game and for the server's commands.

use super::Code;

/// Why a typed text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedCodeError {
    WrongLength,
    WrongLetter,
}

/// Reads a code in either case, with any decoration, and with a letter in place of its look-alike.
pub fn typed_code(text: &str) -> Result<Code, TypedCodeError> {
    let meant = |c: char| match c.to_ascii_uppercase() {
        'B' => '8',
        'G' => '6',
        'S' => '5',
        'U' => 'V',
        'Z' => '2',
        other => other,
    };
    let code: String = text.chars().filter(|&c| !is_decoration(c)).map(meant).collect();
    if code.chars().count() != Code::LENGTH {
        return Err(TypedCodeError::WrongLength);
    }
    code.parse().map_err(|_| TypedCodeError::WrongLetter)
}

/// Spaces, dashes of any length, quotes, full stops and the invisible marks that copying brings.
pub fn is_decoration(c: char) -> bool {
    c.is_whitespace()
        || c.is_ascii_punctuation()
        || matches!(c, '\u{2000}'..='\u{2212}' | '\u{feff}')
}
