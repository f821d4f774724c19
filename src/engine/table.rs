//! The transposition table: what proofs have shown each side can be sure to store.
//!
//! A bucket and a tag together hold the whole key, so a hit is never another position's.

use crate::rules::Board;

/// Entries in a bucket: one cache line.
const WAYS: usize = 8;
const TAG_BITS: u32 = 43;
const TAG_SHIFT: u32 = 64 - TAG_BITS;
/// Fewer buckets than this could not tell apart even the positions whose pits hold under 16.
const MIN_BITS: u32 = 49 - TAG_BITS;
const WORK: u64 = 31;
const PIT_SHIFT: u32 = 5;
const MINE_SHIFT: u32 = 8;
const THEIRS_SHIFT: u32 = 14;
const MAX_SHARE: i32 = 63;
const BYTES: u64 = 0x0101_0101_0101;

/// How many of the seeds in play each side is sure to store.
#[derive(Clone, Copy, Default)]
pub struct Shares {
    pub mine: i32,
    pub theirs: i32,
}

/// Where a position belongs. One that the table cannot hold has no bucket in it.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    bucket: usize,
    tag: u64,
}

pub struct Table<'a> {
    buckets: &'a mut [[u64; WAYS]],
    /// The high bits of a key that do not fit.
    spare_bits: u32,
}

impl<'a> Table<'a> {
    pub fn new(words: &'a mut [u64]) -> Table<'a> {
        // The size must not depend on the address, or node counts would.
        let count = (words.len().saturating_sub(WAYS - 1) / WAYS).checked_ilog2();
        let count = count.filter(|&bits| bits >= MIN_BITS);
        let bits = count.unwrap_or(0);
        let skip = (words.as_ptr().addr().wrapping_neg() / 8 % WAYS).min(words.len());
        let buckets = &mut words[skip..].as_chunks_mut().0[..usize::from(count.is_some()) << bits];
        Table { buckets, spare_bits: TAG_SHIFT.saturating_sub(bits) }
    }

    #[inline(always)]
    pub fn slot(&self, board: Board, empty_capture: bool) -> Slot {
        let Board { mine, theirs } = board;
        let mut key = (mine | theirs << 4) << 1 | u64::from(empty_capture);
        if (mine | theirs) & (0xf0 * BYTES) != 0 {
            // Pits of 16 to 31 put their fifth bits on top, where a small table has no room.
            let fifths = (mine >> 4 & BYTES) | (theirs >> 3 & (2 * BYTES));
            let fifths = (fifths | fifths >> 22) & 0x0f_0f0f;
            let fifths = (fifths | fifths >> 12) & 0xfff;
            let low = (mine & (15 * BYTES)) | (theirs & (15 * BYTES)) << 4;
            key = (fifths << 48 | low) << 1 | u64::from(empty_capture);
            if (mine | theirs) & (0xe0 * BYTES) != 0 || key.leading_zeros() < self.spare_bits {
                return Slot { bucket: usize::MAX, tag: 0 };
            }
        }
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) << self.spare_bits >> self.spare_bits;
        Slot { bucket: (hash >> TAG_BITS) as usize, tag: hash << TAG_SHIFT }
    }

    /// What is known of a position, and the pit that last succeeded there.
    #[inline(always)]
    pub fn get(&self, slot: Slot) -> (Shares, Option<usize>) {
        let mut found = 0;
        if let Some(bucket) = self.buckets.get(slot.bucket) {
            for &entry in bucket {
                found |= if (entry ^ slot.tag) >> TAG_SHIFT == 0 { entry } else { 0 };
            }
        }
        let field = |shift: u32| (found >> shift) as i32 & MAX_SHARE;
        let pit = (found >> PIT_SHIFT & 7) as usize;
        (Shares { mine: field(MINE_SHIFT), theirs: field(THEIRS_SHIFT) }, pit.checked_sub(1))
    }

    /// Records what `nodes` of search showed, in place of the cheapest entry of the bucket.
    #[inline(always)]
    pub fn put(&mut self, slot: Slot, shares: Shares, pit: Option<usize>, nodes: u64) {
        let Some(bucket) = self.buckets.get_mut(slot.bucket) else { return };
        let mut cheapest = u64::MAX;
        for (way, &entry) in (0..).zip(bucket.iter()) {
            let cost = if (entry ^ slot.tag) >> TAG_SHIFT == 0 { 0 } else { (entry & WORK) + 1 };
            cheapest = cheapest.min(cost << 3 | way);
        }
        // Evictions wear the other entries down, so that old games do not fill the table for ever.
        let neighbour = &mut bucket[nodes as usize % WAYS];
        if cheapest >> 3 > 2 && *neighbour & WORK > 1 {
            *neighbour -= 1;
        }
        bucket[cheapest as usize % WAYS] = slot.tag
            | (shares.theirs.min(MAX_SHARE) as u64) << THEIRS_SHIFT
            | (shares.mine.min(MAX_SHARE) as u64) << MINE_SHIFT
            | pit.map_or(0, |pit| pit as u64 + 1) << PIT_SHIFT
            | u64::from(64 - nodes.leading_zeros()).min(WORK);
    }
}
