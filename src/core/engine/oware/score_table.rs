//! The transposition table of the search that estimates.
//!
//! It keeps only part of each key, and forgets the path that a score was found on. Both can make an
//! estimate a little wrong, so no proof ever reads it.

use super::game::bucket;

/// What the search found at a position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub score: i32,
    pub is_lower_bound: bool,
    pub is_upper_bound: bool,
    pub depth: i32,
    pub pit: u8,
}

pub struct ScoreTable<'a> {
    /// In each pair, the first is the deeper and the second the newer.
    buckets: &'a mut [[u64; 2]],
    /// Counts tasks, so that the deep entries of old ones give way.
    age: u8,
}

// An entry, from the top: tag (32 bits), score (16), depth (7), age (4), pit (3), the two bounds.
const AGE: u64 = 15 << 5;

fn depth(word: u64) -> i32 {
    (word >> 9) as i32 & 127
}

impl<'a> ScoreTable<'a> {
    pub fn new(words: &'a mut [u64], age: u8) -> ScoreTable<'a> {
        ScoreTable { buckets: words.as_chunks_mut().0, age }
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let pair = self.buckets.get(bucket(key, self.buckets.len()))?;
        let word = pair.iter().copied().find(|word| word >> 32 == key & 0xffff_ffff)?;
        Some(Entry {
            score: ((word >> 16) as i16).into(),
            is_lower_bound: word & 1 != 0,
            is_upper_bound: word & 2 != 0,
            depth: depth(word),
            pit: word as u8 >> 2 & 7,
        })
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Entry) {
        let index = bucket(key, self.buckets.len());
        let Some([deeper, newer]) = self.buckets.get_mut(index) else { return };
        let word = key << 32
            | u64::from(entry.score as u16) << 16
            | (entry.depth as u64) << 9
            | u64::from(self.age) << 5 & AGE
            | u64::from(entry.pit) << 2
            | u64::from(entry.is_upper_bound) << 1
            | u64::from(entry.is_lower_bound);
        let is_stale = (*deeper ^ word) & AGE != 0 || (*deeper ^ word) >> 32 == 0;
        *(if is_stale || entry.depth >= depth(*deeper) { deeper } else { newer }) = word;
    }
}
