//! Class tournaments.

pub mod entrant;
mod news;
pub mod organiser;

pub use organiser::Projector;
