//! The margin over a game: a bar for each position, solid when proven and hollow when estimated.

use super::{Face, Look, Rect, Role, Sketch, point, theme};
use crate::app::{Action, ReviewAction};

pub struct Chart {
    pub name: String,
    /// Explains the two kinds of bar, if both are shown.
    pub key: String,
    /// The near player's margin in each position and whether it is exact, where known.
    pub bars: Vec<Option<(i8, bool)>>,
    pub cursor: usize,
    pub turning_point: Option<usize>,
    /// From 0 to 1, while the review is at work.
    pub progress: Option<f32>,
}

pub fn draw(sketch: &mut Sketch, chart: &Chart, mut rect: Rect) {
    let scale = sketch.scale;
    sketch.text(
        rect.cut_bottom(14.0 * scale),
        &chart.key,
        Face::Regular.style(11.0 * scale, theme::MIST),
    );
    sketch.fill(rect, theme::CLOTH_SUNKEN, 10.0 * scale);
    let plot = rect.inset(8.0 * scale, 5.0 * scale);
    let (count, axis) = (chart.bars.len(), plot.centre().y);
    let known = chart.bars.iter().flatten();
    let largest = known.fold(8, |largest, (margin, _)| margin.unsigned_abs().max(largest));
    let column = |index: usize| plot.column(index, count, 0.0);
    sketch.fill(column(chart.cursor).inset(-scale, -3.0 * scale), theme::CLOTH_RAISED, 3.0 * scale);
    for (index, bar) in chart.bars.iter().enumerate() {
        let Some((margin, exact)) = *bar else { continue };
        // The square root keeps a narrow lead visible beside a rout.
        let height = (f32::from(margin.unsigned_abs()) / f32::from(largest)).sqrt() * plot.h / 2.0;
        let Rect { x, w, .. } = column(index).at_most(column(index).w * 0.78, plot.h);
        let bar =
            Rect { x, y: if margin > 0 { axis - height } else { axis }, w, h: height.max(1.0) };
        let color = if margin >= 0 { theme::GOLD } else { theme::CORAL };
        let color = if index == chart.cursor { theme::WHITE } else { color };
        match exact {
            true => sketch.fill(bar, color, scale),
            false => sketch.outline(bar, color.faded(0.75), scale, scale),
        }
    }
    let (from, to) = (point(plot.x, axis), point(plot.right(), axis));
    sketch.push(plot, Look::Line { from, to, color: theme::MIST.faded(0.5), width: 1.0 });
    if let Some(index) = chart.turning_point {
        let place = point(column(index).centre().x, rect.y + 1.0);
        sketch.pill(Rect::around(place, 8.0 * scale, 8.0 * scale), theme::SKY);
    }
    if let Some(progress) = chart.progress {
        let bar =
            Rect { y: rect.bottom() - 3.0 * scale, w: plot.w * progress, h: 3.0 * scale, ..plot };
        sketch.pill(bar, theme::SKY);
    }
    sketch.element(rect, "chart", Role::Image, &chart.name);
    // A shortcut for pointers only: the tools step through the same positions.
    for index in 0..count {
        sketch.push(Rect { y: rect.y, h: rect.h, ..column(index) }, Look::Unseen);
        sketch.on_tap(Action::Review(ReviewAction::Go(index)));
    }
}
