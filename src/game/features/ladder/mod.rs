//! The ladder of rivals.

mod sheets;

pub use sheets::{ladder, rival_page};
