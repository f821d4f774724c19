//! Kalah, Oware and Avalanche: the rules, their engines, and the three programs built on both.
//!
//! With no feature, [`rules`] and [`engine`] are `no_std` and allocate nothing.
//! What is exported here is kept stable. The workspace's other crates may change freely.
//!
//! ```
//! use mancala::rules::{Pit, Ruleset, Side};
//!
//! let rules = Ruleset::STANDARD;
//! let third = Pit::new(3).unwrap();
//! let after = rules.start(Side::South).play(rules, third).unwrap();
//! assert_eq!(after.to_string(), "4,4,0,5,5,5,1,4,4,4,4,4,4,0 S");
//! ```

#![cfg_attr(not(feature = "std"), no_std)]
#![warn(missing_docs)]

/// The board, the legal moves and what each does.
pub mod rules {
    pub use mancala_core::rules::{
        Event, HOLES, Hole, IllegalMove, MAX_MOVES, MAX_SEEDS, NotationError, Outcome, PITS, Pit,
        Position, Ruleset, Side,
    };
}

/// The computer player and the solver.
///
/// An [`Engine`] does one [`Task`] at a time, in slices as small as its caller likes, in memory
/// that its caller owns. It knows no clock, and the size of the slices changes nothing.
///
/// ```
/// use mancala::engine::{Engine, Task};
/// use mancala::rules::Ruleset;
///
/// let mut engine = Engine::new(vec![0; 1 << 16]);
/// let position = "1,0,0,3,6,0,14,0,0,0,0,0,2,22 S".parse().unwrap();
/// engine.start(Ruleset::STANDARD, position, Task::Solve { guess: 0 });
/// let report = loop {
///     if let Some(report) = engine.step(5_000) {
///         break report;
///     }
/// };
/// assert_eq!(report.value(), Some(2));
/// ```
pub mod engine {
    pub use mancala_core::engine::{Engine, Level, MEMORY_WORDS, Report, Task};
}

/// A whole game: its rules, its start and its moves.
#[cfg(feature = "std")]
pub mod game {
    pub use mancala_core::record::{Record, RecordError};
}

/// The command-line tool.
#[cfg(feature = "cli")]
pub mod cli {
    pub use mancala_cli::main;
}

/// The game. Android enters it by the functions that it exports to Java.
#[cfg(feature = "gui")]
pub use mancala_platform as platform;

/// The server.
#[cfg(feature = "server")]
pub mod server {
    pub use mancala_server::main;
}

#[cfg(all(feature = "searcher", target_arch = "wasm32"))]
mod worker;
