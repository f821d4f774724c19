//! The searcher's engine, which takes memory for its tables when a question first needs it.

use super::Question;
use mancala_core::engine::{Engine, MEMORY_WORDS, memory};

/// 5.2 MB: an endgame table of 13 seeds, and 2.6 MB of transpositions. A hint may be asked in any
/// game, so it must not cost what Perfect does.
const HINT_WORDS: usize = 650_000;
/// What must still be free beside the tables, for a job and its answers: 256 KB.
const SPARE_WORDS: usize = 1 << 15;

pub struct Tables {
    pub engine: Box<Engine<Vec<u64>>>,
    /// The most words that were asked for. The engine may have been given fewer.
    asked: usize,
}

impl Default for Tables {
    fn default() -> Tables {
        Tables { engine: Box::new(Engine::new(Vec::new())), asked: 0 }
    }
}

impl Tables {
    /// Starts a new engine if the question deserves more memory, which drops any task.
    pub fn grow_for(&mut self, question: &Question) {
        let words = match question {
            _ if question.takes_all_memory() => MEMORY_WORDS,
            Question::Hint(..) | Question::Refutation(_, None) => HINT_WORDS,
            _ => 0,
        };
        if words > self.asked {
            // The old tables go first, so that the device never has to hold both.
            *self.engine = Engine::new(Vec::new());
            let memory = memory::zeroed_or_less(words, 0, SPARE_WORDS).unwrap_or_default();
            (*self.engine, self.asked) = (Engine::new(memory), words);
        }
    }
}

#[cfg(test)]
mod tests;
