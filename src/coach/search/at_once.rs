//! The questions that need no [`Searcher`](super::Searcher).

use super::{Answer, Question};
use mancala_core::engine::{self, Level};

/// The move of Kalah's Easy or Medium, which is the one that the engine would play, or of a rival
/// that only counts. It takes microseconds and no memory, and a program that calls only this links
/// no solver.
pub fn answer_at_once(question: &Question) -> Option<Answer> {
    if let Question::RivalMove { game, rival, seed } = question {
        let personality = rival.personality(game.rules().variant())?;
        return personality.counted_move(game, *seed).map(Answer::Move);
    }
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
