//! The languages. Each has a file with all that is said in it.

mod en;
mod es;
mod pt;

use crate::table::Row;
pub(crate) use en::{Privacy, ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Portuguese,
    English,
    Spanish,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::Portuguese, Language::English, Language::Spanish];

    /// The name in links and saves.
    pub fn code(self) -> &'static str {
        self.pick(["pt", "en", "es"])
    }

    /// Its name for its own speakers, which is known before its pack is.
    pub fn own_name(self) -> &'static str {
        self.pick(["Português", "English", "Español"])
    }

    /// This language's, of things in the order of [`Language::ALL`].
    pub fn pick<T: Copy>(self, each: [T; Language::ALL.len()]) -> T {
        each[self as usize]
    }

    pub fn game_rows(self) -> Vec<Row> {
        self.pick([&pt::GAME, &en::GAME, &es::GAME]).rows()
    }

    pub fn privacy_text(self) -> &'static Privacy {
        self.pick([&pt::PRIVACY, &en::PRIVACY, &es::PRIVACY])
    }

    pub fn page_rows(self) -> Vec<Row> {
        self.pick([&pt::PAGE, &en::PAGE, &es::PAGE]).rows()
    }
}
