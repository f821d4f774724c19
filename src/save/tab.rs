//! Where one tab is, so that a reload comes back to it. A browser keeps this key for each tab apart.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for an `Option` field")]

use super::Saved;
use nanoserde::{DeJson, SerJson};

/// What reopens an activity or a sheet.
#[derive(Clone, Debug, PartialEq, Eq, SerJson, DeJson)]
pub struct Route {
    /// Says which kind it is.
    pub name: String,
    /// In whatever words that kind chooses.
    pub state: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct TabState {
    /// The navigation stack above the offline game, from the bottom up.
    pub stack: Vec<Route>,
    /// What Forward would reopen, the next one last.
    pub forward: Vec<Route>,
    /// The id of an online seat that is kept connected out of sight.
    pub hidden_seat: Option<u32>,
}

impl Route {
    pub fn new(name: &str, state: String) -> Route {
        Route { name: name.to_owned(), state }
    }
}

impl Saved for TabState {
    const KEY: &str = "tab";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<TabState> {
        TabState::deserialize_json(body).ok()
    }
}
