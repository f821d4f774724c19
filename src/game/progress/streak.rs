//! Streaks of daily puzzles, one for each game.
//!
//! They are worked out each time from the solved dates, of which none is ever dropped. So a wrong clock
//! or another time zone can hide a streak for a while, but cannot break it.

use crate::save::{DailyResult, DailyResults};
use mancala_core::rules::Variant;

impl DailyResults {
    fn runs(&self) -> impl Iterator<Item = &[DailyResult]> {
        self.all()
            .chunk_by(|earlier, later| earlier.game == later.game && earlier.day + 1 == later.day)
    }

    /// The run of solved dates that reaches today or yesterday. After a journey west it may have
    /// tomorrow in it, or begin then.
    pub fn streak(&self, game: Variant, today: u32) -> usize {
        let is_current = |run: &&[DailyResult]| {
            run.iter().any(|it| it.game == game && it.day.abs_diff(today) <= 1)
        };
        self.runs().filter(is_current).map(<[_]>::len).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> usize {
        self.runs().map(<[_]>::len).max().unwrap_or(0)
    }
}
