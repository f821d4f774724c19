//! The languages, and a phrase in all of them.
//!
//! This file, `table/`, `pack.rs`, `help.rs`, `rules.rs`, `privacy.rs` and `page.rs` use nothing else
//! of the crate but the names `Pit` and `Variant`, so that the site's writer can include them alone.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Portuguese,
    English,
    Spanish,
}

/// One entry of the table, in the order of [`Language::ALL`]. Leaving one out does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub [&'static str; Language::ALL.len()]);

impl Language {
    pub const ALL: [Language; 3] = [Language::Portuguese, Language::English, Language::Spanish];

    /// The name in links and saves.
    pub fn code(self) -> &'static str {
        self.get(&Phrase(["pt", "en", "es"]))
    }

    /// Its name for its own speakers, which is known before its pack is.
    pub fn own_name(self) -> &'static str {
        self.get(&Phrase(["Português", "English", "Español"]))
    }

    pub fn get(self, phrase: &Phrase) -> &'static str {
        phrase.0[self as usize]
    }
}
