//! The table, which is costly to shade: painted once for each size, and then only copied.
//!
//! Painting it all in one frame would hold a weak GPU up. So the first frame paints a draft at half
//! the resolution, which is shown while the next few each paint one band of the real thing.

use super::gpu::Gpu;
use super::mesh::Mesh;
use super::picture::Picture;
use mancala_game::{Rect, point};

/// The most that a texture is wide or high. Any GPU holds that, and a coordinate in a 16-bit float
/// still finds the right texel.
const TILE_SIDE: f32 = 1024.0;
/// A screen of no more pixels than this is painted at once, and a larger one in bands of as many.
const BAND_PIXELS: f32 = 250_000.0;
/// The draft costs a quarter of the whole, so thinner bands would not shorten the longest frame.
const MOST_BANDS: u32 = 4;

#[derive(Default)]
pub struct Backdrop {
    /// What it shows.
    mesh: Mesh,
    screen: Rect,
    tiles: Vec<Picture>,
    /// There until the tiles are complete.
    draft: Option<Picture>,
    bands: u32,
    painted_bands: u32,
}

impl Backdrop {
    /// Whether it is of this table. A change of seats only puts the same quads in another order.
    pub fn shows(&self, table: &Mesh, screen: Rect) -> bool {
        let (old, new) = (&self.mesh.quads, &table.quads);
        let is_reordered = || old.len() == new.len() && new.iter().all(|quad| old.contains(quad));
        self.screen == screen && (old == new || is_reordered())
    }

    /// Starts on a new table, and paints enough of it to be shown.
    pub fn begin(&mut self, gpu: &mut Gpu, table: &Mesh, screen: Rect) {
        while let Some(picture) = self.tiles.pop().or_else(|| self.draft.take()) {
            picture.delete();
        }
        self.mesh.begin(table.density);
        self.mesh.append(table);
        let bands = ((screen.w * screen.h / BAND_PIXELS) as u32 + 1).min(MOST_BANDS);
        (self.screen, self.bands, self.painted_bands) = (screen, bands, 0);
        if bands == 1 {
            return self.paint_band(gpu);
        }
        let scale = (TILE_SIDE / screen.w.max(screen.h)).min(0.5);
        let size = point(screen.w * scale, screen.h * scale);
        let draft = Picture::new(screen, point(size.x.floor().max(1.0), size.y.floor().max(1.0)));
        gpu.draw(&self.mesh, draft.target, screen);
        self.draft = Some(draft);
    }

    pub fn is_complete(&self) -> bool {
        self.painted_bands == self.bands
    }

    pub fn paint_band(&mut self, gpu: &mut Gpu) {
        if self.tiles.is_empty() {
            for area in tile_areas(self.screen) {
                self.tiles.push(Picture::new(area, point(area.w, area.h)));
            }
        }
        let band = self.screen.row(self.painted_bands as usize, self.bands as usize);
        // Bands overlap by a row, so that rounding can leave none out.
        let band = band.grown(1.0);
        for tile in self.tiles.iter().filter(|tile| tile.target.area.overlaps(band)) {
            gpu.draw(&self.mesh, tile.target, band);
        }
        self.painted_bands += 1;
        if self.is_complete()
            && let Some(draft) = self.draft.take()
        {
            draft.delete();
        }
    }

    /// Covers the whole screen. `is_shrunk` if that is drawn at a lower resolution.
    pub fn draw(&mut self, mesh: &mut Mesh, is_shrunk: bool) {
        if let Some(draft) = &self.draft {
            return mesh.picture(draft.texture, self.screen);
        }
        for tile in &mut self.tiles {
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
