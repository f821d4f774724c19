//! What the app asks of the searcher, and what it answers.

use crate::ladder::Character;
use crate::report::ReviewReport;
use crate::{Choice, Hint, Horizon};
use mancala_core::engine::Level;
use mancala_core::record::Record;
use mancala_core::rules::{Pit, Ruleset};

/// Ties an answer to its question, so that a late answer never lands in another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchId(pub u32);

#[derive(Clone, Debug, PartialEq)]
pub enum SearchRequest {
    /// There is one engine, so a question takes the place of the one before it.
    /// [`Question::Prepare`] is the exception: it waits behind the others.
    Ask(SearchId, Question),
    /// The thinking time is up, so answer as soon as there is a sound answer.
    Hurry(SearchId),
    Cancel(SearchId),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The computer's move. The last three fields are those of `engine::Task::Choose`. Each question
    /// has the whole game, because in Oware the earlier positions matter.
    Move {
        game: Record,
        level: Level,
        seed: u64,
        from_start: bool,
    },
    /// The move of a rival below the top of the ladder.
    RivalMove {
        game: Record,
        rival: Character,
        seed: u64,
    },
    Hint(Record),
    Review(Record),
    Analysis(Record),
    /// What follows the last move of a game, which is wrong.
    Refutation(Record, Option<Horizon>),
    /// Builds the tables that make later proofs under these rules faster.
    Prepare(Ruleset),
}

impl Question {
    /// Whether the searcher takes its largest tables for this question, and then keeps them.
    pub fn takes_all_memory(&self) -> bool {
        match self {
            Question::Move { level, .. } => *level == Level::Perfect,
            Question::RivalMove { game, rival, .. } => rival.uses_tables(game.rules().variant()),
            Question::Hint(..) | Question::Refutation(..) => false,
            Question::Review(_) | Question::Analysis(..) | Question::Prepare(_) => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub id: SearchId,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Pit),
    Hint(Hint),
    Refutation(Vec<Pit>),
    /// These two come several times, each better than the last, until one is finished.
    Review(ReviewReport),
    Analysis(AnalysisReport),
    /// The tables are ready, or the game was over and there was nothing to find.
    Done,
}

impl Answer {
    /// Whether no other answer to the question will follow.
    pub fn is_final(&self) -> bool {
        match self {
            Answer::Review(report) => report.is_finished,
            Answer::Analysis(report) => report.is_finished,
            Answer::Move(_) | Answer::Hint(_) | Answer::Refutation(_) | Answer::Done => true,
        }
    }
}

/// What is known of a position so far. The default knows nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AnalysisReport {
    /// The mover's pits that have a value, in sowing order.
    pub choices: Vec<(Pit, Choice)>,
    /// In percent.
    pub progress: u8,
    pub is_finished: bool,
}

impl AnalysisReport {
    pub fn best(&self) -> Option<&(Pit, Choice)> {
        self.choices.iter().max_by_key(|(_, choice)| choice.value.seeds())
    }
}
