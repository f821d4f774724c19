//! The app's state and a size give a list of widgets; a pointer or key on one gives an action.

mod board;
mod card;
mod chart;
mod element;
mod event;
mod font;
mod frame;
mod geometry;
mod page;
mod pages;
mod scenes;
mod sketch;
#[cfg(test)]
mod tests;
pub mod theme;
mod ui;
mod widget;

pub use element::{Element, Role, Scroll};
pub use event::{Event, Key, Viewport};
pub use font::{CAP_HEIGHT, Face, Style};
pub use geometry::{Point, Rect, point};
use sketch::{Attention, Button, Sketch, TARGET, Tone, button};
pub use theme::Color;
pub use ui::Ui;
pub use widget::{Icon, Look, Screen, Widget};
