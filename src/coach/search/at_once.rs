//! The questions that need no [`Searcher`](super::Searcher).

use super::{Answer, Question};
use mancala_core::engine::{self, Level};

/// The move of Kalah's Easy or Medium, which is the one that the engine would play, or of a rival
/// that only counts. It takes microseconds and no memory, and a program that calls only this links
/// no solver.
pub fn answer_at_once(question: &Question) -> Option<Answer> {
    match *question {
        Question::Move { ref game, level: level @ Level::Medium, seed, .. } => {
            engine::casual_move(game.rules(), game.position(), level, seed).map(Answer::Move)
        }
        _ => answer_as_beginner(question),
    }
}

/// The same but for Medium, whose network is too large for a web page's first download.
pub fn answer_as_beginner(question: &Question) -> Option<Answer> {
    let pit = match *question {
        Question::RivalMove { ref game, rival, seed } => {
            rival.personality(game.rules().variant())?.counted_move(game, seed)
        }
        Question::Move { ref game, level: Level::Easy, seed, .. } => {
            engine::easy_move(game.rules(), game.position(), seed)
        }
        _ => None,
    };
    pit.map(Answer::Move)
}
