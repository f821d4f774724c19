//! Draws the widget list. Every shape is a quad that one shader fills, so a frame is one mesh.

mod atlas;
mod icons;
mod mesh;

use crate::view::{CAP_HEIGHT, Look, Point, Rect, Screen, Style, Widget, point, theme};
use atlas::Atlas;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams};
use macroquad::prelude::ShaderSource;
use mesh::{Mesh, Shape};

pub struct Painter {
    material: Material,
    atlas: Atlas,
    mesh: Mesh,
}

impl Painter {
    pub fn new() -> Result<Painter, String> {
        let source = ShaderSource::Glsl {
            vertex: include_str!("shape.vert"),
            fragment: include_str!("shape.frag"),
        };
        // The shader gives premultiplied colour, which lets one quad both shade and light.
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, rest));
        let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
        let params = MaterialParams { pipeline_params, ..MaterialParams::default() };
        let material = load_material(source, params).map_err(|error| match error {
            macroquad::Error::ShaderError(cause) => cause.to_string(),
            _ => "the shader cannot be loaded".to_owned(),
        })?;
        Ok(Painter { material, atlas: Atlas::new(), mesh: Mesh::default() })
    }

    /// `density` is the physical pixels to a logical one, which a browser's zoom can change.
    pub fn draw(&mut self, screen: &Screen, density: f32) {
        self.atlas.begin_frame();
        loop {
            self.mesh.begin(density);
            for widget in &screen.widgets {
                let window = screen.scroll.filter(|_| widget.scrolls).map(|scroll| scroll.window);
                self.mesh.window = window;
                let Rect { y, h, .. } = widget.rect;
                if window.is_none_or(|window| y < window.bottom() && y + h > window.y) {
                    self.widget(widget);
                }
            }
            if !self.atlas.make_room() {
                break;
            }
        }
        gl_use_material(&self.material);
        self.mesh.submit(&self.atlas.texture);
    }

    fn widget(&mut self, widget: &Widget) {
        let (rect, mesh) = (widget.rect, &mut self.mesh);
        match widget.look {
            Look::Unseen => {}
            Look::Cloth => mesh.shape(Shape::Cloth, rect, theme::CLOTH, 0.0, 0.0),
            Look::Wood { radius } => mesh.shape(Shape::Wood, rect, theme::WOOD, radius, 0.0),
            Look::Hollow => {
                let radius = rect.shorter_side() / 2.0;
                mesh.shape(Shape::Hollow, rect, theme::BLACK, radius, radius * 0.1);
            }
            Look::Seed { color, twist, lift } => {
                let radius = rect.w / 2.0;
                let cast = point(0.16 + 0.35 * lift, 0.3 + 0.9 * lift) * radius;
                let shadow = Rect::around(rect.centre() + cast, rect.w, rect.h);
                let shade = theme::BLACK.faded(0.5 - 0.25 * lift);
                mesh.shape(Shape::Fill, shadow, shade, radius, radius * (0.35 + 0.4 * lift));
                let raised = rect.grown(radius * 0.32 * lift).lowered(-radius * 0.9 * lift);
                mesh.seed(raised, color, twist);
            }
            Look::Fill { color, radius, blur } => {
                mesh.shape(Shape::Fill, rect, color, radius, blur)
            }
            Look::Outline { color, radius, width } => {
                mesh.shape(Shape::Outline, rect, color, radius, width);
            }
            Look::Line { from, to, color, width } => mesh.line(from, to, color, width),
            Look::Icon { icon, color, heading } => icons::draw(mesh, icon, rect, heading, color),
            Look::Modules { side, ref dark } => mesh.modules(rect, side, dark),
            Look::Text { ref lines, style } => self.text(rect, lines, style),
        }
    }

    fn text(&mut self, rect: Rect, lines: &[String], style: Style) {
        let density = self.mesh.density;
        let turn = if style.upside_down { -1.0 } else { 1.0 };
        let first = (style.size * CAP_HEIGHT + style.height(1) - style.height(lines.len())) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let left = if style.centred { style.width(line) } else { rect.w } / -2.0;
            let mut pen: Point = point(left, first + style.height(index));
            for letter in line.chars() {
                if let Some(glyph) = self.atlas.glyph(style.face, letter, style.size * density) {
                    let origin = (rect.centre() + pen * turn) * density;
                    self.mesh.glyph(origin, turn, &glyph, style.color);
                }
                pen.x += style.advance(letter);
            }
        }
    }
}
