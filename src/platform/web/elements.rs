//! Tells the page which elements to lay over the canvas, when they change.

use mancala_game::{Element, Frame, Rect, Role, Scroll};
use sapp_jsutils::{JsObject, JsObjectWeak};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Describes the next element, in the form of `Spec` in `web/js/elements.js`.
    safe fn next_element(spec: JsObjectWeak);
    /// Keeps the next element as it was at this index of the last list.
    safe fn same_element(index: usize);
    safe fn show_elements();
    safe fn show_scroll(x: f32, y: f32, w: f32, h: f32, content_height: f32, offset: f32);
    safe fn move_focus(id: JsObjectWeak);
}

/// An element, its rectangle, and whether that is within the scrolling content.
type Placed<E> = (E, Rect, bool);

/// What the page has been told.
#[derive(Default)]
pub struct Elements {
    placed: Vec<Placed<Element>>,
    scroll: Option<Scroll>,
    focus: Option<String>,
    dialog: Option<String>,
}

impl Elements {
    pub fn show(&mut self, screen: &Frame) {
        let placed = placed(screen);
        let is_kept = |(index, new): (usize, &Placed<&Element>)| {
            self.placed.get(index).is_some_and(|old| (&old.0, old.1, old.2) == *new)
        };
        let changed = placed.len() != self.placed.len() || !placed.iter().enumerate().all(is_kept);
        if changed {
            for (index, new) in placed.iter().enumerate() {
                if is_kept((index, new)) { same_element(index) } else { describe(new) }
            }
            show_elements();
            self.placed = placed.iter().map(|new| (new.0.clone(), new.1, new.2)).collect();
        }
        if let Some(scroll) = screen.scroll.filter(|_| changed || screen.scroll != self.scroll) {
            let Rect { x, y, w, h } = scroll.window;
            show_scroll(x, y, w, h, scroll.content_height, scroll.offset);
        }
        self.scroll = screen.scroll;
        // Two sheets may both have it on `close`, whose node loses it on the way.
        if self.focus != screen.focus || self.dialog.as_deref() != screen.dialog() {
            self.dialog = screen.dialog().map(str::to_owned);
            self.focus.clone_from(&screen.focus);
            if let Some(id) = &self.focus {
                move_focus(JsObject::string(id).weak());
            }
        }
    }
}

/// Whole pixels within the scrolling content, so that scrolling changes no element.
fn placed(screen: &Frame) -> Vec<Placed<&Element>> {
    let widgets = screen.widgets.iter().filter_map(|widget| {
        let scroll = screen.scroll.filter(|_| widget.scrolls);
        let mut rect = widget.rect;
        if let Some(Scroll { window, offset, .. }) = scroll {
            rect.x -= window.x;
            rect.y = (rect.y + offset - window.y).round();
        }
        Some((widget.element.as_ref()?, rect, scroll.is_some()))
    });
    widgets.collect()
}

fn describe(&(element, rect, scrolls): &Placed<&Element>) {
    let (role, value) = match &element.role {
        Role::Button => ("button", ""),
        Role::Toggle(pressed) => ("button", if *pressed { "true" } else { "false" }),
        Role::Field(text) => ("field", text.as_str()),
        Role::TextArea(text) => ("area", text.as_str()),
        Role::Heading => ("heading", ""),
        Role::Text => ("text", ""),
        Role::Copyable => ("copyable", ""),
        Role::Image => ("image", ""),
        Role::Dialog => ("dialog", ""),
    };
    let spec = JsObject::object();
    let (id, name) = (element.id.as_str(), element.name.as_str());
    for (field, text) in [("id", id), ("role", role), ("name", name), ("value", value)] {
        spec.set_field_string(field, text);
    }
    for (field, number) in [
        ("x", rect.x),
        ("y", rect.y),
        ("w", rect.w),
        ("h", rect.h),
        ("seeds", element.seeds.map_or(-1.0, f32::from)),
        ("enabled", element.enabled.into()),
        ("inert", element.inert.into()),
        ("scrolls", scrolls.into()),
    ] {
        spec.set_field_f32(field, number);
    }
    next_element(spec.weak());
}
