//! The few things that are asked of a 2D canvas. `web/js/canvas.js` does them. Lengths are logical pixels.

use mancala_game::{Color, Face, Point, Rect, Style};
use sapp_jsutils::{JsObject, JsObjectWeak};

#[link(wasm_import_module = "canvas")]
unsafe extern "C" {
    safe fn font(face: u8, file: *const u8, length: usize);
    /// Draws from now on on the table's own canvas, or on the page's.
    pub safe fn begin(is_table: bool, density: f32);
    pub safe fn copy_table();
    /// These three begin a path, which the two after them use.
    safe fn rounded(x: f32, y: f32, w: f32, h: f32, radius: f32);
    safe fn oval(x: f32, y: f32, half_width: f32, half_height: f32, twist: f32);
    safe fn line(x1: f32, y1: f32, x2: f32, y2: f32);
    /// With no width it fills. With two colours it fades from one to the other between two heights.
    safe fn paint(width: f32, color: u32, lower_color: u32, top: f32, bottom: f32);
    safe fn clip();
    safe fn unclip();
    safe fn text(
        line: JsObjectWeak,
        face: u8,
        size: f32,
        color: u32,
        x: f32,
        y: f32,
        width: f32,
        turn: f32,
    );
    safe fn pixels(colors: *const u8, length: usize, width: usize, top: usize);
}

/// The path that was begun last.
pub struct Path(());

pub fn load_fonts() {
    for face in [Face::Regular, Face::Bold] {
        font(face as u8, face.file().as_ptr(), face.file().len());
    }
}

pub fn rect(Rect { x, y, w, h }: Rect, radius: f32) -> Path {
    rounded(x, y, w, h, radius.min(w / 2.0).min(h / 2.0).max(0.0));
    Path(())
}

pub fn ellipse(centre: Point, half_width: f32, half_height: f32, twist: f32) -> Path {
    oval(centre.x, centre.y, half_width.max(0.0), half_height.max(0.0), twist);
    Path(())
}

pub fn stroke(from: Point, to: Point, color: Color, width: f32) {
    // Some browsers draw nothing for a line of no length.
    if from == to {
        return ellipse(from, width / 2.0, width / 2.0, 0.0).fill(color);
    }
    line(from.x, from.y, to.x, to.y);
    Path(()).outline(color, width);
}

/// `start` is on the baseline. `turn` is -1 for upside down.
pub fn write(words: &str, start: Point, style: Style, turn: f32) {
    let Style { face, size, color, .. } = style;
    text(
        JsObject::string(words).weak(),
        face as u8,
        size,
        number(color),
        start.x,
        start.y,
        style.width(words),
        turn,
    );
}

/// Whole rows of red, green, blue and alpha.
pub fn put(colors: &[u8], width: usize, top: usize) {
    pixels(colors.as_ptr(), colors.len(), width, top);
}

impl Path {
    pub fn fill(self, color: Color) {
        self.outline(color, 0.0);
    }

    pub fn outline(self, color: Color, width: f32) {
        paint(width, number(color), number(color), 0.0, 0.0);
    }

    /// Fades from the first colour at the top of `over` to the second at its bottom.
    pub fn shade(self, width: f32, [upper, lower]: [Color; 2], over: Rect) {
        paint(width, number(upper), number(lower), over.y, over.bottom());
    }

    pub fn within(self, draw: impl FnOnce()) {
        clip();
        draw();
        unclip();
    }
}

fn number(color: Color) -> u32 {
    u32::from_be_bytes(color.0)
}
