//! The dialect of UCI that Aualé and Aalina speak for Oware, from both ends.

mod client;
mod limits;
mod position;
mod service;

pub use client::UciPlayer;
pub use position::read_position;
pub use service::run;
