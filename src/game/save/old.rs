//! What versions 1 and 2 of the saves hold that today's do not.
//!
//! Their other bodies differ from today's only by fields that they lack, which read as defaults.

use super::json::Object;
use super::{DailyResult, DailyResults, Lessons, Puzzles, SaveProblem, SaveSlot, Saved, Storage};
use mancala_core::rules::Variant;
use nanoserde::SerJson;

/// The lessons that [`OldProgress::lessons`] counts, in its order.
const COUNTED_LESSONS: [&str; 6] = [
    "kalah-sowing",
    "kalah-extra",
    "kalah-chain",
    "kalah-capture",
    "kalah-defence",
    "kalah-ending",
];

/// The key `progress`, each of whose fields now belongs to another key.
#[derive(Debug, Default, PartialEq, SerJson)]
pub struct OldProgress {
    /// How many lessons are solved in a row from the first.
    lessons: u32,
    puzzles: Vec<u32>,
    /// The last day on which that day's puzzle was solved, or 0.
    daily: u32,
}

impl OldProgress {
    pub(super) fn add_lessons_to(&self, lessons: &mut Lessons) {
        COUNTED_LESSONS.iter().take(self.lessons as usize).for_each(|id| lessons.add(id));
    }

    pub(super) fn add_puzzles_to(&self, puzzles: &mut Puzzles) {
        puzzles.merge(&self.puzzles.clone().into());
    }

    pub(super) fn add_date_to(&self, daily: &mut DailyResults) {
        if self.daily != 0 {
            daily.add(&DailyResult { game: Variant::Kalah, day: self.daily, steps: String::new() });
        }
    }

    /// Empties the key into the three that replace it. It is emptied last, and only if they were all
    /// written, so after a kill or with full storage the next launch does the same again.
    pub fn migrate(
        storage: &mut dyn Storage,
        lessons: &mut SaveSlot<Lessons>,
        puzzles: &mut SaveSlot<Puzzles>,
        daily: &mut SaveSlot<DailyResults>,
    ) -> Result<(), SaveProblem> {
        let mut old = SaveSlot::<OldProgress>::default();
        old.load(storage)?;
        if *old == OldProgress::default() {
            return Ok(());
        }
        let moved = [
            lessons.change(storage, &mut |it| old.add_lessons_to(it)),
            puzzles.change(storage, &mut |it| old.add_puzzles_to(it)),
            daily.change(storage, &mut |it| old.add_date_to(it)),
        ];
        moved.into_iter().try_for_each(|result| result)?;
        old.change(storage, &mut |it| *it = OldProgress::default())
    }
}

impl Saved for OldProgress {
    const KEY: &str = "progress";

    fn encode(&self) -> String {
        self.serialize_json()
    }

    fn decode(body: &str) -> Option<OldProgress> {
        let form = Object::read(body)?;
        Some(OldProgress {
            lessons: form.get("lessons")?,
            puzzles: form.get("puzzles")?,
            daily: form.get("daily")?,
        })
    }
}
