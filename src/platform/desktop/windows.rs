//! What only Windows needs: a console for the command line, and a window of the right size.

use macroquad::miniquad::window::{dpi_scale, screen_size, set_window_position, set_window_size};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXFULLSCREEN, SM_CYFULLSCREEN,
};

/// The game opens no console, so `--help` and errors go to the one that started it, if any did.
pub fn borrow_console() {
    // SAFETY: it takes no pointer, and fails harmlessly when there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// miniquad makes the window in physical pixels, which is small on a display that is scaled up.
pub fn fit_window_to_scaling() {
    // SAFETY: these only read the size of the desktop, without the taskbar and a title bar.
    let [free_width, free_height] =
        [SM_CXFULLSCREEN, SM_CYFULLSCREEN].map(|metric| unsafe { GetSystemMetrics(metric) } as f32);
    let (width, height) = screen_size();
    let scale = dpi_scale().min(0.95 * free_width / width).min(0.95 * free_height / height);
    if scale > 0.0 && scale != 1.0 {
        let (width, height) = (width * scale, height * scale);
        set_window_size(width as u32, height as u32);
        set_window_position((free_width - width) as u32 / 2, (free_height - height) as u32 / 2);
    }
}
