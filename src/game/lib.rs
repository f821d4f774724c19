//! The game with no window: events and the time in, widgets and effects out.
//!
//! Each of these uses only those before it: `save`, `board`, `progress`, `ui`, `pocket`, `shell` and `features`.
//! docs/architecture.md has the whole picture.

mod board;
mod calendar;
mod features;
mod io;
mod parts;
mod pocket;
mod progress;
pub mod save;
mod shell;
#[cfg(test)]
mod tests;
mod ui;

pub use features::is_link;
pub use io::{
    Boot, Effect, FileKind, Input, Install, Key, Millis, Needs, NoticeEffect, NoticeSupport, Sound,
};
pub use parts::Part;
pub use pocket::{Pixels, Shade};
pub use save::Device;
pub use shell::Ui;
pub use ui::{
    CAP_HEIGHT, Color, Element, Event, Face, Frame, Icon, Look, Point, Rect, Role, Scroll,
    SeedShape, Style, Surface, Viewport, Widget, icon_lines, point, theme,
};

use io::Change;
use shell::{Catalogue, Context, Ending, Navigator};

/// The running game. Its methods are in `shell`; it stands here so that a button can act on it.
pub struct App {
    context: Context,
    navigator: Navigator,
    catalogue: &'static Catalogue,
    ending: Ending,
    /// How much of the screen has gone out of date since it was last laid out.
    change: Change,
    /// The navigator's serial at launch, if the game opened on its home screen.
    landing: Option<u32>,
}

impl App {
    /// Takes up where the saves left off, and then follows the link that opened the game.
    pub fn new(boot: Boot, device: Box<dyn Device>, now: Millis) -> App {
        App::launch(&features::CATALOGUE, boot, device, now)
    }
}
