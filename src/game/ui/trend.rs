//! A line chart of a figure over the latest games.

use super::{Builder, Rect, point, theme};

/// It shows the latest values, up to so many.
pub const CHARTED: usize = 40;

/// Cuts its height off the column. `lines` are the values that have a label, from the lowest.
pub fn draw(builder: &mut Builder, column: &mut Rect, values: &[u32], lines: &[(u32, String)]) {
    let (scale, text, values) =
        (builder.scale, builder.text_scale, &values[values.len().saturating_sub(CHARTED)..]);
    let (Some(&(low, _)), Some(&(high, _))) = (lines.first(), lines.last()) else { return };
    let rect = column.cut_top(96.0 * text);
    builder.fill(rect, theme::WHITE, 13.0 * scale);
    let mut plot = rect.inset(10.0 * scale, 12.0 * text);
    let axis = plot.cut_left(38.0 * text);
    let height = |value: u32| {
        plot.bottom() - plot.h * (value.clamp(low, high) - low) as f32 / (high - low).max(1) as f32
    };
    for (value, label) in lines {
        let place = Rect::around(point(axis.centre().x, height(*value)), axis.w, 16.0 * text);
        builder.text(place, label, builder.regular(11.5, theme::FAINT_INK).left());
        builder.fill(Rect { y: height(*value), h: 1.0, ..plot }, theme::PAPER_SUNKEN, 0.0);
    }
    let at = |index: usize| {
        point(plot.column(index, values.len(), 0.0).centre().x, height(values[index]))
    };
    for index in 0..values.len() {
        let side = if index + 1 == values.len() { 9.0 } else { 5.0 } * scale;
        builder.line(at(index.saturating_sub(1)), at(index), theme::GREEN, 2.0 * scale);
        builder.pill(Rect::around(at(index), side, side), theme::GREEN);
    }
    column.cut_top(4.0 * scale);
}
