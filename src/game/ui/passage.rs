//! Widgets that are laid out before they have a place, and that scroll if it is too low for them.

use super::{Builder, Color, Look, Rect, Scroll, Widget};

/// Rounding can leave so much hidden of what fits.
const SLIVER: f32 = 0.5;

/// Its top is at nought.
pub struct Passage {
    pub widgets: Vec<Widget>,
    pub height: f32,
}

impl Passage {
    pub fn fits(&self, height: f32) -> bool {
        self.height <= height + SLIVER
    }
}

impl Builder<'_> {
    /// Takes what `draw` cuts off the top of the column.
    pub fn passage(&mut self, column: Rect, draw: &dyn Fn(&mut Builder, &mut Rect)) -> Passage {
        let (first, mut column) = (self.frame.widgets.len(), Rect { y: 0.0, ..column });
        draw(self, &mut column);
        Passage { widgets: self.frame.widgets.split_off(first), height: column.y }
    }

    /// Shows the passage from the top of the window, with a bar in this ink if it scrolls.
    pub fn place(&mut self, mut passage: Passage, window: Rect, ink: Color) {
        let (scrolls, content_height) = (!passage.fits(window.h), passage.height);
        let offset = if scrolls {
            self.interaction.scroll.clamp(0.0, content_height - window.h)
        } else {
            0.0
        };
        for widget in &mut passage.widgets {
            (widget.rect, widget.scrolls) = (widget.rect.lowered(window.y - offset), scrolls);
        }
        if scrolls {
            self.stop_scrolling();
            self.frame.scroll = Some(Scroll { window, content_height, offset });
        }
        self.frame.widgets.append(&mut passage.widgets);
        if scrolls {
            let (track, w) = (window.inset(0.0, 6.0 * self.scale), 4.0 * self.scale);
            let (y, h) =
                (track.y + track.h * offset / content_height, track.h * window.h / content_height);
            self.pill(Rect { x: track.right() - 1.5 * w, y, w, h }, ink.faded(0.4));
        }
    }

    /// A screen has one part that scrolls. An earlier one keeps only what was wholly in sight.
    pub fn stop_scrolling(&mut self) {
        let Some(Scroll { window, .. }) = self.frame.scroll.take() else { return };
        for widget in self.frame.widgets.iter_mut().filter(|widget| widget.scrolls) {
            widget.scrolls = false;
            if widget.rect.y < window.y - SLIVER || widget.rect.bottom() > window.bottom() + SLIVER
            {
                (widget.rect, widget.look) = (window.at_most(1.0, 1.0), Look::Unseen);
            }
        }
    }
}
