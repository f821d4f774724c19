//! Draws text fields. Where the platform has real ones, they draw the text and the caret over these frames.

use super::action::Action;
use super::builder::Builder;
use super::element::Role;
use super::field::Field;
use super::geometry::Rect;
use super::theme;
use super::widget::{ControlKind, Look};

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
        let style = builder.regular(16.0, theme::INK).left();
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
        let style = builder.regular(15.0, theme::INK).left();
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
