//! A moment of the review on the board: both moves marked, then each played out, then a retry.

use super::{Command, GameReview};
use crate::board::BoardState;
use crate::ui::{Button, button};
use mancala_coach::{Flaw, Moment, Quality, Stake, Value};
use mancala_core::rules::Pit;
use mancala_text::Language;
use std::cmp::Reverse;

/// What the board shows of the moment at the cursor.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    BothMoves,
    /// The move played, and what it allowed.
    Why,
    Better,
}

impl Showing {
    pub fn moves(self, moment: &Moment) -> &[Pit] {
        match self {
            Showing::BothMoves => &[],
            Showing::Why => &moment.line,
            Showing::Better => moment.better.as_slice(),
        }
    }
}

impl GameReview {
    pub fn moment_at(&self, ply: usize) -> Option<&Moment> {
        self.report.moments.iter().find(|moment| moment.ply == ply)
    }

    /// The reviewer's moments, or anyone's where neither side is theirs, the costliest first.
    pub fn moments(&self, board: &BoardState) -> Vec<&Moment> {
        let mut moments: Vec<_> =
            self.report.moments.iter().filter(|it| !board.is_you(it.mover.other())).collect();
        moments.sort_unstable_by_key(|it| (Reverse(self.lost(it.ply).map(Value::seeds)), it.ply));
        moments
    }

    /// What a move lost, if anything.
    pub fn lost(&self, ply: usize) -> Option<Value> {
        self.report.price(ply).map(|price| price.lost).filter(|lost| lost.seeds() > 0)
    }

    pub fn was_decided_before(&self, ply: usize) -> bool {
        self.record.positions()[ply].sure_winner().is_some()
    }

    /// Why a move's name is not the one that its price alone would give it.
    pub fn exception(&self, ply: usize, say: Language) -> Option<String> {
        self.lost(ply)?;
        match (self.report.quality(ply), self.report.stake(ply)?) {
            _ if self.was_decided_before(ply) => Some(say.already_decided()),
            (Some(Quality::Blunder), Stake::Win) => Some(say.let_the_win_go()),
            (Some(Quality::Blunder), Stake::Draw) => Some(say.let_the_draw_go()),
            _ => None,
        }
    }

    pub fn sentence(&self, moment: &Moment, board: &BoardState, shows_numbers: bool) -> String {
        let name = (!board.is_you(moment.mover)).then(|| board.name(moment.mover));
        board.say.moment(moment, name.as_deref(), shows_numbers)
    }

    /// The detail line, and the button that leads on to whatever there is to show.
    pub fn explain(
        &self,
        moment: &Moment,
        showing: Showing,
        board: &BoardState,
    ) -> (String, Button) {
        let (say, show) = (board.say, |showing| Command::Demonstrate(showing).action());
        let why = button("why", say.see_why(), show(Showing::Why));
        let better = button("better", say.see_better(), show(Showing::Better));
        let retry = button("retry-moment", say.try_again(), Command::Retry.action());
        match showing {
            Showing::BothMoves if moment.better.is_none() => {
                (self.sentence(moment, board, true), retry)
            }
            Showing::BothMoves if moment.flaw == Flaw::Hidden => {
                (self.sentence(moment, board, true), better)
            }
            Showing::BothMoves => (self.sentence(moment, board, true), why),
            Showing::Why => (say.why(moment), better),
            Showing::Better => (say.why_better(moment), retry),
        }
    }
}
