//! A room's public code, and a seat's secret.

use super::refusal::Refusal;
use std::fmt::{self, Write};
use std::str::FromStr;

/// A room's public name: six characters of [`Code::ALPHABET`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; Code::LENGTH]);

impl Code {
    pub const LENGTH: usize = 6;
    /// No two of these look alike.
    pub const ALPHABET: &[u8] = b"23456789ACDEFHJKMNPQRTVWXY";

    /// The code that a random number picks.
    #[cfg(feature = "server")]
    pub fn from_random(mut number: u64) -> Code {
        let base = Code::ALPHABET.len() as u64;
        Code(std::array::from_fn(|_| {
            let digit = number % base;
            number /= base;
            Code::ALPHABET[digit as usize]
        }))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| f.write_char(byte.into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Code, Refusal> {
        let bytes = <[u8; Code::LENGTH]>::try_from(text.as_bytes()).ok();
        let is_code = |bytes: &[u8; Code::LENGTH]| bytes.iter().all(|c| Code::ALPHABET.contains(c));
        bytes.filter(is_code).map(Code).ok_or(Refusal::Malformed)
    }
}

/// Whoever knows this holds the seat. The client makes it from secure randomness.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub [u8; 16]);

impl Secret {
    /// Enough of the secret to tell one client's seats apart, and too little to hold one.
    pub fn tag(self) -> u32 {
        let [a, b, c, d, ..] = self.0;
        u32::from_be_bytes([a, b, c, d])
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Keeps secrets out of logs and panics.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl FromStr for Secret {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Secret, Refusal> {
        let mut digits = text.chars();
        let mut digit = || digits.next().and_then(|c| c.to_digit(16)).ok_or(Refusal::Malformed);
        let mut bytes = [0; 16];
        for byte in &mut bytes {
            *byte = (digit()? << 4 | digit()?) as u8;
        }
        if digits.next().is_none() { Ok(Secret(bytes)) } else { Err(Refusal::Malformed) }
    }
}
