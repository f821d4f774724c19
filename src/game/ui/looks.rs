//! The colours and the shapes of each board and each set of seeds.

use super::theme::{self, Color, rgb};
use crate::save::{BoardLook, SeedLook};

/// What a board's top is made of. `table.frag` paints them by these numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Grain = 2,
    Clay,
    Tiles,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedShape {
    Round,
    /// With a black edge, so that each shows in a heap.
    Ringed,
    Long,
    /// Long, with a slit.
    Shell,
    /// With a black end.
    Capped,
}

impl SeedShape {
    /// Its length and its breadth, against a ball's.
    pub fn proportions(self) -> (f32, f32) {
        match self {
            SeedShape::Ringed => (0.92, 0.92),
            SeedShape::Long => (1.2, 0.76),
            SeedShape::Shell => (1.16, 0.84),
            SeedShape::Round | SeedShape::Capped => (1.07, 0.94),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    /// The cloth under the board, at its brightest.
    pub cloth: Color,
    /// The board, in its darkest grain.
    pub board: Color,
    pub surface: Surface,
    /// What is written on the board.
    pub ink: Color,
    /// Round the player's own pits and store.
    pub lane: Color,
    pub seeds: [Color; 6],
    pub seed_shape: SeedShape,
}

impl Palette {
    pub fn new(board: BoardLook, seeds: SeedLook) -> Palette {
        let is_pocket = board == BoardLook::Pocket;
        let lane = rgb(match board {
            BoardLook::Contrast => 0x2f6bff,
            BoardLook::Tiles => 0xf2b35e,
            BoardLook::Wood | BoardLook::Clay | BoardLook::Rosewood => 0x62c4bd,
            BoardLook::Pocket => 0x4f6b38,
        });
        let (cloth, board, surface, ink) = match board {
            BoardLook::Wood => (0x22463e, 0xb97c42, Surface::Grain, theme::INK),
            BoardLook::Contrast => (0x1c2230, 0x000000, Surface::Plain, theme::WHITE),
            BoardLook::Clay => (0x3d2a3f, 0xc27b4d, Surface::Clay, theme::INK),
            BoardLook::Tiles => (0x1b3a5e, 0x5f9bd0, Surface::Tiles, theme::INK),
            BoardLook::Rosewood => (0x4a2028, 0x5c3526, Surface::Grain, theme::CREAM),
            // These show only in its sample, and tell `pocket` what each thing is.
            BoardLook::Pocket => (0x2f4a2c, 0x9db35a, Surface::Grain, theme::INK),
        };
        let (colors, seed_shape) = match seeds {
            _ if is_pocket => ([0x14260f; 6], SeedShape::Round),
            SeedLook::Glass => {
                ([0xe23d3d, 0x2f8fe8, 0x2fb872, 0xf7b928, 0xf3ead8, 0xa35be0], SeedShape::Round)
            }
            SeedLook::Contrast => {
                ([0xffffff, 0xffee33, 0xffffff, 0xffee33, 0xffffff, 0xffee33], SeedShape::Ringed)
            }
            SeedLook::Beans => {
                ([0xe0b382, 0xb8453a, 0xf3ead8, 0xd99058, 0x9fc46a, 0xe8cf9a], SeedShape::Long)
            }
            SeedLook::Shells => {
                ([0xfdf6e8, 0xf5e2b8, 0xffffff, 0xf3d9c4, 0xf0e6c8, 0xfbeed2], SeedShape::Shell)
            }
            SeedLook::Tento => {
                ([0xf03a2a, 0xff5a2a, 0xe8302f, 0xff4a3a, 0xf56a28, 0xf03a2a], SeedShape::Capped)
            }
        };
        Palette {
            cloth: rgb(cloth),
            board: rgb(board),
            surface,
            ink,
            lane,
            seeds: colors.map(rgb),
            seed_shape,
        }
    }

    /// The ground of a button on the cloth.
    pub fn raised(&self) -> Color {
        self.cloth.mixed(theme::MIST, 0.085)
    }

    pub fn sunken(&self) -> Color {
        self.cloth.mixed(theme::BLACK, 0.52)
    }

    /// What is written on a ground of the board's ink.
    pub fn reversed_ink(&self) -> Color {
        if self.ink == theme::INK { theme::CREAM } else { theme::INK }
    }
}
