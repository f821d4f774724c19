//! The keyboard: typing, shortcuts and moving the focus.

use super::Ui;
use crate::app::Action;
use crate::rules::{Hole, Pit};
use crate::view::{Key, Widget, board::hole_id};

const KEY_SCROLL: f32 = 64.0;

impl Ui {
    /// Changes the text of the focused field, if a field has the focus.
    pub(super) fn type_text(&mut self, change: impl FnOnce(&mut String)) -> bool {
        let widget = self.focused().filter(|widget| widget.is_field());
        let Some(&Action::Submit(field)) = widget.and_then(|widget| widget.action.as_ref()) else {
            return false;
        };
        let mut text = self.app.typed(field).to_owned();
        change(&mut text);
        self.app.act(Action::Type(field, text));
        true
    }

    pub(super) fn key(&mut self, key: Key) -> bool {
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
