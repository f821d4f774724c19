//! What only Windows needs: a console for the command line, and a window of the right size.

use macroquad::miniquad::window::{dpi_scale, screen_size, set_window_position, set_window_size};
use windows_sys::Win32::Foundation::RECT;
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETWORKAREA, SystemParametersInfoW};

/// The game opens no console, so `--help` and errors go to the one that started it, if any did.
pub fn borrow_console() {
    // SAFETY: it takes no pointer, and fails harmlessly when there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// miniquad makes the window in physical pixels, which is small on a display that is scaled up.
pub fn fit_window_to_scaling() {
    let mut desktop = RECT::default();
    // SAFETY: this action writes one RECT, which is the screen without the taskbar.
    unsafe { SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut desktop).cast(), 0) };
    let (free_width, free_height) =
        ((desktop.right - desktop.left) as f32, (desktop.bottom - desktop.top) as f32);
    let (width, height) = screen_size();
    // A tenth is left for the title bar, which is not counted in a window's size.
    let scale = dpi_scale().min(0.9 * free_width / width).min(0.9 * free_height / height);
    if scale > 0.0 && scale != 1.0 {
        let (width, height) = (width * scale, height * scale);
        set_window_size(width as u32, height as u32);
        let (x, y) = ((free_width - width) / 2.0, (free_height - height) / 4.0);
        set_window_position((desktop.left as f32 + x) as u32, (desktop.top as f32 + y) as u32);
    }
}
