//! One small texture with the shading of a seed of any colour, and noise for the wood's grain.
//!
//! Red is the noise. Blue darkens the seed's colour, and green adds white to it. The seed's edge is
//! not in it: the shader cuts that out, so it is sharp at any size.

use super::context::context;
use macroquad::miniquad::{TextureAccess, TextureId, TextureParams, TextureSource, TextureWrap};
use mancala_game::{Point, point};

/// `table.frag` knows this too. A texture that repeats must be a power of two wide.
const SIDE: u8 = 64;
/// From the texture's centre to its sides, in radii of the seed.
pub const REACH: f32 = 1.2;
/// The seed's colour is brightened so much before the texture darkens it.
pub const GAIN: f32 = 1.3;
/// Towards the light, as in `table.frag`.
const LIGHT: Point = point(-0.4, -0.92);

pub fn texture() -> TextureId {
    let mut texels = Vec::new();
    let place = |texel: u8| ((f32::from(texel) + 0.5) * 2.0 / f32::from(SIDE) - 1.0) * REACH;
    let byte = |share: f32| (share * 255.0 + 0.5) as u8;
    for y in 0..SIDE {
        for x in 0..SIDE {
            let noise = fastrand::Rng::with_seed(u64::from(y) * 71 + u64::from(x)).u8(..);
            let (lit, white) = shading(point(place(x), place(y)));
            texels.extend_from_slice(&[noise, byte(white), byte(1.0 - lit / GAIN), u8::MAX]);
        }
    }
    let (side, wrap) = (SIDE.into(), TextureWrap::Repeat);
    let params = TextureParams { width: side, height: side, wrap, ..TextureParams::default() };
    context().new_texture(TextureAccess::Static, TextureSource::Bytes(&texels), params)
}

/// How much of its own colour, and how much white, a glass seed of radius 1 shows at a point.
fn shading(at: Point) -> (f32, f32) {
    let dome = (1.0 - at.x * at.x - at.y * at.y).max(0.0).sqrt();
    // Glass gathers light on the side away from it.
    let gathered = falling(0.0, 0.62, (at + LIGHT * 0.45).length());
    let lit = 0.42 + 0.5 * dome + 0.2 * (at.x * LIGHT.x + at.y * LIGHT.y) + 0.5 * gathered;
    let from_gleam = point((at.x - LIGHT.x * 0.5) * 0.8, (at.y - LIGHT.y * 0.5) * 1.15).length();
    let glow = 0.08 * gathered + 0.16 * falling(0.0, 0.6, from_gleam);
    let gleam = 0.9 * falling(0.09, 0.24, from_gleam);
    (lit * (1.0 - gleam), glow + (1.0 - glow) * gleam)
}

/// From 1 at `from` smoothly down to 0 at `to`.
fn falling(from: f32, to: f32, value: f32) -> f32 {
    let t = ((to - value) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
