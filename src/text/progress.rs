//! Puts dates, achievements and looks into words.

use super::{Language, item};

impl Language {
    /// From 0 for January.
    pub fn month(self, index: usize) -> String {
        item(&self.months(), index)
    }

    /// From 0 for Sunday.
    pub fn weekday(self, index: usize) -> String {
        item(&self.weekdays(), index)
    }

    /// The title and the task of the achievement with this place in the list.
    pub fn achievement(self, index: usize) -> [String; 2] {
        [item(&self.achievement_titles(), index), item(&self.achievement_tasks(), index)]
    }

    pub fn board_look(self, index: usize) -> String {
        item(&self.board_looks(), index)
    }

    pub fn seed_look(self, index: usize) -> String {
        item(&self.seed_looks(), index)
    }
}
