//! The game in a room, and what a player's action does to it. The server judges by this, and the
//! client uses it to show its own actions before they are confirmed.

use super::terms::Terms;
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Pit, Ruleset, Side};

/// So many moves must pass before a player offers a draw again.
const MOVES_BETWEEN_DRAW_OFFERS: usize = 6;

/// A room's current game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    /// 1, and one more for each rematch.
    pub number: u32,
    pub record: Record,
    pub ending: Option<Ending>,
    /// Who has offered a rematch.
    pub rematch_offer: Option<Side>,
    /// The last offer of a draw.
    pub draw_offer: Option<DrawOffer>,
    /// What the result did to each side's rating, if it counted.
    pub rating_changes: Option<[i16; 2]>,
}

/// How a game ends before its last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side has lost.
    Forfeit(Side, Forfeit),
    DrawAgreed,
    /// This side gave up, or ran out of time, before both had moved or were back after a restore. There is no result.
    Aborted(Side),
    /// A tournament's organiser has ended it, with this result or with none.
    Ruled(Option<Outcome>),
}

/// How a player loses an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned,
    /// They did not move, and the opponent claimed the win.
    Idle,
    /// Their clock ran out.
    Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawOffer {
    pub side: Side,
    /// The number of moves before it.
    pub ply: usize,
    /// False once the opponent has declined it, or has moved.
    pub is_open: bool,
}

/// Something that a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The game's [number](GameState::number), so that a late action cannot affect a rematch.
    pub game: u32,
    pub kind: ActionKind,
}

/// A `ply` is the number of moves before the action, so that a late or repeated one does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    Move {
        ply: usize,
        pit: Pit,
    },
    Resign,
    /// Ends the game with no result. Unlike a resignation, it does nothing once both have moved.
    Abort,
    /// Takes the win from an idle opponent. Only the server knows whether it is time.
    Claim,
    /// Offers a rematch, or accepts the opponent's offer.
    Rematch,
    /// Offers a draw, or accepts the opponent's offer.
    Draw {
        ply: usize,
    },
    DeclineDraw {
        ply: usize,
    },
}

impl ActionKind {
    pub fn gives_up(self) -> bool {
        matches!(self, ActionKind::Resign | ActionKind::Abort)
    }
}

impl Ending {
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Ending::Forfeit(loser, _) => Some(Outcome::Won(loser.other())),
            Ending::DrawAgreed => Some(Outcome::Draw),
            Ending::Aborted(_) => None,
            Ending::Ruled(outcome) => outcome,
        }
    }
}

impl GameState {
    /// A game from the opening position.
    pub fn new(number: u32, rules: Ruleset, first: Side) -> GameState {
        GameState::of(number, Record::new(rules, first))
    }

    /// A game in which nothing but moves has happened.
    pub fn of(number: u32, record: Record) -> GameState {
        let (ending, rematch_offer, draw_offer, rating_changes) = Default::default();
        GameState { number, record, ending, rematch_offer, draw_offer, rating_changes }
    }

    /// `None` while the game goes on, and if it was aborted.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map_or(self.record.position().outcome(), Ending::outcome)
    }

    /// Who moves, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.record.position().to_move().filter(|_| self.ending.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    pub fn has_moved(&self, side: Side) -> bool {
        self.record.earlier_positions().iter().any(|position| position.to_move() == Some(side))
    }

    pub fn have_both_moved(&self) -> bool {
        Side::ALL.into_iter().all(|side| self.has_moved(side))
    }

    /// Whether giving up now would abort the game. In a tournament, which needs a result, it loses.
    pub fn would_abort(&self, terms: Terms) -> bool {
        !terms.is_tournament() && !self.have_both_moved()
    }

    /// Who has offered a draw that can be accepted now.
    pub fn open_draw_offer(&self) -> Option<Side> {
        self.draw_offer.filter(|offer| offer.is_open && !self.is_over()).map(|offer| offer.side)
    }

    pub fn may_offer_draw(&self, side: Side) -> bool {
        let is_in_the_way = |last: DrawOffer| {
            let is_recent =
                self.record.moves().len().saturating_sub(last.ply) < MOVES_BETWEEN_DRAW_OFFERS;
            last.is_open || (last.side == side && is_recent)
        };
        !self.is_over() && self.have_both_moved() && !self.draw_offer.is_some_and(is_in_the_way)
    }

    /// Ends the game against `loser`, or aborts it.
    pub fn forfeit(&mut self, loser: Side, how: Forfeit, terms: Terms) {
        let aborts = self.would_abort(terms);
        self.ending =
            Some(if aborts { Ending::Aborted(loser) } else { Ending::Forfeit(loser, how) });
    }

    /// Carries out `side`'s action and returns true, or changes nothing if it is not allowed. A
    /// rematch begins at the opening position: dealing a fair start is left to the room.
    pub fn apply(&mut self, side: Side, action: Action, terms: Terms) -> bool {
        if action.game != self.number {
            return false;
        }
        let moves = self.record.moves().len();
        let is_offered_draw = self.open_draw_offer() == Some(side.other());
        match (action.kind, self.to_move()) {
            (ActionKind::Move { ply, pit }, Some(mover)) if mover == side && ply == moves => {
                if self.record.play(pit).is_err() {
                    return false;
                }
                self.decline_draw(side);
            }
            (ActionKind::Resign, Some(_)) => self.forfeit(side, Forfeit::Resigned, terms),
            (ActionKind::Abort, Some(_)) if self.would_abort(terms) => {
                self.ending = Some(Ending::Aborted(side));
            }
            (ActionKind::Claim, Some(mover)) if mover != side => {
                self.forfeit(mover, Forfeit::Idle, terms);
            }
            (ActionKind::Draw { ply }, _) if ply == moves && is_offered_draw => {
                self.ending = Some(Ending::DrawAgreed);
            }
            (ActionKind::Draw { ply }, _) if ply == moves && self.may_offer_draw(side) => {
                self.draw_offer = Some(DrawOffer { side, ply, is_open: true });
            }
            (ActionKind::DeclineDraw { ply }, _) if ply == moves && is_offered_draw => {
                self.decline_draw(side);
            }
            (ActionKind::Rematch, _) if terms.is_tournament() => return false,
            (ActionKind::Rematch, None) if self.rematch_offer.is_none() => {
                self.rematch_offer = Some(side)
            }
            (ActionKind::Rematch, None) if self.rematch_offer != Some(side) => {
                let first = self.record.start().to_move().map_or(Side::South, Side::other);
                *self = GameState::new(self.number.wrapping_add(1), self.record.rules(), first);
            }
            _ => return false,
        }
        true
    }

    fn decline_draw(&mut self, side: Side) {
        if let Some(offer) = self.draw_offer.as_mut().filter(|offer| offer.side != side) {
            offer.is_open = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::ActionKind::{Claim, DeclineDraw, Draw, Rematch, Resign};
    use super::*;
    use mancala_core::rules::Side::{North, South};
    use mancala_core::rules::Variant;

    fn sow(ply: usize, pit: u8) -> ActionKind {
        ActionKind::Move { ply, pit: Pit::new(pit).unwrap() }
    }

    #[test]
    fn only_a_timely_action_changes_the_game() {
        let describe = |GameState { number, record, ending, rematch_offer, .. }: &GameState| {
            format!("{number} {record} {ending:?} {rematch_offer:?}")
        };
        let mut state = GameState::new(1, Ruleset::STANDARD, South);
        for (side, game, kind, after) in [
            (North, 1, sow(0, 3), None),
            (South, 1, sow(1, 3), None),
            (South, 2, sow(0, 3), None),
            (South, 1, Claim, None),
            (South, 1, Rematch, None),
            (South, 1, sow(0, 3), Some("1 kalah4.S.3 None None")),
            (South, 1, sow(0, 3), None),
            (South, 1, sow(1, 3), None),
            (North, 1, Claim, Some("1 kalah4.S.3 Some(Aborted(South)) None")),
            (South, 1, sow(1, 1), None),
            (North, 1, Resign, None),
            (South, 1, Rematch, Some("1 kalah4.S.3 Some(Aborted(South)) Some(South)")),
            (South, 1, Rematch, None),
            (North, 1, Rematch, Some("2 kalah4.N. None None")),
            (North, 1, Resign, None),
            (North, 2, Resign, Some("2 kalah4.N. Some(Aborted(North)) None")),
        ] {
            let (before, action) = (describe(&state), Action { game, kind });
            assert_eq!(
                state.apply(side, action, Terms::CASUAL_QUICK),
                after.is_some(),
                "{action:?}"
            );
            assert_eq!(describe(&state), after.unwrap_or(&before), "{action:?}");
        }
        assert_eq!(state.outcome(), None);
    }

    #[test]
    fn a_draw_offer_stands_until_it_is_answered_and_cannot_be_repeated_at_once() {
        let terms = Terms::rated_quick(Variant::Oware);
        let mut state = GameState::new(1, terms.rules, South);
        for (side, kind, is_done, offerer) in [
            (South, Draw { ply: 0 }, false, None),
            (South, sow(0, 1), true, None),
            (North, sow(1, 1), true, None),
            (South, Draw { ply: 2 }, true, Some(South)),
            (South, Draw { ply: 2 }, false, Some(South)),
            (South, DeclineDraw { ply: 2 }, false, Some(South)),
            (South, sow(2, 2), true, Some(South)),
            (North, Draw { ply: 2 }, false, Some(South)),
            (North, sow(3, 2), true, None),
            (South, Draw { ply: 4 }, false, None),
            (North, Draw { ply: 4 }, true, Some(North)),
            (South, DeclineDraw { ply: 4 }, true, None),
            (South, Draw { ply: 4 }, true, Some(South)),
            (North, Draw { ply: 4 }, true, None),
        ] {
            assert_eq!(state.apply(side, Action { game: 1, kind }, terms), is_done, "{kind:?}");
            assert_eq!(state.open_draw_offer(), offerer, "{kind:?}");
        }
        assert_eq!(state.outcome(), Some(Outcome::Draw));
    }

    #[test]
    fn an_offer_may_come_from_the_network_with_any_ply() {
        let mut state = GameState::of(1, "oware4.S.11".parse().unwrap());
        state.draw_offer = Some(DrawOffer { side: South, ply: usize::MAX, is_open: false });
        assert_eq!(Side::ALL.map(|side| state.may_offer_draw(side)), [false, true]);
    }

    #[test]
    fn giving_up_before_both_have_moved_aborts() {
        let terms = Terms::rated_quick(Variant::Oware);
        for (record, outcome) in [("oware4.S.1", None), ("oware4.S.11", Some(Outcome::Won(North)))]
        {
            let mut state = GameState::of(1, record.parse().unwrap());
            assert!(state.apply(South, Action { game: 1, kind: Resign }, terms));
            assert_eq!((state.is_over(), state.outcome()), (true, outcome));
        }
    }
}
