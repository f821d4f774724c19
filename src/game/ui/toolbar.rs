//! The bar of tools: under the board or, on a phone on its side, beside it.

use super::{Builder, Button, Rect, TARGET, Tone, theme};

const GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Ordinary buttons, on a wide screen.
    Spacious,
    IconOverLabel,
    /// In two rows, or in a column, for large text.
    Label,
    /// Where even that would leave the board no room. A screen reader still has the names.
    Icon,
}

pub struct Toolbar {
    form: Form,
    cells: Vec<Rect>,
}

impl Toolbar {
    /// Cuts its place off the room, in the first form that fits.
    pub fn new(builder: &Builder, tools: &[Button], room: &mut Rect, in_column: bool) -> Toolbar {
        for form in [Form::Spacious, Form::IconOverLabel, Form::Label, Form::Icon] {
            let widths = Vec::from_iter(tools.iter().map(|tool| form.width(builder, tool)));
            let cells = if in_column {
                column(builder, form, &widths, room)
            } else {
                rows(builder, form, &widths, room)
            };
            if let Some(cells) = cells {
                return Toolbar { form, cells };
            }
        }
        Toolbar { form: Form::Icon, cells: Vec::new() }
    }

    pub fn draw(&self, builder: &mut Builder, tools: &[Button]) {
        let scale = builder.scale;
        for (tool, &cell) in tools.iter().zip(&self.cells) {
            let (ground, ink) = match tool.tone {
                Tone::Primary | Tone::Choice(true) if tool.enabled => (theme::GOLD, theme::INK),
                _ if tool.enabled => (builder.palette.raised(), theme::CREAM),
                _ => (builder.palette.cloth, theme::CREAM),
            };
            if self.form == Form::Spacious {
                builder.button_in(
                    cell,
                    &Button { label: long_label(tool).to_owned(), ..tool.clone() },
                    ground,
                    ink,
                );
                continue;
            }
            builder.control(cell, tool, ground, ink);
            let ink = if tool.enabled { ink } else { ink.mixed(ground, 0.55) };
            let (style, side) = (
                builder.bold(12.0, ink),
                if self.form == Form::Icon { 26.0 } else { 20.0 } * scale,
            );
            let mut inner = cell.at_most(cell.w, side + 5.0 * scale + style.height(1));
            let with_icon = style.width(&tool.label) + 1.3 * side;
            let icon = match self.form {
                Form::IconOverLabel => inner.cut_top(side + 5.0 * scale),
                Form::Label if with_icon + GAP * scale > cell.w => Rect::default(),
                Form::Label => {
                    inner = inner.at_most(with_icon, inner.h);
                    inner.cut_left(side)
                }
                _ => cell,
            };
            if self.form != Form::Icon {
                builder.text(inner, &tool.label, style);
            }
            if let Some(shape) = tool.icon.filter(|_| icon.w > 0.0) {
                builder.icon(icon.at_most(side, side), shape, ink);
            }
        }
    }
}

fn long_label(tool: &Button) -> &str {
    tool.name.as_ref().filter(|_| tool.spelled_out).unwrap_or(&tool.label)
}

impl Form {
    fn width(self, builder: &Builder, tool: &Button) -> f32 {
        let scale = builder.scale;
        match self {
            Form::Spacious => (builder.bold(15.0, theme::INK).width(long_label(tool))
                + 44.0 * scale)
                .max(130.0 * scale),
            Form::Icon => 0.0,
            _ => (builder.bold(12.0, theme::INK).width(&tool.label) + GAP * scale)
                .max(TARGET * scale),
        }
    }

    fn height(self, builder: &Builder) -> f32 {
        let (scale, text) = (builder.scale, builder.text_scale);
        match self {
            Form::Spacious => (46.0 * scale).max(26.0 * text),
            Form::IconOverLabel => 32.0 * scale + 16.0 * text,
            Form::Label | Form::Icon => (TARGET * scale).max(18.0 * text),
        }
    }
}

fn rows(builder: &Builder, form: Form, widths: &[f32], room: &mut Rect) -> Option<Vec<Rect>> {
    let (scale, mut rest) = (builder.scale, *room);
    let count = if form == Form::Label { 2 } else { 1 };
    let gap = if form == Form::Spacious { 10.0 } else { GAP } * scale;
    let mut bar =
        rest.cut_bottom(count as f32 * (form.height(builder) + GAP * scale) + 2.0 * scale);
    if form == Form::Label && bar.h > room.h * 0.2 {
        return None;
    }
    let mut cells = Vec::new();
    for widths in widths.chunks(widths.len().div_ceil(count).max(1)) {
        let (across, widest) = (widths.len() as f32, widths.iter().copied().fold(0.0, f32::max));
        bar.cut_top(GAP * scale - scale);
        let mut row = bar.cut_top(form.height(builder) + scale).cut_top(form.height(builder));
        row = row.at_most(across * (widest.max(80.0 * builder.text_scale) + gap) - gap, row.h);
        // They are all as wide as each other if they can be.
        let are_equal = across * (widest + gap) - gap <= row.w + 0.1;
        let wanted = |width: &f32| if are_equal { widest } else { *width };
        let spare = (row.w + gap - widths.iter().map(wanted).sum::<f32>()) / across - gap;
        if spare < -0.1 {
            return None;
        }
        cells.extend(
            widths
                .iter()
                .map(wanted)
                .map(|width| row.cut_left(width + spare + gap).cut_left(width + spare)),
        );
    }
    *room = rest;
    Some(cells)
}

fn column(builder: &Builder, form: Form, widths: &[f32], room: &mut Rect) -> Option<Vec<Rect>> {
    let (scale, count) = (builder.scale, widths.len());
    let width =
        widths.iter().copied().fold((room.w * 0.12).clamp(50.0 * scale, 84.0 * scale), f32::max);
    let least = if form == Form::Label {
        18.0 * builder.text_scale
    } else {
        form.height(builder) - 6.0 * scale
    };
    let fits = width <= room.w * 0.24 && count as f32 * (least + GAP * scale) <= room.h;
    (form == Form::Icon || (fits && form != Form::Spacious)).then(|| {
        let bar = room.cut_right(width).at_most(width, count as f32 * 68.0 * scale);
        (0..count).map(|index| bar.row(index, count).inset(0.0, GAP * scale / 2.0)).collect()
    })
}
