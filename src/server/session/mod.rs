//! One client's conversation with the server, apart from its socket and its timers.

mod attending;
mod dispatch;
mod entering;
mod line;
mod notices;
mod profile;
mod queue;
mod seats;
mod state;
mod watching;
mod wire;

pub use state::{Credential, Session};
pub use wire::{encode, is_fatal, longest_message};
