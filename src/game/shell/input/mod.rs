//! The app with its screen: all that a platform drives. Turns pointers and keys into actions.

mod arrows;
mod focus;
mod keys;
mod pointer;
pub mod tap_filter;

pub use tap_filter::Cause;

use super::layout::{self, LayoutCache};
use crate::App;
use crate::io::{Boot, Change, Effect, Input, Millis, Needs};
use crate::pocket::{Pixels, Pocket};
use crate::save::Device;
use crate::ui::{Action, Event, Frame, Interaction, Viewport};
use focus::FocusKeeper;
use pointer::Press;
use tap_filter::TapFilter;

pub struct Ui {
    pub app: App,
    viewport: Viewport,
    interaction: Interaction,
    frame: Frame,
    cache: LayoutCache,
    /// The picture lags behind the layout.
    undrawn: bool,
    /// What made the player's last action, while its result has yet to be laid out.
    action_cause: Option<Cause>,
    /// The serial of the screen on which keys have moved the focus. There, left and right go on
    /// moving it, and are no tool's shortcuts.
    roams_on: Option<u32>,
    pocket: Pocket,
    press: Option<Press>,
    focus_keeper: FocusKeeper,
    pub(crate) tap_filter: TapFilter,
}

impl Ui {
    pub fn new(boot: Boot, device: Box<dyn Device>, viewport: Viewport, now: Millis) -> Ui {
        Ui {
            app: App::new(boot, device, now),
            viewport,
            interaction: Interaction { is_stale: true, ..Interaction::default() },
            frame: Frame::default(),
            cache: LayoutCache::default(),
            undrawn: true,
            action_cause: None,
            roams_on: None,
            pocket: Pocket::default(),
            press: None,
            focus_keeper: FocusKeeper::default(),
            tap_filter: TapFilter::default(),
        }
    }

    /// The platform has text fields of its own, which draw their text and report each edit.
    #[cfg(target_arch = "wasm32")]
    pub fn use_platform_fields(&mut self) {
        self.interaction.platform_fields = true;
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        let is_back_or_forward = matches!(input, Input::HistoryMoved(_));
        self.lay_out_action();
        self.app.input(input, now);
        if is_back_or_forward {
            self.refresh(Cause::Player);
        }
    }

    /// Runs what is due, for a platform whose frames can stop.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn tick(&mut self, now: Millis) {
        self.lay_out_action();
        self.app.tick(now);
    }

    pub fn needs(&self) -> Needs {
        let needs = self.app.needs();
        Needs { frame: needs.frame || self.interaction.is_stale || self.undrawn, ..needs }
    }

    /// Asks for another frame of the same screen.
    pub fn redraw(&mut self) {
        self.undrawn = true;
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.app.take_effects()
    }

    /// The screen to draw now.
    pub fn screen(&mut self, now: Millis) -> &Frame {
        self.catch_up(now);
        self.last_screen()
    }

    /// The screen to draw, as [`Ui::catch_up`] left it.
    pub fn last_screen(&mut self) -> &Frame {
        self.undrawn = false;
        self.frame.is_animated = self.app.needs().frame;
        &self.frame
    }

    /// The last screen in the Pocket look, if that is worn.
    pub fn pixels(&mut self) -> Option<&Pixels> {
        let (size, extras) = self.frame.pixel_size.zip(self.app.context.parts.extras())?;
        extras.run(|| self.pocket.paint(&self.frame, self.viewport, size));
        Some(&self.pocket.pixels)
    }

    /// Runs what is due, and lays out the result.
    pub fn catch_up(&mut self, now: Millis) {
        self.lay_out_action();
        self.app.tick(now);
        self.refresh(Cause::Game);
    }

    /// Brings the layout up to date. `cause` is behind whatever has changed in the app.
    fn refresh(&mut self, cause: Cause) {
        match (self.app.take_change(), self.interaction.is_stale) {
            (Change::Nothing, false) => return,
            (Change::Motion, false) => {
                let frame = std::mem::take(&mut self.frame);
                self.frame = layout::animate(frame, &self.app, &self.interaction, &mut self.cache);
            }
            (Change::Anything, _) => self.lay_out(cause),
            // The app has not changed, so it was a scroll, a resize or a move of the focus.
            (_, true) => self.lay_out(Cause::Viewpoint),
        }
        self.undrawn = true;
    }

    pub fn lay_out(&mut self, cause: Cause) {
        let Ui { app, viewport, interaction, cache, .. } = self;
        let mut frame = layout::lay_out(app, *viewport, interaction, cache);
        if self.focus_keeper.update(&frame, app.board().player(), interaction) {
            frame = layout::lay_out(app, *viewport, interaction, cache);
        }
        interaction.scroll = frame.scroll.map_or(0.0, |scroll| scroll.offset);
        frame.focus.clone_from(&interaction.focus);
        self.tap_filter.show(&frame, app.screen_serial(), cause, app.now());
        frame.layout_serial = self.frame.layout_serial.wrapping_add(1);
        (self.frame, interaction.is_stale) = (frame, false);
    }

    /// Does what the player asked for. The layout waits, which keeps a tap's task short.
    fn act(&mut self, action: Action, cause: Cause) {
        // What scrolls over the board is a message, and the next is read from its top.
        if self.frame.dialog().is_none() && !matches!(action, Action::Speak(_)) {
            self.interaction.scroll = 0.0;
        }
        self.app.act(action);
        self.action_cause = Some(cause);
    }

    /// Comes before any other change to the app, which would be taken for the player's own.
    fn lay_out_action(&mut self) {
        if let Some(cause) = self.action_cause.take() {
            self.refresh(cause);
        }
    }

    /// Takes an event that happened at `time`, which a busy device may deliver late. Tells whether
    /// the game had a use for it.
    pub fn event(&mut self, event: Event, time: Millis) -> bool {
        self.catch_up(time.max(self.app.now()));
        let mut used = true;
        match event {
            Event::Resize(viewport) => {
                self.interaction.is_stale |= viewport != self.viewport;
                self.viewport = viewport;
            }
            Event::Down(at) => self.pointer_down(at, time),
            Event::Move(at) => self.pointer_move(at),
            Event::Up(at) => {
                self.pointer_move(at);
                self.pointer_up(at, time);
            }
            Event::Lift(at) => {
                self.pointer_move(at);
                self.interaction.set_hover(None);
                self.pointer_up(at, time);
            }
            Event::Leave => {
                self.press = None;
                self.interaction.let_go();
            }
            Event::Wheel(pixels) => used = self.scroll_by(pixels),
            Event::Scrolled(offset) => self.interaction.set_scroll(offset),
            Event::Key(key) => used = self.key(key, false),
            Event::KeyRepeat(key) => used = self.key(key, true),
            Event::Paste(text) => used = self.edit_field(|typed| typed.push_str(&text)),
            Event::Focus(id, visible) => {
                // An echo of our own move of the focus says nothing of how the player is playing.
                if id != self.interaction.focus {
                    self.interaction.set_keyboard(visible && id.is_some());
                }
                self.move_focus(id);
            }
            Event::Activate(id) => used = self.activate(&id),
            Event::Edit(id, text) => {
                self.interaction.set_focus(Some(id));
                used = self.edit_field(|typed| *typed = text);
            }
        }
        used
    }

    fn activate(&mut self, id: &str) -> bool {
        let action = self.frame.control(id).and_then(|widget| widget.action.clone());
        action.map(|action| self.act(action, Cause::Player)).is_some()
    }

    fn scroll_by(&mut self, pixels: f32) -> bool {
        if self.frame.scroll.is_some() {
            self.interaction.set_scroll(self.interaction.scroll + pixels);
        }
        self.frame.scroll.is_some()
    }

    /// Moves the focus, and scrolls it into view.
    fn move_focus(&mut self, id: Option<String>) {
        let widget = id.as_ref().and_then(|id| self.frame.control(id)).filter(|it| it.scrolls);
        if let (Some(widget), Some(scroll)) = (widget, self.frame.scroll) {
            let rect = widget.rect.grown(4.0);
            let (above, below) = (rect.y - scroll.window.y, rect.bottom() - scroll.window.bottom());
            self.scroll_by(above.min(0.0) + below.max(0.0));
        }
        self.interaction.set_focus(id);
    }
}
