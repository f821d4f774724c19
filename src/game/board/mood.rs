//! Whose face stands by each store, and how it takes the game.

use super::situation::Participant;
use super::state::BoardState;
use mancala_coach::ladder::Character;
use mancala_core::rules::{Outcome, Side};

/// A lead of this many seeds shows on both faces.
const CLEAR_LEAD: i8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    /// The person at this device, or the first of two.
    Player,
    OtherPlayer,
    Robot,
    /// One of the faces that an online profile can have.
    Person(u8),
    Character(Character),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Thinking,
    Happy,
    Surprised,
    Worried,
}

impl BoardState<'_> {
    pub fn portrait(&self, side: Side) -> Portrait {
        if let Some(name) = self.situation.names[side.index()] {
            return Portrait::Person(name.face);
        }
        match self.participant(side) {
            Participant::Local if self.is_you(side) || side == Side::South => Portrait::Player,
            Participant::Local | Participant::Remote => Portrait::OtherPlayer,
            Participant::Computer(_) | Participant::Tutor => Portrait::Robot,
            Participant::Character(character) => Portrait::Character(character),
        }
    }

    pub fn mood(&self, side: Side) -> Mood {
        let last = self.animator.last_move().filter(|last| last.captured() > 0 || last.extra_turn);
        let ply = self.plies_shown();
        let lead = self.situation.record.positions().get(ply).map_or(0, |it| it.margin(side));
        let is_to_move = self.mover() == Some(side) && !self.is_moving();
        match (self.outcome(), last) {
            // A teacher is not shocked by a pupil's success.
            _ if self.situation.counts_seeds && side != self.near() => Mood::Calm,
            (Some(Outcome::Won(winner)), _) if winner == side => Mood::Happy,
            // A child who has lost should not see their own face fall.
            (Some(Outcome::Won(_)), _) if self.participant(side) != Participant::Local => {
                Mood::Surprised
            }
            (Some(_), _) => Mood::Calm,
            (None, Some(last)) if last.from.side() == side => Mood::Happy,
            (None, Some(last)) if last.captured() > 0 => Mood::Surprised,
            _ if is_to_move && self.participant(side) != Participant::Local => Mood::Thinking,
            _ if lead >= CLEAR_LEAD => Mood::Happy,
            _ if lead <= -CLEAR_LEAD && self.participant(side) != Participant::Local => {
                Mood::Worried
            }
            _ => Mood::Calm,
        }
    }
}
