//! What can be worked out from a tournament: how far it has come, and what its entrants are called.
//! All of it is pure, and the same on the server and on every screen.

pub mod class_list;
mod estimate;
mod knocks;
mod names;
mod progress;

pub use crate::protocol::{
    EntrantDevice, EntrantId, EntrantStatus, Format, GameId, Knock, KnockId, Order, ResultSource,
    Standing, TextError, Tournament, TournamentGame, TournamentSettings, TypedText,
};
pub use estimate::{estimated_minutes, rounds_for_all_to_meet};
pub use knocks::could_be;
pub use names::{ShownName, short_names, shown_names};
pub use progress::{Meetings, Obstacle, TournamentStage};
