//! Lessons and puzzles done, and the online seats held.

use super::slot::Saved;
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct Progress {
    /// Lessons finished, in order from the first.
    pub lessons: u32,
    /// The ids of the puzzles solved.
    pub puzzles: Vec<u32>,
    /// The last day, counted from 1970, on which that day's puzzle was solved.
    pub daily: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub struct Seats {
    /// In the form that `online` reads and writes.
    pub held: String,
    /// Whether one was on the screen, to be reopened at launch.
    pub open: bool,
}

impl Saved for Progress {
    const KEY: &str = "progress";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<Progress> {
        Progress::deserialize_json(body).ok()
    }
}

impl Saved for Seats {
    const KEY: &str = "seats";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<Seats> {
        Seats::deserialize_json(body).ok()
    }
}
