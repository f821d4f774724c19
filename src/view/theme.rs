//! The colours. A test holds each pairing of text and ground to WCAG AA.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

const fn rgb(hex: u32) -> Color {
    Color((hex << 8 | 0xff).to_be_bytes())
}

impl Color {
    pub fn faded(self, opacity: f32) -> Color {
        let Color([r, g, b, a]) = self;
        Color([r, g, b, (f32::from(a) * opacity) as u8])
    }

    pub fn mixed(self, other: Color, part: f32) -> Color {
        let channel = |i: usize| f32::from(self.0[i]) * (1.0 - part) + f32::from(other.0[i]) * part;
        Color([0, 1, 2, 3].map(|i| channel(i).round() as u8))
    }
}

pub const BLACK: Color = rgb(0x000000);
pub const WHITE: Color = rgb(0xffffff);

/// The cloth under the board, at its brightest.
pub const CLOTH: Color = rgb(0x22463e);
pub const CLOTH_RAISED: Color = rgb(0x2c554b);
pub const CLOTH_SUNKEN: Color = rgb(0x0f221e);
pub const CREAM: Color = rgb(0xfdf6e8);
pub const MIST: Color = rgb(0xc3d8cf);
pub const GOLD: Color = rgb(0xffcf5c);

/// The wood, in its darkest grain.
pub const WOOD: Color = rgb(0xb97c42);
pub const INK: Color = rgb(0x2b1a0e);

pub const PAPER: Color = rgb(0xfbf3e4);
pub const PAPER_SUNKEN: Color = rgb(0xeee1c8);
pub const FAINT_INK: Color = rgb(0x66503c);
pub const GREEN: Color = rgb(0x1d6652);
pub const RED: Color = rgb(0xa82f22);

/// Rings on the board.
pub const SKY: Color = rgb(0x8fe3ff);
pub const CORAL: Color = rgb(0xff6f59);

pub const SEEDS: [Color; 6] =
    [rgb(0xe23d3d), rgb(0x2f8fe8), rgb(0x2fb872), rgb(0xf7b928), rgb(0xf3ead8), rgb(0xa35be0)];

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(Color([r, g, b, _]): Color) -> f32 {
        let linear = |c: u8| ((f32::from(c) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn text_meets_wcag_aa_on_its_grounds() {
        let pairings: [(&[Color], &[Color]); 4] = [
            (&[CREAM, MIST, GOLD], &[CLOTH, CLOTH_RAISED, CLOTH_SUNKEN, INK]),
            (&[INK], &[WOOD, GOLD, CREAM, SKY, CORAL]),
            (&[INK, FAINT_INK, GREEN, RED], &[PAPER, PAPER_SUNKEN, WHITE]),
            (&[CREAM], &[GREEN, RED]),
        ];
        for (texts, grounds) in pairings {
            for &text in texts {
                for &ground in grounds {
                    let (a, b) = (luminance(text) + 0.05, luminance(ground) + 0.05);
                    assert!(a.max(b) / a.min(b) >= 4.5, "{text:?} on {ground:?}");
                }
            }
        }
    }
}
