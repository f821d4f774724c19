//! What a tab keeps of the tournament that it follows.

use super::address::Address;
use super::attended::Attended;
use crate::protocol::{Order, Secret, TournamentRequest};
use std::collections::VecDeque;

#[derive(Debug)]
pub struct Attendance {
    pub server: Address,
    pub secret: Secret,
    /// What to ask on connecting.
    pub request: TournamentRequest,
    pub is_shown: bool,
    pub attended: Option<Attended>,
    /// Oldest first, with their numbers. One is sent at a time, and again after a reconnection.
    pub orders: VecDeque<(u32, Order)>,
    /// The seats whose games the player has been taken to.
    pub announced: Vec<u32>,
}
