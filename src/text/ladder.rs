//! Puts the ladder's rivals into words.

use super::{Language, item, signed};
use mancala_coach::ladder::Character;
use mancala_core::record::fair_starts;
use mancala_core::rules::Variant;

impl Language {
    /// What a rival says of their own feat, or of the player's.
    pub fn exclamation(self, rival: Character, is_own_feat: bool) -> String {
        item(&if is_own_feat { self.gloats() } else { self.gasps() }, rival.face())
    }

    pub fn character(self, rival: Character) -> String {
        let name = item(&self.character_names(), rival.face());
        if let Character::OwlStep(step) = rival { format!("{name} {step}") } else { name }
    }

    pub fn species_of(self, rival: Character) -> String {
        item(&self.species(), rival.face())
    }

    /// What the rival says as a game begins.
    pub fn greeting(self, rival: Character) -> String {
        item(&self.greetings(), rival.face())
    }

    /// What the rival says when the player has earned a star.
    pub fn concession(self, rival: Character) -> String {
        item(&self.concessions(), rival.face())
    }

    /// It follows from the style that the rival plays by, so it is always true.
    pub fn style_of(self, rival: Character, variant: Variant) -> String {
        match rival.personality(variant) {
            _ if matches!(rival, Character::OwlStep(_)) => self.further_step(),
            Some(personality) => item(&self.styles(), personality.style as usize),
            None if variant.standard_rules().is_solved() => self.never_errs(),
            None => self.full_strength(),
        }
    }

    pub fn rating_moved(self, rating: u16, by: i32) -> String {
        format!("{} ({})", self.rating_is(rating), signed(by))
    }

    /// What each of the three stars asks for.
    pub fn star_goals(self, rival: Character, variant: Variant) -> [String; 3] {
        let has_won_start = fair_starts::are_optional_for(variant.standard_rules());
        let (win, harder) = match (rival == Character::TOP, has_won_start) {
            (false, true) => (self.star_win(), self.star_fair()),
            (true, true) => (self.star_win(), self.star_fair_draw()),
            (false, false) => (self.star_win(), self.star_second()),
            (true, false) => (self.star_win_or_draw(), self.star_second()),
        };
        [win, self.star_unaided(), harder]
    }
}
