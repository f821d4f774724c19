//! The messages of online play. `docs/protocol.md` is the reference.
//!
//! The types here say what a message means, and may grow. How a message is spelled belongs to a
//! version of the protocol, such as [`v1`], and never changes once it is released.

mod game_state;
mod ids;
mod refusal;
mod reply;
mod request;
pub mod v1;

pub use game_state::{Action, ActionKind, Forfeit, GameState};
pub use ids::{Code, Secret};
pub use refusal::Refusal;
pub use reply::{Presence, Reply, Snapshot};
pub use request::{Request, SeatRequest};

/// The server pings at least this often, in milliseconds.
pub const PING_INTERVAL: u64 = 10_000;
