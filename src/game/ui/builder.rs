//! A frame being laid out: the small pieces that every screen is made of.

use super::action::Action;
use super::button;
use super::button::{Button, Icon, Tone};
use super::element::{Element, Role};
use super::font::{Face, Style};
use super::geometry::{Point, Rect, point};
use super::interaction::Interaction;
use super::looks::Palette;
use super::theme::{self, Color};
use super::widget::{ControlKind, Frame, Look, Widget};
use crate::App;
use crate::parts::{Extras, OnlineCode};

/// The least height and width of anything that is tapped.
pub const TARGET: f32 = 44.0;

/// The side of one of Pocket's pixels, at most. Its smallest letters are then as wide as the usual ones.
pub const POCKET_PIXEL: f32 = 1.4;

/// A feature's own picture, drawn in the room that the layout gives it.
pub type Drawing = Box<dyn Fn(&mut Builder, &mut Rect)>;

pub struct Builder<'a> {
    pub app: &'a App,
    pub frame: Frame,
    /// How much larger than on a phone everything is.
    pub scale: f32,
    /// The same of text, which the player may have enlarged further.
    pub text_scale: f32,
    /// What is being drawn is sized by its room, as the board is, and its text with it.
    pub is_picture: bool,
    pub palette: Palette,
    /// It will be drawn in four shades, where a shape needs an edge to stand out.
    pub is_pocket: bool,
    pub extras: Option<Extras>,
    pub online: Option<OnlineCode>,
    pub interaction: &'a Interaction,
}

impl Builder<'_> {
    pub fn push(&mut self, rect: Rect, look: Look) {
        self.frame.widgets.push(Widget {
            rect,
            look,
            scrolls: false,
            element: None,
            action: None,
            kind: ControlKind::Plain,
        });
    }

    pub fn fill(&mut self, rect: Rect, color: Color, radius: f32) {
        self.push(rect, Look::Fill { color, radius, blur: 0.0 });
    }

    pub fn pill(&mut self, rect: Rect, color: Color) {
        self.fill(rect, color, rect.shorter_side() / 2.0);
    }

    pub fn outline(&mut self, rect: Rect, color: Color, radius: f32, width: f32) {
        self.push(rect, Look::Outline { color, radius, width });
    }

    pub fn shadow(&mut self, rect: Rect, radius: f32, depth: f32, opacity: f32) {
        let color = theme::BLACK.faded(opacity);
        self.push(rect.lowered(depth * 0.5), Look::Fill { color, radius, blur: depth });
    }

    pub fn icon(&mut self, rect: Rect, icon: Icon, color: Color) {
        self.push(rect, Look::Icon { icon, color, heading: point(1.0, 0.0) });
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color, width: f32) {
        let half = (to - from) * 0.5;
        let bounds =
            Rect::around(from + half, 2.0 * half.x.abs(), 2.0 * half.y.abs()).grown(width / 2.0);
        self.push(bounds, Look::Line { from: half * -1.0, to: half, color, width });
    }

    /// A seed of the chosen set, in one of its colours. `lift` is 0 at rest and 1 at the top of a flight.
    pub fn seed(&mut self, rect: Rect, color: usize, twist: f32, lift: f32) {
        let (color, shape) =
            (self.palette.seeds[color % self.palette.seeds.len()], self.palette.seed_shape);
        self.push(rect, Look::Seed { color, shape, twist, lift });
    }

    pub fn bold(&self, size: f32, ink: Color) -> Style {
        Face::Bold.style(size * self.text_scale, ink)
    }

    pub fn regular(&self, size: f32, ink: Color) -> Style {
        Face::Regular.style(size * self.text_scale, ink)
    }

    /// Text wrapped to the width of `rect`. Only a picture's is shrunk to fit.
    pub fn text(&mut self, rect: Rect, text: &str, style: Style) {
        let (style, lines) = if self.is_picture {
            style.fit(text, rect.w, rect.h)
        } else {
            (style, style.lines(text, rect.w))
        };
        self.push(rect, Look::Text { lines, style });
    }

    /// Text that cuts its own height off the column, and gives its place.
    pub fn paragraph(&mut self, column: &mut Rect, text: &str, style: Style) -> Rect {
        let lines = style.lines(text, column.w);
        let rect = column.cut_top(style.height(lines.len()));
        self.push(rect, Look::Text { lines, style });
        rect
    }

    /// One line that may hold a name, and so be of any width. It is cut short if it must be.
    pub fn one_line(&mut self, rect: Rect, text: &str, mut style: Style) {
        if self.is_picture {
            style.size = style.size.min(rect.h / style.height(1) * style.size);
            style.size =
                (style.size * (rect.w / style.width(text).max(1.0)).clamp(0.75, 1.0)).max(11.0);
        }
        self.push(rect, Look::Text { lines: vec![style.elide(text, rect.w)], style });
    }

    /// Short text on a pill that is as wide as it needs, centred in `within`.
    pub fn chip(&mut self, within: Rect, text: &str, style: Style, ground: Color) -> Rect {
        let padding = within.h * 0.3;
        let width = (style.width(text) + 2.0 * padding).max(within.h);
        let rect = within.at_most(width, within.h);
        self.pill(rect, ground);
        self.text(rect.inset(padding * 0.5, 0.0), text, style);
        rect
    }

    /// Tells screen readers and scripts what stands at `rect`.
    pub fn element(&mut self, rect: Rect, id: &str, role: Role, name: &str) -> &mut Element {
        self.push(rect, Look::Unseen);
        let last = self.frame.widgets.len() - 1;
        let (id, name) = (id.to_owned(), name.to_owned());
        let element = Element { id, role, name, enabled: true, seeds: None, inert: false };
        self.frame.widgets[last].element.insert(element)
    }

    /// Says what the widget just added does.
    pub fn set_action(&mut self, action: Option<Action>, kind: ControlKind) {
        if let Some(widget) = self.frame.widgets.last_mut() {
            (widget.action, widget.kind) = (action, kind);
        }
    }

    /// Puts out of reach every element so far that `covered` picks.
    pub fn cover(&mut self, covered: &dyn Fn(&Widget) -> bool) {
        for widget in self.frame.widgets.iter_mut().filter(|widget| covered(widget)) {
            if let Some(element) = &mut widget.element {
                element.inert = true;
            }
        }
    }

    /// Puts all that is on the screen so far out of reach of pointers, keys and the focus.
    pub fn cover_all(&mut self) {
        self.cover(&|_| true);
        self.stop_scrolling();
        self.frame.shortcuts.clear();
        (self.frame.first_focus, self.frame.prompt) = (None, None);
    }

    pub fn shows_focus(&self, id: &str) -> bool {
        self.interaction.keyboard && self.interaction.focus.as_deref() == Some(id)
    }

    /// A button's ground, which answers to the pointer and the focus, and its element.
    pub fn control(&mut self, rect: Rect, button: &Button, ground: Color, ink: Color) {
        let is = |id: &Option<String>| button.enabled && id.as_deref() == Some(&button.id);
        let stress = match (is(&self.interaction.press), is(&self.interaction.hover)) {
            (true, _) => 0.2,
            (false, true) => 0.09,
            (false, false) => 0.0,
        };
        let radius = 13.0 * self.scale;
        self.fill(rect, ground, radius);
        if stress > 0.0 {
            self.fill(rect, ink.faded(stress), radius);
        }
        if self.shows_focus(&button.id) {
            self.focus_ring(rect, radius);
        }
        let role = if let Tone::Choice(on) = button.tone { Role::Toggle(on) } else { Role::Button };
        let name = button.name.as_ref().unwrap_or(&button.label);
        self.element(rect, &button.id, role, name).enabled = button.enabled;
        if button.enabled {
            let kind = if button.is_stepper { ControlKind::Stepper } else { ControlKind::Plain };
            self.set_action(Some(button.action.clone()), kind);
        }
    }

    /// Two tones, so that it shows on any ground.
    pub fn focus_ring(&mut self, rect: Rect, radius: f32) {
        let width = 2.0 * self.scale;
        self.outline(rect.grown(width), theme::INK, radius + width, width * 1.2);
        self.outline(rect, theme::WHITE, radius, width);
    }

    /// A button with its label beside its icon, in the colours given.
    pub fn button_in(&mut self, rect: Rect, button: &Button, ground: Color, ink: Color) {
        self.control(rect, button, ground, ink);
        let ink = if button.enabled { ink } else { ink.mixed(ground, 0.55) };
        let style = self.bold(15.0, ink);
        let mut inner = rect.inset(3.0 * self.scale, 2.0 * self.scale);
        let (side, gap) = (19.0 * self.scale, 6.0 * self.scale);
        let wanted = style.width(&button.label) + side + gap + 0.1;
        match button.icon {
            Some(icon) if button.label.is_empty() => {
                return self.icon(rect.at_most(side, side), icon, ink);
            }
            // Where both do not fit, the words matter more.
            Some(icon) if wanted <= inner.w - gap => {
                inner = inner.at_most(wanted, inner.h);
                self.icon(inner.cut_left(side).at_most(side, side), icon, ink);
                inner.cut_left(gap);
            }
            _ => {}
        }
        self.text(inner, &button.label, style);
    }

    /// A button on paper.
    pub fn button(&mut self, rect: Rect, button: &Button) {
        let (ground, ink) = match button.tone {
            Tone::Primary | Tone::Choice(true) if button.enabled => (theme::GREEN, theme::CREAM),
            Tone::Danger if button.enabled => (theme::RED, theme::CREAM),
            _ => (theme::PAPER_SUNKEN, theme::INK),
        };
        self.button_in(rect, button, ground, ink);
    }

    /// A button with no label, that reads the text aloud, if the device has a voice for it.
    pub fn speak_button(&self, text: &str) -> Option<Button> {
        let context = &self.app.context;
        let speak = button("speak", String::new(), Action::Speak(text.to_owned()));
        context
            .has_voice()
            .then(|| speak.icon(Icon::Loudspeaker).named(context.language.read_aloud()))
    }
}
