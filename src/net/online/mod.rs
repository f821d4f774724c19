//! The online client, with no I/O, no clock and no sentences.
//!
//! The app passes each [`Input`] to [`Online::update`] with the time in milliseconds, carries out
//! the [`Effect`]s, and sends a tick at [`Online::next_tick`]. It learns what happened from the
//! [`Event`]s among the effects, and draws from the getters.

mod address;
mod client;
mod commands;
mod directory;
mod error;
mod followed_tournament;
mod game;
mod gone;
mod leaving;
mod links;
mod old_seats;
mod own_profile;
mod pass;
mod profile_commands;
mod refusals;
mod replies;
mod requests;
mod results;
mod seats;
mod socket;
mod stored;
#[cfg(test)]
mod tests;
mod tournament_code;
mod tournament_commands;
mod tournament_replies;
mod tournament_view;
mod types;
mod update;
mod view;

pub use crate::matchplay::{Ending, FirstMove, Forfeit, Pairing, Terms, TimeControl};
pub use crate::protocol::{
    Code, Name, Opponent, PastGame, PlayerId, Presence, Queue, Rating, Reaction, Refusal,
};
pub use address::Address;
pub use client::Online;
pub use directory::Browsing;
pub use error::Error;
pub use game::{Call, Held, News, OnlineGame, Phase};
pub use links::read_code;
pub use pass::{Pass, PassKind};
pub use tournament_view::TournamentView;
pub use types::{
    Connection, Effect, Event, Finished, Input, Notice, Random, TournamentNews, game_id,
};
