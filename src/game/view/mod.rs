//! The app's state and a size give a list of widgets; a pointer or key on one gives an action.

mod board;
mod builder;
mod card;
mod celebration;
mod chart;
mod element;
mod event;
mod fields;
mod font;
mod frame;
mod game_choice;
mod geometry;
mod interaction;
mod looks;
mod message;
mod move_list;
mod panel;
mod person;
mod portrait;
mod projector;
mod rows;
mod sheet;
mod sheets;
#[cfg(test)]
mod tests;
pub mod theme;
mod tools;
mod typeface;
mod ui;
mod widget;

pub use crate::app::{Icon, Key};
use builder::{ScreenBuilder, TARGET};
pub use element::{Element, Role, Scroll};
pub use event::{Event, Viewport};
pub use font::{CAP_HEIGHT, Face, Style};
pub use geometry::{Point, Rect, point};
use interaction::Interaction;
pub use looks::{SeedShape, Surface};
pub use theme::Color;
pub use ui::Ui;
use widget::ControlKind;
pub use widget::{Look, Screen, Widget};
