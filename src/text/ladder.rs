//! Puts the ladder's rivals into words.

use super::{Language, item};
use mancala_coach::ladder::Character;
use mancala_core::rules::Variant;

impl Language {
    /// What a rival says of their own feat, or of the player's.
    pub fn exclamation(self, rival: Character, is_own_feat: bool) -> String {
        item(&if is_own_feat { self.gloats() } else { self.gasps() }, rival as usize)
    }

    pub fn character(self, rival: Character) -> String {
        item(&self.character_names(), rival as usize)
    }

    pub fn species_of(self, rival: Character) -> String {
        item(&self.species(), rival as usize)
    }

    /// What the rival says as a game begins.
    pub fn greeting(self, rival: Character) -> String {
        item(&self.greetings(), rival as usize)
    }

    /// What the rival says when the player has earned a star.
    pub fn concession(self, rival: Character) -> String {
        item(&self.concessions(), rival as usize)
    }

    /// It follows from the style that the rival plays by, so it is always true.
    pub fn style_of(self, rival: Character, variant: Variant) -> String {
        match rival.personality(variant) {
            Some(personality) => item(&self.styles(), personality.style as usize),
            None if variant.is_solved() => self.never_errs(),
            None => self.full_strength(),
        }
    }

    /// What each of the three stars asks for.
    pub fn star_goals(self, rival: Character, variant: Variant) -> [String; 3] {
        let (win, harder) = match (rival == Character::TOP, variant.is_solved()) {
            (false, true) => (self.star_win(), self.star_fair()),
            (true, true) => (self.star_win(), self.star_fair_draw()),
            (false, false) => (self.star_win(), self.star_second()),
            (true, false) => (self.star_win_or_draw(), self.star_second()),
        };
        [win, self.star_unaided(), harder]
    }
}
