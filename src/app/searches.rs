//! The questions that have been put to the searcher and still await an answer.

use crate::search::{Found, SearchId};

#[derive(Default)]
pub struct OpenSearches {
    last_id: u32,
    open: Vec<SearchId>,
}

impl OpenSearches {
    /// An id that has not been used before.
    pub fn open(&mut self) -> SearchId {
        self.last_id = self.last_id.wrapping_add(1);
        self.open.push(SearchId(self.last_id));
        SearchId(self.last_id)
    }

    /// Whether the search was still open.
    pub fn close(&mut self, id: SearchId) -> bool {
        let index = self.open.iter().position(|&open| open == id);
        index.map(|index| self.open.remove(index)).is_some()
    }

    pub fn any(&self) -> Option<SearchId> {
        self.open.first().copied()
    }

    /// Whether the answer is still wanted. A final one closes its search.
    pub fn accept(&mut self, found: &Found) -> bool {
        if found.answer.is_final() { self.close(found.id) } else { self.open.contains(&found.id) }
    }
}
