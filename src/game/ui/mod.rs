//! The app's state and a size give a list of widgets; a pointer or key on one gives an action.

mod action;
mod board_view;
mod builder;
mod button;
pub mod card;
pub mod celebration;
mod element;
mod event;
mod fields;
pub mod font;
pub mod game_choice;
mod geometry;
mod interaction;
mod looks;
pub mod message;
mod page;
mod person;
pub mod portrait;
pub mod rows;
mod scene;
pub mod sheet;
pub mod theme;
pub mod toolbar;
pub mod tools;
mod typeface;
mod widget;

pub use action::{
    Action, Confirmation, ExportWay, Loss, OnlineEntry, OnlineSheet, ProfileAction, Sheet,
};
pub use board_view::{BoardView, Layout, PLATE_HEIGHT, PileLayouts, Plate, hole_id, hole_with_id};
pub use builder::{ScreenBuilder, TARGET};
pub use button::{Button, Icon, Tone, button, retry_button};
pub use element::{Element, Role, Scroll};
pub use event::{Event, Viewport};
pub use font::{CAP_HEIGHT, Face, Style};
pub use geometry::{Point, Rect, point};
pub use interaction::Interaction;
pub use looks::{Palette, SeedShape, Surface};
pub use page::{CLASS_LIST_FIELD, Page, Person, Row};
pub use rows::qr_code;
pub use scene::{Card, CardBody, Chart, ClockFace, Mark, ReviewPanel, ReviewedMove, Scene};
pub use sheet::{Content, PADDING};
pub use theme::{Color, rgb};
pub use widget::{ControlKind, Look, Screen, Widget};
