//! The app with its screen: all that a platform drives. Turns pointers and keys into actions.

mod keys;
mod pointer;

use super::frame::{self, Stage};
use super::{Attention, Event, Role, Screen, Viewport, Widget};
use crate::app::{App, Boot, Change, Device, Effect, Input, Millis, Needs};
use pointer::Grip;

pub struct Ui {
    pub(super) app: App,
    viewport: Viewport,
    attention: Attention,
    screen: Screen,
    stage: Stage,
    /// The layout lags behind the app or the attention.
    stale: bool,
    /// The picture lags behind the layout.
    undrawn: bool,
    grip: Option<Grip>,
    /// The open dialog, and what had the focus before any was.
    dialog: Option<String>,
    focus_outside: Option<String>,
}

impl Ui {
    pub fn new(boot: Boot, device: Box<dyn Device>, viewport: Viewport, now: Millis) -> Ui {
        let (attention, screen, stage) = Default::default();
        let (grip, dialog, focus_outside) = Default::default();
        let app = App::new(boot, device, now);
        Ui {
            app,
            viewport,
            attention,
            screen,
            stage,
            stale: true,
            undrawn: true,
            grip,
            dialog,
            focus_outside,
        }
    }

    /// The platform has text fields of its own, which draw their text and report each edit.
    #[cfg(target_arch = "wasm32")]
    pub fn use_platform_fields(&mut self) {
        self.attention.platform_fields = true;
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        self.app.input(input, now);
    }

    /// Runs what is due, for a platform whose frames can stop.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn tick(&mut self, now: Millis) {
        self.app.tick(now);
    }

    /// One slice of the engine's work.
    pub fn work(&mut self, now: Millis) {
        self.app.work(now);
    }

    pub fn needs(&self) -> Needs {
        let needs = self.app.needs();
        Needs { frame: needs.frame || self.stale || self.undrawn, ..needs }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.app.take_effects()
    }

    /// The screen to draw now.
    pub fn screen(&mut self, now: Millis) -> &Screen {
        self.app.tick(now);
        self.refresh();
        self.undrawn = false;
        &self.screen
    }

    fn refresh(&mut self) {
        match (self.app.take_change(), std::mem::take(&mut self.stale)) {
            (Change::Nothing, false) => return,
            (Change::Motion, false) => {
                let screen = std::mem::take(&mut self.screen);
                self.screen = frame::animate(screen, &self.app, &self.attention, &mut self.stage);
            }
            _ => self.lay_out(),
        }
        self.undrawn = true;
    }

    pub(super) fn lay_out(&mut self) {
        let prompt = self.screen.prompt.take();
        self.screen = frame::lay_out(&self.app, self.viewport, &self.attention, &mut self.stage);
        let prompts = self.screen.prompt.is_some() && self.screen.prompt != prompt;
        if prompts {
            self.attention.focus.clone_from(&self.screen.prompt);
        }
        if self.keep_focus() || prompts {
            self.screen =
                frame::lay_out(&self.app, self.viewport, &self.attention, &mut self.stage);
        }
        self.attention.scroll = self.screen.scroll.map_or(0.0, |scroll| scroll.offset);
        self.screen.focus.clone_from(&self.attention.focus);
    }

    /// Takes the focus into a dialog and back out, and off whatever has gone. True if it moved.
    fn keep_focus(&mut self) -> bool {
        let mut elements = self.screen.widgets.iter().filter_map(|widget| widget.element.as_ref());
        let dialog = elements.find(|element| element.role == Role::Dialog).map(|e| e.id.clone());
        let attention = &mut self.attention;
        let is_gone = |id: &String| self.screen.control(id).is_none();
        if dialog != self.dialog {
            if self.dialog.is_none() {
                self.focus_outside = attention.focus.take();
            }
            let outside = self.focus_outside.clone().filter(|id| dialog.is_none() && !is_gone(id));
            attention.focus = outside.or(self.screen.first_focus.clone());
            (attention.scroll, attention.hover, self.dialog) = (0.0, None, dialog);
            return true;
        }
        let lost = attention.focus.as_ref().is_some_and(is_gone);
        if lost {
            attention.focus.clone_from(&self.screen.first_focus);
        }
        lost
    }

    /// Whether the game had a use for the event.
    pub fn event(&mut self, event: Event, now: Millis) -> bool {
        self.app.tick(now);
        self.refresh();
        let before = self.attention.clone();
        let mut used = true;
        match event {
            Event::Resize(viewport) => {
                self.stale |= viewport != std::mem::replace(&mut self.viewport, viewport);
            }
            Event::Down(at) => self.press(at),
            Event::Move(at) => self.slide(at),
            Event::Up(at) => self.release(at),
            Event::Leave => {
                (self.grip, self.attention.press, self.attention.hover) = (None, None, None)
            }
            Event::Wheel(pixels) => used = self.scroll_by(pixels),
            Event::Scrolled(offset) => self.attention.scroll = offset,
            Event::Key(key) | Event::KeyRepeat(key) => used = self.key(key),
            Event::Paste(text) => used = self.type_text(|typed| typed.push_str(&text)),
            Event::Focus(id, visible) => {
                // An echo of our own move of the focus says nothing of how the player is playing.
                if id != self.attention.focus {
                    self.attention.keyboard = visible && id.is_some();
                }
                self.focus(id);
            }
            Event::Activate(id) => used = self.activate(&id),
            Event::Edit(id, text) => {
                self.attention.focus = Some(id);
                used = self.type_text(|typed| *typed = text);
            }
        }
        self.stale |= before != self.attention;
        used
    }

    fn activate(&mut self, id: &str) -> bool {
        let action = self.screen.control(id).and_then(|widget| widget.action.clone());
        action.map(|action| self.app.act(action)).is_some()
    }

    fn scroll_by(&mut self, pixels: f32) -> bool {
        self.attention.scroll += if self.screen.scroll.is_some() { pixels } else { 0.0 };
        self.screen.scroll.is_some()
    }

    fn focused(&self) -> Option<&Widget> {
        self.screen.control(self.attention.focus.as_ref()?)
    }

    /// Moves the focus, and scrolls it into view.
    fn focus(&mut self, id: Option<String>) {
        self.attention.focus = id;
        let inside =
            self.focused().filter(|widget| widget.scrolls).map(|widget| widget.rect.grown(4.0));
        if let (Some(rect), Some(scroll)) = (inside, self.screen.scroll) {
            let (above, below) = (rect.y - scroll.window.y, rect.bottom() - scroll.window.bottom());
            self.attention.scroll += above.min(0.0) + below.max(0.0);
        }
    }
}
