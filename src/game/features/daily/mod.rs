//! The daily puzzle.

mod sheet;

pub use sheet::{daily, practice};
