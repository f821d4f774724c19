//! macroquad's window, on the desktop and in a browser.

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Icon, Platform};

/// A window that sleeps until there is an input or a frame is asked for.
pub fn window(icon: Option<Icon>) -> Conf {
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
