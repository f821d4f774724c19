//! The window's raw events, in order, as the view's. Polling would lose a tap within one frame.

use crate::view::{Event, Key, Point};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window::{clipboard_get, dpi_scale};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Pixels for one unit of the wheel: a notch is 120 units on Windows, 10 on macOS and 1 on X11.
const WHEEL_PIXELS: f32 = if cfg!(windows) {
    0.5
} else if cfg!(target_os = "macos") {
    1.0
} else {
    60.0
};

pub struct Events {
    subscriber: usize,
    finger: Option<u64>,
    queue: Vec<Event>,
}

impl Events {
    pub fn new() -> Events {
        macroquad::input::simulate_mouse_with_touch(false);
        Events { subscriber: register_input_subscriber(), finger: None, queue: Vec::new() }
    }

    /// All that has happened since the last call.
    pub fn take(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.queue)
    }
}

fn point(x: f32, y: f32) -> Point {
    Point { x: x / dpi_scale(), y: y / dpi_scale() }
}

fn is_shortcut(modifiers: KeyMods) -> bool {
    modifiers.ctrl || modifiers.alt || modifiers.logo
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push(Event::Move(point(x, y)));
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.queue.push(Event::Wheel(-y * WHEEL_PIXELS));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.queue.push(Event::Down(point(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.queue.push(Event::Up(point(x, y)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        if phase == TouchPhase::Started {
            self.finger.get_or_insert(id);
        }
        if self.finger != Some(id) {
            return;
        }
        match phase {
            TouchPhase::Started => self.queue.push(Event::Down(point(x, y))),
            TouchPhase::Moved => self.queue.push(Event::Move(point(x, y))),
            TouchPhase::Ended => self.queue.extend([Event::Up(point(x, y)), Event::Leave]),
            TouchPhase::Cancelled => self.queue.push(Event::Leave),
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.finger = None;
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        // Windows reports AltGr, which types `/` on a Brazilian keyboard, as Ctrl and Alt.
        let typed = !is_shortcut(modifiers) || (modifiers.ctrl && modifiers.alt);
        // macOS gives arrows and function keys characters from the private use area.
        if typed && !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character) {
            self.queue.push(Event::Key(Key::Char(character)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let key = match code {
            KeyCode::V if modifiers.ctrl || modifiers.logo => {
                return self.queue.extend(clipboard_get().map(Event::Paste));
            }
            _ if is_shortcut(modifiers) => return,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab if modifiers.shift => Key::BackTab,
            KeyCode::Tab => Key::Tab,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            _ => return,
        };
        self.queue.push(Event::Key(key));
    }

    /// On a desktop this is also the loss of the keyboard's focus.
    fn window_minimized_event(&mut self) {
        self.finger = None;
        self.queue.push(Event::Leave);
    }
}
