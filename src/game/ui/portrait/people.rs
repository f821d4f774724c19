//! The faces that players choose from. They are seeds, so that none is taken for one of the
//! computer's animals. `text` names them in the same order.

use super::heads::Side::{Both, One};
use super::heads::{Head, Stroke};
use mancala_net::online::Name;

/// A round seed with cheeks, between the strokes that go behind it and those that it wears.
macro_rules! seed {
    ($ground:literal, $skin:literal, $cheeks:literal, [$($behind:expr),*], [$($worn:expr),*]) => {
        Head {
            ground: $ground,
            strokes: &[
                $($behind,)*
                Stroke(One, [0, 6, 0, 6, 76], $skin),
                Stroke(Both, [24, 17, 24, 17, 11], $cheeks),
                $($worn),*
            ],
            eyes: [-14, 14, 3],
            has_whites: false,
            mouth: Some(23),
        }
    };
}

pub static FACES: [Head; Name::FACES as usize] = [
    seed!(
        0xe3f5d0,
        0x8fd15a,
        0x5fae3f,
        [],
        [Stroke(One, [0, -30, 0, -40, 5], 0x2f7d3b), Stroke(Both, [5, -41, 15, -44, 11], 0x2f9a48)]
    ),
    seed!(
        0xffe1d6,
        0xf4a261,
        0xe5793f,
        [],
        [
            Stroke(One, [-13, -26, 13, -26, 24], 0x2f6fd6),
            Stroke(One, [-24, -17, 42, -17, 8], 0x1f4fa3)
        ]
    ),
    seed!(
        0xffe3f0,
        0xf7a1c4,
        0xec6f9f,
        [],
        [
            Stroke(Both, [14, -36, 14, -30, 20], 0xd62f5b),
            Stroke(One, [0, -32, 0, -32, 12], 0xa81f44)
        ]
    ),
    seed!(
        0xe6e0ff,
        0xb9a3f0,
        0x9478dd,
        [],
        [
            Stroke(Both, [15, 3, 15, 3, 29], 0x3b2a6b),
            Stroke(Both, [15, 3, 15, 3, 21], 0xffffff),
            Stroke(Both, [28, 0, 36, -3, 4], 0x3b2a6b)
        ]
    ),
    seed!(
        0xd9f0ff,
        0xef7b6b,
        0xd4503f,
        [],
        [
            Stroke(Both, [16, -27, 20, -40, 8], 0xffc93c),
            Stroke(One, [0, -27, 0, -43, 9], 0xffc93c),
            Stroke(One, [-15, -27, 15, -27, 12], 0xffc93c)
        ]
    ),
    seed!(
        0xfff4c9,
        0x5ccfc0,
        0x2fa899,
        [],
        [
            Stroke(One, [11, -28, 33, -28, 13], 0xff6f91),
            Stroke(One, [22, -39, 22, -17, 13], 0xff6f91),
            Stroke(One, [22, -28, 22, -28, 11], 0xffe066)
        ]
    ),
    seed!(
        0xd8f5ea,
        0xffd166,
        0xf2a93b,
        [Stroke(One, [0, 1, 0, 1, 86], 0x38404f)],
        [Stroke(Both, [39, -2, 39, 12, 17], 0xe5484d)]
    ),
    seed!(
        0xcfe8ff,
        0xe8c39a,
        0xd39a66,
        [],
        [
            Stroke(One, [-7, -31, 7, -31, 26], 0x3f9b52),
            Stroke(One, [-17, -25, 17, -25, 6], 0xffe066),
            Stroke(One, [-38, -19, 38, -19, 8], 0x2f7d3b)
        ]
    ),
    seed!(
        0xffe9b0,
        0xc3ccd6,
        0xf0a5b5,
        [
            Stroke(Both, [17, -24, 21, -38, 17], 0xc3ccd6),
            Stroke(Both, [18, -28, 21, -38, 8], 0xf0a5b5)
        ],
        []
    ),
    seed!(
        0xffe0e0,
        0x7fb8f5,
        0x5590dc,
        [],
        [
            Stroke(One, [-28, -16, 28, -16, 11], 0xe5484d),
            Stroke(One, [30, -16, 41, -24, 7], 0xe5484d),
            Stroke(One, [30, -15, 44, -9, 7], 0xe5484d)
        ]
    ),
    seed!(
        0x3b3a6e,
        0xc8f05a,
        0x9cc93a,
        [
            Stroke(Both, [11, -26, 19, -39, 4], 0xc8f05a),
            Stroke(Both, [19, -39, 19, -39, 12], 0xff8ad8)
        ],
        []
    ),
    seed!(
        0xd5f3ff,
        0xff9f45,
        0xe8752a,
        [],
        [
            Stroke(One, [-12, -26, -17, -38, 11], 0x7a3fd1),
            Stroke(One, [0, -27, 1, -43, 12], 0x7a3fd1),
            Stroke(One, [12, -26, 19, -37, 11], 0x7a3fd1)
        ]
    ),
];
