//! One TrueType file: the widths of its letters, and their pictures at any size.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use ttf_parser::{GlyphId, OutlineBuilder, RawFace, Tag, cmap, glyf, head, hhea, hmtx, loca, maxp};

/// It holds only the tables that plain text needs. ttf-parser's `Face` would link the code for all.
pub struct Typeface {
    characters: cmap::Subtable4<'static>,
    widths: hmtx::Table<'static>,
    outlines: glyf::Table<'static>,
    units_per_em: f32,
}

/// Where a glyph's picture lies from the pen, in pixels, with y upwards.
#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
}

impl Typeface {
    pub fn parse(file: &'static [u8]) -> Option<Typeface> {
        let face = RawFace::parse(file, 0).ok()?;
        let table = |name| face.table(Tag::from_bytes(name));
        let head = head::Table::parse(table(b"head")?)?;
        let glyphs = maxp::Table::parse(table(b"maxp")?)?.number_of_glyphs;
        let metrics = hhea::Table::parse(table(b"hhea")?)?.number_of_metrics;
        let offsets = loca::Table::parse(glyphs, head.index_to_location_format, table(b"loca")?)?;
        let first_map = cmap::Table::parse(table(b"cmap")?)?.subtables.get(0)?;
        let cmap::Format::SegmentMappingToDeltaValues(characters) = first_map.format else {
            return None;
        };
        Some(Typeface {
            characters,
            widths: hmtx::Table::parse(metrics, glyphs, table(b"hmtx")?)?,
            outlines: glyf::Table::parse(offsets, table(b"glyf")?)?,
            units_per_em: head.units_per_em.into(),
        })
    }

    /// A letter that the font lacks gets glyph 0, which stands for any such letter.
    pub fn glyph(&self, letter: char) -> GlyphId {
        self.characters.glyph_index(letter.into()).unwrap_or_default()
    }

    /// How far the letter moves the pen, at size 1.
    pub fn advance(&self, letter: char) -> f32 {
        f32::from(self.widths.advance(self.glyph(letter)).unwrap_or_default()) / self.units_per_em
    }

    /// How much of each pixel the letter covers, in rows from the top.
    pub fn rasterize(&self, letter: char, size: f32) -> (Metrics, Vec<u8>) {
        let (scale, mut outline) = (size / self.units_per_em, Outline::default());
        let Some(bounds) = self.outlines.outline(self.glyph(letter), &mut outline) else {
            return Default::default();
        };
        let [left, bottom] = [bounds.x_min, bounds.y_min].map(|it| (f32::from(it) * scale).floor());
        let [right, top] = [bounds.x_max, bounds.y_max].map(|it| (f32::from(it) * scale).ceil());
        let (width, height) = ((right - left) as usize, (top - bottom) as usize);

        let mut rasterizer = Rasterizer::new(width, height);
        for curve in outline.curves {
            let [from, control, to] =
                curve.map(|at| point(at.x * scale - left, top - at.y * scale));
            rasterizer.draw_quad(from, control, to);
        }
        let mut coverage = vec![0; width * height];
        rasterizer.for_each_pixel(|index, covered| coverage[index] = (covered * 255.0 + 0.5) as u8);
        (Metrics { xmin: left as i32, ymin: bottom as i32, width, height }, coverage)
    }
}

/// A glyph's quadratic curves, in the font's units.
#[derive(Default)]
struct Outline {
    curves: Vec<[Point; 3]>,
    pen: Point,
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pen = point(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.quad_to(self.pen.x.midpoint(x), self.pen.y.midpoint(y), x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.curves.push([self.pen, point(control_x, control_y), point(x, y)]);
        self.pen = point(x, y);
    }

    /// TrueType has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {}

    /// ttf-parser has already led the contour back to its start.
    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use crate::ui::Face;

    #[test]
    fn a_letter_is_solid_within_and_clear_in_its_counter() {
        let (metrics, coverage) = Face::Bold.font().rasterize('O', 100.0);
        assert_eq!((metrics.ymin, metrics.height), (-2, 74));
        let middle = &coverage[metrics.width * metrics.height / 2..][..metrics.width];
        assert_eq!(
            [middle[6], middle[metrics.width / 2], middle[metrics.width - 7]],
            [255, 0, 255]
        );
        assert_eq!(coverage[0], 0);
    }

    /// An outline that is left open, or leaves its box, smears ink over all the pixels after it.
    #[test]
    fn no_letter_smears_at_any_size() {
        for letter in ('!'..='~').chain('À'..='ÿ') {
            for (face, size) in [(Face::Regular, 9.25), (Face::Bold, 29.0), (Face::Regular, 160.0)]
            {
                let (metrics, coverage) = face.font().rasterize(letter, size);
                let ink =
                    coverage.iter().map(|&it| f32::from(it) / 255.0).sum::<f32>() / size / size;
                let (_, large) = face.font().rasterize(letter, 200.0);
                let wanted = large.iter().map(|&it| f32::from(it) / 255.0).sum::<f32>() / 40_000.0;
                assert!((ink - wanted).abs() <= 0.1 * wanted + 0.003, "{letter} at {size}");
                assert_eq!(coverage.len(), metrics.width * metrics.height);
            }
        }
    }
}
