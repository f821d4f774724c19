//! The client's only way to the code that talks to a tournament. A web page leaves that out of what an
//! invite downloads, by calling [`Online::enable_tournaments`] from a later part.

use super::client::{Online, TournamentCode};
use crate::protocol::v2;

impl Online {
    /// Until this is called, a tournament is not asked for, and neither are its seats.
    pub fn enable_tournaments(&mut self) {
        self.tournament_code = Some(TournamentCode {
            ask: Online::ask_for_tournament,
            give_order: Online::give_order,
            decode: v2::decode_reply,
            hear: Online::hear_of_tournament,
        });
    }
}
