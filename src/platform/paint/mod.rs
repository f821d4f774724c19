//! Draws the widget list: a copy of the table, and over it a quad for each shape, seed and glyph.

mod atlas;
mod backdrop;
#[cfg(not(target_os = "android"))]
mod context;
#[cfg(target_os = "android")]
pub mod gles2;
#[cfg(target_os = "android")]
use gles2 as context;
mod gpu;
mod low_resolution;
mod mesh;
mod picture;
mod resolution;
mod shaders;
mod sprite;
mod tiles;
mod widgets;

use atlas::Atlas;
use backdrop::Backdrop;
use gpu::{Gpu, Target};
use low_resolution::LowResolution;
use mancala_game::{Frame, Look, Point, Rect, Ui, point};
use mesh::Mesh;
use resolution::Resolution;
use tiles::Tiles;

pub struct Painter {
    gpu: Gpu,
    atlas: Atlas,
    backdrop: Backdrop,
    resolution: Resolution,
    /// The whole window, in physical pixels.
    window: Rect,
    frame: Mesh,
    /// What lies under and over the moving widgets, kept for as long as the layout stays.
    under: Mesh,
    over: Mesh,
    /// Both of those on the table, painted once for each layout in which seeds move.
    still: Tiles,
    has_still: bool,
    layout_serial: Option<u32>,
    pocket: Option<LowResolution>,
    /// Takes a frame of a lower resolution, for a window that cannot change its own.
    #[cfg(not(target_arch = "wasm32"))]
    small_frame: Option<picture::Picture>,
}

impl Painter {
    pub fn new() -> Result<Painter, String> {
        let atlas = Atlas::new();
        Ok(Painter {
            gpu: Gpu::new(atlas.texture)?,
            atlas,
            backdrop: Backdrop::default(),
            resolution: Resolution::default(),
            window: Rect::default(),
            frame: Mesh::default(),
            under: Mesh::default(),
            over: Mesh::default(),
            still: Tiles::default(),
            has_still: false,
            layout_serial: None,
            pocket: None,
            #[cfg(not(target_arch = "wasm32"))]
            small_frame: None,
        })
    }

    /// Builds the frame that begins `now`, and gives the resolution to draw it at. `size` is the
    /// window's in physical pixels, and `density` is how many of those make a logical one.
    pub fn prepare(&mut self, ui: &mut Ui, size: Point, density: f32, now: u64) -> Point {
        let window = Rect { x: 0.0, y: 0.0, w: size.x.max(1.0), h: size.y.max(1.0) };
        if let Some(pixels) = ui.pixels() {
            let pocket = LowResolution::of(pixels, self.pocket.take());
            let pocket = self.pocket.insert(pocket);
            self.frame.begin(density);
            self.frame.upload(pocket.texture, pocket.area);
            // A browser enlarges its canvas by itself.
            let is_web = cfg!(target_arch = "wasm32");
            (self.layout_serial, self.window) = (None, if is_web { pocket.area } else { window });
            ui.last_screen();
            return if is_web { pocket.size } else { point(window.w, window.h) };
        }
        let screen = ui.last_screen();
        let is_new_layout = self.layout_serial != Some(screen.layout_serial)
            || self.window != window
            || self.frame.density != density;
        (self.layout_serial, self.window) = (Some(screen.layout_serial), window);

        // The frames that paint the backdrop are slow, and say nothing of the others.
        let is_animated = screen.is_animated && self.backdrop.is_complete();
        let scale = self.resolution.scale(is_animated, density, now);
        if is_new_layout {
            self.frame.begin(density);
            let table = &screen.widgets[..screen.table_len];
            widgets::draw(&mut self.frame, &mut self.atlas, table, None);
        }
        if is_new_layout && !self.backdrop.shows(&self.frame, window) {
            self.backdrop.begin(&mut self.gpu, &self.frame, window);
        } else if !self.backdrop.is_complete() {
            self.backdrop.paint_band(&mut self.gpu);
        }

        self.has_still &= !is_new_layout;
        // A layout that lasts a single frame, as in scrolling, would not repay the painting.
        let uses_still = is_animated && !is_new_layout && !covers_motion(screen);
        if uses_still && !std::mem::replace(&mut self.has_still, true) {
            self.frame.begin(density);
            self.backdrop.draw(&mut self.frame, false);
            self.frame.append(&self.under);
            self.frame.append(&self.over);
            self.still.paint(&mut self.gpu, &self.frame, window, window);
        }
        self.atlas.begin_frame();
        self.build_frame(screen, density, is_new_layout, uses_still, scale < 1.0);
        while self.atlas.make_room() {
            self.build_frame(screen, density, true, uses_still, scale < 1.0);
        }
        point((window.w * scale).ceil(), (window.h * scale).ceil())
    }

    fn build_frame(
        &mut self,
        screen: &Frame,
        density: f32,
        is_all_new: bool,
        uses_still: bool,
        is_shrunk: bool,
    ) {
        let Frame { widgets, table_len, moving, scroll, .. } = screen;
        let mut draw = |mesh: &mut Mesh, from: usize, to: usize| {
            widgets::draw(mesh, &mut self.atlas, &widgets[from..to], *scroll);
        };
        if is_all_new {
            self.under.begin(density);
            draw(&mut self.under, *table_len, moving.start);
            self.over.begin(density);
            draw(&mut self.over, moving.end, widgets.len());
        }
        self.frame.begin(density);
        if uses_still {
            self.still.draw(&mut self.frame, is_shrunk);
            return draw(&mut self.frame, moving.start, moving.end);
        }
        self.backdrop.draw(&mut self.frame, is_shrunk);
        self.frame.append(&self.under);
        draw(&mut self.frame, moving.start, moving.end);
        self.frame.append(&self.over);
    }

    /// Draws the frame on a window that has been given this resolution.
    pub fn draw(&mut self, resolution: Point) {
        let target = Target { pass: None, size: resolution, area: self.window };
        self.gpu.draw(&self.frame, target, self.window);
    }

    /// Draws the frame at this resolution, and stretches it over a window that keeps its own.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn draw_stretched(&mut self, resolution: Point) {
        let (window, full) = (self.window, point(self.window.w, self.window.h));
        let is_outdated =
            |it: &mut picture::Picture| (it.target.size, it.target.area) != (resolution, window);
        if let Some(outdated) = self.small_frame.take_if(is_outdated) {
            outdated.delete();
        }
        if resolution != full {
            let small =
                self.small_frame.get_or_insert_with(|| picture::Picture::new(window, resolution));
            self.gpu.draw(&self.frame, small.target, window);
            self.frame.begin(self.frame.density);
            self.frame.picture(small.texture, window);
        }
        self.draw(full);
    }

    /// Whether the same screen should be drawn again, to finish its backdrop.
    pub fn wants_frame(&self) -> bool {
        self.layout_serial.is_some() && !self.backdrop.is_complete()
    }
}

/// Whether anything, such as a sheet, lies over what moves, and so cannot be painted before it.
fn covers_motion(Frame { widgets, moving, .. }: &Frame) -> bool {
    let (mut least, mut most) = (point(f32::MAX, f32::MAX), point(0.0, 0.0));
    for rect in widgets[moving.clone()].iter().map(|it| it.rect) {
        least = point(least.x.min(rect.x), least.y.min(rect.y));
        most = point(most.x.max(rect.right()), most.y.max(rect.bottom()));
    }
    let reach = Rect { x: least.x, y: least.y, w: most.x - least.x, h: most.y - least.y };
    widgets[moving.end..].iter().any(|it| it.look != Look::Unseen && it.rect.overlaps(reach))
}
