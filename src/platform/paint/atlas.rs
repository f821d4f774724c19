//! The texture of glyphs, each at the very size it is shown.
//!
//! macroquad's own atlas grows with every new size until it breaks. This one starts afresh instead.

use super::context::context;
use macroquad::miniquad::{TextureAccess, TextureFormat, TextureId, TextureParams, TextureSource};
use mancala_game::{Face, Rect};

pub const SIDE: u16 = 1024;
/// Larger text is drawn at this size and stretched.
const LARGEST: f32 = 160.0;
/// The first shelf starts with a solid square of this side, which shapes that are no glyph sample.
const SOLID_SIDE: usize = 2;

#[derive(Clone, Copy)]
pub struct Glyph {
    /// From the pen's place on the baseline.
    pub bounds: Rect,
    pub texels: Rect,
}

/// The face, the letter and the size in quarter pixels.
type Key = u64;

pub struct Atlas {
    pub texture: TextureId,
    format: TextureFormat,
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
        // Outside the browser miniquad makes a texture of one byte a texel by swizzling, which
        // OpenGL 2 lacks, and Android is never asked for.
        let can_swizzle = || {
            let glsl = context().info().glsl_support;
            !cfg!(target_os = "android") && (glsl.v330 || glsl.v300es)
        };
        let is_compact = cfg!(target_arch = "wasm32") || can_swizzle();
        let format = if is_compact { TextureFormat::Alpha } else { TextureFormat::RGBA8 };
        let params =
            TextureParams { width: SIDE.into(), height: SIDE.into(), format, ..Default::default() };
        let atlas = Atlas {
            texture: context().new_texture(TextureAccess::Static, TextureSource::Empty, params),
            format,
            glyphs: Vec::new(),
            x: SOLID_SIDE,
            y: 0,
            shelf: SOLID_SIDE,
            full: false,
            emptied_this_frame: false,
            largest: LARGEST,
        };
        atlas.upload(0, 0, SOLID_SIDE, vec![u8::MAX; SOLID_SIDE * SOLID_SIDE]);
        atlas
    }

    fn upload(&self, x: usize, y: usize, width: usize, mut texels: Vec<u8>) {
        let (w, h) = (width as i32, (texels.len() / width) as i32);
        if cfg!(not(target_arch = "wasm32")) && self.format == TextureFormat::RGBA8 {
            texels = texels.iter().flat_map(|&alpha| [0, 0, 0, alpha]).collect();
        }
        context().texture_update_part(self.texture, x as i32, y as i32, w, h, &texels);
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
        (self.x, self.y, self.shelf) = (SOLID_SIDE, 0, SOLID_SIDE);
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
        let mut glyph = self.glyphs[index].1;
        if size > self.largest {
            glyph.bounds = glyph.bounds.scaled(size / self.largest);
        }
        Some(glyph)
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
        let mut bordered = vec![0; w * h];
        for (row, texels) in coverage.chunks(metrics.width.max(1)).enumerate() {
            bordered[(row + 1) * w + 1..][..texels.len()].copy_from_slice(texels);
        }
        self.upload(self.x, self.y, w, bordered);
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
