//! Turns a row of the table into a typed method of [`super::Language`].

use std::fmt::Display;

/// Each row is `name(arguments) [Portuguese, English, Spanish]`. In a text, `{seeds}` is that
/// argument, and `{seeds|seed|seeds}` is the singular or plural that goes with it.
macro_rules! phrases {
    ($($name:ident($($argument:ident: $kind:ty),*) [$($text:literal),+ $(,)?])+) => {
        impl super::Language {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                let text = self.get(&super::Phrase([$($text),+]));
                super::template::fill(text, &[$((stringify!($argument), &$argument)),*])
            })+
        }

        #[cfg(test)]
        pub(super) const ALL: &[(super::Phrase, &[&str])] =
            &[$((super::Phrase([$($text),+]), &[$(stringify!($argument)),*])),+];
    };
}

pub(super) use phrases;

#[inline(never)]
pub(super) fn fill(mut text: &str, arguments: &[(&str, &dyn Display)]) -> String {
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
