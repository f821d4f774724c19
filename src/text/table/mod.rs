//! The table of sentences: a row for each, with its text in every language.

mod avalanche;
mod board;
mod coach;
mod home;
mod ladder;
mod menus;
mod online;
mod organiser;
mod oware;
mod people;
mod review;
mod terms;
mod tournament;

use super::Phrase;

/// The files of the table, in the order of [`SECTIONS`].
enum Section {
    Board,
    Coach,
    Menus,
    Online,
    Oware,
    Avalanche,
    Home,
    Ladder,
    Review,
    People,
    Terms,
    Tournament,
    Organiser,
}

/// A sentence, and the names of its arguments.
pub type Row = (Phrase, &'static [&'static str]);

pub const SECTIONS: [&[Row]; 13] = [
    board::ROWS,
    coach::ROWS,
    menus::ROWS,
    online::ROWS,
    oware::ROWS,
    avalanche::ROWS,
    home::ROWS,
    ladder::ROWS,
    review::ROWS,
    people::ROWS,
    terms::ROWS,
    tournament::ROWS,
    organiser::ROWS,
];

/// How many rows the first `sections` have.
pub const fn rows_in(sections: usize) -> usize {
    if sections == 0 { 0 } else { rows_in(sections - 1) + SECTIONS[sections - 1].len() }
}

/// Turns each row into a typed method of `Language`, which knows only the row's number.
///
/// A row is `name(arguments) [Portuguese, English, Spanish]`. In a text, `{seeds}` is that
/// argument, and `{seeds|seed|seeds}` is the singular or plural that goes with it.
macro_rules! phrases {
    ($section:ident: $($name:ident($($argument:ident: $kind:ty),*) [$($text:literal),+ $(,)?])+) => {
        #[allow(non_camel_case_types, reason = "these are the names of the methods")]
        enum RowNumber { $($name),+ }

        const FIRST_ROW: usize = super::rows_in(super::Section::$section as usize);

        impl crate::Language {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                self.fill(FIRST_ROW + RowNumber::$name as usize, &[$(&$argument),*])
            })+
        }

        // Leaving out a translation does not compile.
        pub(super) const ROWS: &[super::Row] =
            &[$((super::Phrase([$($text),+]), &[$(stringify!($argument)),*])),+];
    };
}

use phrases;
