//! The lessons and puzzles that have been solved.

use super::json::{FromJson, Object};
use super::{Saved, union};
use nanoserde::SerJson;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
pub struct Progress {
    /// How many lessons are solved in a row from the first. [`Lessons`] has the others.
    pub lessons: u32,
    /// The ids of the puzzles solved.
    pub puzzles: Vec<u32>,
    /// The last day, counted from 1970, on which that day's puzzle was solved.
    pub daily: u32,
}

/// The ids of the lessons solved. They have a key of their own, which version 1.0 never rewrites.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lessons(Vec<String>);

impl Progress {
    pub fn merge(&mut self, other: &Progress) {
        (self.lessons, self.daily) = (self.lessons.max(other.lessons), self.daily.max(other.daily));
        union(&mut self.puzzles, &other.puzzles);
    }
}

impl Lessons {
    pub fn merge(&mut self, other: &Lessons) {
        union(&mut self.0, &other.0);
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|solved| solved == id)
    }

    pub fn add(&mut self, id: &str) {
        if !self.has(id) {
            self.0.push(id.to_owned());
        }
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

impl Saved for Progress {
    const KEY: &str = "progress";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<Progress> {
        let form = Object::read(body)?;
        Some(Progress {
            lessons: form.get("lessons")?,
            puzzles: form.get("puzzles")?,
            daily: form.get("daily")?,
        })
    }
}
