//! The server's lists, as last heard: who is there, who leads, and the profile's games and opponents.

use crate::protocol::{Lobby, Opponent, Overview, PAGE_LENGTH, PastGame, Player, Query};
use mancala_core::rules::Variant;

/// A screen that needs the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browsing {
    /// It only counts the games that wait, so a device with no profile need not connect.
    Home,
    Lobby,
    Leaders(Variant),
    Profile,
    Opponents,
}

/// Each is empty until it has arrived.
#[derive(Clone, Debug, Default)]
pub struct Directory {
    pub lobby: Option<Lobby>,
    pub overview: Overview,
    pub leaders: Option<(Variant, Vec<Player>)>,
    /// One page of them.
    pub games: Option<Vec<PastGame>>,
    pub opponents: Option<Vec<Opponent>>,
    /// The id of the game that the page of games comes before.
    pub(super) games_before: Option<u64>,
}

impl Directory {
    pub fn may_have_older_games(&self) -> bool {
        self.games.as_ref().is_some_and(|games| games.len() == PAGE_LENGTH)
    }

    /// What the screen needs to know.
    pub(super) fn query(&self, browsing: Browsing, has_profile: bool) -> Option<Query> {
        match browsing {
            Browsing::Home => None,
            Browsing::Lobby => Some(Query::Lobby),
            Browsing::Leaders(game) => Some(Query::Leaders(game)),
            Browsing::Profile => has_profile.then_some(Query::Games(self.games_before)),
            Browsing::Opponents => has_profile.then_some(Query::Opponents),
        }
    }
}
