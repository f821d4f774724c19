//! Lowers the resolution while seeds move, on a device whose frames come late.
//!
//! A frame's cost on the GPU cannot be read, so this goes by the time from one frame to the next.

/// Frames are judged in runs of this many, so that one hitch decides nothing.
const RUN: u32 = 8;
/// A longer gap, in milliseconds, is late. A screen or a battery saver at 30 Hz stays under it.
const LATE: u32 = 42;
/// A longer gap counts as this, since the game may have been out of sight.
const LONGEST_GAP: u32 = 250;
/// The resolution stays as it was settled for this many moves. Then full resolution is tried again,
/// since the device may only have been busy.
const SETTLED_MOVES: u32 = 16;

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Watching,
    /// Lowered on trial, after a run at full resolution that took so long.
    Trying {
        full_millis: u32,
    },
    Settled {
        is_lowered: bool,
        moves_left: u32,
    },
}

#[derive(Clone, Copy, Default)]
struct Run {
    frames: u32,
    late_frames: u32,
    millis: u32,
}

#[derive(Default)]
pub struct Resolution {
    state: State,
    run: Run,
    /// When the last frame began, if it was one of a move.
    last_frame: Option<u64>,
}

impl Resolution {
    /// The share of the screen's width and height at which to draw the frame that begins `now`.
    pub fn scale(&mut self, is_animated: bool, density: f32, now: u64) -> f32 {
        match (std::mem::replace(&mut self.last_frame, is_animated.then_some(now)), is_animated) {
            (Some(last), true) => {
                self.count(now.saturating_sub(last).min(LONGEST_GAP.into()) as u32)
            }
            (Some(_), false) => self.end_move(),
            (None, _) => {}
        }
        let is_lowered =
            matches!(self.state, State::Trying { .. } | State::Settled { is_lowered: true, .. });
        // With less than a pixel for each logical one, the counts would be hard to read.
        if is_animated && is_lowered { (1.0 / density).clamp(0.5, 1.0) } else { 1.0 }
    }

    fn count(&mut self, gap: u32) {
        self.run.frames += 1;
        self.run.late_frames += u32::from(gap > LATE);
        self.run.millis += gap;
        if self.run.frames < RUN {
            return;
        }
        let Run { late_frames, millis, .. } = std::mem::take(&mut self.run);
        self.state = match self.state {
            State::Watching if late_frames >= RUN * 3 / 4 => State::Trying { full_millis: millis },
            // If it gains less than a fifth, the pixels were not the trouble.
            State::Trying { full_millis } => State::Settled {
                is_lowered: millis * 5 <= full_millis * 4,
                moves_left: SETTLED_MOVES,
            },
            unchanged => unchanged,
        };
    }

    fn end_move(&mut self) {
        if let State::Settled { moves_left, .. } = &mut self.state {
            *moves_left -= 1;
            if *moves_left == 0 {
                *self = Resolution::default();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Phone {
        resolution: Resolution,
        density: f32,
        now: u64,
    }

    impl Phone {
        fn new(density: f32) -> Phone {
            Phone { resolution: Resolution::default(), density, now: 0 }
        }

        /// The scales of a move's 30 frames. `gap` gives a frame's time from its number and scale.
        fn sow(&mut self, gap: impl Fn(usize, f32) -> u64) -> Vec<f32> {
            let mut frame = |number| {
                let scale = self.resolution.scale(true, self.density, self.now);
                self.now += gap(number, scale);
                scale
            };
            let scales = (0..30).map(&mut frame).collect();
            assert_eq!(self.resolution.scale(false, self.density, self.now), 1.0, "at rest");
            self.now += 3_000;
            scales
        }
    }

    fn weak_gpu(_: usize, scale: f32) -> u64 {
        (70.0 * scale * scale) as u64
    }

    #[test]
    fn frames_on_time_are_never_lowered() {
        let paces: [fn(usize, f32) -> u64; 4] = [
            |_, _| 17,
            |number, _| [30, 37, 33][number % 3],
            // A 30 Hz screen that misses every third frame, and a fast one that stalls.
            |number, _| [33, 33, 67][number % 3],
            |number, _| if number % 10 < 2 { 5_000 } else { 17 },
        ];
        for pace in paces {
            let mut phone = Phone::new(2.0);
            assert!((0..40).all(|_| phone.sow(pace) == [1.0; 30]));
        }
    }

    #[test]
    fn a_weak_gpu_is_lowered_once_and_stays_so_although_its_frames_are_then_on_time() {
        let mut phone = Phone::new(2.0);
        assert_eq!(phone.sow(weak_gpu), [&[1.0; 8][..], &[0.5; 22]].concat());
        assert!((1..SETTLED_MOVES).all(|_| phone.sow(weak_gpu) == [0.5; 30]));
    }

    #[test]
    fn a_device_that_was_only_busy_gets_its_resolution_back() {
        let mut phone = Phone::new(2.0);
        phone.sow(weak_gpu);
        (1..SETTLED_MOVES).for_each(|_| _ = phone.sow(|_, _| 17));
        assert!((0..40).all(|_| phone.sow(|_, _| 17) == [1.0; 30]));
    }

    #[test]
    fn a_lower_resolution_that_does_not_help_is_given_up() {
        let mut phone = Phone::new(2.0);
        assert_eq!(phone.sow(|_, _| 60), [&[1.0; 8][..], &[0.5; 8], &[1.0; 14]].concat());
        assert!((1..SETTLED_MOVES).all(|_| phone.sow(|_, _| 60) == [1.0; 30]));
    }

    #[test]
    fn there_is_always_a_pixel_for_each_logical_one() {
        for (density, lowest) in [(0.5, 1.0), (1.0, 1.0), (1.6, 0.625), (3.0, 0.5)] {
            assert_eq!(Phone::new(density).sow(weak_gpu)[10], lowest);
        }
    }
}
