//! The table, which is costly to shade: painted once for each size, and then only copied.
//!
//! Painting it all in one frame would hold a weak GPU up. So the first frame paints a draft at half
//! the resolution, which is shown while the next few each paint one band of the real thing.

use super::gpu::Gpu;
use super::mesh::Mesh;
use super::picture::Picture;
use super::tiles::{TILE_SIDE, Tiles};
use mancala_game::{Rect, point};

/// A screen of no more pixels than this is painted at once, and a larger one in bands of as many.
const BAND_PIXELS: f32 = 250_000.0;
/// The draft costs a quarter of the whole, so thinner bands would not shorten the longest frame.
const MOST_BANDS: u32 = 4;

#[derive(Default)]
pub struct Backdrop {
    /// What it shows.
    mesh: Mesh,
    screen: Rect,
    tiles: Tiles,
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
        if let Some(draft) = self.draft.take() {
            draft.delete();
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
        let band = self.screen.row(self.painted_bands as usize, self.bands as usize);
        // Bands overlap by a row, so that rounding can leave none out.
        self.tiles.paint(gpu, &self.mesh, self.screen, band.grown(1.0));
        self.painted_bands += 1;
        if self.is_complete()
            && let Some(draft) = self.draft.take()
        {
            draft.delete();
        }
    }

    /// Covers the whole screen. `is_shrunk` if that is drawn at a lower resolution.
    pub fn draw(&mut self, mesh: &mut Mesh, is_shrunk: bool) {
        match &self.draft {
            Some(draft) => mesh.picture(draft.texture, self.screen),
            None => self.tiles.draw(mesh, is_shrunk),
        }
    }
}
