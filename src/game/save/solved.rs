//! The lessons and puzzles that have been solved, each by its id.

use super::json::FromJson;
use super::{Saved, union};
use nanoserde::SerJson;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lessons(Vec<String>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzles(Vec<u32>);

impl Lessons {
    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|solved| solved == id)
    }

    pub fn add(&mut self, id: &str) {
        if !self.has(id) {
            self.0.push(id.to_owned());
        }
    }

    pub fn merge(&mut self, other: &Lessons) {
        union(&mut self.0, &other.0);
    }
}

impl Puzzles {
    pub fn ids(&self) -> &[u32] {
        &self.0
    }

    pub fn has(&self, id: u16) -> bool {
        self.0.contains(&id.into())
    }

    pub fn add(&mut self, id: u16) {
        if !self.has(id) {
            self.0.push(id.into());
        }
    }

    pub fn merge(&mut self, other: &Puzzles) {
        union(&mut self.0, &other.0);
    }
}

impl From<Vec<u32>> for Puzzles {
    fn from(ids: Vec<u32>) -> Puzzles {
        Puzzles(ids)
    }
}

impl Saved for Lessons {
    const KEY: &str = "lessons";

    fn encode(&self) -> String {
        self.0.serialize_json()
    }

    fn decode(body: &str) -> Option<Lessons> {
        Vec::from_json(body).map(Lessons)
    }
}

impl Saved for Puzzles {
    const KEY: &str = "puzzles";

    fn encode(&self) -> String {
        self.0.serialize_json()
    }

    fn decode(body: &str) -> Option<Puzzles> {
        Vec::from_json(body).map(Puzzles)
    }
}
