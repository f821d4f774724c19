//! The one list that serves drawing, hit-testing, keyboard focus and the browser's elements.

use super::action::Action;
use super::button::{Button, Icon};
use super::element::{Element, Role, Scroll};
use super::field::Field;
use super::font::Style;
use super::geometry::{Point, Rect};
use super::looks::{SeedShape, Surface};
use super::theme::Color;
use std::ops::Range;

#[derive(Default)]
pub struct Frame {
    /// Back to front, which is also the reading order.
    pub widgets: Vec<Widget>,
    /// How many of the first widgets are the table: cloth, wood and hollows, which no move changes.
    pub table_len: usize,
    /// The only widgets that can differ between two screens with the same `layout_serial`.
    pub moving: Range<usize>,
    pub layout_serial: u32,
    /// Whether seeds are in the air, so that the next frame follows at once.
    pub is_animated: bool,
    pub scroll: Option<Scroll>,
    /// In the Pocket look, the physical pixels along each of its own. [`Ui::pixels`](crate::Ui::pixels)
    /// then has the picture, and a painter draws no widget itself.
    pub pixel_size: Option<u32>,
    /// The id of the element that has the keyboard.
    pub focus: Option<String>,
    /// Where the focus goes when a sheet or a card takes away the element that had it.
    pub(crate) first_focus: Option<String>,
    /// A control that takes the keyboard when it appears.
    pub(crate) prompt: Option<String>,
    /// The tools whose keys work now.
    pub(crate) shortcuts: Vec<Button>,
}

#[derive(Clone)]
pub struct Widget {
    pub rect: Rect,
    pub look: Look,
    pub scrolls: bool,
    pub element: Option<Element>,
    pub(crate) action: Option<Action>,
    pub(crate) kind: ControlKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ControlKind {
    Plain,
    /// See [`Button::is_stepper`].
    Stepper,
    /// A text field. A tap only focuses it, and Enter does its action.
    Field(Field),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Unseen,
    Cloth(Color),
    /// The board. Its grain runs along its longer side.
    Slab {
        color: Color,
        surface: Surface,
        radius: f32,
    },
    Hollow,
    /// `lift` is 0 at rest and 1 at the top of a flight. `twist` is the seed's own angle.
    Seed {
        color: Color,
        shape: SeedShape,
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
    /// Its ends are counted from the rectangle's centre, so that it scrolls with it.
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

impl Widget {
    pub(crate) fn id(&self) -> Option<&str> {
        self.element.as_ref().map(|element| element.id.as_str())
    }

    /// Whether a tap on it stops there, even if it then does nothing.
    pub(crate) fn takes_taps(&self) -> bool {
        match &self.element {
            Some(element) if element.inert => false,
            Some(element) if element.role == Role::Dialog => true,
            _ => self.is_control() || self.action.is_some(),
        }
    }

    /// Whether pointers and the focus can reach it.
    pub(crate) fn is_control(&self) -> bool {
        self.element.as_ref().is_some_and(|element| {
            !element.inert
                && matches!(
                    element.role,
                    Role::Button | Role::Toggle(_) | Role::Field(_) | Role::TextArea(_)
                )
        })
    }
}

impl Frame {
    pub(crate) fn controls(&self) -> impl DoubleEndedIterator<Item = &Widget> {
        self.widgets.iter().filter(|widget| widget.is_control())
    }

    pub(crate) fn control(&self, id: &str) -> Option<&Widget> {
        self.controls().find(|widget| widget.id() == Some(id))
    }

    /// The id of the sheet that is open.
    pub fn dialog(&self) -> Option<&str> {
        let mut elements = self.widgets.iter().filter_map(|widget| widget.element.as_ref());
        elements.find(|element| element.role == Role::Dialog).map(|element| element.id.as_str())
    }

    /// The part of a widget that is not scrolled out of sight.
    pub(crate) fn visible_part(&self, widget: &Widget) -> Rect {
        let Some(Scroll { window, .. }) = self.scroll.filter(|_| widget.scrolls) else {
            return widget.rect;
        };
        let y = widget.rect.y.max(window.y);
        Rect { y, h: widget.rect.bottom().min(window.bottom()) - y, ..widget.rect }
    }

    /// The topmost widget that takes a tap at this point.
    pub(crate) fn tappable_at(&self, at: Point) -> Option<&Widget> {
        self.widgets.iter().rfind(|it| it.takes_taps() && self.visible_part(it).contains(at))
    }
}
