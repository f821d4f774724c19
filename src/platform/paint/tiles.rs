//! A picture of the whole screen, pixel for pixel, in textures that any GPU holds.

use super::gpu::Gpu;
use super::mesh::Mesh;
use super::picture::Picture;
use mancala_game::{Rect, point};

/// The most that a texture is wide or high. Any GPU holds that, and a coordinate in a 16-bit float
/// still finds the right texel.
pub const TILE_SIDE: f32 = 1024.0;

#[derive(Default)]
pub struct Tiles {
    screen: Rect,
    pictures: Vec<Picture>,
}

impl Tiles {
    /// Paints the part `band` of the screen. What was there stays, unless the size has changed.
    pub fn paint(&mut self, gpu: &mut Gpu, mesh: &Mesh, screen: Rect, band: Rect) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.pictures.iter().for_each(Picture::delete);
            self.pictures.clear();
            for area in tile_areas(screen) {
                self.pictures.push(Picture::new(area, point(area.w, area.h)));
            }
        }
        for tile in self.pictures.iter().filter(|tile| tile.target.area.overlaps(band)) {
            gpu.draw(mesh, tile.target, band);
        }
    }

    /// Covers the whole screen. `is_shrunk` if that is drawn at a lower resolution.
    pub fn draw(&mut self, mesh: &mut Mesh, is_shrunk: bool) {
        for tile in &mut self.pictures {
            tile.set_smooth(is_shrunk);
            mesh.picture(tile.texture, tile.target.area);
        }
    }
}

fn tile_areas(screen: Rect) -> Vec<Rect> {
    let (mut areas, mut rest) = (Vec::new(), screen);
    while rest.h > 0.0 {
        let mut row = rest.cut_top(rest.h.min(TILE_SIDE));
        while row.w > 0.0 {
            areas.push(row.cut_left(row.w.min(TILE_SIDE)));
        }
    }
    areas
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_cover_any_screen_once_and_fit_a_weak_gpu() {
        for (w, h) in [(1.0, 1.0), (720.0, 1280.0), (1024.0, 2048.0), (5121.0, 2880.0)] {
            let areas = tile_areas(Rect { x: 0.0, y: 0.0, w, h });
            let pixels: u32 = areas.iter().map(|area| (area.w * area.h) as u32).sum();
            assert_eq!(pixels, w as u32 * h as u32);
            for (index, area) in areas.iter().enumerate() {
                assert!(area.w.max(area.h) <= 1024.0 && area.right() <= w && area.bottom() <= h);
                assert!(areas[..index].iter().all(|other| !other.overlaps(*area)));
            }
        }
    }
}
