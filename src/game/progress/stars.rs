//! What earns each of a rival's three stars.

use crate::save::{Awards, OfflineGame, Rival, Stars};
use mancala_coach::ladder::Character;
use mancala_core::record::fair_starts;
use mancala_core::rules::{Outcome, Side, Variant};

impl OfflineGame {
    /// Whether the player gave up the usual advantage: by moving second, or by choosing a fair start.
    /// `NewGame::on_ladder` deals such a start, and `Language::star_goals` words it.
    pub fn has_harder_start(&self) -> bool {
        self.record.start().to_move() == Some(Side::North)
            || (self.record.has_fair_start() && fair_starts::are_optional_for(self.record.rules()))
    }

    /// The stars that this game has earned, if it is a finished game on the ladder.
    pub fn stars(&self) -> Option<(Character, Stars)> {
        let Rival::Character(rival) = self.rival else { return None };
        let outcome = self.record.position().outcome().filter(|_| self.counts())?;
        // A win over the top rival may be impossible, unless the start is known to be won.
        let is_won_start =
            fair_starts::are_optional_for(self.record.rules()) && !self.has_harder_start();
        let draw_will_do = rival == Character::TOP && !is_won_start;
        let won =
            outcome == Outcome::Won(Side::South) || (outcome == Outcome::Draw && draw_will_do);
        Some((rival, [won, won && self.is_unaided(), won && self.has_harder_start()]))
    }
}

impl Awards {
    /// Over all the ladders.
    pub fn all_stars(&self) -> usize {
        Variant::ALL.iter().map(|&game| self.star_count(game)).sum()
    }
}
