//! The home screen.

mod sheet;
mod visits;

pub use sheet::home;
