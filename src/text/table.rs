//! Turns each language's file into types, so that a sentence which one lacks does not compile.
//!
//! A row is `name(arguments) "text"`. In a text, `{seeds}` is that argument, and
//! `{seeds|seed|seeds}` is the singular or the plural that goes with it.

/// A sentence's name, the names of its arguments, and its text in one language.
pub type Row = (&'static str, &'static [&'static str], &'static str);

/// A struct with a field for each row, and a constant of it.
macro_rules! group {
    ($constant:ident: $group:ident; $($name:ident $(($($argument:ident),+))? $text:literal)+) => {
        pub struct $group {
            $(pub $name: &'static str),+
        }

        impl $group {
            pub fn rows(&self) -> Vec<crate::table::Row> {
                vec![$((stringify!($name), &[$($(stringify!($argument)),+)?], self.$name)),+]
            }
        }

        crate::table::translation! { $constant: $group; $($name $text)+ }
    };
}

/// The group that the game speaks from. Each row is also a typed method of `Language`, which knows
/// only the row's number, so that a web game need hold no text.
macro_rules! sentences {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? $text:literal)+) => {
        group! { GAME: Game; $($name $(($($argument),+))? $text)+ }

        #[allow(non_camel_case_types, reason = "these are the names of the methods")]
        enum RowNumber { $($name,)+ Count }

        pub const ROWS: usize = RowNumber::Count as usize;

        impl Language {
            // The site's writer finds the sentences of the first download by these functions' names.
            $(#[inline(never)]
            pub fn $name(self $($(, $argument: $kind)+)?) -> String {
                self.fill(RowNumber::$name as usize, &[$($(&$argument),+)?])
            })+
        }
    };
}

macro_rules! translation {
    ($constant:ident: $group:ident; $($name:ident $text:literal)+) => {
        pub const $constant: $group = $group { $($name: $text),+ };
    };
}

pub(crate) use {group, sentences, translation};
