//! Where one tab is, so that a reload comes back to it. A browser keeps this key for each tab apart.

use super::Saved;
use super::json::{FromJson, Object};
use nanoserde::SerJson;

/// What opens a screen, and reopens it after a reload or by Forward.
#[derive(Clone, Debug, PartialEq, Eq, SerJson)]
pub struct Route {
    /// Says which kind it is.
    pub name: String,
    /// In whatever words that kind chooses.
    pub state: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
pub struct TabState {
    /// The navigation stack above the offline game, from the bottom up.
    pub stack: Vec<Route>,
    /// What Forward would reopen, the next one last.
    pub forward: Vec<Route>,
    /// The id of a place in a queue that is kept out of sight.
    pub hidden_seat: Option<u32>,
    /// The rules of the game that the player has picked.
    pub picked: String,
    /// Whether the sheet for a new game shows online play.
    pub is_online: bool,
}

impl Route {
    pub fn new(name: &str, state: String) -> Route {
        Route { name: name.to_owned(), state }
    }

    pub fn named(name: &str) -> Route {
        Route::new(name, String::new())
    }

    /// A sheet lies over the board. Its name says so, because its code may still be downloading.
    pub fn is_sheet(&self) -> bool {
        self.name.ends_with("-sheet")
    }
}

impl FromJson for Route {
    fn from_json(json: &str) -> Option<Route> {
        let form = Object::read(json)?;
        Some(Route { name: form.get("name")?, state: form.get("state")? })
    }
}

impl Saved for TabState {
    const KEY: &str = "tab";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<TabState> {
        let form = Object::read(body)?;
        Some(TabState {
            stack: form.get("stack")?,
            forward: form.get("forward")?,
            hidden_seat: form.get("hidden_seat")?,
            picked: form.get("picked").unwrap_or_default(),
            is_online: form.get("is_online").unwrap_or_default(),
        })
    }
}
