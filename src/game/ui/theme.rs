//! The colours. A test holds each pairing of text and ground to WCAG AA.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const fn rgb(hex: u32) -> Color {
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

pub const CREAM: Color = rgb(0xfdf6e8);
pub const MIST: Color = rgb(0xc3d8cf);
pub const GOLD: Color = rgb(0xffcf5c);

/// The edge of a star that is earned, and of one that is not.
pub const AMBER: Color = rgb(0xc98410);
pub const PEBBLE: Color = rgb(0xb3a48c);
pub const INK: Color = rgb(0x2b1a0e);

pub const PAPER: Color = rgb(0xfbf3e4);
pub const PAPER_SUNKEN: Color = rgb(0xeee1c8);
pub const FAINT_INK: Color = rgb(0x66503c);
pub const GREEN: Color = rgb(0x1d6652);
pub const RED: Color = rgb(0xa82f22);

/// Inside the hollows of the tiled board, which shading alone would turn grey.
pub const GLAZE: Color = rgb(0x1a62d8);
/// Rings on the board.
pub const SKY: Color = rgb(0x8fe3ff);
pub const LIME: Color = rgb(0x9be564);
pub const CORAL: Color = rgb(0xff6f59);

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(Color([r, g, b, _]): Color) -> f32 {
        let linear = |c: u8| ((f32::from(c) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)
    }

    #[test]
    fn text_meets_wcag_aa_on_its_grounds() {
        for board in crate::save::BoardLook::ALL {
            check_pairings(&crate::ui::looks::Palette::new(board, Default::default()));
        }
    }

    fn check_pairings(palette: &crate::ui::looks::Palette) {
        let pairings: [(&[Color], &[Color]); 6] = [
            (&[CREAM, MIST, GOLD], &[palette.cloth, palette.raised(), palette.sunken(), INK]),
            (&[palette.ink], &[palette.board, palette.reversed_ink()]),
            (&[INK], &[GOLD, CREAM, SKY, CORAL]),
            (&[FAINT_INK], &[GOLD]),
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
