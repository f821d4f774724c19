//! Pocket's picture, as a small texture.

use super::context::context;
use macroquad::miniquad::{FilterMode, TextureAccess, TextureId, TextureParams, TextureSource};
use mancala_game::{Pixels, Point, Rect, Shade, point};

pub struct LowResolution {
    pub texture: TextureId,
    pub size: Point,
    /// What it covers, in physical pixels. Its last row and column may reach past the window.
    pub area: Rect,
    shown: Vec<Shade>,
}

impl LowResolution {
    /// Brings `last` up to date, or makes another in its place if the size has changed.
    pub fn of(pixels: &Pixels, last: Option<LowResolution>) -> LowResolution {
        let size = point(pixels.width as f32, pixels.height as f32);
        let area = Rect { x: 0.0, y: 0.0, w: size.x, h: size.y }.scaled(pixels.size as f32);
        let mut picture = match last {
            Some(last) if (last.size, last.area) == (size, area) => last,
            outdated => {
                outdated.inspect(|it| context().delete_texture(it.texture));
                let (width, height, filter) = (size.x as u32, size.y as u32, FilterMode::Nearest);
                let params = TextureParams {
                    width,
                    height,
                    min_filter: filter,
                    mag_filter: filter,
                    ..Default::default()
                };
                let texture =
                    context().new_texture(TextureAccess::Static, TextureSource::Empty, params);
                LowResolution { texture, size, area, shown: Vec::new() }
            }
        };
        if let Some((top, colors)) = pixels.changes_since(&mut picture.shown) {
            let rows = colors.len() / 4 / pixels.width;
            context().texture_update_part(
                picture.texture,
                0,
                top as i32,
                size.x as i32,
                rows as i32,
                &colors,
            );
        }
        picture
    }
}
