//! Each player's face, name and score, together by their own store.

use super::BoardView;
use super::layout::Layout;
use crate::ui::Face;
use crate::ui::builder::Builder;
use crate::ui::button::Icon;
use crate::ui::element::Role;
use crate::ui::font::Style;
use crate::ui::geometry::{Rect, point};
use crate::ui::widget::Look;
use crate::ui::{portrait, theme};
use mancala_core::rules::Side;

const CLOCK_WIDTH: f32 = 54.0;

#[derive(Clone, Copy)]
pub struct Plate {
    /// Joins the three. Its ends are under the discs, or beyond the name.
    band: Rect,
    name: Rect,
    face: Rect,
    pub score: Rect,
    /// How much larger than on a phone its text is.
    text: f32,
}

impl Plate {
    /// How much larger than on a phone its text is, and its height. It is part of the board's picture, and
    /// leaves the board most of a low room.
    pub fn size(builder: &Builder, room: Rect) -> (f32, f32) {
        let text = builder.text_scale.min(room.h / 150.0).max(builder.scale);
        (text, 8.0 * builder.scale + 19.0 * text)
    }

    /// By `Side::index`. `beyond` is how far a plate reaches past the board's edge.
    pub fn both(
        builder: &Builder,
        layout: &Layout,
        room: Rect,
        near: Side,
        beyond: f32,
        has_clocks: bool,
    ) -> [Plate; 2] {
        let (slab, (text, height)) = (layout.slab(), Plate::size(builder, room));
        // Large words need more than a small board's width.
        let slab = Rect::around(
            slab.centre(),
            slab.w.max(room.w.min(if has_clocks { 250.0 } else { 190.0 } * text)),
            slab.h,
        );
        Side::ALL.map(|side| {
            // The near store is at the bottom of an upright board, and at one end of a wide one.
            let outward = if side == near { 1.0 } else { -1.0 };
            let disc = (layout.pitch * if layout.upright { 0.92 } else { 0.62 })
                .min(58.0 * builder.scale)
                .max(height);
            let edge = slab.centre().y + outward * (slab.h / 2.0 + beyond);
            let disc_at = |x: f32| Rect::around(point(x, edge - outward * disc / 2.0), disc, disc);
            let span = |from: f32, to: f32| {
                Rect::around(
                    point(from.midpoint(to), edge - outward * height / 2.0),
                    (to - from).abs(),
                    height,
                )
            };
            if layout.upright {
                let (left, right) = (slab.x + disc / 2.0, slab.right() - disc / 2.0);
                let name = span(left + disc / 2.0, right - disc / 2.0);
                return Plate {
                    band: span(left, right),
                    name,
                    face: disc_at(left),
                    score: disc_at(right),
                    text,
                };
            }
            let inward = |by: f32| slab.centre().x + layout.heading(side).x * (slab.w / 2.0 - by);
            let end =
                inward((2.1 * disc + if has_clocks { 310.0 } else { 230.0 } * text).min(slab.w));
            Plate {
                band: span(inward(disc / 2.0), end),
                name: span(inward(2.1 * disc), end),
                face: disc_at(inward(1.6 * disc)),
                score: disc_at(inward(disc / 2.0)),
                text,
            }
        })
    }
}

impl BoardView<'_> {
    /// Whoever is to move has a bright plate, with a pointer on it. The score itself moves with the
    /// seeds, and is drawn with their counts.
    pub fn plate(&self, builder: &mut Builder, side: Side) {
        let (state, mut plate, scale) = (self.state, self.plates[side.index()], builder.scale);
        let (sunken, is_active) = (builder.palette.sunken(), state.mover() == Some(side));
        let (ground, ink) = if is_active {
            (theme::GOLD, theme::INK)
        } else {
            (builder.palette.raised(), theme::CREAM)
        };
        // The near player's discs have the colour of their pits.
        let rim =
            if side == state.near() && !builder.is_pocket { builder.palette.lane } else { ground };
        let upside_down = self.scene.face_to_face && side != state.near();
        let style = Style { upside_down, ..Face::Bold.style(14.0 * plate.text, ink) };
        let speech = self.scene.speech[side.index()].as_ref();
        let mut text = speech.cloned().unwrap_or_else(|| self.plate_text(side));
        let pointer = if is_active && speech.is_none() && plate.name.w > 110.0 * plate.text {
            15.0 * scale
        } else {
            0.0
        };
        let clock = self.scene.clocks[side.index()].as_ref();
        let clock = clock.map(|face| (face, self.cut_clock(&mut plate, side, builder)));
        // The last remarks are left to the screen reader if there is no room for them. Each goes whole,
        // since the start of a list of rules, "3 seeds", would pass for a score.
        while style.width(&text) > plate.name.w - 8.0 * scale - pointer
            && let Some(end) = text.rfind('·')
        {
            text.truncate(text[..end].trim_end().len());
        }
        // Along a wide board the plate is only as long as its words, which so stay by the face.
        if !self.layout.upright {
            let spare = (plate.name.w - style.width(&text) - 40.0 * scale).max(0.0);
            let cut =
                if self.layout.is_store_on_left(side) { Rect::cut_right } else { Rect::cut_left };
            cut(&mut plate.band, spare);
            cut(&mut plate.name, spare);
        }
        builder.shadow(plate.band, plate.band.h / 2.0, 3.0 * scale, 0.35);
        for (rect, color) in [(plate.band, ground), (plate.face, rim), (plate.score, rim)] {
            builder.pill(rect, color);
        }
        builder.pill(plate.score.grown(-3.0 * scale), sunken);
        let face = plate.face.grown(-3.0 * scale);
        portrait::draw_turned(builder, face, state.portrait(side), state.mood(side), upside_down);

        let mut inner = plate
            .name
            .inset(4.0 * scale, 0.0)
            .at_most(style.width(&text) + pointer + 1.0, plate.name.h);
        if let Some((face, rect)) = clock {
            let (ground, ink) = match (face.is_low, is_active) {
                (true, _) => (theme::RED, theme::CREAM),
                (false, true) => (theme::WHITE, theme::INK),
                (false, false) => (sunken, theme::CREAM),
            };
            builder.pill(rect, ground);
            builder.one_line(rect, &face.text, Face::Bold.style(15.0 * plate.text, ink));
        }
        if speech.is_some() {
            builder.pill(plate.name.inset(3.0 * scale, 2.5 * scale), theme::WHITE);
            return builder.one_line(
                inner,
                &text,
                Face::Bold.style(14.0 * plate.text, theme::GREEN),
            );
        }
        if pointer > 0.0 {
            let place =
                if upside_down { inner.cut_right(pointer) } else { inner.cut_left(pointer) };
            let heading = point(if upside_down { -1.0 } else { 1.0 }, 0.0);
            let look = Look::Icon { icon: Icon::Pointer, color: ink, heading };
            builder.push(place.at_most(pointer * 0.8, pointer * 0.8), look);
        }
        builder.one_line(inner, &text, style);
    }

    /// Takes the clock's place off the name's, at the end that does not move with its length.
    fn cut_clock(&self, plate: &mut Plate, side: Side, builder: &Builder) -> Rect {
        let is_on_the_left = self.layout.is_store_on_left(side);
        let cut = if is_on_the_left { Rect::cut_left } else { Rect::cut_right };
        cut(&mut plate.name, CLOCK_WIDTH * plate.text).inset(builder.scale, 2.5 * builder.scale)
    }

    fn plate_text(&self, side: Side) -> String {
        let mut text = self.state.name(side);
        for remark in &self.scene.remarks[side.index()] {
            text = format!("{text} · {remark}");
        }
        text
    }

    pub fn plate_element(&self, builder: &mut Builder, side: Side) {
        let id = ["south-player", "north-player"][side.index()];
        builder.element(self.plates[side.index()].band, id, Role::Text, &self.plate_text(side));
        if let Some(face) = &self.scene.clocks[side.index()] {
            let rect = self.cut_clock(&mut self.plates[side.index()].clone(), side, builder);
            let name = self.state.say.time_left(&self.state.name(side), &face.text);
            builder.element(rect, ["south-clock", "north-clock"][side.index()], Role::Text, &name);
        }
    }
}
