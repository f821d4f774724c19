//! What a widget is to a screen reader or a script: a real element in the browser.

use super::geometry::Rect;

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// The stable `data-id`, unique on a screen.
    pub id: String,
    pub role: Role,
    /// The accessible name. For `Heading`, `Text` and `Copyable` it is the element's text.
    pub name: String,
    /// False gives `aria-disabled`. The element still takes focus and taps, to say why.
    pub enabled: bool,
    /// The `data-seeds` of a pit or store.
    pub seeds: Option<u8>,
    /// Behind a dialog: present, but out of reach.
    pub inert: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Button,
    /// A button that is pressed or not: one of several choices, a tab or a switch.
    Toggle(bool),
    /// A one-line text field, with its text. The view draws its frame; where the platform has a
    /// real field, that draws the text and caret (see [`super::Ui::use_platform_fields`]).
    Field(String),
    /// The same with several lines, which keeps the line breaks of what is pasted.
    TextArea(String),
    Heading,
    Text,
    /// Text that the player can select with the browser's own means.
    Copyable,
    /// A store, a chart or a QR code.
    Image,
    /// A modal sheet. Every later element of the screen is inside it.
    Dialog,
}

/// The one part of a screen that scrolls. Widgets marked `scrolls` are inside it, and their
/// rectangles already have the offset applied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub window: Rect,
    pub content_height: f32,
    pub offset: f32,
}
