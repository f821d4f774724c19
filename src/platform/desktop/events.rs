//! The window's raw events, in order, as the view's. Polling would lose a tap within one frame.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window::{clipboard_get, dpi_scale};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use mancala_game::{Event, Key, Point};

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
    /// The key pressed last since the window got the focus. No other can be repeating.
    last_key: Option<Key>,
    queue: Vec<Event>,
}

impl Events {
    pub fn new() -> Events {
        macroquad::input::simulate_mouse_with_touch(false);
        let subscriber = register_input_subscriber();
        Events { subscriber, finger: None, last_key: None, queue: Vec::new() }
    }

    /// All that has happened since the last call.
    pub fn take(&mut self) -> Vec<Event> {
        repeat_all_miniquad_input(self, self.subscriber);
        std::mem::take(&mut self.queue)
    }

    /// On X11, miniquad calls a press a repeat until it sees the key's release, and it misses a
    /// release made in another window. So its word alone would lose the next press of that key.
    fn push_key(&mut self, key: Key, repeat: bool) {
        let is_held = self.last_key.replace(key) == Some(key) && repeat;
        self.queue.push(if is_held { Event::KeyRepeat(key) } else { Event::Key(key) });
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
            TouchPhase::Ended => self.queue.push(Event::Lift(point(x, y))),
            TouchPhase::Cancelled => self.queue.push(Event::Leave),
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.finger = None;
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        // Windows reports AltGr, which types `/` on a Brazilian keyboard, as Ctrl and Alt.
        let typed = !is_shortcut(modifiers) || (modifiers.ctrl && modifiers.alt);
        // macOS gives arrows and function keys characters from the private use area.
        if typed && !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character) {
            self.push_key(Key::Char(character), repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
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
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            _ => return,
        };
        self.push_key(key, repeat);
    }

    /// On a desktop this is also the loss of the keyboard's focus.
    fn window_minimized_event(&mut self) {
        (self.finger, self.last_key) = (None, None);
        self.queue.push(Event::Leave);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn windowless() -> Events {
        Events { subscriber: 0, finger: None, last_key: None, queue: Vec::new() }
    }

    /// As X11 reports a digit: its character, then its key.
    fn press_three(events: &mut Events, repeat: bool) {
        events.char_event('3', KeyMods::default(), repeat);
        events.key_down_event(KeyCode::Key3, KeyMods::default(), repeat);
    }

    #[test]
    fn a_held_key_is_pressed_once_and_then_repeats() {
        let mut events = windowless();
        for repeat in [false, true, true, false] {
            press_three(&mut events, repeat);
        }
        let expected = [Event::Key, Event::KeyRepeat, Event::KeyRepeat, Event::Key];
        assert_eq!(events.queue, expected.map(|event| event(Key::Char('3'))));
    }

    #[test]
    fn a_key_released_in_another_window_can_be_pressed_again() {
        let mut events = windowless();
        press_three(&mut events, false);
        events.window_minimized_event();
        press_three(&mut events, true);
        assert_eq!(events.queue.last(), Some(&Event::Key(Key::Char('3'))));
    }

    #[test]
    fn passes_the_keys_that_scroll() {
        let mut events = windowless();
        for code in [KeyCode::PageUp, KeyCode::PageDown, KeyCode::Home, KeyCode::End] {
            events.key_down_event(code, KeyMods::default(), false);
        }
        assert_eq!(events.queue, [Key::PageUp, Key::PageDown, Key::Home, Key::End].map(Event::Key));
    }
}
