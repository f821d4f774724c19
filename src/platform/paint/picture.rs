//! A texture that a part of the screen is drawn into, to be copied back later.

use super::context::context;
use super::gpu::Target;
use macroquad::miniquad::{FilterMode, MipmapFilterMode, TextureId, TextureParams};
use mancala_game::{Point, Rect};

pub struct Picture {
    pub texture: TextureId,
    pub target: Target,
    is_smooth: bool,
}

impl Picture {
    /// `size` need not be a power of two, since the texture neither repeats nor has mipmaps.
    pub fn new(area: Rect, size: Point) -> Picture {
        let (width, height) = (size.x as u32, size.y as u32);
        let texture =
            context().new_render_texture(TextureParams { width, height, ..Default::default() });
        let pass = Some(context().new_render_pass(texture, None));
        Picture { texture, target: Target { pass, size, area }, is_smooth: true }
    }

    /// A copy pixel for pixel needs no filtering, and is cheaper and more exact without.
    pub fn set_smooth(&mut self, is_smooth: bool) {
        if std::mem::replace(&mut self.is_smooth, is_smooth) != is_smooth {
            let filter = if is_smooth { FilterMode::Linear } else { FilterMode::Nearest };
            context().texture_set_filter(self.texture, filter, MipmapFilterMode::None);
        }
    }

    /// Not `Drop`, which on closing the window would run after the context has gone.
    pub fn delete(&self) {
        if let Some(pass) = self.target.pass {
            context().delete_render_pass(pass);
        }
    }
}
