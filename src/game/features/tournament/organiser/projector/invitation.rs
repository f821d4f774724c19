//! The QR code, the code and the link, as large as the screen allows.

use crate::ui::{Builder, Face, Look, Rect, Role, Style, qr_code, theme};
use mancala_text::Language;

pub fn draw(
    builder: &mut Builder,
    rect: Rect,
    [code, link, advice]: [&str; 3],
    say: Language,
    zoom: f32,
) {
    builder.fill(rect, theme::PAPER, 22.0 * zoom);
    let mut inner = rect.inset(12.0 * zoom, 10.0 * zoom);
    // In a low panel the words stand beside the QR code, which would otherwise be too small to scan.
    let is_low = inner.h < 380.0 * zoom;
    let picture = if is_low {
        inner.cut_left(inner.h.min(inner.w * 0.5))
    } else {
        inner.cut_top(inner.h - 190.0 * zoom)
    };
    let picture = picture.at_most(picture.shorter_side(), picture.shorter_side());
    builder.fill(picture, theme::WHITE, 12.0 * zoom);
    if let Some(look) = qr_code(link) {
        builder.push(picture.grown(-0.07 * picture.w), look);
        builder.element(picture, "tournament-qr", Role::Image, &say.qr_name());
    }
    let words = inner.inset(4.0 * zoom, 0.0);
    let mut words = words.at_most(words.w, 300.0 * zoom);
    let (height, style) = (words.h, Face::Bold.style(76.0 * zoom, theme::GREEN));
    let line = words.cut_top(height * if is_low { 0.24 } else { 0.48 });
    builder.text(line, code, style);
    builder.element(line, "invite-code", Role::Copyable, code);

    let line = words.cut_top(height * if is_low { 0.26 } else { 0.2 });
    let shown = link.split_once("://").map_or(link, |(_, rest)| rest);
    // A link that needs two lines is broken before its question mark.
    let lines = |style: Style| match shown.find('?').filter(|_| style.width(shown) > line.w) {
        Some(at) => [style.chop(&shown[..at], line.w), style.chop(&shown[at..], line.w)].concat(),
        None => style.chop(shown, line.w),
    };
    let mut style = Face::Bold.style(24.0 * zoom, theme::INK);
    while style.height(lines(style).len()) > line.h && style.size > 6.0 {
        style.size *= 0.95;
    }
    builder.push(line, Look::Text { lines: lines(style), style });
    builder.element(line, "tournament-link", Role::Copyable, link);
    builder.text(words, advice, Face::Regular.style(21.0 * zoom, theme::FAINT_INK));
    builder.element(words, "tournament-advice", Role::Text, advice);
}
