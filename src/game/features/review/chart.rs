//! The margin over a game: a bar for each position, solid when proven and hollow when estimated.

use crate::ui::{Action, Builder, Button, ControlKind, Look, Rect, Role, TARGET, point, theme};
use mancala_coach::Value;

/// The margin over a game.
pub struct Chart {
    pub name: String,
    /// If there are estimates, what explains their bars: hollow ones, and faint ones.
    pub keys: Option<[String; 2]>,
    /// The near player's margin in each position, where it is known, and what shows that position.
    pub bars: Vec<(Option<Value>, Action)>,
    pub cursor: usize,
    pub turning_point: Option<usize>,
    /// From 0 to 1, while the review is at work.
    pub progress: Option<f32>,
    /// The one before the chart, and those after it.
    pub buttons: Vec<Button>,
}

pub fn draw(builder: &mut Builder, chart: &Chart, mut rect: Rect) {
    let scale = builder.scale;
    let key_height = 14.5 * builder.text_scale;
    let foot =
        rect.cut_bottom(if rect.h >= TARGET * scale + key_height { key_height } else { 0.0 });
    let after = rect.cut_right(2.0 * (TARGET + 3.0) * scale);
    let buttons = chart.buttons.iter().enumerate().map(|(index, button)| {
        let cell = if index == 0 {
            rect.cut_left((TARGET + 3.0) * scale)
        } else {
            after.column(index - 1, 2, 0.0)
        };
        (Rect::around(cell.centre(), TARGET * scale, cell.h), button)
    });
    let buttons: Vec<_> = buttons.collect();
    builder.fill(rect, builder.palette.sunken(), 10.0 * scale);
    let plot = rect.inset(8.0 * scale, 5.0 * scale);
    let (count, axis) = (chart.bars.len(), plot.centre().y);
    let known = chart.bars.iter().filter_map(|(value, _)| *value);
    let largest = known.fold(8, |largest, value| value.seeds().unsigned_abs().max(largest));
    let column = |index: usize| plot.column(index, count, 0.0);
    let bar_width = column(0).w * 0.78;
    // A long game's bars are too thin to be hollow.
    let are_thin = bar_width < 3.0 * scale;
    if let Some([hollow, faint]) = chart.keys.as_ref().filter(|_| foot.h > 0.0) {
        let key = if are_thin { faint } else { hollow };
        builder.one_line(foot, key, builder.regular(11.5, theme::MIST));
    }
    builder.fill(
        column(chart.cursor).inset(-scale, -3.0 * scale),
        builder.palette.raised(),
        3.0 * scale,
    );
    for (index, (value, _)) in chart.bars.iter().enumerate() {
        let Some(value) = *value else { continue };
        let margin = value.seeds();
        // The square root keeps a narrow lead visible beside a rout.
        let height = (f32::from(margin.unsigned_abs()) / f32::from(largest)).sqrt() * plot.h / 2.0;
        let Rect { x, w, .. } = column(index).at_most(bar_width, plot.h);
        let bar =
            Rect { x, y: if margin > 0 { axis - height } else { axis }, w, h: height.max(1.0) };
        let color = if margin >= 0 { theme::GOLD } else { theme::CORAL };
        let color = if index == chart.cursor { theme::WHITE } else { color };
        match value.is_exact() {
            true => builder.fill(bar, color, scale),
            false if are_thin => builder.fill(bar, color.faded(0.4), 0.0),
            false => builder.outline(bar, color.faded(0.75), scale, scale),
        }
    }
    let (from, to) = (point(plot.x, axis), point(plot.right(), axis));
    builder.line(from, to, theme::MIST.faded(0.5), 1.0);
    if let Some(index) = chart.turning_point {
        let place = point(column(index).centre().x, rect.y + 1.0);
        builder.pill(Rect::around(place, 8.0 * scale, 8.0 * scale), theme::SKY);
    }
    if let Some(progress) = chart.progress {
        let bar =
            Rect { y: rect.bottom() - 3.0 * scale, w: plot.w * progress, h: 3.0 * scale, ..plot };
        builder.pill(bar, theme::SKY);
    }
    builder.element(rect, "chart", Role::Image, &chart.name);
    // A shortcut for pointers only: the tools step through the same positions.
    for (index, (_, action)) in chart.bars.iter().enumerate() {
        builder.push(Rect { y: rect.y, h: rect.h, ..column(index) }, Look::Unseen);
        builder.set_action(Some(action.clone()), ControlKind::Stepper);
    }
    for (rect, button) in buttons {
        let ground = if button.enabled { builder.palette.raised() } else { builder.palette.cloth };
        builder.button_in(rect, button, ground, theme::CREAM);
    }
}
