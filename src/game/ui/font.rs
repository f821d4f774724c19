//! The two faces of the embedded font, and text measured and broken into lines.

use super::theme::Color;
use super::typeface::Typeface;
use std::sync::OnceLock;

/// From one baseline to the next, in font sizes.
pub const LINE_HEIGHT: f32 = 1.26;
/// The height of a capital, in font sizes.
pub const CAP_HEIGHT: f32 = 0.705;
/// Text that is part of a picture shrinks with it, but not below this.
pub const SMALLEST: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub color: Color,
    pub centred: bool,
    /// For the player across the table.
    pub upside_down: bool,
}

struct Loaded {
    font: Typeface,
    /// The widths of Latin-1 at size 1. Fitting text asks for thousands of them.
    advances: Vec<f32>,
}

impl Face {
    /// In TrueType.
    #[inline(never)]
    pub fn file(self) -> &'static [u8] {
        match self {
            Face::Regular => include_bytes!("../../../assets/font/nunito-regular.ttf"),
            Face::Bold => include_bytes!("../../../assets/font/nunito-bold.ttf"),
        }
    }

    pub fn font(self) -> &'static Typeface {
        &self.loaded().font
    }

    fn loaded(self) -> &'static Loaded {
        static FONTS: [OnceLock<Loaded>; 2] = [OnceLock::new(), OnceLock::new()];
        FONTS[self as usize].get_or_init(|| {
            let font = Typeface::parse(self.file()).expect("the embedded font is valid");
            let advances = (0..=u8::MAX).map(|code| font.advance(code.into())).collect();
            Loaded { font, advances }
        })
    }

    pub fn style(self, size: f32, color: Color) -> Style {
        Style { face: self, size, color, centred: true, upside_down: false }
    }
}

impl Style {
    pub fn left(self) -> Style {
        Style { centred: false, ..self }
    }

    pub fn advance(self, letter: char) -> f32 {
        let Loaded { font, advances } = self.face.loaded();
        let known = advances.get(letter as usize).copied();
        known.unwrap_or_else(|| font.advance(letter)) * self.size
    }

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|letter| self.advance(letter)).sum()
    }

    pub fn height(self, lines: usize) -> f32 {
        lines as f32 * self.size * LINE_HEIGHT
    }

    /// Breaks at spaces and newlines. A word wider than `width` has a line to itself, and overflows it.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        text.lines().flat_map(|line| self.wrap_line(line, width)).collect()
    }

    fn wrap_line(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let length = self.width(word);
            used += self.advance(' ') + length;
            match lines.last_mut() {
                Some(line) if used <= width + 0.01 => line.extend([" ", word]),
                _ => {
                    lines.push(word.to_owned());
                    used = length;
                }
            }
        }
        // A short word alone on the last line looks like a mistake, so it is given company.
        if let [.., above, last] = &mut lines[..]
            && used < width / 5.0
            && let Some((kept, word)) = above.rsplit_once(' ')
            && self.width(word) < width / 3.0
        {
            (*above, *last) = (kept.to_owned(), format!("{word} {last}"));
        }
        lines
    }

    /// The same, but such a word is broken too.
    pub fn lines(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = self.wrap(text, width);
        if lines.iter().any(|line| self.width(line) > width + 0.1) {
            lines = lines.iter().flat_map(|line| self.chop(line, width + 0.1)).collect();
        }
        lines
    }

    /// Breaks anywhere, for links.
    pub fn chop(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        for letter in text.chars() {
            used += self.advance(letter);
            match lines.last_mut() {
                Some(line) if used <= width => line.push(letter),
                _ => {
                    lines.push(letter.to_string());
                    used = self.advance(letter);
                }
            }
        }
        lines
    }

    /// The text, or as much of it as fits before an ellipsis.
    pub fn elide(self, text: &str, width: f32) -> String {
        if self.width(text) <= width + 0.01 {
            return text.to_owned();
        }
        let start = self.chop(text, width - self.advance('…')).into_iter().next();
        let elided = start.unwrap_or_default().trim_end().to_owned() + "…";
        if self.width(&elided) <= width + 0.01 { elided } else { String::new() }
    }

    /// The largest size up to this style's at which `text` fits the box, and its lines.
    pub fn fit(mut self, text: &str, width: f32, height: f32) -> (Style, Vec<String>) {
        loop {
            let lines = self.wrap(text, width);
            let fits = self.height(lines.len()) <= height + 0.01
                && lines.iter().all(|line| self.width(line) <= width + 0.01);
            if fits {
                return (self, lines);
            } else if self.size <= SMALLEST {
                return (self, self.cut_short(lines, width, height));
            }
            self.size = (self.size * 0.95).max(SMALLEST);
        }
    }

    /// Only what a player has typed can be this long: the tests see to it that our own texts fit.
    fn cut_short(self, mut lines: Vec<String>, width: f32, height: f32) -> Vec<String> {
        while lines.len() > 1 && self.height(lines.len()) > height + 0.01 {
            let rest = lines.split_off(lines.len() - 2).join(" ");
            lines.push(rest);
        }
        lines.iter().map(|line| self.elide(line, width)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::INK;

    #[test]
    fn a_text_that_cannot_fit_is_cut_short() {
        for text in ["W".repeat(40), "Maria ".repeat(40)] {
            let (style, lines) = Face::Bold.style(16.0, INK).fit(&text, 150.0, 20.0);
            assert!(lines.len() == 1 && lines[0].ends_with('…'), "{lines:?}");
            assert!(style.width(&lines[0]) <= 150.0);
        }
    }

    #[test]
    fn a_short_word_is_not_left_alone_on_the_last_line() {
        let style = Face::Regular.style(16.0, INK);
        let width = style.width("Força a vitória por");
        assert_eq!(style.wrap("Força a vitória por 8.", width), ["Força a vitória", "por 8."]);
        assert_eq!(
            style.wrap("Força a vitória por oito.", width),
            ["Força a vitória por", "oito."]
        );
    }
}
