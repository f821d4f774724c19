//! The engine's memory, and what a command says when it is refused.

use super::output::{Failure, warn};
use mancala_core::engine::{Engine, MEMORY_WORDS, memory};
use sysinfo::System;

const WORDS_PER_MEGABYTE: usize = 1_000_000 / size_of::<u64>();
/// What must still be free afterwards, for the stack and for small allocations.
const SPARE_WORDS: usize = 2 * WORDS_PER_MEGABYTE;

/// Exactly this many words, all zero.
pub fn zeroed(words: usize) -> Result<Vec<u64>, Failure> {
    memory::zeroed(words, SPARE_WORDS).map(in_large_pages).ok_or_else(|| refusal(words))
}

fn refusal(words: usize) -> Failure {
    Failure::Broken(format!("cannot get {} MB of memory", words.div_ceil(WORDS_PER_MEGABYTE)))
}

/// So many megabytes, or less and a warning if that much is not free. A system may promise more than it has, and kill
/// the program an hour later when the tables fill.
pub fn megabytes(megabytes: u32) -> Result<Vec<u64>, Failure> {
    let asked = zeroed((megabytes as usize).saturating_mul(WORDS_PER_MEGABYTE))?.len();
    let words = asked.min(free_words().unwrap_or(asked));
    warn_if_short(words, asked);
    zeroed(words)
}

/// Nine tenths of the memory that is free, in the machine and in its container, if the system tells.
fn free_words() -> Option<usize> {
    let mut system = System::new();
    system.refresh_memory();
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    let bytes = system.available_memory().min(in_container.unwrap_or(u64::MAX));
    usize::try_from(bytes / 10 * 9 / 8).ok().filter(|&words| words > 0)
}

/// The game's memory, or less and a warning if the system refuses that.
pub fn default_memory() -> Result<Vec<u64>, Failure> {
    let memory = memory::zeroed_or_less(MEMORY_WORDS, WORDS_PER_MEGABYTE, SPARE_WORDS)
        .ok_or_else(|| refusal(WORDS_PER_MEGABYTE))?;
    warn_if_short(memory.len(), MEMORY_WORDS);
    Ok(in_large_pages(memory))
}

pub fn default_engine() -> Result<Engine<Vec<u64>>, Failure> {
    default_memory().map(Engine::new)
}

fn warn_if_short(got: usize, wanted: usize) {
    if got < wanted {
        let [got, wanted] = [got, wanted].map(|words| words.div_ceil(WORDS_PER_MEGABYTE));
        warn(format_args!("memory is short: using {got} MB, not {wanted}, so proofs take longer"));
    }
}

/// Asks Linux for large pages. With small ones, most look-ups in a large table must first look up its page.
fn in_large_pages(memory: Vec<u64>) -> Vec<u64> {
    #[cfg(target_os = "linux")]
    {
        const PAGE_WORDS: usize = (2 << 20) / size_of::<u64>();
        let skip = memory.as_ptr().align_offset(PAGE_WORDS * size_of::<u64>());
        let pages = memory.get(skip..).unwrap_or_default();
        // SAFETY: the range is this vector's, and the advice changes none of its contents.
        unsafe {
            libc::madvise(pages.as_ptr().cast_mut().cast(), size_of_val(pages), libc::MADV_HUGEPAGE)
        };
    }
    memory
}
