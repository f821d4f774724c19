//! Stands in for `fontdue`, with only the names that macroquad 0.4.16 uses.
//!
//! At launch macroquad parses a default font twice and draws 255 of its glyphs, for text functions
//! and a UI that the game never calls. It has no feature to turn that off. With this in the real
//! library's place the font and its parser are left out, which saves about 20 KB of download.
//!
//! So macroquad's own `draw_text` draws nothing. The game's text is in `src/game/ui/typeface.rs`.

pub struct Font;

#[derive(Default)]
#[non_exhaustive]
pub struct FontSettings {}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

impl Font {
    pub fn from_bytes(_: &[u8], _: FontSettings) -> Result<Font, &'static str> {
        Ok(Font)
    }

    pub fn horizontal_line_metrics(&self, _: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _: char, _: char, _: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _: char, _: f32) -> (Metrics, Vec<u8>) {
        (Metrics::default(), Vec::new())
    }
}
