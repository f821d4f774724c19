//! A room's public code, a profile's public id, and the secret that holds a seat or a profile.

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
    pub fn from_random(mut number: u64) -> Code {
        let base = Code::ALPHABET.len() as u64;
        Code(std::array::from_fn(|_| {
            let digit = number % base;
            number /= base;
            Code::ALPHABET[digit as usize]
        }))
    }

    /// A number that no other code has.
    pub fn number(self) -> u32 {
        let digit = |byte| Code::ALPHABET.iter().take_while(|&other| other != byte).count() as u32;
        self.0.iter().fold(0, |number, byte| number * Code::ALPHABET.len() as u32 + digit(byte))
    }
}

/// The text is not a code, or not a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadId;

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
    type Err = BadId;

    fn from_str(text: &str) -> Result<Code, BadId> {
        let bytes = <[u8; Code::LENGTH]>::try_from(text.as_bytes()).ok();
        let is_code = |bytes: &[u8; Code::LENGTH]| bytes.iter().all(|c| Code::ALPHABET.contains(c));
        bytes.filter(is_code).map(Code).ok_or(BadId)
    }
}

/// Names a profile to other players. Knowing it gives no hold on the profile.
pub type PlayerId = u64;

/// Whoever knows this holds the seat or the profile. The client makes it from secure randomness.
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
    type Err = BadId;

    fn from_str(text: &str) -> Result<Secret, BadId> {
        let mut digits = text.chars();
        let mut digit = || digits.next().and_then(|c| c.to_digit(16)).ok_or(BadId);
        let mut bytes = [0; 16];
        for byte in &mut bytes {
            *byte = (digit()? << 4 | digit()?) as u8;
        }
        if digits.next().is_none() { Ok(Secret(bytes)) } else { Err(BadId) }
    }
}
