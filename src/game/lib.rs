//! The game with no window: events and the time in, widgets and effects out.

mod board;
mod calendar;
mod features;
mod io;
mod parts;
mod progress;
pub mod save;
mod shell;
pub struct App {
    pub context: Context,
    navigator: Navigator,
    ending: Ending,
    /// How much of the screen has gone out of date since the view last asked.
    change: Change,
    /// The screen's serial at launch, if that was the home screen.
    landing: Option<u32>,
    /// What waits for the online code: a way into an online game, and a place in a queue to take up.
    awaited_entry: Option<OnlineEntry>,
    awaited_standby: Option<u32>,
    /// The online seat that last began to wait for the player, until they open it.
    latest_call: Option<u32>,
    /// The number on the app's icon.
    badge: Option<usize>,
    /// A sentence for each award that was not earned on the board, until a sheet has told it.
    untold_awards: Vec<String>,
    /// The date when a screen that shows it last looked.
    day_shown: u32,
    /// What the platform was last told of the screen's sleep.
    keeps_screen_on: Option<bool>,
    /// The export that this page has given to `Effect::CarryProgress`.
    carried_progress: Option<String>,
}

#[cfg(test)]
mod tests;
mod ui;

pub use io::{Boot, Device, Effect, FileKind, Input, Install, Key, Millis, Needs, Sound};
pub use parts::Part;
pub use shell::Ui;
pub use ui::{
    CAP_HEIGHT, Color, Element, Event, Face, Icon, Look, Point, Rect, Role, Screen, Scroll,
    SeedShape, Style, Surface, Viewport, Widget, point, theme,
};

use io::Change;
use shell::{Context, Ending, Navigator};
use ui::OnlineEntry;
