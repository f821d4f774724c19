//! The transposition table: what proofs have shown that each side is sure to store.
//!
//! A bucket and a tag together hold the whole key, so a hit is never another position's.

use super::word::Word;
use crate::rules::Board;
use core::hint::select_unpredictable as select;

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

/// The bits of a key whose pits all hold under 16: four for each.
const SHORT_KEY_BITS: u32 = 48;
const EACH_PIT: u64 = 0x0101_0101_0101;

/// How many of the seeds in play each side is sure to store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shares {
    pub mine: i32,
    pub theirs: i32,
}

pub struct TranspositionTable<'a, W> {
    buckets: &'a [[W; WAYS]],
    /// The high bits of a key that so few buckets cannot tell apart.
    spare_bits: u32,
    /// Mixes the other bits into the top of a word. It is an odd number, shifted, so it loses none.
    multiplier: u64,
}

impl<'a, W: Word> TranspositionTable<'a, W> {
    pub fn new(words: &'a [W]) -> TranspositionTable<'a, W> {
        // Buckets are aligned, but their number must not depend on the address.
        let count = (words.len().saturating_sub(WAYS - 1) / WAYS).min(u32::MAX as usize);
        let skip = (words.as_ptr().addr().wrapping_neg() / 8 % WAYS).min(words.len());
        let spare_bits = TAG_SHIFT.saturating_sub(count.max(1).ilog2()).max(4);
        let count = if 64 - spare_bits < SHORT_KEY_BITS { 0 } else { count };
        let buckets = &words[skip..].as_chunks().0[..count];
        TranspositionTable { buckets, spare_bits, multiplier: 0x9e37_79b9_7f4a_7c15 << spare_bits }
    }

    /// A position's bucket and tag. The bucket is [`NO_BUCKET`] if the key is too long to store whole.
    #[inline(always)]
    fn locate(&self, Board { mine, theirs }: Board) -> (usize, u64) {
        let mut key = (mine & (15 * EACH_PIT)) | (theirs & (15 * EACH_PIT)) << 4;
        if (mine | theirs) & (0xf0 * EACH_PIT) != 0 {
            // Pits of 16 to 31 put their fifth bits on top, where a small table has no room.
            let fifths = (mine >> 4 & EACH_PIT) | (theirs >> 3 & (2 * EACH_PIT));
            let fifths = (fifths | fifths >> 22) & 0x0f_0f0f;
            key |= ((fifths | fifths >> 12) & 0xfff) << SHORT_KEY_BITS;
            if (mine | theirs) & (0xe0 * EACH_PIT) != 0 || key.leading_zeros() < self.spare_bits {
                return (NO_BUCKET, 0);
            }
        }
        // The tag is the key's low bits. Keys that differ only above those have hashes at least a bucket apart.
        let hash = key.wrapping_mul(self.multiplier) >> 32;
        (((hash * self.buckets.len() as u64) >> 32) as usize, key << (64 - TAG_BITS))
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Shares {
        let (bucket, tag) = self.locate(board);
        self.buckets.get(bucket).map_or(Shares::default(), |bucket| find(read(bucket), tag))
    }

    /// Adds what a search of `work` nodes showed, in place of the bucket's cheapest entry.
    #[inline(always)]
    pub fn put(&self, board: Board, shares: Shares, work: u32) {
        let (bucket, tag) = self.locate(board);
        let Some(bucket) = self.buckets.get(bucket) else { return };
        // Each entry is read once, since another thread may replace it at any moment.
        let entries = read(bucket);
        let old = find(entries, tag);
        let cost = |way: usize| {
            select(matches(entries[way], tag), 0, (entries[way] & WORK) + 1) << 2 | way as u64
        };
        let cheapest = cost(0).min(cost(1)).min(cost(2).min(cost(3)));
        // Evicting a costly entry ages one of its neighbours. Otherwise the costly entries of old
        // games would never be replaced.
        let (neighbour, entry) = (&bucket[work as usize % WAYS], entries[work as usize % WAYS]);
        neighbour.write(entry - u64::from((cheapest >> 2 > 3) & (entry & WORK > 0)));
        bucket[cheapest as usize % WAYS].write(
            tag | (shares.theirs.max(old.theirs).min(MAX_SHARE) as u64) << THEIRS_SHIFT
                | (shares.mine.max(old.mine).min(MAX_SHARE) as u64) << MINE_SHIFT
                | u64::from((work | 1).ilog2()),
        );
    }
}

#[inline(always)]
fn read([a, b, c, d]: &[impl Word; WAYS]) -> [u64; WAYS] {
    [a.read(), b.read(), c.read(), d.read()]
}

#[inline(always)]
fn matches(entry: u64, tag: u64) -> bool {
    (entry ^ tag) >> TAG_SHIFT == 0
}

/// An empty entry may match, but says only that each side stores at least nothing. Threads can leave a position in a
/// bucket twice, so one entry is taken whole.
#[inline(always)]
fn find([a, b, c, d]: [u64; WAYS], tag: u64) -> Shares {
    let or = |entry: u64, other: u64| select(matches(entry, tag), entry, other);
    let entry = or(a, or(b, or(c, or(d, 0)))) as i32;
    Shares { mine: entry >> MINE_SHIFT & MAX_SHARE, theirs: entry >> THEIRS_SHIFT & MAX_SHARE }
}

#[cfg(test)]
mod tests {
    use super::super::word::cells;
    use super::*;

    #[test]
    fn no_two_positions_share_a_place() {
        for words in [11, 64, 1000, 8192, 32_771, 1_000_003] {
            let mut memory = vec![0; words];
            let (table, mut locations) =
                (TranspositionTable::new(cells(&mut memory)), std::collections::HashSet::new());
            // Every pair of bits, since those are what a slip in packing the key would confuse.
            let bits =
                || (0..2 * 6 * 7).map(|bit| 1u128 << (bit / 42 * 64 + bit % 42 / 7 * 8 + bit % 7));
            for pair in bits()
                .flat_map(|one| bits().filter(move |&two| two <= one).map(move |two| one | two))
            {
                let board = Board { mine: pair as u64, theirs: (pair >> 64) as u64 };
                let location = table.locate(board);
                assert!(location.0 == NO_BUCKET || locations.insert(location), "{board:x?}");
            }
            assert!(locations.len() >= 48 * 49 / 2);
        }
    }

    #[test]
    fn keys_with_one_tag_have_a_bucket_each() {
        let mut memory = vec![0; 4 * 8192 + 3];
        let table = TranspositionTable::new(cells(&mut memory));
        let board = |high: u64| {
            let fifths =
                |bits: u64| (0..6).map(|pit| (bits >> pit & 1) << (8 * pit + 4)).sum::<u64>();
            Board { mine: fifths(high) | 0x0302, theirs: fifths(high >> 6) | high >> 12 << 43 }
        };
        let places = std::collections::HashSet::<_>::from_iter(
            (0..8192).map(|high| table.locate(board(high))),
        );
        assert_eq!(places.len(), 8192);
        assert!(places.iter().all(|&(bucket, tag)| bucket < 8192 && tag == 0x0302 << TAG_SHIFT));
    }

    #[test]
    fn a_position_that_a_race_stored_twice_gives_one_entry_and_no_mixture() {
        let entry = |mine: u64| 7 << TAG_SHIFT | mine << MINE_SHIFT;
        assert_eq!(find([0, entry(4), entry(3), 0], 7 << TAG_SHIFT), Shares { mine: 4, theirs: 0 });
    }
}
