//! The bar of tools: under the board or, on a phone on its side, beside it.

use super::builder::Builder;
use super::button::{Button, Tone};
use super::font::Face;
use super::geometry::Rect;
use super::theme;

pub fn draw(builder: &mut Builder, tools: &[Button], rect: Rect, in_column: bool) {
    let (scale, count) = (builder.scale, tools.len());
    let wide = rect.w > 690.0 * scale;
    for (index, tool) in tools.iter().enumerate() {
        let mut cell = match in_column {
            true => rect.at_most(rect.w, count as f32 * 68.0).row(index, count).inset(0.0, 2.0),
            false => {
                let step = if wide { 150.0 } else { 84.0 } * scale;
                let row = rect.at_most(count as f32 * step, rect.h - 6.0 * scale);
                row.column(
                    index,
                    count,
                    if wide {
                        10.0
                    } else if scale < 1.0 {
                        2.0
                    } else {
                        4.0
                    } * scale,
                )
            }
        };
        let (ground, ink) = match tool.tone {
            Tone::Primary if tool.enabled => (theme::GOLD, theme::INK),
            _ if tool.enabled => (builder.palette.raised(), theme::CREAM),
            _ => (builder.palette.cloth, theme::CREAM),
        };
        if wide {
            let name = tool.name.clone().filter(|_| tool.spelled_out);
            let tool = Button { label: name.unwrap_or(tool.label.clone()), ..tool.clone() };
            builder.button_in(cell.at_most(cell.w, 46.0 * scale), &tool, ground, ink);
            continue;
        }
        builder.control(cell, tool, ground, ink);
        let ink = if tool.enabled { ink } else { ink.mixed(ground, 0.55) };
        cell = cell.at_most(cell.w - if scale < 1.0 { 2.0 } else { 7.0 }, 41.0 * scale);
        builder.text(
            cell.cut_bottom(15.5 * scale),
            &tool.label,
            Face::Bold.style(12.0 * scale, ink),
        );
        if let Some(icon) = tool.icon {
            builder.icon(cell.at_most(20.0 * scale, 20.0 * scale), icon, ink);
        }
    }
}
