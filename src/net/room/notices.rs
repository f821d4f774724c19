//! What a player who is not looking should be told of a change to their room.
//!
//! Each is news of a game that they asked for. Nothing here calls anyone back to play.

use super::context::HOUR;
use super::state::{Room, SeatStatus};
use crate::matchplay::{Pairing, TimeControl};
use crate::protocol::{GameNotice, NoticeKind};
use mancala_core::rules::{Outcome, Side};

/// A player with a socket gets this long to say that the game is on their screen, in milliseconds.
const TIME_TO_SEE: u64 = 5_000;
/// The warning comes with a quarter of the time left, or with this much if that is less.
const LONGEST_WARNING: u64 = 12 * HOUR;

impl Room {
    /// The notices that this room calls for, having been `before` or nothing. Each has its player, and the
    /// milliseconds until it is due.
    pub fn notices_since(&self, before: Option<&Room>) -> Vec<(Side, NoticeKind, u64)> {
        if !self.terms.is_between_friends() {
            return Vec::new();
        }
        let turn = |room: &Room| {
            room.game.to_move().filter(|_| room.is_playing()).map(|it| (room.game.number, it))
        };
        let new_turn = turn(self).filter(|_| turn(self) != before.and_then(turn)).map(|it| it.1);
        let news = |side: Side| {
            let Some(before) = before else {
                return (self.terms.pairing == Pairing::Challenge && side == Side::North)
                    .then_some(NoticeKind::Challenge);
            };
            if self.has_started() && !before.has_started() {
                return (side == Side::South).then_some(NoticeKind::Joined);
            }
            let is_new_offer = self.game.rematch_offer == Some(side.other())
                && before.game.rematch_offer.is_none();
            let ending =
                (before.is_playing() && self.game.is_over()).then(|| self.ending_for(side));
            let turn = (new_turn == Some(side)).then_some(NoticeKind::Turn);
            ending
                .or(turn)
                .or(is_new_offer.then_some(NoticeKind::Rematch))
                .filter(|_| self.terms.is_slow())
        };
        let delay =
            |side: Side| if self.seats[side.index()] == SeatStatus::Away { 0 } else { TIME_TO_SEE };
        let mut notices = Vec::from_iter(
            Side::ALL.into_iter().filter_map(|side| Some((side, news(side)?, delay(side)))),
        );
        if let (Some(side), Some(clock @ TimeControl::Days(_))) = (new_turn, self.terms.clock) {
            notices.push((
                side,
                NoticeKind::Time,
                clock.initial() - LONGEST_WARNING.min(clock.initial() / 4),
            ));
        }
        notices
    }

    fn ending_for(&self, side: Side) -> NoticeKind {
        match self.game.outcome() {
            Some(Outcome::Won(winner)) if winner == side => NoticeKind::Won,
            Some(Outcome::Won(_)) => NoticeKind::Lost,
            Some(Outcome::Draw) => NoticeKind::Drawn,
            None => NoticeKind::Aborted,
        }
    }

    /// The notice as it is sent, unless it has stopped being true while it waited.
    pub fn notice(&self, side: Side, kind: NoticeKind) -> Option<GameNotice> {
        let is_their_turn = self.is_playing() && self.game.to_move() == Some(side);
        let is_true = match kind {
            NoticeKind::Turn => is_their_turn,
            NoticeKind::Time => is_their_turn && !self.is_paused(),
            NoticeKind::Joined => self.is_playing(),
            NoticeKind::Challenge => !self.has_started(),
            NoticeKind::Rematch => self.game.rematch_offer == Some(side.other()),
            NoticeKind::Won | NoticeKind::Lost | NoticeKind::Drawn | NoticeKind::Aborted => {
                self.game.is_over() && kind == self.ending_for(side)
            }
        };
        let opponent = self.players[side.other().index()].map(|player| player.name);
        (is_true && self.seats[side.index()] != SeatStatus::Left).then_some(GameNotice {
            code: self.code,
            kind,
            opponent,
        })
    }

    /// Whether a notice may yet come of it, for this player.
    pub fn is_awaited_by(&self, side: Side) -> bool {
        self.terms.is_slow() && !self.game.is_over() && self.seats[side.index()] != SeatStatus::Left
    }
}
