//! Where an arrow takes the focus: to the nearest control that lies that way on the screen.

use crate::ui::{Frame, Point, Rect, Widget, point};

/// A control that is off to one side counts as so many times further than one straight ahead.
const SIDEWAYS_COST: f32 = 2.0;

/// The control that `heading`, a unit vector along an axis, leads to. Of the holes, only those that
/// `is_in_reach` count.
pub fn neighbour<'a>(
    frame: &'a Frame,
    from: &Widget,
    heading: Point,
    is_in_reach: &dyn Fn(&Widget) -> bool,
) -> Option<&'a Widget> {
    let turned = |widget: &Widget| {
        let rect = unrolled(frame, widget);
        let (w, h) = if heading.x == 0.0 { (rect.h, rect.w) } else { (rect.w, rect.h) };
        Rect::around(rect.centre().turned(point(heading.x, -heading.y)), w, h)
    };
    // From here on, the heading is to the right.
    let here = turned(from);
    let cost = |widget: &'a Widget| {
        let there = turned(widget);
        let ahead = there.x - here.right();
        let aside = (there.y - here.bottom()).max(here.y - there.bottom()) + 1.0;
        // A row is left by up and down, unless the next thing is more beside it than over or under it.
        let is_that_way =
            ahead > -here.w.min(there.w) / 2.0 && (heading.x == 0.0 || aside <= ahead.max(0.0));
        let off_centre = (there.centre().y - here.centre().y).abs();
        let cost = ahead.max(0.0) + SIDEWAYS_COST * aside.max(0.0) + off_centre / 16.0;
        is_that_way.then_some((cost as u32, widget))
    };
    frame
        .controls()
        .filter(|it| is_in_reach(it))
        .filter_map(cost)
        .min_by_key(|it| it.0)
        .map(|it| it.1)
}

/// Where a widget would be if its sheet were long enough not to scroll.
fn unrolled(frame: &Frame, widget: &Widget) -> Rect {
    widget.rect.lowered(match frame.scroll {
        Some(scroll) if widget.scrolls => scroll.offset,
        Some(scroll) if widget.rect.y > scroll.window.y => scroll.content_height - scroll.window.h,
        _ => 0.0,
    })
}
