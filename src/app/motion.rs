//! One move's timeline, made from the events that the rules emit. Times are milliseconds at the
//! normal speed.

use super::Sound;
use crate::rules::{Event, HOLES, Hole, Pit, Position, Ruleset};
use std::ops::Range;

/// A place in a heap. Heaps only grow or empty from the top, so a resting seed keeps its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub hole: Hole,
    pub depth: u8,
}

/// The seeds in each hole, from the bottom up.
#[derive(Clone)]
pub struct Heaps([Vec<u8>; HOLES]);

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub seed: u8,
    pub from: Slot,
    pub to: Slot,
    /// Holes along the sowing's path, or 1 for a straight flight.
    pub hops: u8,
    pub departs: f32,
    pub arrives: f32,
}

/// Something worth naming on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Capture { landing: Hole, opposite: Hole, seeds: u8 },
    ExtraTurn(Hole),
    Sweep,
}

pub struct Motion {
    pub before: Heaps,
    pub flights: Vec<Flight>,
    pub cues: Vec<(Range<f32>, Cue)>,
    pub sounds: Vec<(f32, Sound)>,
    pub length: f32,
}

impl Heaps {
    pub fn new(position: Position) -> Heaps {
        let mut heaps = Heaps(Default::default());
        heaps.adjust(position.counts());
        heaps
    }

    /// Adds and takes away seeds to reach these counts, leaving the others where they lie.
    pub fn adjust(&mut self, counts: [u8; HOLES]) {
        self.0.iter_mut().zip(counts).for_each(|(heap, count)| heap.truncate(count.into()));
        let used = self.0.concat();
        let mut spare = (0..=u8::MAX).filter(|id| !used.contains(id));
        for (heap, count) in self.0.iter_mut().zip(counts) {
            heap.extend(spare.by_ref().take(usize::from(count) - heap.len()));
        }
    }

    pub fn add(&mut self, hole: Hole, seed: u8) -> Slot {
        let heap = &mut self.0[hole.index()];
        heap.push(seed);
        Slot { hole, depth: heap.len() as u8 - 1 }
    }

    pub fn remove(&mut self, hole: Hole, seed: u8) {
        self.0[hole.index()].retain(|&other| other != seed);
    }

    pub fn slots(&self) -> impl Iterator<Item = (u8, Slot)> {
        Hole::all().flat_map(|hole| self.slots_in(hole))
    }

    fn slots_in(&self, hole: Hole) -> impl Iterator<Item = (u8, Slot)> {
        (0..).zip(&self.0[hole.index()]).map(move |(depth, &seed)| (seed, Slot { hole, depth }))
    }

    fn lift(&mut self, hole: Hole) -> Vec<(u8, Slot)> {
        let hand = self.slots_in(hole).collect();
        self.0[hole.index()].clear();
        hand
    }
}

impl Motion {
    /// Plays a legal move on `heaps`, and tells how it looks.
    pub fn new(heaps: &mut Heaps, position: Position, rules: Ruleset, pit: Pit) -> Motion {
        let (flights, cues, sounds) = Default::default();
        let mut motion = Motion { before: heaps.clone(), flights, cues, sounds, length: 0.0 };
        let mut hand = Vec::new();
        let mut sweeps = Vec::new();
        let played = position.play_by_seed(rules, pit, |event| match event {
            Event::Lift { from, .. } => hand = heaps.lift(from),
            Event::Drop(hole) => motion.sow(heaps, &mut hand, hole),
            Event::Capture { landing, opposite, seeds } => {
                let cue = Cue::Capture { landing, opposite, seeds };
                motion.sounds.push((motion.length + 90.0, Sound::Capture));
                motion.gather(heaps, &[opposite, landing], Hole::store(landing.side()), cue);
            }
            Event::ExtraTurn => {
                let store = motion.flights.last().map(|flight| flight.to.hole);
                let span = motion.length..motion.length + 620.0;
                motion.sounds.push((span.start + 90.0, Sound::ExtraTurn));
                motion.length = span.end;
                motion.cues.extend(store.map(|store| (span, Cue::ExtraTurn(store))));
            }
            Event::Sweep { from, .. } => sweeps.push(from),
        });
        debug_assert!(played.is_ok(), "a record holds only legal moves");
        if let Some(hole) = sweeps.first() {
            motion.gather(heaps, &sweeps, Hole::store(hole.side()), Cue::Sweep);
        }
        motion.length += 40.0;
        motion
    }

    /// The seeds leave in a quick train, and land one a beat. A big pile has a quicker beat.
    fn sow(&mut self, heaps: &mut Heaps, hand: &mut Vec<(u8, Slot)>, hole: Hole) {
        let sown = self.flights.len() as f32;
        let pile = sown + hand.len() as f32;
        let Some((seed, from)) = hand.pop() else { return };
        let beat = 1500.0 / (6.0 + pile * 0.5);
        // All must be gone before the 13th comes round to the same pit.
        let departs = sown * beat * (12.0 / pile).min(0.5);
        self.length = 140.0 + (sown + 1.0) * beat;
        let (to, hops) = (heaps.add(hole, seed), sown as u8 + 1);
        self.flights.push(Flight { seed, from, to, hops, departs, arrives: self.length });
        let sound =
            if hole.pit().is_some() { Sound::Pit(sown.min(7.0) as u8) } else { Sound::Store };
        self.sounds.push((self.length, sound));
    }

    /// A pause to read the cue, then the seeds of `pits` fly straight to `store`.
    fn gather(&mut self, heaps: &mut Heaps, pits: &[Hole], store: Hole, cue: Cue) {
        let start = self.length;
        let seeds: Vec<_> =
            pits.iter().flat_map(|&pit| heaps.lift(pit).into_iter().rev()).collect();
        let gap = (600.0 / seeds.len() as f32).min(60.0);
        for (index, (seed, from)) in seeds.into_iter().enumerate() {
            let departs = start + 480.0 + index as f32 * gap;
            self.length = departs + 440.0;
            let to = heaps.add(store, seed);
            self.flights.push(Flight { seed, from, to, hops: 1, departs, arrives: self.length });
            if index % 3 == 0 {
                self.sounds.push((self.length, Sound::Store));
            }
        }
        self.length += 120.0;
        self.cues.push((start..self.length, cue));
    }
}
