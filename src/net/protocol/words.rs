//! Reading a message word by word, and looking words up.

use super::refusal::Refusal;
use std::str::Split;

pub struct Words<'a>(Split<'a, char>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        Words::parted_by(' ', text)
    }

    pub fn parted_by(separator: char, text: &'a str) -> Words<'a> {
        Words(text.split(separator))
    }

    pub fn word(&mut self) -> Result<&'a str, Refusal> {
        self.0.next().ok_or(Refusal::Malformed)
    }

    pub fn rest(&mut self) -> impl Iterator<Item = &'a str> {
        &mut self.0
    }
}

/// Checks that a message, once read and written again, is the same text. That rules out extra
/// words, signs, leading zeros and every leniency of the parsers underneath.
pub fn check_spelling(text: &str, written_again: &str) -> Result<(), Refusal> {
    if text == written_again { Ok(()) } else { Err(Refusal::Malformed) }
}

/// The word that `names` has for `value`.
pub fn name_of<T: PartialEq>(
    names: &[(&'static str, T)],
    value: T,
) -> Result<&'static str, Refusal> {
    let found = names.iter().find(|(_, named)| *named == value);
    found.map(|&(name, _)| name).ok_or(Refusal::Malformed)
}

/// The value that `names` gives to `word`.
pub fn value_of<T: Copy>(names: &[(&str, T)], word: &str) -> Result<T, Refusal> {
    let found = names.iter().find(|(name, _)| *name == word);
    found.map(|&(_, value)| value).ok_or(Refusal::Malformed)
}
