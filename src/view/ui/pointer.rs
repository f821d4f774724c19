//! Fingers and the mouse: press, slide, release.

use super::Ui;
use crate::app::Action;
use crate::view::{Point, Rect, Widget};

/// How far a pointer moves in a scrolling sheet before it is a drag and not a tap.
const DRAG_SLOP: f32 = 8.0;

/// A pointer that is down.
pub struct Grip {
    from: Point,
    scroll: f32,
    /// What letting go will do, while the pointer is still on it.
    tap: Option<(Rect, Action)>,
}

impl Ui {
    pub(super) fn press(&mut self, at: Point) {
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

    pub(super) fn slide(&mut self, at: Point) {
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

    pub(super) fn release(&mut self, at: Point) {
        self.slide(at);
        self.attention.press = None;
        let Some((_, action)) = self.grip.take().and_then(|grip| grip.tap) else { return };
        // The screen may have changed under the finger.
        if self.screen.tappable_at(at).is_some_and(|widget| widget.action.as_ref() == Some(&action))
        {
            self.app.act(action);
        }
    }
}
