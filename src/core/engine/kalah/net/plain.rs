//! The network's sums in ordinary words, eight units to each.

/// Four 16-bit lanes, each holding one.
const LANES: u64 = 0x0001_0001_0001_0001;

#[inline(always)]
pub fn total(mine: [&[u64; 4]; 7], theirs: [&[u64; 4]; 7]) -> i32 {
    let ([a, b, c, d], [e, f, g, h]) = (sum(mine), sum(theirs));
    let total = |lanes: u64| (lanes.wrapping_mul(LANES) >> 48) as i32;
    total(units(a, e) + units(b, f)) - total(units(c, g) + units(d, h))
}

#[inline(always)]
fn sum([a, b, c, d, e, f, g]: [&[u64; 4]; 7]) -> [u64; 4] {
    add(add(add(*a, *b), add(*c, *d)), add(add(*e, *f), *g))
}

#[inline(always)]
fn add([a, b, c, d]: [u64; 4], [e, f, g, h]: [u64; 4]) -> [u64; 4] {
    [a + e, b + f, c + g, d + h]
}

/// Joins eight bytes from each side into eight units, and adds those in pairs.
#[inline(always)]
fn units(mine: u64, theirs: u64) -> u64 {
    const BYTES: u64 = 0xff * LANES;
    excess(mine & BYTES, theirs & BYTES) + excess(mine >> 8 & BYTES, theirs >> 8 & BYTES)
}

/// In each lane, how far the first is above the second, or 0.
#[inline(always)]
fn excess(first: u64, second: u64) -> u64 {
    let shifted = first + 0x8000 * LANES - second;
    let positive = shifted & (0x8000 * LANES);
    shifted & (positive - (positive >> 15))
}
