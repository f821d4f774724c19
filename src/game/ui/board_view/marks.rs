//! What is laid over the board to explain it: rings, previews, values and callouts.

use super::{BoardView, hole_with_id};
use crate::board::Cue;
use crate::board::Participant;
use crate::ui::Style;
use crate::ui::builder::Builder;
use crate::ui::button::Icon;
use crate::ui::geometry::{Point, Rect, point};
use crate::ui::looks::Surface;
use crate::ui::scene::Mark;
use crate::ui::theme::{self, Color};
use mancala_core::rules::{Capture, Hole, MoveSummary, Side};
use mancala_text::figure;
use std::f32::consts::PI;

/// What a screen reader adds to the name of a hole with this mark.
pub fn spoken(mark: &Mark) -> Option<String> {
    let (Mark::Best(words)
    | Mark::Chosen(words)
    | Mark::Trouble(words)
    | Mark::Value(_, words)
    | Mark::Sign(.., words)) = mark;
    Some(words.clone()).filter(|words| !words.is_empty())
}

impl BoardView<'_> {
    /// The move under the pointer, or under a visible focus.
    fn previewed(&self, builder: &Builder) -> Option<MoveSummary> {
        let interaction = builder.interaction;
        let id = if interaction.keyboard { &interaction.focus } else { &interaction.hover };
        self.state.player()?;
        self.state.preview(self.scene.preview.or_else(|| hole_with_id(id.as_ref()?))?)
    }

    fn ring(&self, builder: &mut Builder, hole: Hole, color: Color, weight: f32) {
        let width = (self.layout.pitch * weight).max(weight * 60.0);
        let rect = self.layout.hollow(hole).grown(width * 0.6);
        builder.outline(rect, color, rect.shorter_side() / 2.0, width);
    }

    fn glow(&self, builder: &mut Builder, hole: Hole, color: Color, strength: f32) {
        builder.pill(self.layout.hollow(hole), color.faded(0.18 * strength));
        self.ring(builder, hole, color.faded(strength), 0.06);
    }

    fn glow_for(&self, builder: &mut Builder, cue: Cue, strength: f32) {
        match cue {
            Cue::Capture(Capture { landing, opposite, .. }) => {
                self.glow(builder, landing, self.capture_color(), strength);
                self.glow(builder, opposite, self.capture_color(), strength);
            }
            Cue::Take(hole, _) => self.glow(builder, hole, self.capture_color(), strength),
            Cue::GrandSlam(hole) | Cue::Skip(hole) | Cue::Stays(hole) => {
                self.glow(builder, hole, theme::WHITE, strength)
            }
            Cue::PickUp(hole) => self.glow(builder, hole, theme::SKY, strength),
            Cue::ExtraTurn(store) | Cue::Chain(store, _) | Cue::Half(store) => {
                self.glow(builder, store, theme::GOLD, strength)
            }
            // The seeds that are left glow, with the store they go to.
            Cue::Sweep(taker) => {
                let counts = self.state.counts();
                let is_left = |hole: Hole| hole.pit().is_some() && counts[hole.index()] > 0;
                for hole in Hole::all() {
                    let has_seeds_left =
                        Hole::all().any(|it| it.side() == hole.side() && is_left(it));
                    let gains = taker.map_or(has_seeds_left, |taker| taker == hole.side());
                    if is_left(hole) || (gains && hole.pit().is_none()) {
                        self.glow(builder, hole, theme::GOLD, strength);
                    }
                }
            }
        }
    }

    /// All that lies under the seeds.
    pub fn rings(&self, builder: &mut Builder) {
        for hole in Hole::all().filter(|&hole| self.state.can_play(hole)) {
            // On the plain board every hollow has an edge, so this one must be far thicker.
            match builder.palette.surface {
                Surface::Plain => self.ring(builder, hole, theme::GOLD, 0.06),
                _ => self.ring(builder, hole, theme::GOLD.mixed(theme::WHITE, 0.6), 0.036),
            }
        }
        for (hole, mark) in &self.scene.marks {
            match mark {
                Mark::Best(_) => self.glow(builder, *hole, theme::SKY, 1.0),
                Mark::Chosen(_) => self.glow(builder, *hole, theme::WHITE, 1.0),
                Mark::Trouble(_) => self.glow(builder, *hole, theme::CORAL, 1.0),
                Mark::Sign(_, color, _) => self.glow(builder, *hole, *color, 1.0),
                Mark::Value(..) => {}
            }
        }
        if let Some(preview) = self.previewed(builder) {
            self.glow(builder, preview.from, theme::WHITE, 0.8);
            match Cue::earned_by(&preview) {
                Some(cue) => self.glow_for(builder, cue, 1.0),
                None => self.glow(builder, preview.landing, theme::GOLD, 1.0),
            }
            for hole in
                Hole::all().filter(|&it| it != preview.landing && preview.taken[it.index()] > 0)
            {
                self.glow(builder, hole, self.capture_color(), 1.0);
            }
        }
        if let Some((cue, progress)) = self.state.animator.cue() {
            self.glow_for(builder, cue, presence(progress));
        }
    }

    fn tag(&self, builder: &mut Builder, hole: Hole, text: &str, ink: Color, ground: Color) {
        self.tag_at(builder, (hole, false), text, self.style(self.reader(), 0.2, ink), ground);
    }

    /// At the hole's inner end or, if the flag is set, at its outer.
    fn tag_at(
        &self,
        builder: &mut Builder,
        (hole, is_outer): (Hole, bool),
        text: &str,
        mut style: Style,
        ground: Color,
    ) {
        let (pitch, wide) = (self.layout.pitch, if self.layout.upright { 1.4 } else { 0.98 });
        style.size = style.size.min((pitch * 0.36).max(10.5 * builder.scale.min(1.0)));
        let height = style.size * 1.45;
        let centre =
            if is_outer { self.layout.outer_tag(hole) } else { self.layout.tag(hole, height) };
        builder.chip(
            Rect::around(centre, (style.size * 4.0).min(pitch * wide), height),
            text,
            style,
            ground,
        );
    }

    /// Whose way up passing remarks are.
    fn reader(&self) -> Side {
        let moving = self.state.last_played().filter(|_| self.state.is_moving());
        moving.map(Hole::side).or(self.state.player()).unwrap_or(self.state.near())
    }

    /// All that lies over the seeds.
    pub fn tags(&self, builder: &mut Builder) {
        for hole in Hole::all().filter(|&hole| self.state.is_barred(hole)) {
            builder.pill(self.layout.hollow(hole), theme::INK.faded(0.55));
        }
        if let Some(extras) = builder.extras.filter(|_| self.previewed(builder).is_none()) {
            extras.run(|| self.count_seeds(builder));
        }
        if let Some((cue, progress)) = self.state.animator.cue() {
            self.sparks(builder, cue, progress);
            return self.callout(builder, cue, presence(progress));
        }
        if let Some(preview) = self.previewed(builder) {
            // Where pits are picked up again, only the store keeps what falls in it.
            let keeps = |hole: &Hole| preview.pick_ups == [0, 0] || hole.pit().is_none();
            for hole in Hole::all().filter(|hole| preview.drops[hole.index()] > 0 && keeps(hole)) {
                let ground = if hole == preview.landing { theme::GOLD } else { theme::CREAM };
                self.tag(
                    builder,
                    hole,
                    &format!("+{}", preview.drops[hole.index()]),
                    theme::INK,
                    ground,
                );
            }
            if let Some(cue) = Cue::earned_by(&preview) {
                self.forecast(builder, cue);
            }
            return;
        }
        for (hole, mark) in &self.scene.marks {
            match mark {
                Mark::Value(value, _) if value.is_exact() => {
                    self.tag(builder, *hole, &figure(*value), theme::INK, theme::CREAM);
                }
                Mark::Value(value, _) => {
                    self.tag(builder, *hole, &figure(*value), theme::MIST, theme::INK);
                }
                Mark::Best(_) => self.badge(builder, *hole, Icon::Star, theme::SKY),
                Mark::Sign(icon, color, _) => self.badge(builder, *hole, *icon, *color),
                Mark::Chosen(_) | Mark::Trouble(_) => {}
            }
        }
        // The pits' numbers, which are also the keys 1 to 6 for whoever is using them.
        let shows_keys = builder.interaction.keyboard && self.scene.marks.is_empty();
        let has_value = |hole| {
            self.scene.marks.iter().any(|it| it.0 == hole && matches!(it.1, Mark::Value(..)))
        };
        let is_numbered = |&hole: &Hole| match self.scene.numbered {
            Some(side) => hole.side() == side,
            None => shows_keys && self.state.can_play(hole),
        };
        for (hole, pit) in
            Hole::all().filter(is_numbered).filter_map(|hole| Some((hole, hole.pit()?)))
        {
            let at = (hole, has_value(hole));
            self.tag_at(
                builder,
                at,
                &pit.to_string(),
                self.style(self.reader(), 0.2, theme::MIST),
                builder.palette.cloth,
            );
        }
    }

    /// Numbers the seeds of a handful as they fall. The latest stands out.
    fn count_seeds(&self, builder: &mut Builder) {
        let fallen = self.state.animator.fallen();
        for (index, hole) in
            fallen.iter().enumerate().filter(|(index, hole)| !fallen[index + 1..].contains(hole))
        {
            let (size, ground) =
                if index + 1 == fallen.len() { (0.34, theme::GOLD) } else { (0.26, theme::CREAM) };
            self.tag_at(
                builder,
                (*hole, false),
                &(index + 1).to_string(),
                self.style(self.reader(), size, theme::INK),
                ground,
            );
        }
    }

    /// Rays that fly out from a capture, a chain or a store that passes half: more for a greater feat.
    fn sparks(&self, builder: &mut Builder, cue: Cue, progress: f32) {
        let (hole, rays) = match cue {
            Cue::Capture(capture) => (capture.opposite, 6 + capture.seeds.min(10)),
            Cue::Take(hole, _) => (hole, 8),
            Cue::Chain(store, turns) => (store, 4 + 3 * turns.min(5)),
            Cue::Half(store) => (store, 22),
            _ => return,
        };
        let (hollow, pitch) = (self.layout.hollow(hole), self.layout.pitch);
        let flown = (progress * 1.6).min(1.0);
        for ray in 0..rays {
            let heading = Point::unit(2.0 * PI * f32::from(ray) / f32::from(rays));
            let edge = hollow.centre() + point(heading.x * hollow.w, heading.y * hollow.h) * 0.5;
            let [from, to] =
                [flown * flown, flown.sqrt()].map(|part| edge + heading * (part * pitch * 0.6));
            let color = self.ground(cue).faded((1.0 - flown).sqrt());
            builder.line(from, to, color, pitch * 0.06);
        }
    }

    fn badge(&self, builder: &mut Builder, hole: Hole, icon: Icon, ground: Color) {
        let centre = self.layout.hollow(hole).centre();
        let side =
            (self.layout.pitch * 0.4).max((26.0 * builder.scale).min(self.layout.pitch * 0.62));
        let rect = Rect::around(self.layout.tag(hole, 0.0).towards(centre, 2.0), side, side);
        builder.pill(rect, ground);
        builder.icon(rect.grown(-side * 0.2), icon, theme::INK);
    }

    /// Red is kept for what goes against the player.
    fn capture_color(&self) -> Color {
        if self.state.participant(self.reader()) == Participant::Local {
            theme::LIME
        } else {
            theme::CORAL
        }
    }

    fn ground(&self, cue: Cue) -> Color {
        match cue {
            Cue::Capture(_) | Cue::Take(..) => self.capture_color(),
            Cue::ExtraTurn(_) | Cue::Chain(..) | Cue::Half(_) => theme::GOLD,
            Cue::GrandSlam(_) | Cue::Skip(_) | Cue::PickUp(_) | Cue::Stays(_) | Cue::Sweep(_) => {
                theme::CREAM
            }
        }
    }

    /// Names what a previewed move earns, on the store that it would go to.
    fn forecast(&self, builder: &mut Builder, cue: Cue) {
        let mut style = self.style(self.reader(), 0.19, theme::INK);
        style.size = style.size.min((self.layout.pitch * 0.26).max(11.5 * builder.scale));
        let hole = Hole::store(self.reader());
        let store = self.layout.hollow(hole);
        let (w, h) = if self.layout.upright {
            (store.w * 0.5, 1.7)
        } else {
            ((store.w * 1.06).max(50.0 * builder.scale), 2.8)
        };
        // Towards the store's far end, clear of the heap in its middle.
        let rect = Rect::around(
            self.layout.tag(hole, 0.0).towards(store.centre(), 1.75),
            w,
            style.size * h,
        );
        builder.fill(rect, self.ground(cue), style.size * 0.85);
        builder.text(rect.inset(3.0, 0.0), &self.state.name_forecast(cue), style);
    }

    /// Names what is happening, in the middle of the board unless that would hide it.
    fn callout(&self, builder: &mut Builder, cue: Cue, presence: f32) {
        let (slab, text) = (self.layout.slab(), self.state.name_cue(cue));
        if text.is_empty() {
            return;
        }
        let size = if matches!(
            cue,
            Cue::GrandSlam(_) | Cue::Skip(_) | Cue::Stays(_) | Cue::Chain(..) | Cue::Sweep(Some(_))
        ) {
            0.26
        } else {
            0.34
        };
        let style = self.style(self.reader(), size, theme::INK.faded(presence));
        // The sign of playing again is the one that its lesson marks the store with.
        let sign =
            if matches!(cue, Cue::ExtraTurn(_) | Cue::Chain(..)) { style.size * 1.5 } else { 0.0 };
        let (w, h) = (style.width(&text) + style.size * 1.4 + sign, style.size * 1.9);
        let mut centre = slab.centre();
        match cue {
            Cue::Capture(Capture { landing, opposite, .. }) => {
                let [a, b] = [landing, opposite].map(|hole| self.layout.hollow(hole).centre());
                let (site, clear) = (a.towards(b, 0.5), if self.layout.upright { h } else { w });
                let away = (clear / 2.0 + self.layout.pitch * 0.6) / (centre - site).length();
                centre = site.towards(centre, away);
            }
            // These are about a whole row, which the middle of an upright board would hide.
            Cue::Take(hole, _) | Cue::GrandSlam(hole) if self.layout.upright => {
                centre = self.layout.hollow(Hole::store(hole.side())).centre();
            }
            Cue::Skip(hole) | Cue::Stays(hole) if self.layout.upright => {
                let level = self.layout.hollow(hole).centre().y;
                centre.y = level + self.layout.pitch * 0.75 * (centre.y - level).signum();
            }
            _ => {}
        }
        let rise = (1.0 - presence) * style.size * 0.5;
        let rect = Rect::around(centre, w.min(slab.w), h).lowered(rise);
        builder.shadow(rect, h / 2.0, h * 0.2, 0.45 * presence);
        builder.pill(rect, self.ground(cue).faded(presence));
        let mut inner = rect.inset(style.size * 0.4, 0.0);
        if sign > 0.0 {
            builder.icon(inner.cut_left(sign).inset(sign * 0.12, 0.0), Icon::Again, style.color);
        }
        builder.text(inner, &text, style);
    }
}

/// Quickly in, a long stay, quickly out.
fn presence(progress: f32) -> f32 {
    ((progress * PI).sin() * 2.6).clamp(0.0, 1.0)
}
