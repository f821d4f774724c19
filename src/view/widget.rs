//! The one list that serves drawing, hit-testing, keyboard focus and the browser's elements.

use super::{Color, Element, Key, Point, Rect, Role, Scroll, Style};
use crate::app::Action;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// Back to front, which is also the reading order.
    pub widgets: Vec<Widget>,
    pub scroll: Option<Scroll>,
    /// The id of the element that has the keyboard.
    pub focus: Option<String>,
    /// Where the focus goes when a sheet or a card takes away the element that had it.
    pub(super) first_focus: Option<String>,
    /// A control that takes the keyboard when it appears.
    pub(super) prompt: Option<String>,
    pub(super) shortcuts: Vec<(Key, Action)>,
}

#[derive(Clone, Debug)]
pub struct Widget {
    pub rect: Rect,
    pub look: Look,
    pub scrolls: bool,
    pub element: Option<Element>,
    pub(super) action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Unseen,
    Cloth,
    /// The board. Its grain runs along its longer side.
    Wood {
        radius: f32,
    },
    Hollow,
    /// `lift` is 0 at rest and 1 at the top of a flight. `twist` is the seed's own angle.
    Seed {
        color: Color,
        twist: f32,
        lift: f32,
    },
    /// A rounded rectangle whose edge fades over `blur`.
    Fill {
        color: Color,
        radius: f32,
        blur: f32,
    },
    Outline {
        color: Color,
        radius: f32,
        width: f32,
    },
    Line {
        from: Point,
        to: Point,
        color: Color,
        width: f32,
    },
    /// Lines centred in the rectangle's height.
    Text {
        lines: Vec<String>,
        style: Style,
    },
    /// `heading` is a unit vector: the icon as designed heads right.
    Icon {
        icon: Icon,
        color: Color,
        heading: Point,
    },
    /// Dark squares, row by row.
    Modules {
        side: usize,
        dark: Vec<bool>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Bulb,
    Plus,
    Minus,
    Book,
    Menu,
    Close,
    Check,
    Next,
    Previous,
    Pointer,
    Again,
    Flag,
    Share,
    Chart,
    Pencil,
    Swap,
    Star,
}

impl Widget {
    pub(super) fn id(&self) -> Option<&str> {
        self.element.as_ref().map(|element| element.id.as_str())
    }

    pub(super) fn is_field(&self) -> bool {
        self.element.as_ref().is_some_and(|element| matches!(element.role, Role::Field(_)))
    }

    /// Whether pointers and the focus can reach it.
    pub(super) fn is_control(&self) -> bool {
        self.element.as_ref().is_some_and(|element| {
            !element.inert
                && matches!(element.role, Role::Button | Role::Toggle(_) | Role::Field(_))
        })
    }
}

impl Screen {
    pub(super) fn controls(&self) -> impl DoubleEndedIterator<Item = &Widget> {
        self.widgets.iter().filter(|widget| widget.is_control())
    }

    pub(super) fn control(&self, id: &str) -> Option<&Widget> {
        self.controls().find(|widget| widget.id() == Some(id))
    }

    /// The topmost widget that takes a tap at this point, if only to stop it going further.
    pub(super) fn tappable_at(&self, at: Point) -> Option<&Widget> {
        let in_window = self.scroll.is_some_and(|scroll| scroll.window.contains(at));
        self.widgets.iter().rfind(|widget| {
            let takes_taps = match &widget.element {
                Some(element) if element.inert => false,
                Some(element) if element.role == Role::Dialog => true,
                _ => widget.is_control() || widget.action.is_some(),
            };
            takes_taps && widget.rect.contains(at) && (in_window || !widget.scrolls)
        })
    }
}
