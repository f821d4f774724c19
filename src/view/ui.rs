//! The app with its screen: all that a platform drives. Turns pointers and keys into actions.

use super::board::hole_id;
use super::{Attention, Event, Key, Point, Role, Screen, Viewport, Widget, frame};
use crate::app::{Action, App, Boot, Device, Effect, Input, Millis, Needs};
use crate::rules::{Hole, Pit};

/// How far a pointer moves in a scrolling sheet before it is a drag and not a tap.
const DRAG_SLOP: f32 = 8.0;
const KEY_SCROLL: f32 = 64.0;

pub struct Ui {
    pub(super) app: App,
    viewport: Viewport,
    attention: Attention,
    screen: Screen,
    /// The layout lags behind the app or the attention.
    stale: bool,
    /// The picture lags behind the layout.
    undrawn: bool,
    grip: Option<Grip>,
    /// The open dialog, and what had the focus before any was.
    dialog: Option<String>,
    focus_outside: Option<String>,
}

/// A pointer that is down.
struct Grip {
    from: Point,
    scroll: f32,
    /// What letting go will do, while the pointer is still on it.
    tap: Option<(super::Rect, Action)>,
}

impl Ui {
    pub fn new(boot: Boot, device: Box<dyn Device>, viewport: Viewport, now: Millis) -> Ui {
        let (attention, screen) = Default::default();
        let (grip, dialog, focus_outside) = Default::default();
        let app = App::new(boot, device, now);
        Ui {
            app,
            viewport,
            attention,
            screen,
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
        if !(self.app.take_changed() | std::mem::take(&mut self.stale)) {
            return;
        }
        self.undrawn = true;
        self.screen = frame::lay_out(&self.app, self.viewport, &self.attention);
        if self.keep_focus() {
            self.screen = frame::lay_out(&self.app, self.viewport, &self.attention);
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
            Event::Key(key) => used = self.key(key),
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

    fn press(&mut self, at: Point) {
        self.attention.keyboard = false;
        let widget = self.screen.tappable_at(at);
        let mut tap = widget.and_then(|widget| Some((widget.rect, widget.action.clone()?)));
        let mut id =
            widget.filter(|widget| widget.is_control()).and_then(Widget::id).map(str::to_owned);
        if widget.is_some_and(Widget::is_field) {
            tap = None;
        }
        let on_board = id.is_none() || matches!(tap, Some((_, Action::Tap(_))));
        if on_board && self.dialog.is_none() && self.app.table.is_moving() {
            self.app.act(Action::Skip);
            (tap, id) = (None, None);
        }
        if id.is_some() {
            self.attention.focus.clone_from(&id);
        }
        (self.attention.hover, self.attention.press) = (id.clone(), id);
        self.grip = Some(Grip { from: at, scroll: self.attention.scroll, tap });
    }

    fn slide(&mut self, at: Point) {
        let Some(grip) = &mut self.grip else {
            let control = self.screen.tappable_at(at).filter(|widget| widget.is_control());
            self.attention.hover = control.and_then(Widget::id).map(str::to_owned);
            self.attention.keyboard &= self.attention.hover.is_none();
            return;
        };
        let pulled = grip.from.y - at.y;
        let scrolls = self.screen.scroll.is_some_and(|scroll| scroll.window.contains(grip.from));
        let dragging = scrolls && (pulled.abs() > DRAG_SLOP || grip.tap.is_none());
        if dragging && !self.attention.platform_fields {
            self.attention.scroll = grip.scroll + pulled;
        }
        if dragging || grip.tap.as_ref().is_some_and(|(rect, _)| !rect.contains(at)) {
            (grip.tap, self.attention.press, self.attention.hover) = (None, None, None);
        }
    }

    fn release(&mut self, at: Point) {
        self.slide(at);
        self.attention.press = None;
        let Some((_, action)) = self.grip.take().and_then(|grip| grip.tap) else { return };
        // The screen may have changed under the finger.
        if self.screen.tappable_at(at).is_some_and(|widget| widget.action.as_ref() == Some(&action))
        {
            self.app.act(action);
        }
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

    /// Changes the text of the focused field, if a field has the focus.
    fn type_text(&mut self, change: impl FnOnce(&mut String)) -> bool {
        let widget = self.focused().filter(|widget| widget.is_field());
        let Some(&Action::Submit(field)) = widget.and_then(|widget| widget.action.as_ref()) else {
            return false;
        };
        let mut text = self.app.typed(field).to_owned();
        change(&mut text);
        self.app.act(Action::Type(field, text));
        true
    }

    fn key(&mut self, key: Key) -> bool {
        let typed = match key {
            Key::Char(letter) => self.type_text(|text| text.push(letter)),
            Key::Backspace => self.type_text(|text| _ = text.pop()),
            _ => false,
        };
        if typed {
            return true;
        }
        let key =
            if let Key::Char(letter) = key { Key::Char(letter.to_ascii_lowercase()) } else { key };
        let shortcut = self.screen.shortcuts.iter().find(|(bound, _)| *bound == key);
        let action = shortcut.map(|(_, action)| action.clone()).or_else(|| match key {
            Key::Char(digit) if self.dialog.is_none() => {
                let side = self.app.player().unwrap_or(self.app.near());
                Some(Action::Tap(Hole::of(side, Pit::from_digit(digit)?)))
            }
            Key::Escape if self.app.table.is_moving() => Some(Action::Skip),
            _ => None,
        });
        if let Some(action) = action {
            self.app.act(action);
            return true;
        }
        let used = match key {
            Key::Enter | Key::Char(' ') => match self.attention.focus.clone() {
                Some(id) => self.activate(&id),
                None => key == Key::Enter && self.arrow(true),
            },
            Key::Tab | Key::BackTab => self.step_through(self.control_ids(), key == Key::Tab),
            // A sheet of prose has nothing to step through.
            Key::Up | Key::Down
                if self.screen.controls().all(|widget| !widget.scrolls)
                    && self.screen.scroll.is_some() =>
            {
                self.scroll_by(if key == Key::Up { -KEY_SCROLL } else { KEY_SCROLL })
            }
            Key::Left | Key::Up | Key::Right | Key::Down => {
                self.arrow(matches!(key, Key::Right | Key::Down))
            }
            _ => false,
        };
        self.attention.keyboard |= used;
        used
    }

    fn control_ids(&self) -> Vec<String> {
        self.screen.controls().filter_map(Widget::id).map(str::to_owned).collect()
    }

    /// Along the mover's row as it lies on the screen or, with none to play, through everything.
    fn arrow(&mut self, forwards: bool) -> bool {
        let side = self.app.player().unwrap_or(self.app.near());
        let row: Vec<String> = Pit::ALL.iter().map(|&pit| hole_id(Hole::of(side, pit))).collect();
        match row.iter().all(|id| self.screen.control(id).is_some()) {
            true => self.step_through(row, forwards == (side == self.app.near())),
            false => self.step_through(self.control_ids(), forwards),
        }
    }

    fn step_through(&mut self, mut ids: Vec<String>, forwards: bool) -> bool {
        if !forwards {
            ids.reverse();
        }
        let at = ids.iter().position(|id| self.attention.focus.as_ref() == Some(id));
        self.focus(ids.get(at.map_or(0, |at| (at + 1) % ids.len())).cloned());
        true
    }
}
