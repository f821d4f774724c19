//! The game in a room, and what a player's action does to it. The server judges by this, and the
//! client uses it to show its own actions before they are confirmed.

use crate::game::Record;
use crate::rules::{Pit, Ruleset, Side};

/// A room's current game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameState {
    /// 1, and one more for each rematch.
    pub number: u32,
    pub record: Record,
    /// Who lost before the last move, and how.
    pub forfeit: Option<(Side, Forfeit)>,
    /// Who has offered a rematch.
    pub offer: Option<Side>,
}

/// How a player loses an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned,
    /// They did not move in time, and the opponent claimed the win.
    Idle,
}

/// Something that a player does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The game's [number](GameState::number), so that a late action cannot affect a rematch.
    pub game: u32,
    pub kind: ActionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// `ply` is the number of moves before this one, so that a repeated message does nothing.
    Move {
        ply: usize,
        pit: Pit,
    },
    Resign,
    /// Takes the win from an idle opponent. Only the server knows whether it is time.
    Claim,
    /// Offers a rematch, or accepts the opponent's offer.
    Rematch,
}

impl GameState {
    /// A game with no move yet.
    pub fn new(number: u32, rules: Ruleset, first: Side) -> GameState {
        GameState { number, record: Record::new(rules, first), forfeit: None, offer: None }
    }

    #[cfg(any(feature = "gui", test))]
    pub fn outcome(&self) -> Option<crate::rules::Outcome> {
        use crate::rules::Outcome;
        let by_forfeit = self.forfeit.map(|(loser, _)| Outcome::Won(loser.other()));
        by_forfeit.or(self.record.position().outcome())
    }

    /// Who moves, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Side> {
        self.record.position().to_move().filter(|_| self.forfeit.is_none())
    }

    /// Carries out `side`'s action and returns true, or changes nothing if it is not allowed.
    pub fn apply(&mut self, side: Side, action: Action) -> bool {
        if action.game != self.number {
            return false;
        }
        match (action.kind, self.to_move()) {
            (ActionKind::Move { ply, pit }, Some(mover)) if mover == side => {
                return ply == self.record.moves().len() && self.record.play(pit).is_ok();
            }
            (ActionKind::Resign, Some(_)) => self.forfeit = Some((side, Forfeit::Resigned)),
            (ActionKind::Claim, Some(mover)) if mover != side => {
                self.forfeit = Some((mover, Forfeit::Idle));
            }
            (ActionKind::Rematch, None) if self.offer.is_none() => self.offer = Some(side),
            (ActionKind::Rematch, None) if self.offer != Some(side) => {
                let first = self.record.start().to_move().map_or(Side::South, Side::other);
                *self = GameState::new(self.number.wrapping_add(1), self.record.rules(), first);
            }
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::ActionKind::{Claim, Rematch, Resign};
    use super::*;
    use crate::rules::Outcome;
    use crate::rules::Side::{North, South};

    #[test]
    fn only_a_timely_action_changes_the_game() {
        let sow = |ply, pit| ActionKind::Move { ply, pit: Pit::new(pit).unwrap() };
        let describe = |GameState { number, record, forfeit, offer }: &GameState| {
            format!("{number} {record} {forfeit:?} {offer:?}")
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
            (North, 1, Claim, Some("1 kalah4.S.3 Some((South, Idle)) None")),
            (South, 1, sow(1, 1), None),
            (North, 1, Resign, None),
            (South, 1, Rematch, Some("1 kalah4.S.3 Some((South, Idle)) Some(South)")),
            (South, 1, Rematch, None),
            (North, 1, Rematch, Some("2 kalah4.N. None None")),
            (North, 1, Resign, None),
            (North, 2, Resign, Some("2 kalah4.N. Some((North, Resigned)) None")),
        ] {
            let (before, action) = (describe(&state), Action { game, kind });
            assert_eq!(state.apply(side, action), after.is_some(), "{action:?}");
            assert_eq!(describe(&state), after.unwrap_or(&before), "{action:?}");
        }
        assert_eq!(state.outcome(), Some(Outcome::Won(South)));
    }
}
