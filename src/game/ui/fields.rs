//! Text fields. Where the platform has real ones, they draw the text and the caret over these frames.

use super::action::Action;
use super::builder::Builder;
use super::element::Role;
use super::font::Face;
use super::geometry::Rect;
use super::theme;
use super::widget::{ControlKind, Look};

/// The most that a field of one line holds, in characters: a long link.
const LONGEST_LINE: usize = 4_096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its `data-id`.
    pub id: &'static str,
    /// If it takes the text of a file, the most that such a file may hold.
    file_limit: Option<usize>,
    /// Whatever it holds is private, and goes at the player's next action.
    pub is_secret: bool,
}

impl Field {
    pub const fn line(id: &'static str) -> Field {
        Field { id, file_limit: None, is_secret: false }
    }

    pub const fn file(id: &'static str, limit: usize) -> Field {
        Field { file_limit: Some(limit), ..Field::line(id) }
    }

    pub const fn secret(self) -> Field {
        Field { is_secret: true, ..self }
    }

    /// What it keeps of the text that is typed or pasted in it.
    pub fn fit(self, text: &str) -> String {
        match self.file_limit {
            // A file's line ends matter, and one past the limit must be refused, not cut short.
            Some(limit) => text.chars().take(limit + 1).collect(),
            None => {
                let plain = text.chars().map(|it| if it.is_control() { ' ' } else { it });
                plain.take(LONGEST_LINE).collect()
            }
        }
    }
}

/// Says whether the field has the focus.
fn draw_frame(builder: &mut Builder, rect: Rect, id: &str) -> bool {
    let scale = builder.scale;
    let focused = builder.interaction.focus.as_deref() == Some(id);
    builder.fill(rect, theme::WHITE, 12.0 * scale);
    let (edge, width) = if focused { (theme::GREEN, 2.5) } else { (theme::FAINT_INK, 1.0) };
    builder.outline(rect, edge, 12.0 * scale, width * scale);
    focused
}

/// Enter in the field does the action `enter`.
pub fn draw_field(
    builder: &mut Builder,
    rect: Rect,
    field: Field,
    label: &str,
    text: &str,
    enter: Option<Action>,
) {
    let (scale, focused) = (builder.scale, draw_frame(builder, rect, field.id));
    if !builder.interaction.platform_fields {
        let style = Face::Regular.style(16.0 * scale, theme::INK).left();
        let inner = rect.inset(10.0 * scale, 0.0);
        // The end of the text, where the typing is.
        let plain = text.chars().rev().map(|it| if it.is_control() { ' ' } else { it });
        let mut shown: String = plain.take(200).collect();
        shown =
            style.chop(&shown, inner.w).first().map_or(shown, |end| end.chars().rev().collect());
        if focused {
            let caret = Rect { x: inner.x + style.width(&shown), w: 1.5 * scale, ..inner };
            builder.fill(caret.inset(0.0, 11.0 * scale), theme::INK, 0.0);
        }
        builder.push(inner, Look::Text { lines: vec![shown], style });
    }
    builder.element(rect, field.id, Role::Field(text.to_owned()), label);
    builder.set_action(enter, ControlKind::Field(field));
}

pub fn draw_text_area(builder: &mut Builder, rect: Rect, field: Field, label: &str, text: &str) {
    draw_frame(builder, rect, field.id);
    if !builder.interaction.platform_fields {
        let style = Face::Regular.style(15.0 * builder.scale, theme::INK).left();
        let inner = rect.inset(10.0 * builder.scale, 0.0);
        let plain = |line: &str| style.elide(&line.replace(char::is_control, " "), inner.w);
        // The last lines, where the typing is.
        let mut lines: Vec<String> = text.rsplit('\n').take(4).map(plain).collect();
        lines.reverse();
        builder.push(inner, Look::Text { lines, style });
    }
    builder.element(rect, field.id, Role::TextArea(text.to_owned()), label);
    builder.set_action(None, ControlKind::Field(field));
}
