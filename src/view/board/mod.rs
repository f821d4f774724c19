//! The board: wood, hollows, counts, seeds, and the elements that stand for them.

mod layout;
mod marks;
mod seeds;

pub use layout::Layout;
pub use marks::Mark;
pub use seeds::{Heaps, scatter};

use super::scenes::Scene;
use super::{Face, Icon, Look, Rect, Role, Sketch, Style, theme};
use crate::app::{Action, App, Preview, Seed, Whereabouts};
use crate::rules::{HOLES, Hole, Side};
use std::ops::Range;

pub fn hole_id(hole: Hole) -> String {
    let side = ["south", "north"][hole.side().index()];
    match hole.pit() {
        Some(pit) => format!("{side}-{pit}"),
        None => format!("{side}-store"),
    }
}

struct Board<'a> {
    app: &'a App,
    scene: &'a Scene,
    layout: Layout,
}

/// Gives the widgets that change while a move is in motion.
pub fn draw(sketch: &mut Sketch, app: &App, scene: &Scene, layout: Layout) -> Range<usize> {
    let board = Board { app, scene, layout };
    board.wood(sketch);
    let moving = board.contents(sketch);
    board.elements(sketch);
    moving
}

/// Replaces the `moving` widgets of an earlier [`draw`], and gives the new ones.
pub fn redraw(
    sketch: &mut Sketch,
    app: &App,
    scene: &Scene,
    layout: Layout,
    moving: &Range<usize>,
) -> Range<usize> {
    let over = sketch.screen.widgets.split_off(moving.end);
    sketch.screen.widgets.truncate(moving.start);
    let moving = Board { app, scene, layout }.contents(sketch);
    sketch.screen.widgets.extend(over);
    moving
}

impl Board<'_> {
    fn contents(&self, sketch: &mut Sketch) -> Range<usize> {
        let (start, seeds) = (sketch.screen.widgets.len(), self.app.table.seeds());
        self.rings(sketch);
        self.counts(sketch, &seeds);
        seeds::draw(sketch, &self.layout, &seeds);
        self.tags(sketch);
        start..sketch.screen.widgets.len()
    }

    /// Bold text for `side` to read, sized in pitches but never too small.
    fn style(&self, side: Side, size: f32, color: theme::Color) -> Style {
        let upside_down = self.scene.face_to_face && side != self.app.near();
        Style { upside_down, ..Face::Bold.style((self.layout.pitch * size).max(11.5), color) }
    }

    fn wood(&self, sketch: &mut Sketch) {
        let (slab, pitch) = (self.layout.slab(), self.layout.pitch);
        let radius = pitch * 0.62;
        sketch.shadow(slab.lowered(pitch * 0.07), radius, pitch * 0.22, 0.6);
        sketch.fill(slab.lowered(pitch * 0.08), theme::WOOD.mixed(theme::INK, 0.55), radius);
        sketch.push(slab, Look::Wood { radius });
        for hole in Hole::all() {
            sketch.push(self.layout.hollow(hole), Look::Hollow);
            if hole.pit().is_some_and(|pit| pit.number() < 6) {
                let side = pitch * 0.08 + 8.0;
                let rect = Rect::around(self.layout.arrow(hole), side, side);
                let color = theme::WOOD.mixed(theme::INK, 0.4);
                let heading = self.layout.heading(hole.side());
                sketch.push(rect, Look::Icon { icon: Icon::Next, color, heading });
            }
        }
    }

    /// The counts follow the seeds as they land. The last pit played has its count on a dark disc.
    fn counts(&self, sketch: &mut Sketch, seeds: &[Seed]) {
        let mut counts = [0_u8; HOLES];
        for seed in seeds {
            if let Whereabouts::Resting(slot) = seed.whereabouts {
                counts[slot.hole.index()] += 1;
            }
        }
        let (size, store) = if self.layout.upright { (0.4, 0.46) } else { (0.3, 0.39) };
        let last_played = self.app.last_played();
        for hole in Hole::all() {
            let (rect, count) = (self.layout.count(hole), counts[hole.index()].to_string());
            if last_played == Some(hole) {
                let style = self.style(hole.side(), size * 0.92, theme::CREAM);
                sketch.chip(rect.at_most(rect.w, style.size * 1.36), &count, style, theme::INK);
            } else {
                let size = if hole.pit().is_some() { size } else { store };
                sketch.text(rect, &count, self.style(hole.side(), size, theme::INK));
            }
        }
    }

    fn elements(&self, sketch: &mut Sketch) {
        let (app, say, counts) = (self.app, self.app.language, self.app.counts());
        sketch.screen.first_focus = Hole::all().find(|&hole| app.can_play(hole)).map(hole_id);
        for side in [app.near(), app.near().other()] {
            let owner = app.name(side);
            for hole in Hole::all().filter(|hole| hole.side() == side) {
                let (id, count) = (hole_id(hole), counts[hole.index()]);
                let mut name = match hole.pit() {
                    Some(pit) => say.pit_name(&owner, pit, &say.seeds(count)),
                    None => say.store_name(&owner, &say.seeds(count)),
                };
                let marks = self.scene.marks.iter().filter(|(marked, _)| *marked == hole);
                let preview = app.preview(hole).map(|preview| self.describe(&preview));
                for remark in preview.into_iter().chain(marks.filter_map(|(_, mark)| mark.remark()))
                {
                    name = format!("{name}. {remark}");
                }
                if sketch.shows_focus(&id) {
                    let ring = self.layout.hollow(hole).grown(self.layout.pitch * 0.07);
                    sketch.focus_ring(ring, ring.shorter_side() / 2.0);
                }
                let is_control = hole.pit().is_some() || self.scene.editing;
                let role = if is_control { Role::Button } else { Role::Image };
                let element = sketch.element(self.layout.target(hole), &id, role, &name);
                element.seeds = Some(count);
                element.enabled = hole.pit().is_none() || self.scene.editing || app.can_play(hole);
                sketch.on_tap(Action::Tap(hole));
            }
        }
    }

    fn describe(&self, preview: &Preview) -> String {
        let say = self.app.language;
        match (preview.cue, preview.last.pit()) {
            (Some(cue), _) => self.app.name_cue(cue),
            (None, Some(pit)) => say.lands_in(&self.app.name(preview.last.side()), pit),
            (None, None) => say.game_over(),
        }
    }
}
