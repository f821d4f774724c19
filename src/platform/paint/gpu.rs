//! Hands a mesh to the GPU through miniquad. macroquad's own batching would copy every vertex again.

use super::context::context;
use super::mesh::{Material, Mesh, Quad};
use super::{shaders, sprite};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderPass, ShaderMeta,
    ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};
use mancala_game::{Point, Rect};

/// As many as 16-bit indices reach. The fullest screen has a fifth of that.
const MOST_QUADS: usize = 1 << 14;

/// Where a mesh is drawn.
#[derive(Clone, Copy)]
pub struct Target {
    /// With none, the window.
    pub pass: Option<RenderPass>,
    /// In its own pixels.
    pub size: Point,
    /// The part of the screen that it shows.
    pub area: Rect,
}

pub struct Gpu {
    copy: Pipeline,
    shape: Pipeline,
    table: Pipeline,
    atlas: TextureId,
    sprite: TextureId,
    buffers: Buffers,
}

struct Buffers {
    vertices: BufferId,
    indices: BufferId,
    quads: usize,
}

impl Buffers {
    fn new(quads: usize) -> Buffers {
        let mut indices = Vec::with_capacity(quads * 6);
        for quad in 0..quads as u16 {
            let first = quad * 4;
            indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
        }
        let (indices, room) = (BufferSource::slice(&indices), BufferSource::empty::<Quad>(quads));
        Buffers {
            vertices: context().new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            indices: context().new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            quads,
        }
    }
}

fn pipeline(fragment: &str, color_blend: Option<BlendState>) -> Result<Pipeline, String> {
    const ATTRIBUTES: [VertexAttribute; 4] = [
        VertexAttribute::new("place", VertexFormat::Float4),
        VertexAttribute::new("box", VertexFormat::Float4),
        VertexAttribute::new("style", VertexFormat::Float4),
        VertexAttribute::new("tint", VertexFormat::Byte4),
    ];
    let source = ShaderSource::Glsl { vertex: shaders::QUAD, fragment };
    let uniforms = vec![UniformDesc::new("view", UniformType::Float4).array(2)];
    let meta =
        ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images: vec!["image".to_owned()] };
    let shader = context().new_shader(source, meta).map_err(|cause| cause.to_string())?;
    let params = PipelineParams { color_blend, ..PipelineParams::default() };
    Ok(context().new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, params))
}

impl Gpu {
    pub fn new(atlas: TextureId) -> Result<Gpu, String> {
        // The shaders give premultiplied colour, which lets one quad both shade and light.
        let rest = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = Some(BlendState::new(Equation::Add, BlendFactor::One, rest));
        Ok(Gpu {
            copy: pipeline(shaders::COPY, None)?,
            shape: pipeline(shaders::SHAPE, over)?,
            table: pipeline(shaders::TABLE, over)?,
            atlas,
            sprite: sprite::texture(),
            buffers: Buffers::new(512),
        })
    }

    /// Draws `mesh` within the part `clip` of the screen.
    pub fn draw(&mut self, mesh: &Mesh, target: Target, clip: Rect) {
        let quads = &mesh.quads[..mesh.quads.len().min(MOST_QUADS)];
        if quads.len() > self.buffers.quads {
            context().delete_buffer(self.buffers.vertices);
            context().delete_buffer(self.buffers.indices);
            self.buffers = Buffers::new(quads.len().next_power_of_two());
        }
        let (gl, Buffers { vertices, indices, .. }) = (context(), &self.buffers);
        gl.buffer_update(*vertices, BufferSource::slice(quads));

        let Target { pass, size, area } = target;
        let (across, down, pixel) = (2.0 / area.w, -2.0 / area.h, area.w / size.x);
        let view = [across, down, -1.0 - area.x * across, 1.0 - area.y * down, pixel, 0., 0., 0.];
        // Between passes the window is the target. Naming it would need macroquad's own window.
        if pass.is_some() {
            gl.begin_pass(pass, PassAction::Nothing);
        }
        gl.apply_viewport(0, 0, size.x as i32, size.y as i32);
        let (mut first, mut last_pipeline, mut last_clip) = (0, None, None);
        for batch in &mesh.batches {
            let (pipeline, texture) = match batch.material {
                Material::Picture(texture) => (self.copy, texture),
                Material::Shape => (self.shape, self.atlas),
                Material::Seed => (self.shape, self.sprite),
                Material::Table => (self.table, self.sprite),
            };
            if last_pipeline.replace(pipeline) != Some(pipeline) {
                gl.apply_pipeline(&pipeline);
                gl.apply_uniforms(UniformsSource::table(&view));
            }
            // A scissor's rows count from the bottom. No clip is narrower than the screen.
            let clip = batch.clip.unwrap_or(clip);
            if last_clip.replace(clip) != Some(clip) {
                let row = |y: f32| ((area.bottom() - y) / area.h * size.y + 0.5) as i32;
                let (bottom, top) = (row(clip.bottom()), row(clip.y));
                gl.apply_scissor_rect(0, bottom, size.x as i32, (top - bottom).max(0));
            }
            let count = batch.quads.min(quads.len() - first);
            gl.apply_bindings_from_slice(&[*vertices], *indices, &[texture]);
            gl.draw(first as i32 * 6, count as i32 * 6, 1);
            first += count;
        }
        gl.end_render_pass();
    }
}
