//! Notices a device whose frames keep coming late while seeds move.

/// A longer gap between two frames, in milliseconds, is late. Past the range, the game was out of sight.
const LATE: std::ops::Range<u64> = 50..1_000;
/// So many more late frames than timely ones take a few moves, by which time the painter has done
/// what it can.
const TOO_MANY: u32 = 80;

#[derive(Default)]
pub struct Lateness {
    /// When the last frame began, if it was one of a move.
    last_frame: Option<u64>,
    late_frames: u32,
}

impl Lateness {
    /// Counts the frame that begins `now`, and tells whether it is one too many.
    pub fn count(&mut self, is_animated: bool, now: u64) -> bool {
        if let Some(last) = std::mem::replace(&mut self.last_frame, is_animated.then_some(now)) {
            let is_late = LATE.contains(&now.saturating_sub(last));
            self.late_frames = self.late_frames.saturating_add_signed(if is_late { 1 } else { -1 });
        }
        let is_too_many = self.late_frames >= TOO_MANY;
        self.late_frames %= TOO_MANY;
        is_too_many
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lasting_lateness_in_motion_counts() {
        let complains = |gaps: &[u64], is_animated| {
            let (mut lateness, mut now) = (Lateness::default(), 0);
            gaps.iter().cycle().take(1_000).any(|gap| {
                now += gap;
                lateness.count(is_animated, now)
            })
        };
        assert!(complains(&[70], true) && complains(&[90, 90, 33], true));
        assert!(
            !complains(&[33], true) && !complains(&[300, 16, 16], true) && !complains(&[70], false)
        );
    }
}
