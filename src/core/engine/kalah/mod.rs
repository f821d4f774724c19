//! Kalah's search: its levels, prover, tables, networks and opening book.
//!
//! All of these assume Kalah's rules, and would prove false values for another game. So the modules
//! are private, and the ways in take only a `KalahPosition`.

mod alpha_beta;
mod book;
mod casual;
mod context;
mod endgame;
mod lookahead;
mod moves;
mod net;
mod order;
mod perfect;
mod player;
mod proof;
mod search;
mod solver;
mod transposition;

pub(super) use casual::{casual_move, easy_move};
pub(super) use search::KalahSearch;

/// The parts that `mancala-cli lab` measures and tunes. The game is built without this.
pub mod lab {
    pub use super::book::{BookEntry, VERSION as BOOK_VERSION, find as find_in_book};
    pub use super::endgame::EndgameTable;
    pub use super::lookahead::Lookahead;
    pub use super::moves::{Child, PitSet};
    pub use super::net::{MAX_WEIGHT, ONE_SEED, ROWS, UNITS, inputs as network_inputs};
    pub use super::perfect::{ENDGAME_GAP, REQUIRED_ENDGAME_SEEDS};
    pub use super::player::hard_choices;
    pub use super::proof::{Proof, ProofTables, Prover};
    pub use super::transposition::TranspositionTable;
}
