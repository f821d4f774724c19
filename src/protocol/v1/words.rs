//! Reading a message word by word.

use crate::protocol::Refusal;
use std::str::{FromStr, Split};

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
}

/// Checks that a message, once read and written again, is the same text. That rules out extra
/// words, signs, leading zeros and every leniency of the parsers underneath.
pub fn check_spelling(text: &str, written_again: &str) -> Result<(), Refusal> {
    if text == written_again { Ok(()) } else { Err(Refusal::Malformed) }
}
