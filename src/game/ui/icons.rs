//! Icons as strokes on a grid that runs from -10 to 10.

use super::button::Icon;
use super::geometry::{Point, Rect, point};

enum Stroke {
    Path(&'static [(i8, i8)]),
    /// A centre, a radius, and from and to in degrees clockwise from three o'clock.
    Arc((i8, i8), u8, i16, i16),
}

fn strokes(icon: Icon) -> &'static [Stroke] {
    use Stroke::{Arc, Path};
    match icon {
        Icon::Undo => &[
            Path(&[(-4, -8), (-9, -3), (-4, 2)]),
            Path(&[(-9, -3), (3, -3)]),
            Arc((3, 2), 5, -90, 90),
            Path(&[(3, 7), (-1, 7)]),
        ],
        Icon::Bulb => &[
            Arc((0, -3), 6, 130, 410),
            Path(&[(-4, 2), (-3, 5), (3, 5), (4, 2)]),
            Path(&[(-2, 9), (2, 9)]),
        ],
        Icon::Plus => &[Path(&[(-7, 0), (7, 0)]), Path(&[(0, -7), (0, 7)])],
        Icon::Minus => &[Path(&[(-7, 0), (7, 0)])],
        Icon::Book => &[
            Path(&[(0, -5), (-3, -7), (-9, -7), (-9, 6), (-3, 6), (0, 8), (0, -5)]),
            Path(&[(0, -5), (3, -7), (9, -7), (9, 6), (3, 6), (0, 8)]),
        ],
        Icon::Menu => {
            &[Path(&[(-8, -6), (8, -6)]), Path(&[(-8, 0), (8, 0)]), Path(&[(-8, 6), (8, 6)])]
        }
        Icon::Close => &[Path(&[(-6, -6), (6, 6)]), Path(&[(6, -6), (-6, 6)])],
        Icon::Check => &[Path(&[(-7, 1), (-2, 6), (8, -5)])],
        Icon::Next => &[Path(&[(-3, -7), (4, 0), (-3, 7)])],
        Icon::Previous => &[Path(&[(3, -7), (-4, 0), (3, 7)])],
        Icon::Pointer => &[
            Path(&[(-5, -7), (7, 0), (-5, 7), (-5, -7)]),
            Path(&[(-3, -4), (4, 0), (-3, 4), (-3, -4), (-2, -2), (1, 0), (-1, 2), (-1, -1)]),
        ],
        Icon::Again => &[Arc((0, 0), 8, 20, 330), Path(&[(8, -9), (8, -3), (2, -3)])],
        Icon::Flag => &[Path(&[(-6, 9), (-6, -8), (8, -8), (4, -3), (8, 2), (-6, 2)])],
        Icon::Share => &[
            Path(&[(-8, 1), (-8, 8), (8, 8), (8, 1)]),
            Path(&[(0, 3), (0, -9)]),
            Path(&[(-4, -5), (0, -9), (4, -5)]),
        ],
        Icon::Chart => {
            &[Path(&[(-9, -8), (-9, 8), (9, 8)]), Path(&[(-5, 3), (-1, -3), (3, 1), (8, -6)])]
        }
        Icon::Pencil => &[
            Path(&[(-8, 8), (-7, 3), (4, -8), (8, -4), (-3, 7), (-8, 8)]),
            Path(&[(1, -5), (5, -1)]),
        ],
        Icon::Swap => &[Path(&[(-8, -4), (8, -4), (4, -8)]), Path(&[(8, 4), (-8, 4), (-4, 8)])],
        // Strokes from the middle to each point and notch, which fill the star's outline.
        Icon::SolidStar => &[
            Path(&[
                (0, -8),
                (0, 5),
                (-5, 8),
                (2, -3),
                (8, -2),
                (-4, 2),
                (-8, -2),
                (-2, -3),
                (5, 8),
            ]),
            Path(&[(-8, -2), (8, -2), (4, 2), (-4, 2), (-5, 7), (5, 0), (5, 7), (-5, 0), (5, 0)]),
            Path(&[(-3, 4), (3, 4), (3, 2), (-2, 3), (-2, -3), (0, -7), (2, -3), (2, 3)]),
        ],
        Icon::Home => &[
            Path(&[(-9, 0), (0, -8), (9, 0)]),
            Path(&[(-7, -1), (-7, 8), (-2, 8), (-2, 3), (2, 3), (2, 8), (7, 8), (7, -1)]),
        ],
        Icon::Lock => &[
            Arc((0, -4), 4, 160, 380),
            Path(&[(-7, -1), (7, -1), (7, 8), (-7, 8), (-7, -1)]),
            Path(&[(0, 3), (0, 4)]),
        ],
        Icon::Calendar => &[
            Path(&[(-8, -2), (8, -2), (8, 8), (-8, 8), (-8, -6), (8, -6), (8, -2)]),
            Path(&[(-4, -9), (-4, -6)]),
            Path(&[(4, -9), (4, -6)]),
            Path(&[(-4, 3), (-2, 3)]),
        ],
        Icon::Flame => &[
            Arc((0, 3), 6, -20, 200),
            Path(&[(-6, 1), (-4, -4), (-2, -2), (0, -9), (4, -4), (6, 1)]),
            Path(&[(0, 3), (0, 5)]),
        ],
        Icon::Trophy => &[
            Path(&[(-5, -2), (-5, -8), (5, -8), (5, -2)]),
            Arc((0, -2), 5, 0, 180),
            Path(&[(-5, -6), (-9, -6), (-8, -2), (-5, 0)]),
            Path(&[(5, -6), (9, -6), (8, -2), (5, 0)]),
            Path(&[(0, 3), (0, 8), (-5, 8), (5, 8)]),
        ],
        Icon::People => &[
            Arc((-4, -4), 3, 0, 360),
            Arc((-4, 8), 6, 180, 360),
            Arc((6, -4), 3, 0, 360),
            Arc((5, 8), 6, 260, 360),
        ],
        Icon::Globe => &[
            Arc((0, 0), 9, 0, 360),
            Path(&[(-9, 0), (9, 0)]),
            Arc((8, 0), 12, 132, 228),
            Arc((-8, 0), 12, -48, 48),
        ],
        Icon::Robot => &[
            Path(&[(0, -9), (0, -5), (8, -5), (8, 8), (-8, 8), (-8, -5), (0, -5)]),
            Path(&[(-3, 0), (-3, 2)]),
            Path(&[(3, 0), (3, 2)]),
        ],
        Icon::List => &[
            Path(&[(-3, -6), (8, -6)]),
            Path(&[(-3, 0), (8, 0)]),
            Path(&[(-3, 6), (8, 6)]),
            Path(&[(-8, -6), (-8, -6)]),
            Path(&[(-8, 0), (-8, 0)]),
            Path(&[(-8, 6), (-8, 6)]),
        ],
        Icon::PreviousMistake => &[
            Path(&[(-2, -7), (-9, 0), (-2, 7)]),
            Path(&[(6, -8), (6, 2)]),
            Path(&[(6, 7), (6, 7)]),
        ],
        Icon::NextMistake => &[
            Path(&[(2, -7), (9, 0), (2, 7)]),
            Path(&[(-6, -8), (-6, 2)]),
            Path(&[(-6, 7), (-6, 7)]),
        ],
        Icon::Speech => &[
            Path(&[(-9, -7), (9, -7), (9, 5), (0, 5), (-5, 9), (-5, 5), (-9, 5), (-9, -7)]),
            Arc((0, -4), 5, 40, 140),
        ],
        Icon::Bell => &[
            Arc((0, -3), 6, 180, 360),
            Path(&[(-6, -3), (-6, 2), (-9, 5), (9, 5), (6, 2), (6, -3)]),
            Path(&[(-2, 9), (2, 9)]),
        ],
        Icon::Eye => {
            &[Arc((0, 5), 11, 208, 332), Arc((0, -5), 11, 28, 152), Arc((0, 0), 2, 0, 360)]
        }
        Icon::Corners => &[
            Path(&[(-8, -3), (-8, -8), (-3, -8)]),
            Path(&[(3, -8), (8, -8), (8, -3)]),
            Path(&[(8, 3), (8, 8), (3, 8)]),
            Path(&[(-3, 8), (-8, 8), (-8, 3)]),
        ],
        Icon::Arrow => &[Path(&[(-8, 0), (8, 0)]), Path(&[(1, -7), (8, 0), (1, 7)])],
        Icon::Loudspeaker => &[
            Path(&[(-9, -3), (-5, -3), (0, -8), (0, 8), (-5, 3), (-9, 3), (-9, -3)]),
            Arc((0, 0), 5, -35, 35),
            Arc((0, 0), 9, -45, 45),
        ],
        Icon::Letters => &[
            Path(&[(-9, 8), (-3, -8), (3, 8)]),
            Path(&[(-7, 3), (1, 3)]),
            Path(&[(4, -4), (10, -4)]),
            Path(&[(7, -7), (7, -1)]),
        ],
        Icon::Steps => &[Path(&[(-7, -7), (3, 0), (-7, 7), (-7, -7)]), Path(&[(8, -7), (8, 7)])],
        Icon::Alert => &[Path(&[(-1, -8), (0, 2), (1, -8)]), Path(&[(0, 8), (0, 8)])],
        Icon::Clock => &[Arc((0, 0), 9, 0, 360), Path(&[(0, -5), (0, 0), (4, 2)])],
        Icon::Star => &[Path(&[
            (0, -9),
            (3, -3),
            (9, -2),
            (5, 2),
            (6, 9),
            (0, 6),
            (-6, 9),
            (-5, 2),
            (-9, -2),
            (-3, -3),
            (0, -9),
        ])],
    }
}

/// Gives the ends and the width of each line of the icon, as it lies in `rect`.
pub fn icon_lines(icon: Icon, rect: Rect, heading: Point, draw: &mut dyn FnMut(Point, Point, f32)) {
    const ARC_STEPS: i16 = 14;
    let unit = rect.shorter_side() / 20.0;
    let grid = |(x, y): (i8, i8)| point(x.into(), y.into());
    let mut line = |from: Point, to: Point| {
        let [from, to] = [from, to].map(|at| rect.centre() + at.turned(heading) * unit);
        draw(from, to, unit * 2.2);
    };
    for stroke in strokes(icon) {
        match *stroke {
            Stroke::Path(path) => {
                path.windows(2).for_each(|ends| line(grid(ends[0]), grid(ends[1])))
            }
            Stroke::Arc(centre, radius, from, to) => {
                let at = |step: i16| {
                    let angle = f32::from(from + (to - from) * step / ARC_STEPS).to_radians();
                    grid(centre) + Point::unit(angle) * f32::from(radius)
                };
                (0..ARC_STEPS).for_each(|step| line(at(step), at(step + 1)));
            }
        }
    }
}
