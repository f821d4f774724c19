//! Kalah, Oware and Avalanche: the rules, their engines, and the three programs built on both.
//!
//! With no feature, [`rules`] and [`engine`] are `no_std` and allocate nothing.
//!
//! ```
//! use mancala::rules::{Pit, Ruleset, Side};
//!
//! let rules = Ruleset::STANDARD;
//! let third = Pit::new(3).unwrap();
//! let after = rules.start(Side::South).play(rules, third).unwrap();
//! assert_eq!(after.to_string(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0 S");
//! ```

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![warn(missing_docs)]

pub mod engine;
#[cfg(feature = "std")]
pub mod game;
pub mod rules;

#[cfg(any(feature = "searcher", feature = "cli"))]
#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a page and its worker each use half")
)]
mod coach;
#[cfg(any(feature = "searcher", feature = "cli"))]
#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a page and its worker each use half")
)]
mod ladder;
#[cfg(any(feature = "gui", feature = "cli"))]
mod link;
#[cfg(any(feature = "gui", feature = "server"))]
mod protocol;
#[cfg(feature = "searcher")]
#[cfg_attr(
    target_arch = "wasm32",
    allow(dead_code, unused_imports, reason = "a page and its worker each use half")
)]
mod search;
#[cfg(any(feature = "gui", feature = "server"))]
mod tournament;
#[cfg(all(feature = "searcher", not(feature = "gui"), target_arch = "wasm32"))]
mod worker;

// The server's simulations play against the real client.
#[cfg(any(feature = "gui", all(feature = "server", test)))]
#[cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "some is for the app"))]
mod online;
// The UI's tests play against the server's own rooms and tournaments.
#[cfg(any(feature = "server", all(feature = "gui", test)))]
mod arbiter;
#[cfg(any(feature = "server", all(feature = "gui", test)))]
mod room;

#[cfg(feature = "gui")]
mod app;
#[cfg(feature = "gui")]
mod paint;
#[cfg(feature = "gui")]
mod save;
#[cfg(feature = "gui")]
mod text;
#[cfg(feature = "gui")]
mod view;

#[cfg(feature = "cli")]
pub mod cli;
#[cfg(feature = "gui")]
pub mod platform;
#[cfg(feature = "server")]
pub mod server;
