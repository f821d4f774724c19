//! Pointers, keys and sizes, as a platform reports them. Lengths are logical (CSS) pixels.

use super::geometry::{Point, Rect};
use crate::io::Key;

/// The drawing surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// The part that is clear of notches and system bars.
    pub safe: Rect,
    /// The physical pixels to a logical one.
    pub density: f32,
    /// How much larger than on a phone everything is. With `None` that follows the size of the window,
    /// which in a browser would undo its zoom.
    pub scale: Option<f32>,
    /// How many times the usual size the system wants text.
    pub text_size: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Resize(Viewport),
    /// The first finger, or the main button.
    Down(Point),
    /// A drag or, with nothing down, a hovering mouse.
    Move(Point),
    Up(Point),
    /// A finger's `Up`, after which nothing hovers.
    Lift(Point),
    /// The system took the pointer away, or it left the window.
    Leave,
    /// A wheel turned by so many pixels, downwards positive.
    Wheel(f32),
    Key(Key),
    /// The system repeats a key that is being held down.
    KeyRepeat(Key),
    /// Text pasted into the focused field, where the platform has no field of its own.
    Paste(String),
    /// The browser scrolled the element of [`super::Frame::scroll`] to this offset.
    Scrolled(f32),
    /// The browser focused the element with this id, or none of ours. The flag is `:focus-visible`.
    Focus(Option<String>, bool),
    /// An element was clicked with no pointer: by a key, a screen reader or a script.
    Activate(String),
    /// The field with this id now holds this text.
    Edit(String, String),
}
