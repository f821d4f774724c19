//! What is laid over the board to explain it: rings, previews, values and callouts.

use super::{Board, hole_id};
use crate::app::{Cue, Preview};
use crate::coach::Value;
use crate::rules::{Hole, Side};
use crate::text::figure;
use crate::view::{Color, Icon, Rect, Sketch, theme};
use std::f32::consts::PI;

#[derive(Clone, Debug)]
pub enum Mark {
    /// The best move, with the words for that.
    Best(String),
    /// The move that was or is to be played, or the hole being edited.
    Chosen(String),
    /// What went wrong, or is in danger.
    Trouble(String),
    Value {
        text: String,
        exact: bool,
        spoken: String,
    },
}

impl Mark {
    pub fn value(value: Value, spoken: String) -> Mark {
        Mark::Value { text: figure(value), exact: value.is_exact(), spoken }
    }

    /// What a screen reader adds to the hole's name.
    pub(super) fn remark(&self) -> Option<String> {
        let (Mark::Best(spoken)
        | Mark::Chosen(spoken)
        | Mark::Trouble(spoken)
        | Mark::Value { spoken, .. }) = self;
        Some(spoken.clone()).filter(|spoken| !spoken.is_empty())
    }
}

impl Board<'_> {
    /// The move under the pointer, or under a visible focus.
    fn previewed(&self, sketch: &Sketch) -> Option<(Hole, Preview)> {
        let attention = sketch.attention;
        let id = if attention.keyboard { &attention.focus } else { &attention.hover };
        let hole = Hole::all().find(|&hole| id.as_ref().is_some_and(|id| *id == hole_id(hole)))?;
        Some((hole, self.app.preview(hole)?))
    }

    fn ring(&self, sketch: &mut Sketch, hole: Hole, color: Color, weight: f32) {
        let width = (self.layout.pitch * weight).max(weight * 60.0);
        let rect = self.layout.hollow(hole).grown(width * 0.6);
        sketch.outline(rect, color, rect.shorter_side() / 2.0, width);
    }

    fn glow(&self, sketch: &mut Sketch, hole: Hole, color: Color, strength: f32) {
        sketch.pill(self.layout.hollow(hole), color.faded(0.18 * strength));
        self.ring(sketch, hole, color.faded(strength), 0.06);
    }

    fn glow_for(&self, sketch: &mut Sketch, cue: Cue, strength: f32) {
        match cue {
            Cue::Capture { landing, opposite, .. } => {
                self.glow(sketch, landing, theme::CORAL, strength);
                self.glow(sketch, opposite, theme::CORAL, strength);
            }
            Cue::ExtraTurn(store) => self.glow(sketch, store, theme::GOLD, strength),
            Cue::Sweep => {}
        }
    }

    /// All that lies under the seeds.
    pub(super) fn rings(&self, sketch: &mut Sketch) {
        for hole in Hole::all().filter(|&hole| self.app.can_play(hole)) {
            self.ring(sketch, hole, theme::GOLD.mixed(theme::WHITE, 0.6), 0.036);
        }
        for (hole, mark) in &self.scene.marks {
            match mark {
                Mark::Best(_) => self.glow(sketch, *hole, theme::SKY, 1.0),
                Mark::Chosen(_) => self.glow(sketch, *hole, theme::WHITE, 1.0),
                Mark::Trouble(_) => self.glow(sketch, *hole, theme::CORAL, 1.0),
                Mark::Value { .. } => {}
            }
        }
        if let Some((from, preview)) = self.previewed(sketch) {
            self.glow(sketch, from, theme::WHITE, 0.8);
            match preview.cue {
                Some(cue) => self.glow_for(sketch, cue, 1.0),
                None => self.glow(sketch, preview.last, theme::GOLD, 1.0),
            }
        }
        if let Some((cue, progress)) = self.app.table.cue() {
            self.glow_for(sketch, cue, presence(progress));
        }
    }

    fn tag(&self, sketch: &mut Sketch, hole: Hole, text: &str, ink: Color, ground: Color) -> Rect {
        let style = self.style(self.reader(), 0.2, ink);
        let within = Rect::around(self.layout.tag(hole), style.size * 4.0, style.size * 1.45);
        sketch.chip(within, text, style, ground)
    }

    /// Whose way up passing remarks are.
    fn reader(&self) -> Side {
        let moving = self.app.last_played().filter(|_| self.app.table.is_moving());
        moving.map(Hole::side).or(self.app.player()).unwrap_or(self.app.near())
    }

    /// All that lies over the seeds.
    pub(super) fn tags(&self, sketch: &mut Sketch) {
        if let Some((cue, progress)) = self.app.table.cue() {
            return self.callout(sketch, cue, presence(progress));
        }
        if let Some((_, preview)) = self.previewed(sketch) {
            for hole in Hole::all().filter(|hole| preview.drops[hole.index()] > 0) {
                let ground = if hole == preview.last { theme::GOLD } else { theme::CREAM };
                self.tag(
                    sketch,
                    hole,
                    &format!("+{}", preview.drops[hole.index()]),
                    theme::INK,
                    ground,
                );
            }
            return preview.cue.into_iter().for_each(|cue| self.forecast(sketch, cue));
        }
        for (hole, mark) in &self.scene.marks {
            match mark {
                Mark::Value { text, exact: true, .. } => {
                    self.tag(sketch, *hole, text, theme::INK, theme::CREAM);
                }
                Mark::Value { text, .. } => {
                    self.tag(sketch, *hole, text, theme::MIST, theme::INK);
                }
                Mark::Best(_) => self.star(sketch, *hole),
                Mark::Chosen(_) | Mark::Trouble(_) => {}
            }
        }
        // The keys 1 to 6, for whoever is using them.
        if sketch.attention.keyboard && self.scene.marks.is_empty() {
            for hole in Hole::all().filter(|&hole| self.app.can_play(hole)) {
                let key = hole.pit().map(|pit| pit.to_string()).unwrap_or_default();
                self.tag(sketch, hole, &key, theme::MIST, theme::CLOTH);
            }
        }
    }

    fn star(&self, sketch: &mut Sketch, hole: Hole) {
        let centre = self.layout.hollow(hole).centre();
        let side = (self.layout.pitch * 0.3).max(16.0);
        let rect = Rect::around(self.layout.tag(hole).towards(centre, 2.0), side, side);
        sketch.pill(rect, theme::SKY);
        sketch.icon(rect.grown(-side * 0.2), Icon::Star, theme::INK);
    }

    fn ground(cue: Cue) -> Color {
        match cue {
            Cue::Capture { .. } => theme::CORAL,
            Cue::ExtraTurn(_) => theme::GOLD,
            Cue::Sweep => theme::CREAM,
        }
    }

    /// Names what a previewed move earns, on the store that it would go to.
    fn forecast(&self, sketch: &mut Sketch, cue: Cue) {
        let style = self.style(self.reader(), 0.19, theme::INK);
        let hole = Hole::store(self.reader());
        let store = self.layout.hollow(hole);
        let (w, h) = if self.layout.upright { (store.w * 0.5, 1.7) } else { (store.w * 1.06, 2.8) };
        // Towards the store's far end, clear of the heap in its middle.
        let rect =
            Rect::around(self.layout.tag(hole).towards(store.centre(), 1.75), w, style.size * h);
        sketch.fill(rect, Self::ground(cue), style.size * 0.85);
        sketch.text(rect.inset(3.0, 0.0), &self.app.name_cue(cue), style);
    }

    /// Names what is happening, in the middle of the board unless that would hide it.
    fn callout(&self, sketch: &mut Sketch, cue: Cue, presence: f32) {
        let style = self.style(self.reader(), 0.34, theme::INK.faded(presence));
        let (slab, text) = (self.layout.slab(), self.app.name_cue(cue));
        let (w, h) = (style.width(&text) + style.size * 1.4, style.size * 1.9);
        let mut centre = slab.centre();
        if let Cue::Capture { landing, opposite, .. } = cue {
            let [a, b] = [landing, opposite].map(|hole| self.layout.hollow(hole).centre());
            let (site, clear) = (a.towards(b, 0.5), if self.layout.upright { h } else { w });
            let away = (clear / 2.0 + self.layout.pitch * 0.6) / (centre - site).length();
            centre = site.towards(centre, away);
        }
        let rise = (1.0 - presence) * style.size * 0.5;
        let rect = Rect::around(centre, w.min(slab.w), h).lowered(rise);
        sketch.shadow(rect, h / 2.0, h * 0.2, 0.45 * presence);
        sketch.pill(rect, Self::ground(cue).faded(presence));
        sketch.text(rect.inset(style.size * 0.4, 0.0), &text, style);
    }
}

/// Quickly in, a long stay, quickly out.
fn presence(progress: f32) -> f32 {
    ((progress * PI).sin() * 2.6).clamp(0.0, 1.0)
}
