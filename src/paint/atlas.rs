//! The one texture: glyphs at the very size they are shown, and noise for the wood's grain.
//!
//! macroquad's own atlas grows with every new size until it breaks. This one starts afresh instead.

use crate::view::{Face, Rect};
use macroquad::miniquad::{TextureAccess, TextureParams, TextureSource};
use macroquad::prelude::{Image, Texture2D, get_internal_gl};

/// The shader knows both of these.
pub const SIDE: u16 = 1024;
const NOISE_PERIOD: usize = 64;
/// Larger text is drawn at this size and stretched.
const LARGEST: f32 = 160.0;
/// The noise lies at the start of the first shelf, with one repeated row and column.
const NOISE_SIDE: usize = NOISE_PERIOD + 1;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// From the pen's place on the baseline.
    pub bounds: Rect,
    pub texels: Rect,
}

/// The face, the letter and the size in quarter pixels.
type Key = u64;

pub struct Atlas {
    pub texture: Texture2D,
    /// Sorted by key.
    glyphs: Vec<(Key, Glyph)>,
    /// The free corner of the shelf being filled, and its height.
    x: usize,
    y: usize,
    shelf: usize,
    full: bool,
    emptied_this_frame: bool,
    largest: f32,
}

impl Atlas {
    pub fn new() -> Atlas {
        let params =
            TextureParams { width: SIDE.into(), height: SIDE.into(), ..Default::default() };
        // SAFETY: this is macroquad's thread, and nothing else holds its context meanwhile.
        let context = unsafe { get_internal_gl() }.quad_context;
        let id = context.new_texture(TextureAccess::Static, TextureSource::Empty, params);
        let atlas = Atlas {
            texture: Texture2D::from_miniquad_texture(id),
            glyphs: Vec::new(),
            x: NOISE_SIDE,
            y: 0,
            shelf: NOISE_SIDE,
            full: false,
            emptied_this_frame: false,
            largest: LARGEST,
        };
        atlas.upload(0, 0, NOISE_SIDE, NOISE_SIDE, &|x, y| {
            fastrand::Rng::with_seed((y % NOISE_PERIOD * 71 + x % NOISE_PERIOD) as u64).u8(..)
        });
        atlas
    }

    fn upload(&self, x: usize, y: usize, w: usize, h: usize, alpha: &dyn Fn(usize, usize) -> u8) {
        let mut bytes = vec![255; w * h * 4];
        for (index, texel) in bytes.chunks_exact_mut(4).enumerate() {
            texel[3] = alpha(index % w, index / w);
        }
        let image = Image { bytes, width: w as u16, height: h as u16 };
        self.texture.update_part(&image, x as i32, y as i32, w as i32, h as i32);
    }

    pub fn begin_frame(&mut self) {
        self.emptied_this_frame = false;
    }

    /// If a glyph found no room, empties the atlas and asks for the frame to be built again.
    pub fn make_room(&mut self) -> bool {
        if !std::mem::take(&mut self.full) {
            return false;
        }
        // If one frame's text alone overflows it, softer text is better than none.
        self.largest = if self.emptied_this_frame { self.largest * 0.7 } else { LARGEST };
        self.emptied_this_frame = true;
        self.glyphs.clear();
        (self.x, self.y, self.shelf) = (NOISE_SIDE, 0, NOISE_SIDE);
        true
    }

    pub fn glyph(&mut self, face: Face, letter: char, size: f32) -> Option<Glyph> {
        if letter.is_whitespace() {
            return None;
        }
        let quarters = (size.min(self.largest) * 4.0).round().max(1.0);
        let key = (face as Key) << 48 | Key::from(letter) << 16 | quarters as Key;
        let index = match self.glyphs.binary_search_by_key(&key, |entry| entry.0) {
            Ok(index) => index,
            Err(index) => {
                let glyph = self.rasterize(face, letter, quarters / 4.0)?;
                self.glyphs.insert(index, (key, glyph));
                index
            }
        };
        let Glyph { bounds: Rect { x, y, w, h }, texels } = self.glyphs[index].1;
        let k = (size / self.largest).max(1.0);
        Some(Glyph { bounds: Rect { x: x * k, y: y * k, w: w * k, h: h * k }, texels })
    }

    fn rasterize(&mut self, face: Face, letter: char, size: f32) -> Option<Glyph> {
        let (metrics, coverage) = face.font().rasterize(letter, size);
        // A clear border keeps neighbours from bleeding in.
        let (w, h) = (metrics.width + 2, metrics.height + 2);
        if self.x + w > SIDE.into() {
            (self.x, self.y, self.shelf) = (0, self.y + self.shelf, 0);
        }
        if self.y + h > SIDE.into() {
            self.full = true;
            return None;
        }
        self.upload(self.x, self.y, w, h, &|x, y| {
            let inside = (1..w - 1).contains(&x) && (1..h - 1).contains(&y);
            if inside { coverage[(y - 1) * metrics.width + x - 1] } else { 0 }
        });
        let texels = Rect { x: self.x as f32, y: self.y as f32, w: w as f32, h: h as f32 };
        let (x, y) = (metrics.xmin as f32 - 1.0, 1.0 - metrics.ymin as f32 - texels.h);
        self.x += w;
        self.shelf = self.shelf.max(h);
        Some(Glyph {
            bounds: Rect { x, y, ..texels }.inset(0.5, 0.5),
            texels: texels.inset(0.5, 0.5),
        })
    }
}
