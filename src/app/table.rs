//! The board as the player sees it: where each seed lies, and the move being animated.
//!
//! The table trails a record that is already committed and saved. It animates the moves that the
//! record has gained, and jumps to anything else.

use super::motion::{Cue, Flight, Heaps, Motion, Slot};
use super::{Millis, Sound};
use crate::game::Record;
use crate::rules::{HOLES, Ruleset, Side};

pub struct Seed {
    /// Stays with the seed for the whole game, and so gives it its colour.
    pub id: u8,
    pub whereabouts: Whereabouts,
}

pub enum Whereabouts {
    Resting(Slot),
    /// With its progress from 0 to 1.
    Flying(Flight, f32),
}

pub struct Table {
    target: Record,
    /// The moves of `target` that have been shown or are being shown.
    plies: usize,
    /// The seeds after those moves.
    heaps: Heaps,
    /// The last of those moves while it is in motion, and how far it has got.
    motion: Option<(Motion, f32)>,
    clock: Millis,
    /// When the table last came to rest.
    pub still_since: Millis,
}

impl Table {
    pub fn new() -> Table {
        let target = Record::new(Ruleset::STANDARD, Side::South);
        let heaps = Heaps::new(target.start());
        Table { target, plies: 0, heaps, motion: None, clock: 0, still_since: 0 }
    }

    /// Shows `record` at once.
    pub fn jump(&mut self, record: &Record, now: Millis) {
        self.target = record.clone();
        self.heaps = Heaps::new(record.start());
        self.plies = 0;
        self.skip(now);
    }

    /// Shows counts that need not make a position, until the next jump.
    pub fn set_out(&mut self, counts: [u8; HOLES]) {
        self.heaps.adjust(counts);
    }

    /// Heads for `record`. Gives how many of its moves were already known, if it is the same game
    /// with more moves.
    pub fn follow(&mut self, record: &Record, now: Millis) -> Option<usize> {
        if *record == self.target {
            return None;
        }
        let known = self.target.moves().len();
        let continues = record.rules() == self.target.rules()
            && record.start() == self.target.start()
            && record.moves().starts_with(self.target.moves());
        if !continues {
            self.jump(record, now);
            return None;
        }
        if !self.is_moving() {
            self.clock = now;
        }
        self.target = record.clone();
        Some(known)
    }

    pub fn skip(&mut self, now: Millis) {
        while self.next_motion().is_some() {}
        self.motion = None;
        self.still_since = now;
    }

    fn next_motion(&mut self) -> Option<Motion> {
        let pit = *self.target.moves().get(self.plies)?;
        let position = self.target.positions()[self.plies];
        self.plies += 1;
        Some(Motion::new(&mut self.heaps, position, self.target.rules(), pit))
    }

    /// Runs the animation up to `now`, `speed` times as fast as normal.
    pub fn advance(&mut self, now: Millis, speed: f32, play: &mut dyn FnMut(Sound)) {
        let elapsed = now.saturating_sub(self.clock) as f32 * speed;
        self.clock = now;
        if let Some((motion, time)) = &mut self.motion {
            // After a stall, one sound stands for all that were missed.
            let due = |&&(at, _): &&(f32, Sound)| (*time..*time + elapsed).contains(&at);
            motion.sounds.iter().rfind(due).into_iter().for_each(|&(_, sound)| play(sound));
            *time += elapsed;
            if *time < motion.length {
                return;
            }
            self.still_since = now;
        }
        self.motion = self.next_motion().map(|motion| (motion, 0.0));
    }

    pub fn is_moving(&self) -> bool {
        self.motion.is_some() || self.plies < self.target.moves().len()
    }

    pub fn ply_in_motion(&self) -> Option<usize> {
        self.motion.as_ref().and(self.last_ply())
    }

    pub fn record(&self) -> &Record {
        &self.target
    }

    /// The move in motion, or else the last one made.
    pub fn last_ply(&self) -> Option<usize> {
        self.plies.checked_sub(1)
    }

    /// What is being named on the board, and how far through its time it is.
    pub fn cue(&self) -> Option<(Cue, f32)> {
        let (motion, time) = self.motion.as_ref()?;
        let (span, cue) = motion.cues.iter().find(|(span, _)| span.contains(time))?;
        Some((*cue, (time - span.start) / (span.end - span.start)))
    }

    /// Every seed, back to front.
    pub fn seeds(&self) -> Vec<Seed> {
        let resting = |(id, slot)| Seed { id, whereabouts: Whereabouts::Resting(slot) };
        let Some((motion, time)) = &self.motion else {
            return self.heaps.slots().map(resting).collect();
        };
        let mut heaps = motion.before.clone();
        let mut flying = Vec::new();
        for flight in motion.flights.iter().filter(|flight| flight.departs <= *time) {
            heaps.remove(flight.from.hole, flight.seed);
            if flight.arrives <= *time {
                heaps.add(flight.to.hole, flight.seed);
            } else {
                let progress = (time - flight.departs) / (flight.arrives - flight.departs);
                flying.push(Seed {
                    id: flight.seed,
                    whereabouts: Whereabouts::Flying(*flight, progress),
                });
            }
        }
        heaps.slots().map(resting).chain(flying).collect()
    }
}
