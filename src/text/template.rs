//! Turns a row of the table into a typed method of [`super::Language`].

use super::Language;
use std::fmt::Display;

/// Each row is `name(arguments) [Portuguese, English, Spanish]`. In a text, `{seeds}` is that
/// argument, and `{seeds|seed|seeds}` is the singular or plural that goes with it.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $kind:ty),*) [$($text:literal),+ $(,)?])+) => {
        impl super::Language {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                // Leaving out a translation does not compile.
                const _: super::Phrase = super::Phrase([$($text),+]);
                // One string is a smaller download than three, each with its address and length.
                super::template::fill(self, concat!($($text, "\0"),+), &[$((stringify!($argument), &$argument)),*])
            })+
        }

        #[cfg(test)]
        pub(super) const ALL: &[(super::Phrase, &[&str])] =
            &[$((super::Phrase([$($text),+]), &[$(stringify!($argument)),*])),+];
    };
}

pub(super) use phrases;

/// `texts` holds each translation, followed by a NUL.
#[inline(never)]
pub(super) fn fill(language: Language, texts: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut text = texts.split('\0').nth(language as usize).unwrap_or_default();
    let mut filled = String::new();
    while let Some((before, rest)) = text.split_once('{') {
        let (field, after) = rest.split_once('}').unwrap_or((rest, ""));
        let (name, forms) = field.split_once('|').unwrap_or((field, ""));
        let argument = arguments.iter().find(|(known, _)| *known == name);
        let value = argument.map(|(_, value)| value.to_string()).unwrap_or_default();
        filled.push_str(before);
        filled.push_str(match forms.split_once('|') {
            Some((one, _)) if value == "1" => one,
            Some((_, many)) => many,
            None => &value,
        });
        text = after;
    }
    filled + text
}
