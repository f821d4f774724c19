//! The dates whose puzzle has been solved.

use super::Saved;
use super::json::FromJson;
use mancala_core::rules::Variant;
use nanoserde::SerJson;

/// A game at a time, oldest first, with one result for each date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(Vec<DailyResult>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub game: Variant,
    /// The puzzle's date, in days since 1 January 1970.
    pub day: u32,
    /// A digit for each move: 0 if it was found at once, 1 after a wrong try, 2 with a hint.
    pub steps: String,
}

/// The digits of [`DailyResult::steps`], each worse than the one before.
impl DailyResult {
    pub const AT_ONCE: u8 = b'0';
    pub const AFTER_SLIP: u8 = b'1';
    pub const WITH_HINT: u8 = b'2';

    fn key(&self) -> (u8, u32) {
        (self.game as u8, self.day)
    }
}

const OWARE: &str = ":oware";

/// It is saved as `"DAY:STEPS"`, with `:oware` for that game, so short that many years fit in one save.
impl FromJson for DailyResult {
    fn from_json(json: &str) -> Option<DailyResult> {
        let text = String::from_json(json)?;
        let (day, steps) = text.split_once(':')?;
        let (game, steps) =
            steps.strip_suffix(OWARE).map_or((Variant::Kalah, steps), |it| (Variant::Oware, it));
        Some(DailyResult { game, day: day.parse().ok()?, steps: steps.into() })
    }
}

impl DailyResults {
    pub fn all(&self) -> &[DailyResult] {
        &self.0
    }

    pub fn on(&self, game: Variant, day: u32) -> Option<&DailyResult> {
        self.0
            .binary_search_by_key(&(game as u8, day), DailyResult::key)
            .ok()
            .map(|index| &self.0[index])
    }

    /// The first result for a date stands.
    pub fn add(&mut self, result: &DailyResult) {
        if let Err(index) = self.0.binary_search_by_key(&result.key(), DailyResult::key) {
            self.0.insert(index, result.clone());
        }
    }

    pub fn merge(&mut self, other: &DailyResults) {
        other.0.iter().for_each(|result| self.add(result));
    }
}

impl Saved for DailyResults {
    const KEY: &str = "daily";

    fn encode(&self) -> String {
        let mark = |it: &DailyResult| if it.game == Variant::Oware { OWARE } else { "" };
        let texts: Vec<String> =
            self.0.iter().map(|it| format!("{}:{}{}", it.day, it.steps, mark(it))).collect();
        texts.serialize_json()
    }

    fn decode(body: &str) -> Option<DailyResults> {
        let results: Vec<DailyResult> = Vec::from_json(body)?;
        results.is_sorted_by(|a, b| a.key() < b.key()).then_some(DailyResults(results))
    }
}
