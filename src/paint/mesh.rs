//! The frame's quads, in physical pixels, with what the shader needs to fill each.

use super::atlas::{self, Glyph};
use crate::view::{Color, Point, Rect, point, theme};
use macroquad::prelude::{
    DrawMode, Texture2D, Vertex, get_internal_gl, screen_dpi_scale, vec2, vec3, vec4,
};

/// The shader's branches, by the same numbers.
#[derive(Clone, Copy)]
pub enum Shape {
    Fill,
    Outline,
    Glyph,
    Seed,
    Hollow,
    Wood,
    Cloth,
}

/// Under the capacity of a draw call that `platform` asks of macroquad.
const QUADS_A_CALL: usize = 2_400;
const CORNERS: [Point; 4] =
    [point(-1.0, -1.0), point(1.0, -1.0), point(1.0, 1.0), point(-1.0, 1.0)];

#[derive(Default)]
pub struct Mesh {
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// Physical pixels to a unit of macroquad's projection.
    projection: f32,
    /// Quads are cut off above and below this.
    pub window: Option<Rect>,
}

impl Mesh {
    pub fn begin(&mut self, density: f32) {
        self.vertices.clear();
        (self.density, self.projection) = (density, screen_dpi_scale());
    }

    /// `corners` are places on the screen, each with its place in the shape.
    fn quad(&mut self, shape: Shape, corners: [(Point, Point); 4], color: Color, data: [f32; 4]) {
        let [(top, top_local), .., (bottom, bottom_local)] = corners;
        for (mut at, mut local) in corners {
            // Exact for upright quads. Slanted ones are strokes of icons, too small to matter.
            if let Some(window) = self.window {
                let y = at.y.max(window.y * self.density).min(window.bottom() * self.density);
                if top.x == bottom.x && top.y != bottom.y {
                    local.y += (y - at.y) * (bottom_local.y - top_local.y) / (bottom.y - top.y);
                }
                at.y = y;
            }
            self.vertices.push(Vertex {
                position: vec3(
                    at.x / self.projection,
                    at.y / self.projection,
                    f32::from(shape as u8),
                ),
                uv: vec2(local.x, local.y),
                color: color.0,
                normal: vec4(data[0], data[1], data[2], data[3]),
            });
        }
    }

    /// A rounded rectangle. `edge` is a fill's blur, an outline's width or a hollow's lip.
    pub fn shape(&mut self, shape: Shape, rect: Rect, color: Color, radius: f32, edge: f32) {
        self.turned(shape, rect, point(1.0, 0.0), color, radius, edge);
    }

    fn turned(
        &mut self,
        shape: Shape,
        rect: Rect,
        by: Point,
        color: Color,
        radius: f32,
        edge: f32,
    ) {
        let half = point(rect.w, rect.h) * (self.density / 2.0);
        let (radius, edge) = ((radius * self.density).min(half.x).min(half.y), edge * self.density);
        let corners = CORNERS.map(|corner| {
            let local = point(corner.x * (half.x + edge + 1.0), corner.y * (half.y + edge + 1.0));
            (rect.centre() * self.density + local.turned(by), local)
        });
        self.quad(shape, corners, color, [half.x, half.y, radius, edge]);
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color, width: f32) {
        let length = (to - from).length();
        let direction = if length > 0.0 { (to - from) * (1.0 / length) } else { point(1.0, 0.0) };
        let rect = Rect::around(from.towards(to, 0.5), length + width, width);
        self.turned(Shape::Fill, rect, direction, color, width / 2.0, 0.0);
    }

    pub fn seed(&mut self, rect: Rect, color: Color, twist: f32) {
        let (radius, axis) = (rect.w * self.density / 2.0, Point::unit(twist));
        let corners = CORNERS.map(|corner| {
            let local = corner * (radius * 1.1 + 1.0);
            (rect.centre() * self.density + local, local)
        });
        self.quad(Shape::Seed, corners, color, [axis.x, axis.y, radius, 0.0]);
    }

    /// `origin` is on the baseline, in physical pixels. `turn` is -1 for upside down.
    pub fn glyph(&mut self, origin: Point, turn: f32, glyph: &Glyph, color: Color) {
        // A baseline on a whole pixel keeps text sharp; rounding x too would spoil its spacing.
        let origin = point(origin.x, origin.y.round());
        let corner_of = |rect: Rect, corner: Point| {
            rect.centre() + point(corner.x * rect.w, corner.y * rect.h) * 0.5
        };
        let corners = CORNERS.map(|corner| {
            let texel = corner_of(glyph.texels, corner) * (1.0 / f32::from(atlas::SIDE));
            (origin + corner_of(glyph.bounds, corner) * turn, texel)
        });
        self.quad(Shape::Glyph, corners, color, [0.0; 4]);
    }

    /// A QR code on whole pixels, so that no seam shows between its squares.
    pub fn modules(&mut self, rect: Rect, side: usize, dark: &[bool]) {
        let step = (rect.w * self.density / side as f32).floor().max(1.0);
        let corner = rect.centre() * self.density - point(step, step) * (side as f32 / 2.0);
        let (left, top) = (corner.x.round(), corner.y.round());
        for (index, _) in dark.iter().enumerate().filter(|(_, dark)| **dark) {
            let (column, row) = ((index % side) as f32 + 0.5, (index / side) as f32 + 0.5);
            let centre = point(left + column * step, top + row * step) * (1.0 / self.density);
            let square = Rect::around(centre, step / self.density, step / self.density);
            self.shape(Shape::Fill, square, theme::BLACK, 0.0, 0.0);
        }
    }

    pub fn submit(&mut self, texture: &Texture2D) {
        if self.indices.is_empty() {
            for quad in 0..QUADS_A_CALL as u16 {
                self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
            }
        }
        // SAFETY: this is macroquad's thread, and nothing else holds its context meanwhile.
        let gl = unsafe { get_internal_gl() }.quad_gl;
        gl.texture(Some(texture));
        gl.draw_mode(DrawMode::Triangles);
        for vertices in self.vertices.chunks(QUADS_A_CALL * 4) {
            gl.geometry(vertices, &self.indices[..vertices.len() / 4 * 6]);
        }
    }
}
