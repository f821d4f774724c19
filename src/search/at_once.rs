//! The questions that need no [`Searcher`](super::Searcher).

use super::{Answer, Question};
use crate::engine::{self, Level};

/// The move of Kalah's Easy or Medium, which is the one that the engine would play. It takes
/// microseconds and no memory, and a program that calls only this links no solver.
pub fn answer_at_once(question: &Question) -> Option<Answer> {
    let Question::Move { ref game, level: level @ (Level::Easy | Level::Medium), seed, .. } =
        *question
    else {
        return None;
    };
    if game.position().to_move().is_none() {
        return Some(Answer::Done);
    }
    engine::casual_move(game.rules(), game.position(), level, seed).map(Answer::Move)
}
