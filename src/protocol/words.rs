//! Reading a message word by word.

use super::Refusal;
use crate::rules::Side;
use std::fmt::{self, Display};
use std::str::{FromStr, Split};

/// Stands for a value that is absent.
const NONE: &str = "-";

pub struct Words<'a>(Split<'a, char>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        Words(text.split(' '))
    }

    pub fn word(&mut self) -> Result<&'a str, Refusal> {
        self.0.next().ok_or(Refusal::Malformed)
    }

    pub fn parse<T: FromStr>(&mut self) -> Result<T, Refusal> {
        self.word()?.parse().map_err(|_| Refusal::Malformed)
    }

    /// The value that `names` gives to the next word.
    pub fn one_of<T: Copy>(&mut self, names: &[(&str, T)]) -> Result<T, Refusal> {
        let word = self.word()?;
        let found = names.iter().find(|(name, _)| *name == word);
        found.map(|&(_, value)| value).ok_or(Refusal::Malformed)
    }

    pub fn side(&mut self) -> Result<Side, Refusal> {
        self.one_of(&[("S", Side::South), ("N", Side::North)])
    }

    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        if self.0.clone().next() == Some(NONE) {
            self.word().map(|_| None)
        } else {
            read(self).map(Some)
        }
    }
}

/// The word that `names` has for `value`.
pub fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: T) -> &'static str {
    names.iter().find(|(_, named)| *named == value).map_or(NONE, |(name, _)| name)
}

/// Writes a value that may be absent.
pub fn optional<T: Display>(value: &Option<T>) -> &dyn Display {
    match value {
        Some(value) => value,
        None => &NONE,
    }
}

/// Accepts what was read only if it is written just so, which rules out extra words, signs,
/// leading zeros and every leniency of the parsers underneath.
pub fn exactly<T: fmt::Display>(text: &str, value: T) -> Result<T, Refusal> {
    if value.to_string() == text { Ok(value) } else { Err(Refusal::Malformed) }
}
