//! Seeds at rest in their piles, and in flight between them.

use super::layout::Layout;
use crate::board::{Flight, Seed, SeedPlace, SeedState};
use crate::ui::builder::Builder;
use crate::ui::geometry::{Point, Rect, point};
use mancala_core::rules::{HOLES, Hole};
use std::f32::consts::{PI, TAU};

/// A number from 0 to 1 that depends on `key` alone.
pub fn scatter(key: usize) -> f32 {
    fastrand::Rng::with_seed(key as u64).f32()
}

/// Where the seeds of each hole lie, by depth, worked out as far as they are asked for. They are
/// kept from frame to frame, for as long as the layout stays the same.
#[derive(Default)]
pub struct PileLayouts {
    layout: Option<Layout>,
    places: [Vec<Point>; HOLES],
    layers: [usize; HOLES],
}

impl PileLayouts {
    fn place(&mut self, layout: &Layout, SeedPlace { hole, depth }: SeedPlace) -> Point {
        let (places, layers) = (&mut self.places[hole.index()], &mut self.layers[hole.index()]);
        while places.len() <= depth.into() {
            places.extend(layer(layout, hole, *layers));
            *layers += 1;
        }
        places[usize::from(depth)]
    }
}

/// Seeds settle like marbles in a bowl: in a loose honeycomb, from the middle out, each layer
/// smaller than the last and resting in its gaps. So a seed never moves when others join it.
fn layer(layout: &Layout, hole: Hole, layer: usize) -> Vec<Point> {
    let (hollow, radius) = (layout.hollow(hole), layout.seed_radius());
    let bowl = hollow.shorter_side() / 2.0;
    let spine = point(hollow.w / 2.0 - bowl, hollow.h / 2.0 - bowl);
    let reach = (bowl - radius * (1.15 + 0.3 * layer as f32)).max(radius * 1.7);
    let mut rng = fastrand::Rng::with_seed(hole.index() as u64 * 31 + 5);
    let turn = Point::unit(rng.f32() * TAU);
    let shift = point(0.42, 0.08) + point(0.5, 0.29) * (layer % 3) as f32;
    rng.seed(rng.get_seed().wrapping_add(layer as u64));
    let span = ((spine.length() + reach) / radius / 1.75) as i8 + 2;
    let mut places: Vec<(f32, Point)> = Vec::new();
    for (row, column) in (-span..=span).flat_map(|row| (-span..=span).map(move |at| (row, at))) {
        let cell =
            point(f32::from(column) + f32::from(row & 1) / 2.0, f32::from(row) * 0.87) - shift;
        let jitter = point(rng.f32() - 0.5, rng.f32() - 0.5) * 0.24;
        let at = (cell + jitter).turned(turn) * (radius * 2.02);
        let beyond = point((at.x.abs() - spine.x).max(0.0), (at.y.abs() - spine.y).max(0.0));
        if beyond.length() <= reach {
            let height = at.length();
            places.insert(places.partition_point(|(other, _)| *other < height), (height, at));
        }
    }
    places.into_iter().map(|(_, at)| hollow.centre() + at).collect()
}

/// A smooth curve from the flight's first place, over each hole on the way, to its last.
fn flying_place(piles: &mut PileLayouts, layout: &Layout, flight: &Flight, progress: f32) -> Point {
    let (from, to) = (piles.place(layout, flight.from), piles.place(layout, flight.to));
    let hops = flight.path.len() as i32 + 1;
    let stop = |hop: i32| match hop {
        _ if hop <= 0 => from,
        _ if hop >= hops => to,
        _ => layout.hollow(flight.path[hop as usize - 1]).centre(),
    };
    let eased = progress + (progress * progress * (3.0 - 2.0 * progress) - progress) / hops as f32;
    let travelled = eased * hops as f32;
    let (hop, t) = (travelled as i32, travelled.fract());
    let [a, b, c, d] = [-1, 0, 1, 2].map(|ahead| stop(hop + ahead));
    // Catmull-Rom between `b` and `c`.
    let cubic = (b - c) * 3.0 + d - a;
    let square = a * 2.0 - b * 5.0 + c * 4.0 - d;
    b + (c - a + (square + cubic * t) * t) * (t / 2.0)
}

pub fn draw(builder: &mut Builder, piles: &mut PileLayouts, layout: &Layout, seeds: &[Seed]) {
    if piles.layout != Some(*layout) {
        *piles = PileLayouts { layout: Some(*layout), ..PileLayouts::default() };
    }
    for seed in seeds {
        let (centre, lift) = match &seed.state {
            SeedState::Resting(place) => (piles.place(layout, *place), 0.0),
            SeedState::Flying(flight, progress) => {
                let lift = (progress * PI).sin().max(0.0).sqrt();
                (flying_place(piles, layout, flight, *progress), lift)
            }
        };
        let id = usize::from(seed.id);
        let side = layout.seed_radius() * 2.0 * (0.95 + 0.1 * scatter(id + 500));
        // Each run of six has every colour once, so no heap starts out drab.
        let color = id + (scatter(id / builder.palette.seeds.len()) * 3.0) as usize;
        builder.seed(Rect::around(centre, side, side), color, scatter(id + 900) * PI + lift, lift);
    }
}
