//! The questions that need no [`Searcher`](super::Searcher).

use super::{Answer, Question};
use crate::engine::{self, Level};

/// The move of Easy or Medium, which is the one that the engine would play. It takes microseconds
/// and no memory, and a program that calls only this links no solver.
pub fn answer_at_once(question: &Question) -> Option<Answer> {
    let Question::Move {
        rules, position, level: level @ (Level::Easy | Level::Medium), seed, ..
    } = *question
    else {
        return None;
    };
    Some(engine::casual_move(rules, position, level, seed).map_or(Answer::Done, Answer::Move))
}
