//! Hints, review, analysis, lessons and puzzles, as typed results with no sentences.
//!
//! Whatever needs a search is a job whose `step(&mut engine, nodes)` works for at most so many
//! nodes, and often far fewer: call it in a loop for as long as there is time. Drop a job to
//! cancel it. Between a job's steps the engine must start no other task.
//!
//! The budgets of a review and an analysis count nodes, so on a slow device they only take longer.
//! A hint is also told when its time is up, so there it may prove less.

mod accuracy;
mod analysis;
mod assessment;
mod attempt;
mod choices;
mod compose;
mod drill;
mod evaluation;
mod flaw;
mod goal;
mod hint;
pub mod horizon;
pub mod ladder;
mod lesson;
mod moments;
mod puzzle;
mod query;
mod refutation;
mod report;
mod review;
pub mod search;
mod tactics;
#[cfg(test)]
mod testing;
mod theme;
mod verdict;

pub use assessment::Assessment;
pub use compose::Composer;
pub use drill::{Claim, Drill};
pub use evaluation::Value;
pub use puzzle::{Grade, Puzzle};
pub use refutation::{Horizon, Refutation};
pub use review::{Price, Review, TurningPoint};
pub use theme::{Theme, goes_round};
pub use {
    accuracy::{Accuracy, Quality, Stake, is_opening},
    analysis::{Analysis, Choice},
    flaw::Flaw,
    hint::{Hint, HintSearch, Prospect, Reason},
    moments::{Moment, MomentSearch},
};
pub use {
    attempt::Attempt,
    lesson::Lesson,
    verdict::{Slip, Verdict},
};
