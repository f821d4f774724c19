//! What the pointer and the keyboard are on, which a layout shows.

/// Elements are named by their ids. The setters note a change, so that a pointer that moves within
/// one widget costs no frame.
#[derive(Debug, Default)]
pub struct Interaction {
    pub hover: Option<String>,
    pub press: Option<String>,
    pub focus: Option<String>,
    /// The keyboard was used last, so the focus is shown.
    pub keyboard: bool,
    pub scroll: f32,
    /// In a browser, which has text fields and scrolling of its own.
    pub platform_fields: bool,
    /// The layout lags behind these fields, or behind the window's size.
    pub is_stale: bool,
}

/// Tells whether the value is a new one.
fn assign<T: PartialEq>(field: &mut T, value: T) -> bool {
    std::mem::replace(field, value) != *field
}

impl Interaction {
    pub fn set_hover(&mut self, id: Option<String>) {
        self.is_stale |= assign(&mut self.hover, id);
    }

    pub fn set_press(&mut self, id: Option<String>) {
        self.is_stale |= assign(&mut self.press, id);
    }

    pub fn set_focus(&mut self, id: Option<String>) {
        self.is_stale |= assign(&mut self.focus, id);
    }

    pub fn set_keyboard(&mut self, is_in_use: bool) {
        self.is_stale |= assign(&mut self.keyboard, is_in_use);
    }

    pub fn set_scroll(&mut self, offset: f32) {
        self.is_stale |= assign(&mut self.scroll, offset);
    }

    /// The pointer is on nothing any more.
    pub fn let_go(&mut self) {
        self.set_press(None);
        self.set_hover(None);
    }
}
