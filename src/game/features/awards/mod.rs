//! Achievements and looks.

mod looks;
mod sheet;

pub use looks::looks;
pub use sheet::progress;
