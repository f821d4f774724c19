//! Fingers and the mouse: press, slide, release.

use super::Ui;
use super::tap_filter::{Cause, TargetId};
use crate::io::Millis;
use crate::ui::{Action, ControlKind, Point, Widget};

/// How far a pointer moves in a scrolling sheet before it is a drag and not a tap.
const DRAG_SLOP: f32 = 8.0;

/// A pointer that is down.
pub struct Press {
    from: Point,
    scroll: f32,
    /// What letting go will tap, for as long as the pointer stays on it.
    target: Option<TargetId>,
}

/// What a pointer means by going down.
enum Meaning {
    /// It cannot be meant for what is there.
    Stray,
    SkipAnimation,
    FocusField(Option<String>),
    /// With the widget's id, if it is a control.
    BeginTap(Option<String>),
}

impl Ui {
    fn interpret_press(&self, at: Point, time: Millis) -> Meaning {
        let widget = self.frame.tappable_at(at);
        let kind = widget.map_or(ControlKind::Plain, |widget| widget.kind);
        let id = widget.filter(|it| it.is_control()).and_then(Widget::id).map(str::to_owned);
        let is_hole = widget.is_some_and(|widget| matches!(widget.action, Some(Action::Tap(_))));
        let is_on_board = self.frame.dialog().is_none() && (is_hole || widget.is_none());
        match kind {
            _ if !self.tap_filter.accepts(at, kind, time) => Meaning::Stray,
            _ if is_on_board && self.app.board().is_moving() => Meaning::SkipAnimation,
            ControlKind::Field(_) => Meaning::FocusField(id),
            _ => Meaning::BeginTap(id),
        }
    }

    pub fn pointer_down(&mut self, at: Point, time: Millis) {
        self.interaction.set_keyboard(false);
        self.roams_on = None;
        let meaning = self.interpret_press(at, time);
        if !matches!(meaning, Meaning::Stray) {
            self.tap_filter.tapped(at, time);
        }
        let (id, target) = match meaning {
            Meaning::Stray => (None, None),
            Meaning::SkipAnimation => {
                self.act(Action::Hurry, Cause::Tap(at));
                (None, None)
            }
            Meaning::FocusField(id) => (id, None),
            Meaning::BeginTap(id) => (id, self.tap_filter.target_at(at)),
        };
        if id.is_some() {
            self.interaction.set_focus(id.clone());
        }
        self.interaction.set_hover(id.clone());
        self.interaction.set_press(id);
        self.press = Some(Press { from: at, scroll: self.interaction.scroll, target });
    }

    pub fn pointer_move(&mut self, at: Point) {
        let interaction = &mut self.interaction;
        let Some(press) = &mut self.press else {
            let control = self.frame.tappable_at(at).filter(|widget| widget.is_control());
            interaction.set_hover(control.and_then(Widget::id).map(str::to_owned));
            interaction.set_keyboard(interaction.keyboard && control.is_none());
            return;
        };
        let pulled = press.from.y - at.y;
        let scrolls = self.frame.scroll.is_some_and(|scroll| scroll.window.contains(press.from));
        let is_dragging = scrolls && (pulled.abs() > DRAG_SLOP || press.target.is_none());
        if is_dragging && !interaction.platform_fields {
            interaction.set_scroll(press.scroll + pulled);
        }
        // The pointer may have slid off its target, or the screen changed under it.
        let is_off_target = press.target.is_some() && press.target != self.tap_filter.target_at(at);
        if is_dragging || is_off_target {
            press.target = None;
            interaction.let_go();
        }
    }

    pub fn pointer_up(&mut self, at: Point, time: Millis) {
        self.interaction.set_press(None);
        let is_tap = self.press.take().is_some_and(|press| press.target.is_some());
        let widget = self.frame.tappable_at(at).filter(|_| is_tap);
        if let Some(action) = widget.and_then(|widget| widget.action.clone()) {
            // The gap in a double tap runs from the first release.
            self.tap_filter.tapped(at, time);
            self.act(action, Cause::Tap(at));
        }
    }
}
