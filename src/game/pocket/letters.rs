//! Pixel type. It has few sizes, so each text takes the nearest that fits where it was laid out.

use super::pixels::{Brush, Pixels, Shade, nearest};
use crate::ui::Face;
use crate::ui::{Rect, Style, Typeface};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Font {
    Small,
    Medium,
    Bold,
}

/// A font, how many times it is enlarged, and the least size of text that takes it, in pixels.
type Size = (Font, i32, f32);

const SIZES: [Size; 6] = [
    (Font::Bold, 3, 42.0),
    (Font::Bold, 2, 22.0),
    (Font::Small, 2, 18.5),
    (Font::Bold, 1, 13.0),
    (Font::Medium, 1, 11.4),
    (Font::Small, 1, 0.0),
];

impl Font {
    fn typeface(self) -> Option<Typeface> {
        Typeface::parse(match self {
            Font::Small => include_bytes!("../../../assets/font/galmuri-7.ttf"),
            Font::Medium => include_bytes!("../../../assets/font/galmuri-9.ttf"),
            Font::Bold => include_bytes!("../../../assets/font/galmuri-11-bold.ttf"),
        })
    }

    /// The height of a capital. The font's outlines lie on whole pixels at a size of one more.
    fn capital(self) -> i32 {
        [7, 9, 11][self as usize]
    }
}

struct Letter {
    is_known: bool,
    advance: i32,
    /// Each pixel of ink, from the pen's place on the baseline.
    ink: Vec<(i32, i32)>,
}

#[derive(Default)]
pub struct Letters(BTreeMap<(Font, char), Letter>);

/// How a text is set: its size, and the pixels that each space gives up.
#[derive(Clone, Copy)]
pub struct Setting {
    font: Font,
    times: i32,
    squeeze: i32,
}

/// The font's own ellipsis is raised, as in Korean.
fn spelled(line: &str) -> String {
    line.replace('…', "...").replace('\u{a0}', " ")
}

impl Letters {
    fn letter(&mut self, font: Font, letter: char) -> &Letter {
        self.0.entry((font, letter)).or_insert_with(|| {
            let (typeface, size) =
                (font.typeface().expect("the embedded font is valid"), (font.capital() + 1) as f32);
            let (metrics, coverage) = typeface.rasterize(letter, size);
            let (width, top) = (metrics.width as i32, -metrics.ymin - metrics.height as i32);
            let inked = (0..).zip(coverage).filter(|(_, covered)| *covered > 127);
            Letter {
                is_known: typeface.glyph(letter).0 != 0,
                advance: nearest(typeface.advance(letter) * size),
                ink: inked.map(|(at, _)| (metrics.xmin + at % width, top + at / width)).collect(),
            }
        })
    }

    fn advance(&mut self, letter: char, setting: Setting) -> i32 {
        (self.letter(setting.font, letter).advance
            - if letter == ' ' { setting.squeeze } else { 0 })
            * setting.times
    }

    pub fn width(&mut self, line: &str, setting: Setting) -> i32 {
        spelled(line).chars().map(|letter| self.advance(letter, setting)).sum::<i32>()
            - setting.times
    }

    /// The style's size and `room` are in pixels.
    pub fn setting_for(
        &mut self,
        lines: &[String],
        Style { size, face, .. }: Style,
        room: f32,
    ) -> Setting {
        // Thin letters, doubled, suit enlarged prose and no title.
        let suits =
            |&(font, times, _): &Size| font == Font::Bold || times == 1 || face == Face::Regular;
        let sizes = SIZES.into_iter().filter(|it| size >= it.2).filter(suits);
        let mut settings = sizes
            .flat_map(|(font, times, _)| [0, 1].map(|squeeze| Setting { font, times, squeeze }));
        let fits = |setting: &Setting| {
            lines.iter().all(|line| {
                self.width(line, *setting) as f32 <= room
                    && spelled(line).chars().all(|it| self.letter(setting.font, it).is_known)
            })
        };
        settings.find(fits).unwrap_or(Setting { font: Font::Small, times: 1, squeeze: 1 })
    }

    /// `rect` and the style's size are in pixels.
    pub fn draw(
        &mut self,
        pixels: &mut Pixels,
        rect: Rect,
        lines: &[String],
        style: Style,
        shade: Shade,
    ) {
        let setting = self.setting_for(lines, style, rect.w);
        let (times, capital) = (setting.times, setting.font.capital() * setting.times);
        let leading = nearest(style.height(1)).max(capital + 2 * times);
        let (centre, turn) = (rect.centre(), if style.upside_down { -1 } else { 1 });
        let first = (capital - leading * (lines.len() as i32 - 1)) as f32 / 2.0;
        for (index, line) in (0..).zip(lines) {
            let start =
                if style.centred { self.width(line, setting) as f32 } else { rect.w } / -2.0;
            let mut pen = nearest(centre.x + start * turn as f32);
            let baseline = nearest(centre.y + first * turn as f32) + leading * index * turn;
            for letter in spelled(line).chars() {
                for &(x, y) in &self.letter(setting.font, letter).ink {
                    // Turned round, a pixel lies before its corner, and not after it.
                    let [x, y] = [x, y].map(|it| if turn < 0 { -it - 1 } else { it } * times);
                    (0..times).for_each(|row| {
                        pixels.run(
                            baseline + y + row,
                            pen + x..pen + x + times,
                            Brush::Solid(shade),
                        )
                    });
                }
                pen += self.advance(letter, setting) * turn;
            }
        }
    }
}
