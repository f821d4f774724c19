//! The keyboard: first what a key means, then what that does.

use super::Ui;
use super::arrows::neighbour;
use super::tap_filter::Cause;
use crate::io::Key;
use crate::ui::{Action, ControlKind, Field, Point, Role, Scroll, Widget, hole_with_id, point};
use mancala_core::rules::{Hole, Pit};

const LINE_SCROLL: f32 = 64.0;
/// A page's scroll keeps the last lines in sight.
const PAGE_SCROLL: f32 = 0.85;

enum Meaning {
    /// The game has no use for the key.
    Unused,
    /// The key is the game's, so the page must not scroll for it, but does nothing just now.
    Nothing,
    Type(char),
    Erase,
    /// Done once for each press, however long the key is held.
    Act(Action),
    /// Done again as the key repeats.
    Step(Action),
    Focus(Option<String>),
    Scroll(f32),
}

impl Ui {
    /// Whether the game had a use for the key. `is_repeat` if it is only being held down.
    pub fn key(&mut self, key: Key, is_repeat: bool) -> bool {
        // Whoever presses or seeks a control by key needs to see which one has the focus.
        if matches!(key, Key::Enter | Key::Char(' ') | Key::Up | Key::Down) {
            self.interaction.set_keyboard(true);
        }
        match self.interpret_key(key) {
            Meaning::Unused => return false,
            Meaning::Nothing => {}
            Meaning::Act(_) if is_repeat => {}
            Meaning::Act(action) | Meaning::Step(action) => self.act(action, Cause::Player),
            Meaning::Type(letter) => _ = self.edit_field(|text| text.push(letter)),
            Meaning::Erase => _ = self.edit_field(|text| _ = text.pop()),
            Meaning::Focus(id) => {
                self.interaction.set_keyboard(true);
                self.roams_on = Some(self.app.screen_serial());
                self.move_focus(id);
            }
            Meaning::Scroll(pixels) => _ = self.scroll_by(pixels),
        }
        true
    }

    /// Changes the text of the focused field, if a field has the focus.
    pub fn edit_field(&mut self, change: impl FnOnce(&mut String)) -> bool {
        let Some(field) = self.focused_field() else { return false };
        let mut text = self.app.context.typed(field).to_owned();
        change(&mut text);
        self.act(Action::Type(field, text), Cause::Player);
        true
    }

    fn focused(&self) -> Option<&Widget> {
        self.frame.control(self.interaction.focus.as_ref()?)
    }

    fn focused_field(&self) -> Option<Field> {
        let ControlKind::Field(field) = self.focused()?.kind else { return None };
        Some(field)
    }

    fn is_in_text_area(&self) -> bool {
        self.focused()
            .and_then(|it| it.element.as_ref())
            .is_some_and(|it| matches!(it.role, Role::TextArea(_)))
    }

    fn interpret_key(&self, key: Key) -> Meaning {
        let key = match key {
            Key::Char(letter) if self.focused_field().is_some() => return Meaning::Type(letter),
            Key::Enter if self.is_in_text_area() => return Meaning::Type('\n'),
            Key::Backspace if self.focused_field().is_some() => return Meaning::Erase,
            // It is the back key of a feature phone, and of some remotes.
            Key::Backspace => Key::Escape,
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        let is_steering = matches!(key, Key::Left | Key::Right)
            && self.roams_on == Some(self.app.screen_serial());
        if let Some(tool) =
            self.frame.shortcuts.iter().find(|tool| tool.keys.contains(&key) && !is_steering)
        {
            return if tool.is_stepper { Meaning::Step } else { Meaning::Act }(tool.action.clone());
        }
        if let Some(pixels) = self.frame.scroll.and_then(|it| self.scrolling_by(key, it)) {
            return Meaning::Scroll(pixels);
        }
        let board = self.app.board();
        let is_on_board = self.frame.dialog().is_none();
        match (key, self.focused()) {
            (Key::Escape, _) if is_on_board && board.is_moving() && board.situation.is_game => {
                Meaning::Act(Action::Skip)
            }
            (Key::Escape, _) if self.app.can_go_back() => Meaning::Act(Action::Back),
            (Key::Enter | Key::Char(' '), Some(widget)) => match widget.action.clone() {
                Some(action) if widget.kind == ControlKind::Stepper => Meaning::Step(action),
                Some(action) => Meaning::Act(action),
                None => Meaning::Nothing,
            },
            (Key::Enter, None) if self.interaction.focus.is_some() => Meaning::Nothing,
            (Key::Enter | Key::Right, _) => self.arrow(point(1.0, 0.0)),
            (Key::Left, _) => self.arrow(point(-1.0, 0.0)),
            (Key::Up, _) => self.arrow(point(0.0, -1.0)),
            (Key::Down, _) => self.arrow(point(0.0, 1.0)),
            (Key::Tab | Key::BackTab, _) => self.next_among(self.control_ids(), key == Key::Tab),
            (Key::Char(' ') | Key::PageUp | Key::PageDown | Key::Home | Key::End, _) => {
                Meaning::Nothing
            }
            (Key::Char('m'), _) if is_on_board => Meaning::Act(Action::ToggleSound),
            (Key::Char(digit), _) if is_on_board => {
                let side = board.player().unwrap_or(board.near());
                let hole = Pit::from_digit(digit).map(|pit| Hole::of(side, pit));
                hole.map_or(Meaning::Unused, |hole| Meaning::Act(Action::Tap(hole)))
            }
            (Key::Escape | Key::Backspace | Key::Char(_), _) => Meaning::Unused,
        }
    }

    /// How far the key scrolls a sheet that is too long to fit.
    fn scrolling_by(&self, key: Key, scroll: Scroll) -> Option<f32> {
        let page = scroll.window.h * PAGE_SCROLL;
        // A sheet of prose has nothing to step through, and only its cross to press.
        let is_prose = self.frame.controls().all(|widget| !widget.scrolls);
        let is_on_cross = self.focused().is_none_or(|widget| widget.id() == Some("close"));
        Some(match key {
            Key::PageDown => page,
            Key::PageUp => -page,
            Key::End => scroll.content_height,
            Key::Home => -scroll.content_height,
            Key::Char(' ') if is_prose && is_on_cross => page,
            _ => return None,
        })
    }

    /// The focus may be on a game's result, which is no control. The keys go on from there.
    fn control_ids(&self) -> Vec<String> {
        let is_stop =
            |it: &&Widget| it.is_control() || it.id() == self.interaction.focus.as_deref();
        self.frame
            .widgets
            .iter()
            .filter(is_stop)
            .filter_map(Widget::id)
            .map(str::to_owned)
            .collect()
    }

    /// A sheet scrolls through whatever lies between two controls, so that all of it can be read.
    fn arrow(&self, heading: Point) -> Meaning {
        let (frame, focus) = (&self.frame, self.interaction.focus.as_deref());
        let Some(from) = frame.widgets.iter().find(|it| focus.is_some() && it.id() == focus) else {
            return Meaning::Focus(frame.first_focus.clone());
        };
        let next = neighbour(frame, from, heading, &|widget| self.is_stop(widget));
        if let Some(Scroll { window, content_height, offset }) = frame.scroll {
            let left_to_scroll =
                if heading.y < 0.0 { offset } else { content_height - window.h - offset };
            let is_near =
                next.is_some_and(|it| it.scrolls && window.grown(LINE_SCROLL).overlaps(it.rect));
            if heading.y != 0.0 && left_to_scroll > 0.5 && !is_near {
                return Meaning::Scroll(heading.y * LINE_SCROLL);
            }
        }
        next.and_then(Widget::id).map_or(Meaning::Nothing, |id| Meaning::Focus(Some(id.into())))
    }

    /// The arrows pass over all that cannot be pressed, except the player's own pits.
    fn is_stop(&self, widget: &Widget) -> bool {
        let board = self.app.board();
        let is_own = |hole: Hole| hole.side() == board.player().unwrap_or(board.near());
        widget
            .element
            .as_ref()
            .is_some_and(|it| it.enabled || hole_with_id(&it.id).is_some_and(is_own))
    }

    fn next_among(&self, mut ids: Vec<String>, forwards: bool) -> Meaning {
        if !forwards {
            ids.reverse();
        }
        let at = ids.iter().position(|id| self.interaction.focus.as_ref() == Some(id));
        Meaning::Focus(ids.get(at.map_or(0, |at| (at + 1) % ids.len())).cloned())
    }
}
