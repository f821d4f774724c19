//! The engine's memory, asked for so that a refusal is an error and not an abort.

use super::output::{Failure, warn};
use crate::engine::{Engine, MEMORY_WORDS};

pub const WORDS_PER_MEGABYTE: usize = 1_000_000 / size_of::<u64>();
/// What must still be free afterwards, for the stack and for small allocations.
const SPARE_WORDS: usize = 2 * WORDS_PER_MEGABYTE;

/// Exactly this many words, all zero.
pub fn zeroed(words: usize) -> Result<Vec<u64>, Failure> {
    // `vec!` aborts if it is refused, but its zeros cost nothing until they are used. So a
    // reservation asks first, and `black_box` keeps the compiler from removing it as unused.
    let mut trial = Vec::<u64>::new();
    if trial.try_reserve_exact(words.saturating_add(SPARE_WORDS)).is_err() {
        let megabytes = words.div_ceil(WORDS_PER_MEGABYTE);
        return Err(Failure::Broken(format!("cannot get {megabytes} MB of memory")));
    }
    drop(std::hint::black_box(trial));
    Ok(vec![0; words])
}

/// An engine with the game's memory. If the system refuses that, it has less, and a warning says
/// so.
pub fn default_engine() -> Result<Engine<Vec<u64>>, Failure> {
    let mut words = MEMORY_WORDS;
    let memory = loop {
        match zeroed(words) {
            Err(_) if words > WORDS_PER_MEGABYTE => words = WORDS_PER_MEGABYTE.max(words / 2),
            result => break result?,
        }
    };
    if words < MEMORY_WORDS {
        let [got, usual] = [words, MEMORY_WORDS].map(|words| words.div_ceil(WORDS_PER_MEGABYTE));
        warn(format_args!("memory is short: using {got} MB, not {usual}, so proofs take longer"));
    }
    Ok(Engine::new(memory))
}
