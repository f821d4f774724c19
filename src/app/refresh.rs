//! How often a long job's results are shown while they come in.

use super::Millis;

const INTERVAL: Millis = 250;
/// Where a frame takes longer than the interval, drawing would otherwise starve the search.
const SLICES: u32 = 80;

#[derive(Default)]
pub struct Refresh {
    due: Millis,
    slices: u32,
}

impl Refresh {
    /// Counts a slice of work, and tells whether it is time to show what has been found.
    pub fn is_due(&mut self, now: Millis) -> bool {
        self.slices += 1;
        let is_due = self.slices >= SLICES && now >= self.due;
        if is_due {
            *self = Refresh { due: now + INTERVAL, slices: 0 };
        }
        is_due
    }
}
