//! What the board shows now: a screen's situation, as far as the animation has got with it.

use super::animator::Animator;
use super::situation::{Participant, Situation};
use mancala_core::rules::IllegalMove;
use mancala_core::rules::{HOLES, Hole, MoveSummary, Outcome, Side};
use mancala_text::Language;

pub struct BoardState<'a> {
    pub situation: Situation<'a>,
    pub animator: &'a Animator,
    pub say: Language,
    pub shows_preview: bool,
    pub is_clockwise: bool,
}

impl BoardState<'_> {
    pub fn near(&self) -> Side {
        self.situation.near
    }

    pub fn is_moving(&self) -> bool {
        self.animator.is_moving()
    }

    /// How many moves have been shown to their end.
    pub fn plies_shown(&self) -> usize {
        self.animator.last_ply().map_or(0, |ply| ply + usize::from(!self.is_moving()))
    }

    /// The counts once every committed move has been shown.
    pub fn counts(&self) -> [u8; HOLES] {
        self.situation.arrangement.unwrap_or_else(|| self.situation.record.position().counts())
    }

    /// The pit of the move in motion, or else of the last one.
    pub fn last_played(&self) -> Option<Hole> {
        let (ply, record) = (self.animator.last_ply()?, self.situation.record);
        Some(Hole::of(record.positions().get(ply)?.to_move()?, *record.moves().get(ply)?))
    }

    /// Whose turn the board shows: the sower's until the last seed has landed.
    pub fn mover(&self) -> Option<Side> {
        self.last_played().filter(|_| self.is_moving()).map(Hole::side).or(self.situation.to_move)
    }

    /// The side that a person at this device may move now.
    pub fn player(&self) -> Option<Side> {
        let side = self.situation.to_move?;
        let is_local = self.participant(side) == Participant::Local;
        (is_local && self.situation.allows_moves && !self.is_moving()).then_some(side)
    }

    pub fn can_play(&self, hole: Hole) -> bool {
        let mut legal_moves = self.situation.record.position().legal_moves();
        self.player() == Some(hole.side()) && legal_moves.any(|pit| hole.pit() == Some(pit))
    }

    /// Whether this pit of the player's holds seeds, and yet may not be played.
    pub fn is_barred(&self, hole: Hole) -> bool {
        let has_seeds = hole.pit().is_some() && self.counts()[hole.index()] > 0;
        has_seeds && self.player() == Some(hole.side()) && !self.can_play(hole)
    }

    /// Whether this pit is barred for holding a single seed, and not for failing to feed.
    pub fn must_wait(&self, hole: Hole) -> bool {
        let record = self.situation.record;
        hole.pit().is_some_and(|pit| {
            matches!(record.position_after(pit), Err(IllegalMove::SingleSeed(_)))
        })
    }

    /// What playing this hole would do, if it can be played and the player wants to be shown.
    pub fn preview(&self, hole: Hole) -> Option<MoveSummary> {
        let (record, pit) = (
            self.situation.record,
            hole.pit().filter(|_| self.shows_preview && self.can_play(hole))?,
        );
        record.position().summarize(record.rules(), pit).ok()
    }

    /// The result, once the board shows it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.situation.outcome.filter(|_| !self.is_moving())
    }

    pub fn participant(&self, side: Side) -> Participant {
        self.situation.participants[side.index()]
    }

    /// Whether the side is called "you": it is the only one played at this device.
    pub fn is_you(&self, side: Side) -> bool {
        self.participant(side) == Participant::Local
            && self.participant(side.other()) != Participant::Local
    }

    /// Whether both players are elsewhere.
    pub fn is_watched(&self) -> bool {
        self.situation.participants == [Participant::Remote; 2]
    }

    /// Whether the board shows a win by someone at this device.
    pub fn is_local_win(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Won(side)) if self.participant(side) == Participant::Local)
    }
}
