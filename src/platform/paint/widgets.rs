//! Turns widgets into quads.

use super::atlas::Atlas;
use super::mesh::{Mesh, TablePart};
use mancala_game::{CAP_HEIGHT, Look, Rect, Scroll, Style, Widget, icon_lines, point, theme};

pub fn draw(mesh: &mut Mesh, atlas: &mut Atlas, widgets: &[Widget], scroll: Option<Scroll>) {
    for widget in widgets {
        mesh.clip = None;
        if let (true, Some(Scroll { window, .. })) = (widget.scrolls, scroll) {
            if widget.rect.y >= window.bottom() || widget.rect.bottom() <= window.y {
                continue;
            }
            mesh.clip = Some(window.scaled(mesh.density));
        }
        let rect = widget.rect;
        match widget.look {
            Look::Unseen => {}
            Look::Cloth(color) => mesh.table_part(TablePart::Cloth, rect, color, 0.0),
            Look::Slab { color, surface, radius } => {
                mesh.table_part(TablePart::Slab(surface), rect, color, radius)
            }
            Look::Hollow => mesh.table_part(TablePart::Hollow, rect, theme::BLACK, rect.w),
            Look::Seed { color, shape, twist, lift } => mesh.seed(rect, color, shape, twist, lift),
            Look::Fill { color, radius, blur } => mesh.fill(rect, color, radius, blur),
            Look::Outline { color, radius, width } => mesh.outline(rect, color, radius, width),
            Look::Line { from, to, color, width } => {
                mesh.line(rect.centre() + from, rect.centre() + to, color, width)
            }
            Look::Icon { icon, color, heading } => {
                icon_lines(icon, rect, heading, &mut |from, to, width| {
                    mesh.line(from, to, color, width)
                })
            }
            Look::Modules { side, ref dark } => mesh.modules(rect, side, dark),
            Look::Text { ref lines, style } => text(mesh, atlas, rect, lines, style),
        }
    }
}

fn text(mesh: &mut Mesh, atlas: &mut Atlas, rect: Rect, lines: &[String], style: Style) {
    let (density, centre) = (mesh.density, rect.centre());
    let turn = if style.upside_down { -1.0 } else { 1.0 };
    let first = (style.size * CAP_HEIGHT + style.height(1) - style.height(lines.len())) / 2.0;
    for (index, line) in lines.iter().enumerate() {
        // A baseline on a whole pixel keeps text sharp; rounding x too would spoil its spacing.
        let baseline = ((centre.y + (first + style.height(index)) * turn) * density).round();
        let mut pen = if style.centred { style.width(line) } else { rect.w } / -2.0;
        for letter in line.chars() {
            if let Some(glyph) = atlas.glyph(style.face, letter, style.size * density) {
                let origin = point((centre.x + pen * turn) * density, baseline);
                mesh.glyph(origin, turn, &glyph, style.color);
            }
            pen += style.advance(letter);
        }
    }
}
