//! The online seats that this device holds.

use super::Saved;
use super::json::Object;
use nanoserde::SerJson;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
pub struct SavedSeats {
    /// In the form that `online` reads and writes.
    pub held: String,
    /// Whether one was on a screen, to be reopened in a new tab.
    pub open: bool,
}

impl Saved for SavedSeats {
    const KEY: &str = "seats";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<SavedSeats> {
        let form = Object::read(body)?;
        Some(SavedSeats { held: form.get("held")?, open: form.get("open")? })
    }
}
