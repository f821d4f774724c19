//! The messages of online play, and their strict parser. `docs/protocol.md` is the reference.
//!
//! A message is words joined by single spaces, and has exactly one spelling.

mod names;
mod play;
mod reply;
mod request;
#[cfg(test)]
mod tests;
mod words;

pub use names::{Code, Secret};
#[cfg(any(feature = "gui", test))]
pub use play::Forfeit;
pub use play::{Action, Deed, Play};
pub use reply::{Presence, Refusal, Reply, Snapshot};
pub use request::{Request, Want};

/// The version that [`Request::Hello`] names.
const VERSION: u32 = 1;
/// The server pings at least this often, in milliseconds.
pub const PING_INTERVAL: u64 = 10_000;
