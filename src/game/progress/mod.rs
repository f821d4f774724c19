//! The rules of progress: stars, unlocking, streaks, strength and achievements.
//!
//! Each is a pure function of the saves. `shell/recording.rs` writes down what they say.

pub use strength::strength;
mod achievements;
mod standing;
mod stars;
mod streak;
mod strength;

pub use achievements::{Achievement, Award, achievements_for, stars_for};
pub use standing::Standing;
pub use strength::strength_after;
