//! The engine's memory, and what a command says when it is refused.

use super::output::{Failure, warn};
use mancala_core::engine::{Engine, MEMORY_WORDS, memory};

pub const WORDS_PER_MEGABYTE: usize = 1_000_000 / size_of::<u64>();
/// What must still be free afterwards, for the stack and for small allocations.
const SPARE_WORDS: usize = 2 * WORDS_PER_MEGABYTE;

/// Exactly this many words, all zero.
pub fn zeroed(words: usize) -> Result<Vec<u64>, Failure> {
    memory::zeroed(words, SPARE_WORDS).ok_or_else(|| refusal(words))
}

fn refusal(words: usize) -> Failure {
    Failure::Broken(format!("cannot get {} MB of memory", words.div_ceil(WORDS_PER_MEGABYTE)))
}

/// An engine with the game's memory. If the system refuses that, it has less, and a warning says
/// so.
pub fn default_engine() -> Result<Engine<Vec<u64>>, Failure> {
    let memory = memory::zeroed_or_less(MEMORY_WORDS, WORDS_PER_MEGABYTE, SPARE_WORDS)
        .ok_or_else(|| refusal(WORDS_PER_MEGABYTE))?;
    let words = memory.len();
    if words < MEMORY_WORDS {
        let [got, usual] = [words, MEMORY_WORDS].map(|words| words.div_ceil(WORDS_PER_MEGABYTE));
        warn(format_args!("memory is short: using {got} MB, not {usual}, so proofs take longer"));
    }
    Ok(Engine::new(memory))
}
