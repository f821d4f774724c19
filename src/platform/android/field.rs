//! Lays Android's own text box over the focused field, for the keyboard, selection and pasting.

use super::shell;
use mancala_game::{Element, Event, Frame, Millis, Rect, Role, Ui};

/// The box lies this far inside the field, so that the frame and its round corners still show.
const MARGIN: f32 = 5.0;

#[derive(Default)]
pub struct Field {
    open: Option<Open>,
}

/// What the box is known to show.
struct Open {
    id: String,
    text: String,
    place: Rect,
}

impl Field {
    /// Notes what was typed. False if the box has since moved on from that field.
    pub fn accept(&mut self, id: &str, text: &str) -> bool {
        let open = self.open.as_mut().filter(|open| open.id == id);
        open.map(|open| text.clone_into(&mut open.text)).is_some()
    }

    pub fn close(&mut self) {
        if self.open.take().is_some() {
            shell::ask("close-field", &[]);
        }
    }

    /// Scrolls the field back into view, as it must be when the keyboard shrinks the safe area.
    pub fn reveal(&self, ui: &mut Ui, now: Millis) {
        if let Some(open) = &self.open
            && ui.screen(now).focus.as_ref() == Some(&open.id)
        {
            ui.event(Event::Focus(Some(open.id.clone()), false), now);
        }
    }

    /// Opens, fills, moves or closes the box to match the screen.
    pub fn follow(&mut self, screen: &Frame, safe: Rect, density: f32, is_touched: bool) {
        let wanted = focused(screen);
        let is_same =
            self.open.as_ref().map(|open| &*open.id) == wanted.map(|(element, ..)| &*element.id);
        // A keyboard that came or went now would move the sheet from under the finger.
        if is_touched && !is_same {
            return;
        }
        let Some((element, text, rect)) = wanted else { return self.close() };
        let id = &element.id;
        let place = kept_within(rect.grown(-MARGIN), safe);
        let before = self.open.replace(Open { id: id.to_owned(), text: text.to_owned(), place });
        if before.as_ref().is_none_or(|before| before.place != place) {
            let pixels =
                [place.x, place.y, place.w, place.h].map(|n| format!("{:.0}", n * density));
            shell::ask("place-field", &pixels.each_ref().map(String::as_str));
        }
        if !is_same || before.is_some_and(|before| before.text != text) {
            let has_lines = matches!(element.role, Role::TextArea(_)).to_string();
            shell::ask("open-field", &[id, &element.name, text, &has_lines]);
        }
    }
}

/// The element, text and place of the field that has the focus.
fn focused(screen: &Frame) -> Option<(&Element, &str, Rect)> {
    screen.widgets.iter().find_map(|widget| {
        let element = widget.element.as_ref().filter(|it| screen.focus.as_ref() == Some(&it.id))?;
        let (Role::Field(text) | Role::TextArea(text)) = &element.role else { return None };
        Some((element, text.as_str(), widget.rect))
    })
}

/// On a phone that lies on its side, the keyboard may leave the sheet no room to show the field.
fn kept_within(rect: Rect, safe: Rect) -> Rect {
    Rect { y: rect.y.min(safe.bottom() - rect.h).max(safe.y), ..rect }
}
