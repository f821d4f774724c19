//! Each face's head, as strokes with round ends on a grid from -50 to 50, back to front.

use Side::{Both, One};

pub struct Head {
    /// The colour of the disc behind it.
    pub ground: u32,
    pub strokes: &'static [Stroke],
    /// The x of each eye, and the y of both.
    pub eyes: [i8; 3],
    /// Whether its eyes need whites to show.
    pub has_whites: bool,
    /// Its y. A beak is no mouth.
    pub mouth: Option<i8>,
}

/// From an x and a y, to an x and a y, with a width; and its colour.
pub struct Stroke(pub Side, pub [i8; 5], pub u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    One,
    /// It is drawn again in the mirror.
    Both,
}

pub static RIVALS: [Head; 12] = [
    CAPYBARA, SLOTH, TAMARIN, TOUCAN, TORTOISE, ARMADILLO, MACAW, DOLPHIN, CAIMAN, WOLF, OWL,
    JAGUAR,
];

pub const PLAYER: Head = Head {
    ground: 0xffe9b0,
    strokes: &[
        Stroke(One, [0, 0, 0, 0, 84], 0xf7b928),
        Stroke(Both, [27, 11, 27, 11, 13], 0xf5924a),
        Stroke(One, [-20, -27, -12, -31, 7], 0xfde08a),
        Stroke(One, [0, -40, 3, -48, 5], 0x3f9b52),
        Stroke(One, [5, -48, 15, -50, 10], 0x4fb562),
    ],
    eyes: [-15, 15, -4],
    has_whites: false,
    mouth: Some(18),
};

pub const OTHER_PLAYER: Head = Head {
    ground: 0xcfe8ff,
    strokes: &[
        Stroke(One, [0, 0, 0, 0, 84], 0x6db6f5),
        Stroke(Both, [27, 11, 27, 11, 13], 0xb79ae8),
        Stroke(One, [-20, -27, -12, -31, 7], 0xc4e3fd),
        Stroke(Both, [2, -40, 11, -49, 9], 0x4fb562),
    ],
    eyes: [-15, 15, -4],
    has_whites: false,
    mouth: Some(18),
};

pub const ROBOT: Head = Head {
    ground: 0xd5e6ee,
    strokes: &[
        Stroke(One, [0, -24, 0, -40, 5], 0x6c8494),
        Stroke(One, [0, -42, 0, -42, 12], 0xff6f59),
        Stroke(Both, [38, 0, 38, 10, 14], 0x6c8494),
        Stroke(One, [-8, -2, 8, -2, 56], 0x8fa9ba),
        Stroke(One, [-8, 10, 8, 10, 56], 0x8fa9ba),
        Stroke(One, [-10, 0, 10, 0, 42], 0xf1f9fc),
        Stroke(One, [-10, 10, 10, 10, 42], 0xf1f9fc),
    ],
    eyes: [-14, 14, 0],
    has_whites: false,
    mouth: Some(19),
};

const CAPYBARA: Head = Head {
    ground: 0xc6e6ae,
    strokes: &[
        Stroke(Both, [24, -27, 24, -27, 17], 0x7a5130),
        Stroke(One, [-3, -2, 3, -2, 62], 0xb47f4f),
        Stroke(One, [0, 2, 0, 12, 64], 0xb47f4f),
        Stroke(One, [0, 15, 0, 21, 42], 0xcf9f6e),
        Stroke(One, [-6, 10, 6, 10, 14], 0x4a2f1b),
        Stroke(One, [0, -39, 0, -39, 20], 0xf7931e),
        Stroke(One, [2, -49, 9, -52, 6], 0x3f9b52),
    ],
    eyes: [-19, 19, -10],
    has_whites: false,
    mouth: Some(28),
};

const SLOTH: Head = Head {
    ground: 0xbfe0d6,
    strokes: &[
        Stroke(One, [0, -34, 5, -46, 8], 0x9b8468),
        Stroke(One, [-3, -34, -7, -44, 7], 0x9b8468),
        Stroke(One, [0, 2, 0, 2, 82], 0x9b8468),
        Stroke(One, [-8, 2, 8, 2, 54], 0xf4e7cc),
        Stroke(Both, [15, -4, 31, 8, 19], 0x5f4733),
        Stroke(One, [-3, 8, 3, 8, 9], 0x3b2a1d),
    ],
    eyes: [-15, 15, -4],
    has_whites: true,
    mouth: Some(19),
};

const TAMARIN: Head = Head {
    ground: 0xffe7b8,
    strokes: &[
        Stroke(One, [0, 0, 0, 0, 78], 0xe8821e),
        Stroke(Both, [14, -36, 14, -36, 24], 0xe8821e),
        Stroke(Both, [33, -21, 33, -21, 24], 0xe8821e),
        Stroke(Both, [39, 2, 39, 2, 24], 0xe8821e),
        Stroke(Both, [31, 25, 31, 25, 24], 0xe8821e),
        Stroke(Both, [12, 37, 12, 37, 24], 0xe8821e),
        Stroke(Both, [10, -6, 10, -6, 32], 0xf5d0b0),
        Stroke(One, [0, 12, 0, 12, 40], 0xf5d0b0),
        Stroke(Both, [3, 7, 3, 7, 4], 0x7a4630),
    ],
    eyes: [-11, 11, -5],
    has_whites: false,
    mouth: Some(19),
};

const TOUCAN: Head = Head {
    ground: 0xa8dfee,
    strokes: &[
        Stroke(One, [-10, 0, -8, 10, 70], 0x262833),
        Stroke(One, [-14, 20, -12, 24, 38], 0xfff3c4),
        Stroke(One, [-27, -14, -27, -14, 22], 0x9adcff),
        Stroke(One, [-3, -14, -3, -14, 22], 0x9adcff),
        Stroke(One, [0, 18, 28, 21, 16], 0xe8661a),
        Stroke(One, [0, 7, 30, 9, 25], 0xffa41f),
        Stroke(One, [39, 11, 42, 17, 17], 0x262833),
        Stroke(One, [4, 1, 24, 2, 5], 0xffd45c),
    ],
    eyes: [-27, -3, -14],
    has_whites: false,
    mouth: None,
};

const TORTOISE: Head = Head {
    ground: 0xe6efb8,
    strokes: &[
        Stroke(One, [-8, -4, 8, -4, 74], 0x75542a),
        Stroke(One, [0, -28, 0, -28, 20], 0xe0a93c),
        Stroke(Both, [24, -21, 24, -21, 17], 0xe0a93c),
        Stroke(Both, [34, 0, 34, 0, 15], 0xe0a93c),
        Stroke(One, [0, 12, 0, 17, 56], 0xa5bf5e),
        Stroke(Both, [19, 21, 19, 21, 9], 0xe89a5a),
        Stroke(One, [20, -9, 20, -9, 13], 0xf2799b),
        Stroke(One, [20, -9, 20, -9, 5], 0xffe9b0),
    ],
    eyes: [-12, 12, 7],
    has_whites: false,
    mouth: Some(27),
};

const ARMADILLO: Head = Head {
    ground: 0xf5dcc0,
    strokes: &[
        Stroke(Both, [22, -22, 31, -41, 17], 0xa9805c),
        Stroke(Both, [25, -28, 30, -40, 8], 0xf0b8a8),
        Stroke(One, [0, -1, 0, -1, 70], 0xcfae88),
        Stroke(One, [-14, -28, 14, -28, 9], 0x8a6a4c),
        Stroke(One, [-24, -17, 24, -17, 9], 0x8a6a4c),
        Stroke(One, [0, 14, 0, 28, 30], 0xecd2b6),
        Stroke(One, [-2, 18, 2, 18, 11], 0x6b4034),
    ],
    eyes: [-17, 17, 2],
    has_whites: false,
    mouth: Some(31),
};

const MACAW: Head = Head {
    ground: 0xffeaa8,
    strokes: &[
        Stroke(One, [-2, -32, -12, -47, 11], 0x2559b8),
        Stroke(One, [3, -32, 5, -50, 11], 0x2f6fd8),
        Stroke(One, [0, 3, 0, 3, 78], 0x2f6fd8),
        Stroke(Both, [18, -7, 18, -7, 27], 0xffd23c),
        Stroke(One, [-8, 22, 8, 22, 26], 0xffd23c),
        Stroke(One, [0, 12, 0, 17, 27], 0x34343f),
        Stroke(One, [0, 20, 0, 34, 13], 0x34343f),
        Stroke(One, [-5, 7, -4, 13, 4], 0x7d7d8c),
    ],
    eyes: [-18, 18, -7],
    has_whites: false,
    mouth: None,
};

const DOLPHIN: Head = Head {
    ground: 0x8fd0e3,
    strokes: &[
        Stroke(Both, [28, 24, 43, 33, 14], 0xe88aa2),
        Stroke(One, [0, -2, 0, -2, 76], 0xf6aebf),
        Stroke(One, [-13, 20, 13, 20, 26], 0xfdd9e1),
        Stroke(One, [-3, -31, 3, -31, 4], 0xc96a84),
        Stroke(Both, [4, -41, 10, -49, 5], 0xffffff),
        Stroke(Both, [28, 9, 28, 9, 9], 0xef8fa8),
    ],
    eyes: [-18, 18, -3],
    has_whites: false,
    mouth: Some(21),
};

const CAIMAN: Head = Head {
    ground: 0xcfe9c8,
    strokes: &[
        Stroke(Both, [17, -19, 17, -19, 31], 0x4e8f45),
        Stroke(One, [-10, 4, 10, 4, 56], 0x4e8f45),
        Stroke(Both, [22, 32, 22, 40, 7], 0xffffff),
        Stroke(Both, [9, 35, 9, 43, 7], 0xffffff),
        Stroke(One, [-17, 19, 17, 19, 36], 0x7dba65),
        Stroke(Both, [9, 9, 9, 9, 6], 0x2f5a2b),
        Stroke(One, [0, -12, 0, -4, 5], 0x3c7436),
    ],
    eyes: [-17, 17, -19],
    has_whites: true,
    mouth: Some(23),
};

const WOLF: Head = Head {
    ground: 0xf7d9a8,
    strokes: &[
        Stroke(Both, [20, -18, 30, -41, 23], 0xd9702a),
        Stroke(Both, [25, -27, 29, -40, 11], 0xfbe8d3),
        Stroke(One, [0, 2, 0, 2, 70], 0xe07f35),
        Stroke(Both, [29, 14, 12, 23, 21], 0xfbe8d3),
        Stroke(One, [0, 10, 0, 25, 27], 0xfbe8d3),
        Stroke(One, [-3, 14, 3, 14, 13], 0x2b1a0e),
        Stroke(One, [0, -31, 0, -20, 8], 0x8a3f18),
    ],
    eyes: [-16, 16, -6],
    has_whites: false,
    mouth: Some(28),
};

const OWL: Head = Head {
    ground: 0xc9c2ee,
    strokes: &[
        Stroke(Both, [22, -24, 34, -41, 13], 0x6d4c35),
        Stroke(One, [0, 0, 0, 5, 78], 0x94694a),
        Stroke(Both, [17, -5, 17, -5, 37], 0xf3e2c0),
        Stroke(Both, [17, -5, 17, -5, 23], 0xf2b52b),
        Stroke(One, [0, 9, 0, 18, 11], 0xe8821e),
        Stroke(Both, [9, 30, 12, 35, 5], 0xe3c9a0),
        Stroke(Both, [21, 24, 23, 29, 5], 0xe3c9a0),
    ],
    eyes: [-17, 17, -5],
    has_whites: true,
    mouth: None,
};

const JAGUAR: Head = Head {
    ground: 0x2f7d5b,
    strokes: &[
        Stroke(Both, [28, -28, 28, -28, 24], 0xe8a838),
        Stroke(Both, [28, -28, 28, -28, 12], 0x4a2f1b),
        Stroke(One, [-4, 3, 4, 3, 74], 0xf3b94a),
        Stroke(Both, [8, -25, 9, -23, 6], 0x4a2f1b),
        Stroke(One, [0, -17, 0, -16, 5], 0x4a2f1b),
        Stroke(Both, [32, -4, 33, 0, 6], 0x4a2f1b),
        Stroke(Both, [29, 12, 30, 14, 7], 0x4a2f1b),
        Stroke(Both, [20, -22, 22, -20, 5], 0x4a2f1b),
        Stroke(Both, [9, 22, 9, 22, 27], 0xfff3dc),
        Stroke(One, [-4, 11, 4, 11, 11], 0x8a4034),
    ],
    eyes: [-16, 16, -6],
    has_whites: true,
    mouth: Some(27),
};
