//! Search as a question and an answer.
//!
//! The app sends a [`SearchRequest`] and later receives a [`Found`] with the same id. Both are
//! plain data, so the [`Searcher`] that serves them can run wherever the platform likes.

mod messages;
mod searcher;
#[cfg(test)]
mod tests;

pub use messages::{
    AnalysisReport, Answer, Found, Question, ReviewReport, SearchId, SearchRequest,
};
pub use searcher::Searcher;
