//! What a tab keeps of the tournament that it follows.

use super::address::Address;
use super::tournament_view::TournamentView;
use crate::protocol::{Order, Secret, TournamentDetails, TournamentRequest};
use std::collections::VecDeque;

#[derive(Debug)]
pub struct FollowedTournament {
    pub server: Address,
    pub secret: Secret,
    /// What to ask on connecting.
    pub request: TournamentRequest,
    pub is_shown: bool,
    pub view: Option<TournamentView>,
    /// They come just before their state, and are shown with it.
    pub details: TournamentDetails,
    /// Oldest first, with their numbers. One is sent at a time, and again after a reconnection.
    pub orders: VecDeque<(u32, Order)>,
    /// The seats whose games the player has been taken to.
    pub announced: Vec<u32>,
    /// Its server does not answer, so until then any other comes first.
    pub next_try: Option<u64>,
}
