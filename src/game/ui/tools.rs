//! The buttons and the card that several activities have in common.

use super::action::{Action, Sheet};
use super::button::{Button, Icon, button};
use super::scene::{Card, CardBody};
use crate::board::BoardState;
use crate::io::Key;
use crate::save::Route;
use crate::shell::Context;
use mancala_core::link;
use mancala_core::record::Record;
use mancala_core::rules::{Outcome, Side};
use mancala_text::Language;

pub fn leave_study(say: Language) -> Button {
    button("back", say.leave(), Action::LeaveStudy).icon(Icon::Close)
}

pub fn new_game(say: Language) -> Button {
    let new = button("new-game", say.new_short(), Action::OpenSheet(Sheet::NewGame));
    Button { spelled_out: true, ..new }
        .icon(Icon::Plus)
        .named(say.new_game())
        .keys(&[Key::Char('n')])
}

pub fn menu(say: Language) -> Button {
    button("menu", say.menu(), Action::OpenSheet(Sheet::Menu)).icon(Icon::Menu)
}

pub fn undo(say: Language, action: Action) -> Button {
    button("undo", say.undo(), action).icon(Icon::Undo).keys(&[Key::Char('u')])
}

pub fn hint(say: Language, action: Action) -> Button {
    button("hint", say.hint(), action).icon(Icon::Bulb).keys(&[Key::Char('h')])
}

/// Offers a link that holds the record whole, seen from `near` and open before move `ply`. With no
/// site known it is the query alone, which the game and `mancala-cli review` read just the same.
pub fn share(context: &Context, record: &Record, near: Side, ply: usize) -> Button {
    let link = context.site().unwrap_or_default() + &link::game_query(record, near, ply);
    button("share", context.language.send(), Action::OpenSheet(Sheet::Share(link)))
        .icon(Icon::Share)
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
        news: String::new(),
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
