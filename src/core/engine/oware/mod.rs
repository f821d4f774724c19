//! The search of Oware and Ouri. A position can come back and a store can end the game, so little of Kalah's is of use.

mod alpha_beta;
mod deepening;
mod endgame;
mod game;
mod index;
pub mod net;
mod path;
mod proof_table;
mod prover;
mod score_table;
mod search;
mod solver;

pub use game::ONE_SEED;
pub use search::OwareSearch;
