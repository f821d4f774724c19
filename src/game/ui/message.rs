//! The message over the board: a headline, a detail or a note, and perhaps one button.

use super::builder::{Builder, TARGET};
use super::element::Role;
use super::font::{Face, LINE_HEIGHT, Style};
use super::geometry::Rect;
use super::scene::Scene;
use super::theme;

/// An answer to the player, which stays until they next act.
pub struct Note {
    pub text: String,
    pub urgent: bool,
}

/// A `note` takes the place of the detail. The words are `turned` for the player across the table.
pub fn draw(builder: &mut Builder, scene: &Scene, note: Option<&Note>, turned: bool, rect: Rect) {
    let scale = builder.scale;
    let urgent = note.is_some_and(|note| note.urgent);
    let detail = note.map_or(&scene.detail, |note| &note.text);
    let mut rect = rect.inset(6.0 * scale, 2.0 * scale);
    let offer = scene.offer.as_ref().filter(|_| !urgent).map(|offer| {
        let label = Face::Bold.style(15.0 * scale, theme::INK).width(&offer.label);
        let width = (label + 32.0 * scale).min(rect.w * 0.33);
        (rect.cut_right(width + 6.0 * scale).at_most(width, TARGET * scale), offer)
    });
    let align = |style: Style| Style { centred: offer.is_none(), upside_down: turned, ..style };
    // Turned round, the first line is the lowest.
    let cut_line = if turned { Rect::cut_bottom } else { Rect::cut_top };

    let mut ink = if note.is_some() { theme::GOLD } else { theme::MIST };
    if urgent {
        builder.fill(rect, theme::CREAM, 12.0 * scale);
        (rect, ink) = (rect.inset(8.0 * scale, 0.0), theme::RED);
    }
    let small = align(Face::Regular.style(14.5 * scale, ink));
    let wanted = small.height(small.wrap(detail, rect.w).len().max(1));
    // The headline shrinks for a long detail, and gives way before that is too small to read.
    let size = ((rect.h - wanted) / LINE_HEIGHT).min(rect.h * 0.32).max(16.0);
    let large = align(Face::Bold.style(size, theme::CREAM));
    let beneath = rect.h - large.height(1);
    let mut headline = Rect { h: 1.0, ..rect };
    if !urgent && small.fit(detail, rect.w, beneath).0.size >= 11.0 {
        cut_line(&mut rect, ((beneath - wanted) / 2.0).clamp(0.0, 5.0 * scale));
        headline = cut_line(&mut rect, large.height(1));
        builder.text(headline, &scene.headline, large);
        let height = rect.h.min(wanted);
        rect = cut_line(&mut rect, height);
    }
    builder.element(headline, "status", Role::Heading, &scene.headline);
    if !detail.is_empty() {
        builder.text(rect, detail, small);
        builder.element(rect, if note.is_some() { "note" } else { "detail" }, Role::Text, detail);
    }
    if let Some((rect, offer)) = offer {
        match scene.offer_is_quiet {
            true => builder.button_in(rect, offer, builder.palette.raised(), theme::CREAM),
            false => builder.button_in(rect, offer, theme::GOLD, theme::INK),
        }
        builder.frame.prompt = scene.offer_takes_focus.then(|| offer.id.clone());
    }
}
