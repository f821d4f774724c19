//! A moment of the review on the board: both moves marked, then each played out, then a retry.

use super::{Command, GameReview};
use crate::app::{Action, BoardState, Button, button};
use crate::coach::Moment;
use crate::rules::Pit;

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
            Showing::Better => std::slice::from_ref(&moment.better),
        }
    }
}

impl GameReview {
    pub(super) fn moment_at(&self, ply: usize) -> Option<&Moment> {
        self.report.moments.iter().find(|moment| moment.ply == ply)
    }
}

pub(super) fn sentence(moment: &Moment, board: &BoardState) -> String {
    let name = (!board.is_you(moment.mover)).then(|| board.name(moment.mover));
    board.say.moment(moment, name.as_deref())
}

/// The detail line, and the button that leads on.
pub(super) fn describe(moment: &Moment, showing: Showing, board: &BoardState) -> (String, Button) {
    let (say, show) = (board.say, |showing| Action::command(Command::Demonstrate(showing)));
    match showing {
        Showing::BothMoves => {
            (sentence(moment, board), button("why", say.see_why(), show(Showing::Why)))
        }
        Showing::Why => {
            (say.why(moment), button("better", say.see_better(), show(Showing::Better)))
        }
        Showing::Better => (
            say.why_better(moment),
            button("retry-moment", say.try_again(), Action::command(Command::Retry)),
        ),
    }
}
