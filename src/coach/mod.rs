//! Hints, review, analysis, lessons and puzzles, as typed results with no sentences.
//!
//! Whatever needs a search is a job whose `step(&mut engine, nodes)` works for at most so many
//! nodes, and often far fewer: call it in a loop for as long as there is time. Budgets count nodes,
//! so a slow device gives the same answers, later. Drop a job to cancel it. Between a job's steps
//! the engine must start no other task.

#[cfg(feature = "gui")]
mod analysis;
#[cfg(feature = "gui")]
mod attempt;
mod belief;
#[cfg(feature = "cli")]
mod compose;
#[cfg(feature = "gui")]
mod hint;
mod inquiry;
#[cfg(feature = "gui")]
mod lesson;
mod puzzle;
mod review;
#[cfg(feature = "gui")]
mod tactics;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod verdict;

pub use belief::Value;
#[cfg(feature = "cli")]
pub use compose::Composer;
pub use puzzle::{Grade, Puzzle};
pub use review::{Price, Review, TurningPoint};
#[cfg(feature = "gui")]
pub use {
    analysis::{Analysis, Choice},
    attempt::Attempt,
    hint::{Hint, HintSearch, Prospect, Reason},
    lesson::Lesson,
    verdict::{Slip, Verdict},
};
