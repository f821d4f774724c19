//! The buttons and the card that several screens have in common.

use super::action::Action;
use super::button::{Button, Icon, button};
use super::scene::{Card, CardBody};
use crate::board::BoardState;
use crate::io::Key;
use crate::save::Route;
use mancala_core::rules::Outcome;
use mancala_text::Language;

pub fn leave_study(say: Language) -> Button {
    button("back", say.leave(), Action::LeaveStudy).icon(Icon::Close)
}

pub fn undo(say: Language, action: Action) -> Button {
    button("undo", say.undo(), action).icon(Icon::Undo).keys(&[Key::Char('u')])
}

pub fn hint(say: Language, action: Action) -> Button {
    button("hint", say.hint(), action).icon(Icon::Bulb).keys(&[Key::Char('h')])
}

/// The card over a game that has been played out.
pub fn end_card(board: &BoardState, outcome: Outcome, review: Route, rematch: Action) -> Card {
    let (say, record, near) = (board.say, board.situation.record, board.near());
    let score =
        [near, near.other()].map(|side| (board.short_name(side), record.position().store(side)));
    let review = button("review", say.review(), Action::Open(review)).icon(Icon::Chart);
    Card {
        remark_stands_out: false,
        title: board.verdict(outcome),
        body: CardBody::Score(score),
        remark: String::new(),
        stars: None,
        news: None,
        speech: match outcome {
            Outcome::Won(side) if board.is_you(side.other()) => say.kind_word(),
            _ => String::new(),
        },
        buttons: vec![
            review.enabled(!record.moves().is_empty()),
            button("rematch", say.rematch(), rematch).icon(Icon::Again).primary(),
        ],
    }
}
