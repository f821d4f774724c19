//! The network's sums in vectors, sixteen units to each.

use wide::bytemuck::cast;
use wide::{i16x8, u8x16, u16x8};

#[inline(always)]
pub fn total(mine: [&[u64; 4]; 7], theirs: [&[u64; 4]; 7]) -> i32 {
    let ([a, b], [c, d]) = (sum(mine), sum(theirs));
    let lanes: i16x8 = cast(in_pairs(a.saturating_sub(c)) - in_pairs(b.saturating_sub(d)));
    lanes.reduce_add().into()
}

#[inline(always)]
fn sum([a, b, c, d, e, f, g]: [&[u64; 4]; 7]) -> [u8x16; 2] {
    let [a, b, c, d, e, f, g]: [[u8x16; 2]; 7] = cast([*a, *b, *c, *d, *e, *f, *g]);
    [a[0] + b[0] + c[0] + d[0] + e[0] + f[0] + g[0], a[1] + b[1] + c[1] + d[1] + e[1] + f[1] + g[1]]
}

#[inline(always)]
fn in_pairs(units: u8x16) -> u16x8 {
    let pairs: u16x8 = cast(units);
    (pairs & u16x8::splat(0xff)) + (pairs >> 8)
}
