//! Runs a tournament, with no I/O and no clock of its own: takes orders, pairs the rounds, and says
//! what its games' rooms should be. The server and the UI's tests supply the storage.

mod door;
mod entrants;
mod lookahead;
mod orders;
mod pairing;
mod results;
mod rooms;
mod rounds;
mod standings;
mod state;
#[cfg(test)]
mod tests;
mod turns;
mod views;

pub use rooms::Hold;
pub use state::{Arbiter, Stopwatch};
