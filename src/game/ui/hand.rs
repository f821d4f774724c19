//! The hand that points at what to tap, for a player who cannot read.

use super::{Builder, Point, Rect, Role, point, theme};
use super::{Color, portrait, rgb};
use crate::board::{Mood, Portrait};

/// Each stroke's ends and width, with the tip of the finger at the origin and the hand below it.
const STROKES: [[i8; 5]; 7] = [
    [0, 5, 0, 30, 11],
    [10, 22, 10, 34, 11],
    [19, 25, 19, 36, 10],
    [27, 28, 27, 38, 9],
    [-12, 30, -2, 43, 10],
    [7, 41, 19, 41, 25],
    [4, 55, 22, 55, 9],
];
const FUR: Color = rgb(0xb98552);
const LENGTH: f32 = 60.0;

/// Points at the element with this id, from whichever side has room.
pub fn point_at(builder: &mut Builder, id: &str, paw_of: Option<Portrait>, within: Rect) {
    let widget = builder.frame.widgets.iter().find(|it| it.id() == Some(id));
    // A button may have been scrolled out of sight.
    let Some(widget) = widget.filter(|it| within.contains(it.rect.centre())) else { return };
    let (target, name) =
        (widget.rect, widget.element.as_ref().map(|it| it.name.clone()).unwrap_or_default());
    let is_hole = widget.element.as_ref().is_some_and(|it| it.seeds.is_some());
    let size = (target.shorter_side() / 44.0).clamp(0.9 * builder.scale, 1.5 * builder.scale);
    let is_at_the_top = target.y < within.y + LENGTH * builder.text_scale;
    // The finger stops short of a button's label, and comes at a pit from its outer edge.
    let (tip, turn) = match (is_hole, is_at_the_top) {
        (true, _) if target.w > target.h => {
            (target.centre() + point(target.w * 0.02, target.h * 0.12), Point::unit(0.6))
        }
        (true, _) => (target.centre(), Point::unit(-0.6)),
        (false, false) => {
            let x = (target.x + 8.0 * size).max(within.x + LENGTH * size).min(target.centre().x);
            (point(x, target.centre().y - 10.0 * size), Point::unit(1.5))
        }
        (false, true) => (point(target.centre().x, target.bottom() - 6.0 * size), Point::unit(0.3)),
    };
    draw(builder, tip, turn * size, if paw_of.is_some() { FUR } else { theme::WHITE });
    if let Some(owner) = paw_of {
        portrait::draw(
            builder,
            Rect::around(tip + point(13.0, 62.0).turned(turn * size), 44.0 * size, 44.0 * size),
            owner,
            Mood::Happy,
        );
    }
    let name = builder.app.context.language.hand_points_at(&name);
    builder.element(Rect::around(tip, 2.0, 2.0), "hand", Role::Image, &name);
}

/// `turn` is the unit vector that it is turned by, times its size.
pub fn draw(builder: &mut Builder, tip: Point, turn: Point, skin: Color) {
    let at = |x: i8, y: i8| tip + point(x.into(), y.into()).turned(turn);
    for (edge, color) in [(4.5, theme::INK), (0.0, skin)] {
        for [x1, y1, x2, y2, width] in STROKES {
            builder.line(at(x1, y1), at(x2, y2), color, (f32::from(width) + edge) * turn.length());
        }
    }
    for (x, y) in [(5, 22), (15, 24), (23, 27)] {
        builder.line(at(x, y), at(x, y + 7), theme::INK, 1.6 * turn.length());
    }
}
