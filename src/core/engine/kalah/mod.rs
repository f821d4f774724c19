//! The search of Kalah's family: Kalah under any house rules, Mangala and Avalanche.
//!
//! In all of these a store cannot end the game, and a move that stores nothing only carries seeds along the sower's
//! row. So no position comes back, and what is proven of the rows holds whatever the stores and the history.

mod alpha_beta;
mod book;
mod casual;
mod context;
mod endgame;
mod games;
mod handicap;
mod lookahead;
mod moves;
mod net;
mod order;
mod perfect;
mod player;
mod proof;
mod search;
mod solver;
mod tables;
mod transposition;
mod word;

pub(super) use casual::{casual_move, easy_move};
pub(super) use search::KalahSearch;

/// What a program needs to have several threads prove together, as `mancala-cli solve` does.
pub mod team {
    pub use super::context::Team;
    pub use super::endgame::EndgameTable;
    pub use super::proof::{Proof, Prover};
    pub use super::tables::ProofTables;
}

/// The parts that the lab measures and tunes.
pub mod lab {
    pub use super::book::{BookEntry, VERSION as BOOK_VERSION, find as find_in_book};
    pub use super::games::child;
    pub use super::lookahead::Lookahead;
    pub use super::moves::PitSet;
    pub use super::net::{MAX_WEIGHT, ONE_SEED, ROWS, UNITS, inputs as network_inputs};
    pub use super::perfect::{ENDGAME_GAP, REQUIRED_ENDGAME_SEEDS};
    pub use super::player::hard_choices;
    pub use super::word::cells;
}
