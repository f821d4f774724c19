//! The board: wood, hollows, counts, seeds, and the elements that stand for them.

mod layout;
mod marks;
mod plates;
mod seeds;

pub use layout::Layout;
pub use plates::Plate;
pub use seeds::{PileLayouts, scatter};

use super::action::Action;
use super::builder::Builder;
use super::element::Role;
use super::font::{Face, Style};
use super::geometry::Rect;
use super::looks::Surface;
use super::scene::Scene;
use super::widget::{ControlKind, Look};
use super::{Point, point, theme};
use crate::board::{BoardState, Cue, Seed, SeedState};
use mancala_core::rules::{HOLES, Hole, MoveSummary, Pit, Side};

pub fn hole_id(hole: Hole) -> String {
    let side = ["south", "north"][hole.side().index()];
    match hole.pit() {
        Some(pit) => format!("{side}-{pit}"),
        None => format!("{side}-store"),
    }
}

/// The hole whose element has this id.
pub fn hole_with_id(id: &str) -> Option<Hole> {
    Hole::all().find(|&hole| hole_id(hole) == id)
}

pub struct BoardView<'a> {
    pub state: &'a BoardState<'a>,
    pub scene: &'a Scene,
    pub layout: Layout,
    pub plates: [Plate; 2],
    /// The size of its smallest text, where there is room for that.
    pub least_text: f32,
}

impl BoardView<'_> {
    /// All that lies on the wood.
    pub fn draw(&self, builder: &mut Builder, piles: &mut PileLayouts) {
        let sides = [self.state.near().other(), self.state.near()];
        sides.into_iter().for_each(|side| self.plate(builder, side));
        self.contents(builder, piles);
        self.elements(builder);
        sides.into_iter().for_each(|side| self.plate_element(builder, side));
    }

    /// Gives a board that is not drawn its elements all the same, for screen readers and scripts.
    pub fn describe_unseen(&self, builder: &mut Builder) {
        let first = builder.frame.widgets.len();
        self.elements(builder);
        Side::ALL.into_iter().for_each(|side| self.plate_element(builder, side));
        for widget in &mut builder.frame.widgets[first..] {
            (widget.rect, widget.look, widget.action) =
                (widget.rect.at_most(1.0, 1.0), Look::Unseen, None);
            if let Some(element) = widget.element.as_mut().filter(|it| it.role == Role::Button) {
                element.role = Role::Image;
            }
        }
        builder.frame.first_focus = None;
    }

    /// Replaces the moving widgets of an earlier [`BoardView::draw`].
    pub fn redraw(&self, builder: &mut Builder, piles: &mut PileLayouts) {
        let mut over = builder.frame.widgets.split_off(builder.frame.moving.end);
        builder.frame.widgets.truncate(builder.frame.moving.start);
        self.contents(builder, piles);
        builder.frame.widgets.append(&mut over);
    }

    fn contents(&self, builder: &mut Builder, piles: &mut PileLayouts) {
        let (start, seeds) = (builder.frame.widgets.len(), self.state.animator.seeds());
        builder.is_picture = true;
        self.rings(builder);
        self.counts(builder, &seeds);
        seeds::draw(builder, piles, &self.layout, &seeds);
        self.tags(builder);
        builder.is_picture = false;
        builder.frame.moving = start..builder.frame.widgets.len();
    }

    /// Bold text for `side` to read, sized in pitches but never too small.
    fn style(&self, side: Side, size: f32, color: theme::Color) -> Style {
        let upside_down = self.scene.face_to_face && side != self.state.near();
        Style {
            upside_down,
            ..Face::Bold.style((self.layout.pitch * size).max(self.least_text), color)
        }
    }

    pub fn wood(&self, builder: &mut Builder) {
        let (slab, pitch) = (self.layout.slab(), self.layout.pitch);
        let (radius, palette) = (pitch * 0.62, builder.palette);
        builder.shadow(slab.lowered(pitch * 0.07), radius, pitch * 0.22, 0.6);
        if !builder.is_pocket {
            builder.fill(slab.lowered(pitch * 0.08), palette.board.mixed(theme::INK, 0.55), radius);
        }
        builder.push(slab, Look::Slab { color: palette.board, surface: palette.surface, radius });
        let is_plain = palette.surface == Surface::Plain;
        if is_plain {
            builder.outline(slab, palette.ink, radius, pitch * 0.03);
        }
        draw_lane(builder, &self.layout, self.state.near());
        let sows_stores = self.state.situation.record.rules().variant().sows_stores();
        for hole in Hole::all() {
            if hole.pit().is_some() || sows_stores {
                let hollow = self.layout.hollow(hole);
                if palette.surface == Surface::Tiles && hole.side() != self.state.near() {
                    builder.pill(hollow, theme::GLAZE);
                }
                builder.push(hollow, Look::Hollow);
                // A thin, dim edge, which nobody takes for the ring round a pit that can be played.
                if is_plain {
                    builder.outline(
                        hollow,
                        theme::PEBBLE,
                        hollow.shorter_side() / 2.0,
                        (pitch * 0.014).max(1.0),
                    );
                }
            } else {
                self.tray(builder, self.layout.hollow(hole));
            }
        }
        for hole in Hole::all().filter(|hole| sows_stores || hole.pit().is_some()) {
            let (centre, heading) = self.layout.arrow_into(hole);
            draw_arrow(builder, centre, heading, pitch * 0.11 + 3.5 * builder.scale);
        }
    }

    /// A store that is never sown: flat, square and lined with cloth, so that it looks like no pit.
    fn tray(&self, builder: &mut Builder, rect: Rect) {
        let (rim, radius) = (self.layout.pitch * 0.04, self.layout.pitch * 0.14);
        builder.fill(rect, builder.palette.board.mixed(builder.palette.ink, 0.6), radius + rim);
        builder.fill(rect.grown(-rim), builder.palette.cloth, radius);
        builder.outline(rect.grown(-2.6 * rim), theme::GOLD.faded(0.35), radius * 0.6, rim * 0.4);
    }

    /// The counts follow the seeds as they land. The last pit played has its count on a disc.
    fn counts(&self, builder: &mut Builder, seeds: &[Seed]) {
        let mut counts = [0_u8; HOLES];
        for seed in seeds {
            if let SeedState::Resting(place) = seed.state {
                counts[place.hole.index()] += 1;
            }
        }
        let size = if self.layout.upright { 0.4 } else { 0.3 };
        let (last_played, palette) = (self.state.last_played(), builder.palette);
        for hole in Hole::all() {
            let (mut rect, count) = (self.layout.count(hole), counts[hole.index()].to_string());
            let style = if hole.pit().is_none() {
                rect = self.plates[hole.side().index()].score;
                let style =
                    Style { size: rect.h * 0.5, ..self.style(hole.side(), size, theme::CREAM) };
                builder.text(rect, &count, style);
                style
            } else if last_played == Some(hole) {
                let style = self.style(hole.side(), size * 0.92, palette.reversed_ink());
                builder.chip(rect.at_most(rect.w, style.size * 1.36), &count, style, palette.ink);
                style
            } else {
                let style = self.style(hole.side(), size, palette.ink);
                builder.text(rect, &count, style);
                style
            };
            // Face to face every count is upside down for someone, who would read 6 as 9.
            if self.scene.face_to_face && count.contains(['6', '9']) {
                let below = style.size * if style.upside_down { -0.5 } else { 0.5 };
                let line = rect.at_most(style.width(&count) * 0.9, style.size * 0.09);
                builder.pill(line.lowered(below), style.color);
            }
        }
    }

    fn elements(&self, builder: &mut Builder) {
        let (state, say, counts) = (self.state, self.state.say, self.state.counts());
        // While a position is set up every hole can be chosen, the stores too.
        let is_editing = state.situation.arrangement.is_some();
        builder.frame.first_focus = Hole::all().find(|&hole| state.can_play(hole)).map(hole_id);
        for side in [state.near(), state.near().other()] {
            let owner = state.name(side);
            let pits =
                Pit::ALL.map(|pit| counts[Hole::of(side, pit).index()].to_string()).join(", ");
            let row = say.row_name(&owner, &pits, counts[Hole::store(side).index()]);
            builder.element(
                self.layout.row(side),
                ["south-row", "north-row"][side.index()],
                Role::Text,
                &row,
            );
            for hole in Hole::all().filter(|hole| hole.side() == side) {
                let (id, count) = (hole_id(hole), counts[hole.index()]);
                let mut name = match hole.pit() {
                    Some(pit) => say.pit_name(&owner, pit, &say.seeds(count)),
                    None => say.store_name(&owner, &say.seeds(count)),
                };
                let own_marks = self.scene.marks.iter().filter(|(marked, _)| *marked == hole);
                let preview = match state.preview(hole) {
                    Some(preview) => Some(self.describe(&preview)),
                    None if !state.is_barred(hole) => None,
                    None if state.must_wait(hole) => Some(say.singles_title()),
                    None => Some(say.does_not_feed()),
                };
                for remark in
                    preview.into_iter().chain(own_marks.filter_map(|(_, mark)| marks::spoken(mark)))
                {
                    name = format!("{name}. {remark}");
                }
                if builder.shows_focus(&id) {
                    let ring = self.layout.hollow(hole).grown(self.layout.pitch * 0.07);
                    builder.focus_ring(ring, ring.shorter_side() / 2.0);
                }
                let is_control = hole.pit().is_some() || is_editing;
                let role = if is_control { Role::Button } else { Role::Image };
                let element = builder.element(self.layout.target(hole), &id, role, &name);
                element.seeds = Some(count);
                element.enabled = hole.pit().is_none() || is_editing || state.can_play(hole);
                builder.set_action(Some(Action::Tap(hole)), ControlKind::Plain);
            }
        }
    }

    fn describe(&self, preview: &MoveSummary) -> String {
        let say = self.state.say;
        match (Cue::earned_by(preview), preview.landing.pit()) {
            (Some(cue), _) => self.state.name_forecast(cue),
            (None, Some(pit)) => say.lands_in(&self.state.name(preview.landing.side()), pit),
            (None, None) => say.game_over(),
        }
    }
}

/// The band of colour that joins a side's pits to its store, and says that they are the player's.
pub fn draw_lane(builder: &mut Builder, layout: &Layout, side: Side) {
    let (margin, color) = (
        layout.pitch * 0.11,
        if builder.is_pocket { theme::FAINT_INK } else { builder.palette.lane },
    );
    let [row, store] =
        [layout.row(side), layout.hollow(Hole::store(side))].map(|it| it.grown(margin));
    builder.fill(row, color, layout.pitch * 0.55);
    builder.pill(store, color);
}

/// A solid triangle with a dark edge, which shows on any board.
pub fn draw_arrow(builder: &mut Builder, centre: Point, heading: Point, side: f32) {
    let corners = [point(-0.3, -0.45), point(0.35, 0.0), point(-0.3, 0.45)]
        .map(|it| centre + it.turned(heading) * side);
    for (color, width) in [(theme::INK, 0.78), (theme::CREAM, 0.5)] {
        for index in 0..3 {
            builder.line(corners[index], corners[(index + 1) % 3], color, side * width);
        }
    }
}
