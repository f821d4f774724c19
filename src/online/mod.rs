//! The online client, with no I/O, no clock and no sentences.
//!
//! The app passes each [`Input`] to [`Online::update`] with the time in milliseconds, carries out
//! the [`Effect`]s, and sends a tick at [`Online::next_tick`]. It learns what happened from the
//! [`Event`]s among the effects, and draws from the getters.

mod address;
mod client;
mod commands;
mod invite;
mod leaving;
mod replies;
mod seats;
mod seats_format;
mod socket;
#[cfg(test)]
mod tests;
mod types;
mod update;
mod view;

pub use crate::protocol::{Forfeit, Presence, Refusal};
pub use address::Address;
pub use client::Online;
pub use invite::read_code;
pub use types::{Connection, Effect, Error, Event, Finished, Input, OnlineGame, Phase, Random};
#[allow(
    unused_imports,
    reason = "the getters return these, whether or not a caller names them"
)]
pub use {crate::protocol::Code, types::Held};
