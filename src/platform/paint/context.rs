//! miniquad's context, which macroquad owns.

use macroquad::miniquad::RenderingBackend;
use macroquad::window::get_internal_gl;

/// Callers use it at once, and do not keep it across another call.
pub fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: this is macroquad's thread, and nothing else holds its context meanwhile.
    unsafe { get_internal_gl() }.quad_context
}
