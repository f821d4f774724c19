//! The questions that have been put to the searcher and still await an answer.

use mancala_coach::search::{Found, Question, SearchId, SearchRequest};

/// How often in a row a searcher that has failed is started again before the player is told.
const RESTARTS: u8 = 2;

#[derive(Default)]
pub struct OpenSearches {
    last_id: u32,
    open: Vec<OpenSearch>,
    /// How often the searcher has failed since a search last closed.
    failures: u8,
    /// Whether a question has made the searcher take its largest tables.
    pub holds_all_memory: bool,
}

/// All that a new searcher must be told to take a search over.
struct OpenSearch {
    id: SearchId,
    question: Question,
    is_hurried: bool,
}

impl OpenSearches {
    /// Gives the question an id that has not been used before.
    pub fn open(&mut self, question: Question) -> SearchId {
        self.last_id = self.last_id.wrapping_add(1);
        let id = SearchId(self.last_id);
        self.holds_all_memory |= question.takes_all_memory();
        self.open.push(OpenSearch { id, question, is_hurried: false });
        id
    }

    pub fn hurry(&mut self, id: SearchId) {
        self.open.iter_mut().for_each(|search| search.is_hurried |= search.id == id);
    }

    /// Whether the search was still open.
    pub fn close(&mut self, id: SearchId) -> bool {
        let Some(index) = self.open.iter().position(|search| search.id == id) else { return false };
        self.open.remove(index);
        if self.open.is_empty() || !self.has_given_up() {
            self.failures = 0;
        }
        true
    }

    pub fn any(&self) -> Option<SearchId> {
        self.open.first().map(|search| search.id)
    }

    pub fn owes_move(&self) -> bool {
        self.open.iter().any(|search| {
            matches!(search.question, Question::Move { .. } | Question::RivalMove { .. })
        })
    }

    /// Whether the answer is still wanted. A final one closes its search.
    pub fn accept(&mut self, found: &Found) -> bool {
        if found.answer.is_final() {
            self.close(found.id)
        } else {
            self.open.iter().any(|search| search.id == found.id)
        }
    }

    pub fn count_failure(&mut self) {
        if !self.open.is_empty() {
            self.failures = self.failures.saturating_add(1);
        }
    }

    /// Whether searches are open that no searcher is working on.
    pub fn has_given_up(&self) -> bool {
        self.failures > RESTARTS
    }

    /// Allows one more try after giving up, and tells whether it had.
    pub fn try_again(&mut self) -> bool {
        let had_given_up = self.has_given_up();
        self.failures = self.failures.min(RESTARTS);
        had_given_up
    }

    /// What brings a new searcher up to date.
    pub fn requests(&self) -> Vec<SearchRequest> {
        let mut requests = Vec::new();
        for search in &self.open {
            requests.push(SearchRequest::Ask(search.id, search.question.clone()));
            if search.is_hurried {
                requests.push(SearchRequest::Hurry(search.id));
            }
        }
        requests
    }
}
