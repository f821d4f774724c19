//! One move's timeline, made from the events that the rules emit. Times are milliseconds at the
//! normal speed.

use super::Sound;
use crate::rules::{Capture, Event, HOLES, Hole, MoveSummary, Pit, Position, Ruleset};
use std::ops::Range;

/// A place in a pile. Piles only grow or empty from the top, so a resting seed keeps its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedPlace {
    pub hole: Hole,
    pub depth: u8,
}

/// The seeds in each hole, from the bottom up.
#[derive(Clone)]
pub struct Piles([Vec<u8>; HOLES]);

/// One seed's journey.
#[derive(Debug)]
pub struct Flight {
    pub seed: u8,
    pub from: SeedPlace,
    pub to: SeedPlace,
    /// The holes that it passes over on the way, in order. A straight flight has none.
    pub path: Vec<Hole>,
    pub departs: f32,
    pub arrives: f32,
}

/// Something worth naming on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Capture(Capture),
    ExtraTurn(Hole),
    Sweep,
}

impl Cue {
    /// What a move earns its player, if anything.
    pub fn earned_by(summary: &MoveSummary) -> Option<Cue> {
        let extra_turn = summary.extra_turn.then_some(Cue::ExtraTurn(summary.landing));
        summary.capture.map(Cue::Capture).or(extra_turn)
    }
}

pub struct Timeline {
    pub before: Piles,
    pub flights: Vec<Flight>,
    pub cues: Vec<(Range<f32>, Cue)>,
    pub sounds: Vec<(f32, Sound)>,
    pub length: f32,
}

impl Piles {
    pub fn new(position: Position) -> Piles {
        let mut piles = Piles(Default::default());
        piles.adjust(position.counts());
        piles
    }

    /// Adds and takes away seeds to reach these counts, leaving the others where they lie.
    pub fn adjust(&mut self, counts: [u8; HOLES]) {
        self.0.iter_mut().zip(counts).for_each(|(pile, count)| pile.truncate(count.into()));
        let used = self.0.concat();
        let mut spare = (0..=u8::MAX).filter(|id| !used.contains(id));
        for (pile, count) in self.0.iter_mut().zip(counts) {
            pile.extend(spare.by_ref().take(usize::from(count) - pile.len()));
        }
    }

    pub fn add(&mut self, hole: Hole, seed: u8) -> SeedPlace {
        let pile = &mut self.0[hole.index()];
        pile.push(seed);
        SeedPlace { hole, depth: pile.len() as u8 - 1 }
    }

    pub fn remove(&mut self, hole: Hole, seed: u8) {
        self.0[hole.index()].retain(|&other| other != seed);
    }

    pub fn places(&self) -> impl Iterator<Item = (u8, SeedPlace)> {
        Hole::all().flat_map(|hole| self.places_in(hole))
    }

    fn places_in(&self, hole: Hole) -> impl Iterator<Item = (u8, SeedPlace)> {
        (0..)
            .zip(&self.0[hole.index()])
            .map(move |(depth, &seed)| (seed, SeedPlace { hole, depth }))
    }

    fn lift(&mut self, hole: Hole) -> Vec<(u8, SeedPlace)> {
        let hand = self.places_in(hole).collect();
        self.0[hole.index()].clear();
        hand
    }
}

impl Timeline {
    /// Plays a legal move on `piles`, and gives the timeline that shows it.
    pub fn new(piles: &mut Piles, position: Position, rules: Ruleset, pit: Pit) -> Timeline {
        let (flights, cues, sounds) = Default::default();
        let mut timeline = Timeline { before: piles.clone(), flights, cues, sounds, length: 0.0 };
        let mut hand = Vec::new();
        let mut sweeps = Vec::new();
        let played = position.play_by_seed(rules, pit, |event| match event {
            Event::Lift { from, .. } => hand = piles.lift(from),
            Event::Drop(hole) => timeline.sow(piles, &mut hand, hole),
            Event::Capture { landing, opposite, seeds } => {
                let cue = Cue::Capture(Capture { landing, opposite, seeds });
                timeline.sounds.push((timeline.length + 90.0, Sound::Capture));
                timeline.gather(piles, &[opposite, landing], Hole::store(landing.side()), cue);
            }
            Event::ExtraTurn => {
                let store = timeline.flights.last().map(|flight| flight.to.hole);
                let span = timeline.length..timeline.length + 620.0;
                timeline.sounds.push((span.start + 90.0, Sound::ExtraTurn));
                timeline.length = span.end;
                timeline.cues.extend(store.map(|store| (span, Cue::ExtraTurn(store))));
            }
            Event::Sweep { from, .. } => sweeps.push(from),
        });
        debug_assert!(played.is_ok(), "a record holds only legal moves");
        if let Some(hole) = sweeps.first() {
            timeline.gather(piles, &sweeps, Hole::store(hole.side()), Cue::Sweep);
        }
        timeline.length += 40.0;
        timeline
    }

    /// The seeds leave in a quick train, and land one a beat. A big handful has a quicker beat.
    fn sow(&mut self, piles: &mut Piles, hand: &mut Vec<(u8, SeedPlace)>, hole: Hole) {
        let sown = self.flights.len() as f32;
        let handful = sown + hand.len() as f32;
        let Some((seed, from)) = hand.pop() else { return };
        let beat = 1500.0 / (6.0 + handful * 0.5);
        // Every seed must have left the pit before the 13th lands in it again.
        let departs = sown * beat * (12.0 / handful).min(0.5);
        self.length = 140.0 + (sown + 1.0) * beat;
        let path = self.flights.iter().map(|earlier| earlier.to.hole).collect();
        let to = piles.add(hole, seed);
        self.flights.push(Flight { seed, from, to, path, departs, arrives: self.length });
        let sound =
            if hole.pit().is_some() { Sound::Pit(sown.min(7.0) as u8) } else { Sound::Store };
        self.sounds.push((self.length, sound));
    }

    /// A pause to read the cue, then the seeds of `pits` fly straight to `store`.
    fn gather(&mut self, piles: &mut Piles, pits: &[Hole], store: Hole, cue: Cue) {
        let start = self.length;
        let seeds: Vec<_> =
            pits.iter().flat_map(|&pit| piles.lift(pit).into_iter().rev()).collect();
        let gap = (600.0 / seeds.len() as f32).min(60.0);
        for (index, (seed, from)) in seeds.into_iter().enumerate() {
            let departs = start + 480.0 + index as f32 * gap;
            self.length = departs + 440.0;
            let to = piles.add(store, seed);
            let (path, arrives) = (Vec::new(), self.length);
            self.flights.push(Flight { seed, from, to, path, departs, arrives });
            if index % 3 == 0 {
                self.sounds.push((self.length, Sound::Store));
            }
        }
        self.length += 120.0;
        self.cues.push((start..self.length, cue));
    }
}
