//! A position from the player's own game, to be asked until they have learnt it.

use super::json::{FromJson, Object};
use nanoserde::SerJson;

/// A mended mistake is asked once more after so many days.
const DAYS_OF_REST: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerJson)]
pub struct Mistake {
    /// The game up to there, as a record is written.
    pub game: String,
    /// The numbers of all the pits that are right, the best first.
    pub keepers: String,
    /// Whether they are proven to win. If not they are proven to draw, unless this is an `estimate`.
    pub wins: bool,
    /// They only look clearly better than the move played.
    pub estimate: bool,
    /// The id of the course's theme that it belongs to.
    pub theme: Option<String>,
    /// The day on which it was first found at the first try.
    pub mended: Option<u32>,
    /// It was found at the first try when it came back, too.
    pub solved: bool,
}

impl Mistake {
    /// Whether it is to be asked. A clock that was far ahead does not put it off for years.
    pub fn is_due(&self, today: u32) -> bool {
        !self.solved && self.mended.is_none_or(|day| day.abs_diff(today) >= DAYS_OF_REST)
    }

    pub fn found_at_first_try(&mut self, today: u32) {
        // Another tab may have mended it a moment ago.
        self.solved |= self.mended.is_some() && self.is_due(today);
        self.mended.get_or_insert(today);
    }
}

impl FromJson for Mistake {
    fn from_json(json: &str) -> Option<Mistake> {
        let form = Object::read(json)?;
        Some(Mistake {
            game: form.get("game")?,
            keepers: form.get("keepers")?,
            wins: form.get("wins")?,
            estimate: form.get("estimate") == Some(true),
            theme: form.get("theme"),
            mended: form.get("mended"),
            solved: form.get("solved")?,
        })
    }
}
