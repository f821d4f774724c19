//! miniquad's drawing on Android, in the context that the activity's view has made, within OpenGL ES 2.
//!
//! miniquad calls a few functions of version 3 whatever the driver has. It is given ours in their
//! place on every phone, so that all draw in the same way.

use macroquad::miniquad::gl::{self, GL_TEXTURE_SWIZZLE_A};
use macroquad::miniquad::{GlContext, RenderingBackend};
use mancala_game::Point;
use std::cell::UnsafeCell;
use std::ffi::{CString, c_char, c_void};
use std::mem::transmute;
use std::sync::{LazyLock, Once};

#[link(name = "EGL")]
unsafe extern "C" {
    fn eglGetProcAddress(name: *const c_char) -> *const ();
}

thread_local! {
    static CONTEXT: UnsafeCell<Option<GlContext>> = const { UnsafeCell::new(None) };
}

/// Callers use it at once, and do not keep it across another call.
pub fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: it lasts as long as the thread, and nothing else holds it meanwhile.
    unsafe { &mut *CONTEXT.with(UnsafeCell::get) }.get_or_insert_with(GlContext::new)
}

/// Forgets all that was known of the last context, since the thread has a new one.
pub fn start_afresh() {
    static LOADED: Once = Once::new();
    // SAFETY: miniquad gives each function its own type again, and a null one becomes `None`.
    LOADED.call_once(|| {
        gl::load_gl_funcs(|name| unsafe {
            transmute::<*const (), Option<unsafe extern "C" fn()>>(function(name))
        })
    });
    // SAFETY: as in `context`.
    unsafe { *CONTEXT.with(UnsafeCell::get) = None };
}

fn function(name: &str) -> *const () {
    match name {
        "glGenVertexArrays" => make_no_arrays as *const (),
        "glBindVertexArray" => bind_no_array as *const (),
        "glVertexAttribDivisor" => set_no_divisor as *const (),
        "glDrawElementsInstanced" => draw_once as *const (),
        "glTexParameteri" => set_texture_parameter as *const (),
        _ => drivers_own(name),
    }
}

fn drivers_own(name: &str) -> *const () {
    // SAFETY: the name ends in a NUL.
    unsafe { eglGetProcAddress(CString::new(name).unwrap_or_default().as_ptr()) }
}

extern "C" fn make_no_arrays(_count: i32, _names: *mut u32) {}

extern "C" fn bind_no_array(_name: u32) {}

extern "C" fn set_no_divisor(_attribute: u32, _divisor: u32) {}

unsafe extern "C" fn draw_once(mode: u32, count: i32, kind: u32, first: *const c_void, _: i32) {
    // SAFETY: these are the arguments of the same draw, of which the painter never wants copies.
    unsafe { gl::glDrawElements(mode, count, kind, first) }
}

/// Version 2 has no swizzle. Our textures here have four channels, for which miniquad's changes nothing.
extern "C" fn set_texture_parameter(target: u32, name: u32, value: i32) {
    type Setter = extern "C" fn(u32, u32, i32);
    // SAFETY: that is its type in every version.
    static SET: LazyLock<Setter> =
        LazyLock::new(|| unsafe { transmute::<*const (), Setter>(drivers_own("glTexParameteri")) });
    if name != GL_TEXTURE_SWIZZLE_A {
        SET(target, name, value);
    }
}

/// A GPU that draws in tiles would otherwise fetch the last frame before it covered it.
pub fn begin_frame(size: Point) {
    context().apply_scissor_rect(0, 0, size.x as i32, size.y as i32);
    context().clear(Some((0.0, 0.0, 0.0, 1.0)), None, None);
}
