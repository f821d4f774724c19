//! The macroquad loop, and storage, sockets and sound for each target.

#[cfg(target_os = "android")]
mod android;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
mod desktop;
mod lateness;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod paint;
#[cfg(any(target_arch = "wasm32", feature = "sound"))]
mod synth;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub use desktop::main;
#[cfg(target_arch = "wasm32")]
pub use web::main;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Icon, Platform};

/// A window that sleeps until there is an input or a frame is asked for.
fn window(icon: Option<Icon>) -> Conf {
    Conf {
        miniquad_conf: conf::Conf {
            window_title: "Mancala".to_owned(),
            window_width: 1000,
            window_height: 640,
            window_resizable: true,
            high_dpi: true,
            fullscreen: false,
            // EGL reads 1 as "at least one sample", and then offers only multisampled surfaces.
            sample_count: 0,
            icon,
            platform: Platform {
                blocking_event_loop: true,
                linux_wm_class: "mancala",
                ..Platform::default()
            },
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        default_filter_mode: macroquad::texture::FilterMode::Linear,
        // The painter has buffers of its own, so macroquad's stay empty.
        draw_call_vertex_capacity: 4,
        draw_call_index_capacity: 6,
    }
}
