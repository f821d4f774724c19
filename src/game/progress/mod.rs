//! The rules of progress: stars, unlocking, streaks, ratings, themes and achievements.
//!
//! Each is a pure function of the saves. `shell/recording.rs` writes down what they say.

mod achievements;
mod rating;
mod standing;
mod stars;
mod streak;
mod strength;
mod themes;

pub use achievements::{Achievement, Award, achievements_for, stars_for};
pub use rating::{even_match, rating_of, ratings};
pub use standing::Standing;
pub use strength::{strength, strength_after};
pub use themes::{solved_in, weakest_theme};
