//! The rules of progress.

mod achievements;
mod standing;

pub use achievements::{Achievement, achievements_for, stars_for};
pub use standing::Standing;
