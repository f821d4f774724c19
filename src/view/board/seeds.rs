//! Seeds at rest in their heaps, and in flight between them.

use super::Layout;
use crate::app::{Flight, Seed, Slot, Whereabouts};
use crate::rules::Hole;
use crate::view::{Look, Point, Rect, Sketch, point, theme};
use std::f32::consts::{PI, TAU};

/// A number from 0 to 1 that depends on `key` alone.
pub fn scatter(key: usize) -> f32 {
    fastrand::Rng::with_seed(key as u64).f32()
}

/// Where a slot's seed lies. Slots follow a sunflower's spiral out to the hollow's wall, and then
/// begin a smaller layer on top, so a seed never moves when others join it.
fn resting_place(layout: &Layout, slot: Slot) -> Point {
    const GOLDEN_ANGLE: Point = point(-0.737_368_9, 0.675_490_3);
    let hollow = layout.hollow(slot.hole);
    let radius = layout.seed_radius();
    let bowl = hollow.shorter_side() / 2.0;
    let spine = point(hollow.w / 2.0 - bowl, hollow.h / 2.0 - bowl);
    let mut reach = bowl - radius * 1.25;
    let mut direction = Point::unit(scatter(slot.hole.index()) * TAU);
    let (mut step, mut passed) = (0.45_f32, 0);
    loop {
        direction = direction.turned(GOLDEN_ANGLE);
        let distance = step.sqrt() * radius * 1.1;
        step += 1.0;
        let offset = direction * distance;
        let beyond =
            point((offset.x.abs() - spine.x).max(0.0), (offset.y.abs() - spine.y).max(0.0));
        if beyond.length() <= reach {
            if passed == slot.depth {
                let jitter =
                    Point::unit(scatter(slot.hole.index() * 97 + usize::from(passed)) * TAU);
                return hollow.centre() + offset + jitter * (radius * 0.12);
            }
            passed += 1;
        } else if distance > spine.length() + reach {
            reach = (reach - radius * 0.22).max(radius * 1.5);
            step = 0.15;
        }
    }
}

/// A smooth curve from the flight's first slot, over each hole on the way, to its last.
fn flying_place(layout: &Layout, flight: &Flight, progress: f32) -> Point {
    let (from, to) = (resting_place(layout, flight.from), resting_place(layout, flight.to));
    let hops = i32::from(flight.hops);
    let stop = |hop: i32| match hop {
        _ if hop <= 0 => from,
        _ if hop >= hops => to,
        _ => {
            let sower = flight.from.hole.side();
            layout
                .hollow((0..hop).fold(flight.from.hole, |hole: Hole, _| hole.next(sower)))
                .centre()
        }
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

pub fn draw(sketch: &mut Sketch, layout: &Layout, seeds: &[Seed]) {
    for seed in seeds {
        let (centre, lift) = match &seed.whereabouts {
            Whereabouts::Resting(slot) => (resting_place(layout, *slot), 0.0),
            Whereabouts::Flying(flight, progress) => {
                let lift = (progress * PI).sin().max(0.0).sqrt();
                (flying_place(layout, flight, *progress), lift)
            }
        };
        let id = usize::from(seed.id);
        let side = layout.seed_radius() * 2.0 * (0.95 + 0.1 * scatter(id + 500));
        // Each run of six has every colour once, so no heap starts out drab.
        let colors = theme::SEEDS.len();
        let color = theme::SEEDS[(id + (scatter(id / colors) * 3.0) as usize) % colors];
        let look = Look::Seed { color, twist: scatter(id + 900) * PI + lift, lift };
        sketch.push(Rect::around(centre, side, side), look);
    }
}
