//! Search as a question and an answer.
//!
//! The app sends a [`SearchRequest`] and later receives a [`Found`] with the same id. Both are
//! plain data, so the [`Searcher`] that serves them can run wherever the platform likes.

mod at_once;
mod messages;
mod searcher;
mod tables;
pub mod testing;
#[cfg(test)]
mod tests;
mod wire;

pub use crate::report::ReviewReport;
pub use at_once::{answer_as_beginner, answer_at_once};
pub use messages::{AnalysisReport, Answer, Found, Question, SearchId, SearchRequest};
pub use searcher::Searcher;
pub use wire::Wire;
