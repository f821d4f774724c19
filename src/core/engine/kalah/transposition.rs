//! The transposition table: what proofs have shown that each side is sure to store.
//!
//! A bucket and a tag together hold the whole key, so a hit is never another position's.

use crate::rules::Board;
use core::hint::select_unpredictable as select;

/// Positions with at most this many seeds in play are most of a proof, are cheap to prove again,
/// and come back soon or never. They have a region that is small enough to stay in the cache.
pub const NEAR_SEEDS: i32 = 24;
/// That region's buckets, as a power of two: 512 KiB.
const NEAR_BITS: u32 = 14;
/// Entries in a bucket: half a cache line.
const WAYS: usize = 4;
/// Past the end of any table, so that the bounds check rejects it with no branch of its own.
const NO_BUCKET: usize = usize::MAX;

// An entry, from the top: tag, the opponent's share, the mover's share, the work's logarithm.
const TAG_SHIFT: u32 = 17;
const TAG_BITS: u32 = 64 - TAG_SHIFT;
const THEIRS_SHIFT: u32 = 11;
const MINE_SHIFT: u32 = 5;
const MAX_SHARE: i32 = 63;
const WORK: u64 = 31;

/// The bits of a key whose pits all hold under 16: four for each, and one for the rule.
const SHORT_KEY_BITS: u32 = 49;
const EACH_PIT: u64 = 0x0101_0101_0101;

/// How many of the seeds in play each side is sure to store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shares {
    pub mine: i32,
    pub theirs: i32,
}

pub struct TranspositionTable<'a> {
    buckets: &'a mut [[u64; WAYS]],
    /// The near region, then the rest.
    regions: [Region; 2],
}

/// A power of two of buckets.
#[derive(Clone, Copy)]
struct Region {
    start: usize,
    /// The high bits of a key that do not fit.
    spare_bits: u32,
}

impl<'a> TranspositionTable<'a> {
    pub fn new(words: &'a mut [u64]) -> TranspositionTable<'a> {
        // Buckets are aligned, but their number must not depend on the address.
        let count = words.len().saturating_sub(WAYS - 1) / WAYS;
        let skip = (words.as_ptr().addr().wrapping_neg() / 8 % WAYS).min(words.len());
        let near = (count / 3).max(1).ilog2().min(NEAR_BITS);
        let far = count.saturating_sub(1 << near).max(1).ilog2();
        let count = if near + TAG_BITS < SHORT_KEY_BITS { 0 } else { count };
        let region = |start, bits| Region { start, spare_bits: TAG_SHIFT.saturating_sub(bits) };
        let buckets = &mut words[skip..].as_chunks_mut().0[..count];
        TranspositionTable { buckets, regions: [region(0, near), region(1 << near, far)] }
    }

    /// A position's bucket and tag. The bucket is [`NO_BUCKET`] if the key is too long to store
    /// whole.
    #[inline(always)]
    fn locate(
        &self,
        Board { mine, theirs }: Board,
        in_play: i32,
        empty_capture: bool,
    ) -> (usize, u64) {
        let Region { start, spare_bits } = self.regions[usize::from(in_play > NEAR_SEEDS)];
        let nibbles = (mine & (15 * EACH_PIT)) | (theirs & (15 * EACH_PIT)) << 4;
        let mut key = nibbles << 1 | u64::from(empty_capture);
        if (mine | theirs) & (0xf0 * EACH_PIT) != 0 {
            // Pits of 16 to 31 put their fifth bits on top, where a small table has no room.
            let fifths = (mine >> 4 & EACH_PIT) | (theirs >> 3 & (2 * EACH_PIT));
            let fifths = (fifths | fifths >> 22) & 0x0f_0f0f;
            key |= ((fifths | fifths >> 12) & 0xfff) << SHORT_KEY_BITS;
            if (mine | theirs) & (0xe0 * EACH_PIT) != 0 || key.leading_zeros() < spare_bits {
                return (NO_BUCKET, 0);
            }
        }
        // An odd multiplier mixes the bits that fit without losing any.
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) << spare_bits >> spare_bits;
        (start + (hash >> TAG_BITS) as usize, hash << TAG_SHIFT)
    }

    #[inline(always)]
    pub fn get(&self, board: Board, in_play: i32, empty_capture: bool) -> Shares {
        let (bucket, tag) = self.locate(board, in_play, empty_capture);
        self.buckets.get(bucket).map_or(Shares { mine: 0, theirs: 0 }, |bucket| find(bucket, tag))
    }

    /// Adds what a search of `work` nodes showed, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub fn put(
        &mut self,
        board: Board,
        in_play: i32,
        empty_capture: bool,
        shares: Shares,
        work: u32,
    ) {
        let (bucket, tag) = self.locate(board, in_play, empty_capture);
        let Some(bucket) = self.buckets.get_mut(bucket) else { return };
        let old = find(bucket, tag);
        let cost = |way: usize| {
            select(matches(bucket[way], tag), 0, (bucket[way] & WORK) + 1) << 2 | way as u64
        };
        let cheapest = cost(0).min(cost(1)).min(cost(2).min(cost(3)));
        // Evicting a costly entry ages one of its neighbours. Otherwise the costly entries of old
        // games would never be replaced.
        let neighbour = &mut bucket[work as usize % WAYS];
        *neighbour -= u64::from((cheapest >> 2 > 3) & (*neighbour & WORK > 0));
        bucket[cheapest as usize % WAYS] = tag
            | (shares.theirs.max(old.theirs).min(MAX_SHARE) as u64) << THEIRS_SHIFT
            | (shares.mine.max(old.mine).min(MAX_SHARE) as u64) << MINE_SHIFT
            | u64::from((work | 1).ilog2());
    }
}

#[inline(always)]
fn matches(entry: u64, tag: u64) -> bool {
    (entry ^ tag) >> TAG_SHIFT == 0
}

/// An empty entry may match, but says only that each side stores at least nothing.
#[inline(always)]
fn find(&[a, b, c, d]: &[u64; WAYS], tag: u64) -> Shares {
    let hit = |entry: u64| select(matches(entry, tag), entry, 0);
    let entry = (hit(a) | hit(b) | hit(c) | hit(d)) as i32;
    Shares { mine: entry >> MINE_SHIFT & MAX_SHARE, theirs: entry >> THEIRS_SHIFT & MAX_SHARE }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_positions_share_a_place() {
        for words in [64, 8192, 1 << 20] {
            let mut memory = vec![0; words];
            let (table, mut locations) =
                (TranspositionTable::new(&mut memory), std::collections::HashSet::new());
            // Every pair of bits, since those are what a slip in packing the key would confuse.
            let bits =
                || (0..2 * 6 * 7).map(|bit| 1u128 << (bit / 42 * 64 + bit % 42 / 7 * 8 + bit % 7));
            for pair in bits()
                .flat_map(|one| bits().filter(move |&two| two <= one).map(move |two| one | two))
            {
                let board = Board { mine: pair as u64, theirs: (pair >> 64) as u64 };
                for empty_capture in [false, true] {
                    let location = table.locate(board, board.in_play(), empty_capture);
                    assert!(location.0 == NO_BUCKET || locations.insert(location), "{board:x?}");
                }
            }
            assert!(locations.len() >= 48 * 49);
        }
    }
}
