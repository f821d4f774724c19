//! Moving progress between devices.

mod install;
mod merging;
mod sheets;

pub use merging::IMPORT_FIELD;
pub use sheets::{install, transfer};
