//! The search of every set of rules but orthodox Kalah. It knows a game only through the trait [`Game`].
//!
//! That has a search of its own, which is tuned so closely to its rules that little is the same.

mod alpha_beta;
mod deepening;
mod game;
mod path;
mod proof_table;
mod prover;
mod score_table;
mod search;
mod solver;

pub use game::{Child, Game, Handicap, ONE_SEED};
pub use search::Search;
