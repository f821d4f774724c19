//! How a value becomes one word, and how words make a message.

use crate::protocol::words::Words;
use crate::protocol::{Code, Refusal, Secret};

/// Stands for a value that is absent.
pub const NONE: &str = "-";

/// Adds a value's one spelling to a text.
pub trait Spell {
    fn spell(&self, text: &mut String);
}

/// Reads a word. It may be lenient, since the server writes each request again and compares the two.
pub trait Read: Sized {
    fn read(word: &str) -> Result<Self, Refusal>;
}

pub fn join(separator: char, parts: &[&dyn Spell], text: &mut String) {
    for (index, part) in parts.iter().enumerate() {
        if index > 0 {
            text.push(separator);
        }
        part.spell(text);
    }
}

pub fn message(words: &[&dyn Spell]) -> String {
    let mut text = String::new();
    join(' ', words, &mut text);
    text
}

/// A message that ends in a word for each item.
pub fn list(first_words: &[&dyn Spell], items: &[impl Spell]) -> String {
    let items = items.iter().map(|item| item as &dyn Spell);
    message(&first_words.iter().copied().chain(items).collect::<Vec<_>>())
}

impl Words<'_> {
    pub(super) fn read<T: Read>(&mut self) -> Result<T, Refusal> {
        T::read(self.word()?)
    }

    pub(super) fn read_rest<T: Read>(&mut self) -> Result<Vec<T>, Refusal> {
        self.rest().map(T::read).collect()
    }

    /// The rest, but for those that are of a game which a later version has added.
    pub(super) fn read_known<T: Read>(&mut self) -> Vec<T> {
        self.rest().flat_map(T::read).collect()
    }
}

impl Spell for &str {
    fn spell(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl<T: Spell> Spell for Option<T> {
    fn spell(&self, text: &mut String) {
        match self {
            Some(value) => value.spell(text),
            None => text.push_str(NONE),
        }
    }
}

impl<T: Read> Read for Option<T> {
    fn read(word: &str) -> Result<Self, Refusal> {
        (word != NONE).then(|| T::read(word)).transpose()
    }
}

/// South's value and North's, joined by a slash.
impl<T: Spell> Spell for [T; 2] {
    fn spell(&self, text: &mut String) {
        join('/', &[&self[0], &self[1]], text);
    }
}

impl<T: Read> Read for [T; 2] {
    fn read(word: &str) -> Result<Self, Refusal> {
        let mut parts = Words::parted_by('/', word);
        Ok([parts.read()?, parts.read()?])
    }
}

/// For types whose `Display` and `FromStr` are their spelling.
macro_rules! as_displayed {
    ($($kind:ty),+) => {$(
        impl Spell for $kind {
            fn spell(&self, text: &mut String) {
                text.push_str(&self.to_string());
            }
        }

        impl Read for $kind {
            fn read(word: &str) -> Result<Self, Refusal> {
                word.parse().map_err(|_| Refusal::Malformed)
            }
        }
    )+};
}

as_displayed!(u8, i8, u16, i16, i32, u32, u64, usize, Code, Secret);
