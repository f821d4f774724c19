//! Quads in physical pixels, with what the shaders need to fill each, in batches that share a draw call.

use super::atlas::{self, Glyph};
use super::sprite;
use macroquad::miniquad::TextureId;
use mancala_game::{Color, Point, Rect, SeedShape, Surface, point, theme};

/// A shader and its texture.
#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    /// An opaque copy of a texture.
    Picture(TextureId),
    /// Rounded rectangles and glyphs.
    Shape,
    /// Seeds and their shadows.
    Seed,
    /// The costly one, which only the backdrop is painted with.
    Table,
}

/// The branches of `table.frag`.
#[derive(Clone, Copy)]
pub enum TablePart {
    Cloth,
    Hollow,
    Slab(Surface),
}

/// The attributes of `quad.vert`.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// On the screen, then in the texture.
    place: [f32; 4],
    /// From the shape's centre; then half the width and height of the shape less its rounding.
    within: [f32; 4],
    /// The corners' radius, the edge's blur, an outline's width, and a factor for the colour.
    style: [f32; 4],
    tint: [u8; 4],
}

pub type Quad = [Vertex; 4];

pub struct Batch {
    pub material: Material,
    pub clip: Option<Rect>,
    pub quads: usize,
}

/// An outline so wide that it fills any shape, and that a 16-bit float still holds.
const FILLED: f32 = 10_000.0;
/// Widens the shader's S-shaped edge until it is as smooth as a straight ramp over one pixel.
const SOFT_EDGE: f32 = 0.2;
const RIGHT: Point = point(1.0, 0.0);
const DOWN: Point = point(0.0, 1.0);
/// The atlas's solid corner. In the seed's sprite it leaves black as it is, for shadows.
const PLAIN: Rect = Rect { x: 0.0, y: 0.0, w: 0.0, h: 0.0 };

/// A rounded rectangle with a texture over it. All that is drawn is one of these.
#[derive(Clone, Copy)]
struct Shape {
    material: Material,
    centre: Point,
    /// Where one pixel along its width, and one along its height, lead on the screen.
    axes: (Point, Point),
    half: Point,
    /// How far the quad reaches beyond the shape.
    margin: f32,
    radius: f32,
    blur: f32,
    outline: f32,
    /// The part of the texture that is stretched over the quad.
    uv: Rect,
    color: Color,
}

#[derive(Default)]
pub struct Mesh {
    pub quads: Vec<Quad>,
    pub batches: Vec<Batch>,
    /// Physical pixels to a logical one.
    pub density: f32,
    /// Quads are cut off above and below this.
    pub clip: Option<Rect>,
}

impl Mesh {
    pub fn begin(&mut self, density: f32) {
        self.quads.clear();
        self.batches.clear();
        (self.density, self.clip) = (density, None);
    }

    pub fn append(&mut self, other: &Mesh) {
        self.quads.extend_from_slice(&other.quads);
        for batch in &other.batches {
            self.extend_batch(batch.material, batch.clip, batch.quads);
        }
    }

    fn extend_batch(&mut self, material: Material, clip: Option<Rect>, quads: usize) {
        match self.batches.last_mut() {
            Some(last) if last.material == material && last.clip == clip => last.quads += quads,
            _ => self.batches.push(Batch { material, clip, quads }),
        }
    }

    /// This runs for every quad, and a build for size does not inline `Point`'s operators.
    fn push(&mut self, shape: &Shape) {
        let Shape { centre, axes: (across, down), half, radius, uv, .. } = *shape;
        let gain = if shape.material == Material::Seed { sprite::GAIN } else { 1.0 };
        let corner = |x: f32, y: f32, u: f32, v: f32| Vertex {
            place: [
                centre.x + across.x * x + down.x * y,
                centre.y + across.y * x + down.y * y,
                u,
                v,
            ],
            within: [x, y, half.x - radius, half.y - radius],
            style: [radius, shape.blur, shape.outline, gain],
            tint: shape.color.0,
        };
        let (x, y) = (half.x + shape.margin, half.y + shape.margin);
        let (right, bottom) = (uv.x + uv.w, uv.y + uv.h);
        self.quads.push([
            corner(-x, -y, uv.x, uv.y),
            corner(x, -y, right, uv.y),
            corner(x, y, right, bottom),
            corner(-x, y, uv.x, bottom),
        ]);
        self.extend_batch(shape.material, self.clip, 1);
    }

    /// A filled shape, from logical pixels.
    fn rounded(&self, rect: Rect, color: Color, radius: f32, blur: f32) -> Shape {
        let density = self.density;
        let half = point(rect.w * density / 2.0, rect.h * density / 2.0);
        Shape {
            material: Material::Shape,
            centre: point(rect.x * density + half.x, rect.y * density + half.y),
            axes: (RIGHT, DOWN),
            half,
            margin: blur * density + 1.0,
            radius: (radius * density).min(half.x).min(half.y),
            blur: blur * density,
            outline: FILLED,
            uv: PLAIN,
            color,
        }
    }

    pub fn fill(&mut self, rect: Rect, color: Color, radius: f32, blur: f32) {
        self.push(&self.rounded(rect, color, radius, blur));
    }

    pub fn outline(&mut self, rect: Rect, color: Color, radius: f32, width: f32) {
        let shape = self.rounded(rect, color, radius, 0.0);
        self.push(&Shape { outline: width * self.density, blur: SOFT_EDGE, ..shape });
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color, width: f32) {
        let length = (to - from).length();
        let along = if length > 0.0 { (to - from) * (1.0 / length) } else { RIGHT };
        let rect = Rect::around(from.towards(to, 0.5), length + width, width);
        let shape = self.rounded(rect, color, width / 2.0, 0.0);
        self.push(&Shape { axes: (along, point(-along.y, along.x)), ..shape });
    }

    pub fn table_part(&mut self, part: TablePart, rect: Rect, color: Color, radius: f32) {
        let shape = self.rounded(rect, color, radius, 0.0);
        let branch = match part {
            TablePart::Cloth => 0,
            TablePart::Hollow => 1,
            TablePart::Slab(surface) => surface as u8,
        };
        let uv = Rect { x: shape.radius, y: branch.into(), ..PLAIN };
        // A hollow's lip lies outside it.
        let margin = shape.margin + shape.radius * 0.1;
        self.push(&Shape { material: Material::Table, uv, margin, ..shape });
    }

    /// A seed with its shadow. `lift` runs from 0 at rest to 1 at the top of a flight.
    pub fn seed(&mut self, rect: Rect, color: Color, kind: SeedShape, twist: f32, lift: f32) {
        let shade = theme::BLACK.faded(0.5 - 0.25 * lift);
        let mut shape = self.rounded(rect, shade, rect.w, rect.w * (0.175 + 0.2 * lift));
        let Shape { centre, radius, .. } = shape;
        shape.material = Material::Seed;
        shape.centre.x += (0.16 + 0.35 * lift) * radius;
        shape.centre.y += (0.3 + 0.9 * lift) * radius;
        // A ring takes the shadow's place, so that it costs no more to draw.
        if kind != SeedShape::Ringed {
            self.push(&shape);
        }
        let black = Shape { color: theme::BLACK, blur: SOFT_EDGE, margin: 1.0, ..shape };
        shape.centre = point(centre.x, centre.y - 0.9 * lift * radius);
        let radius = radius * (1.0 + 0.32 * lift);
        // A round sprite, stretched along the seed's own axis but not turned: the light stays put.
        let Point { x: cos, y: sin } = Point::unit(twist);
        let (long, short) = kind.proportions();
        let extra = long - short;
        let skew = extra * cos * sin;
        shape.axes =
            (point(short + extra * cos * cos, skew), point(skew, short + extra * sin * sin));
        (shape.half, shape.radius) = (point(radius, radius), radius);
        (shape.margin, shape.blur, shape.color) = (1.0, SOFT_EDGE, color);
        let span = (radius + shape.margin) / (radius * sprite::REACH);
        shape.uv = Rect { x: 0.5 - span / 2.0, y: 0.5 - span / 2.0, w: span, h: span };
        // Markings are black because that is all that the seeds' material can add in the same batch.
        let marking = |along: f32, length: f32, breadth: f32, opacity: f32| Shape {
            centre: point(
                shape.centre.x + cos * along * radius,
                shape.centre.y + sin * along * radius,
            ),
            axes: (point(cos, sin), point(-sin, cos)),
            half: point(length * radius, breadth * radius),
            radius: length.min(breadth) * radius,
            color: theme::BLACK.faded(opacity),
            ..black
        };
        if kind == SeedShape::Ringed {
            self.push(&marking(0.0, 1.12, 1.12, 1.0));
        }
        self.push(&shape);
        match kind {
            SeedShape::Shell => self.push(&marking(0.0, 0.8, 0.11, 0.62)),
            SeedShape::Capped => self.push(&marking(0.58, 0.46, 0.62, 0.88)),
            _ => {}
        }
    }

    /// A rectangle of physical pixels whose texture alone gives its edges.
    fn textured(&mut self, material: Material, rect: Rect, uv: Rect, color: Color) {
        // The quad lies well inside a larger shape. A negative size turns it upside down.
        const INSET: f32 = 4.0;
        let (across, down) = (rect.w / 2.0, rect.h / 2.0);
        self.push(&Shape {
            material,
            centre: point(rect.x + across, rect.y + down),
            axes: (point(across, 0.0), point(0.0, down)),
            half: point(1.0 + INSET, 1.0 + INSET),
            margin: -INSET,
            radius: 0.0,
            blur: 0.0,
            outline: FILLED,
            uv,
            color,
        });
    }

    /// A texture that was drawn into, and whose rows therefore run upwards.
    pub fn picture(&mut self, texture: TextureId, area: Rect) {
        let uv = Rect { x: 0.0, y: 1.0, w: 1.0, h: -1.0 };
        self.textured(Material::Picture(texture), area, uv, theme::WHITE);
    }

    /// A texture that was uploaded, and whose rows run downwards.
    pub fn upload(&mut self, texture: TextureId, area: Rect) {
        let uv = Rect { x: 0.0, y: 0.0, w: 1.0, h: 1.0 };
        self.textured(Material::Picture(texture), area, uv, theme::WHITE);
    }

    /// `origin` is on the baseline, in physical pixels. `turn` is -1 for upside down.
    pub fn glyph(&mut self, origin: Point, turn: f32, glyph: &Glyph, color: Color) {
        let Rect { x, y, w, h } = glyph.bounds;
        let rect =
            Rect { x: origin.x + x * turn, y: origin.y + y * turn, w: w * turn, h: h * turn };
        let uv = glyph.texels.scaled(1.0 / f32::from(atlas::SIDE));
        self.textured(Material::Shape, rect, uv, color);
    }

    /// A QR code on whole pixels, so that no seam shows between its squares.
    pub fn modules(&mut self, rect: Rect, side: usize, dark: &[bool]) {
        let step = (rect.w * self.density / side as f32).floor().max(1.0);
        let corner = rect.centre() * self.density - point(step, step) * (side as f32 / 2.0);
        let (left, top) = (corner.x.round(), corner.y.round());
        for (index, _) in dark.iter().enumerate().filter(|(_, dark)| **dark) {
            let (column, row) = ((index % side) as f32, (index / side) as f32);
            let square = Rect { x: left + column * step, y: top + row * step, w: step, h: step };
            self.textured(Material::Shape, square, PLAIN, theme::BLACK);
        }
    }
}
