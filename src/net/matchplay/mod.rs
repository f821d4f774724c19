//! The rules of a match, beyond those of the board: its terms, resigning, draws and rematches. The
//! server and the client both judge by these, and `protocol` only carries them.

mod game_state;
mod terms;

pub use game_state::{Action, ActionKind, DrawOffer, Ending, Forfeit, GameState};
pub use terms::{FirstMove, Pairing, Terms, TimeControl};
