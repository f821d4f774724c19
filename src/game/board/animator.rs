//! The board as the player sees it: where each seed lies, and the move being animated.
//!
//! The animator trails a record that is already committed and saved, so it can be skipped or
//! thrown away at any moment.

use super::timeline::{Cue, Flight, Piles, SeedPlace, Timeline, summary_of};
use crate::io::{Millis, Sound};
use mancala_core::record::Record;
use mancala_core::rules::{HOLES, MoveSummary};

pub struct Seed<'a> {
    /// Stays with the seed for the whole game, and so gives it its colour.
    pub id: u8,
    pub state: SeedState<'a>,
}

pub enum SeedState<'a> {
    Resting(SeedPlace),
    /// With its progress from 0 to 1.
    Flying(&'a Flight, f32),
}

pub struct Animator {
    target: Record,
    /// How many moves of `target` have been shown or are being shown.
    plies: usize,
    /// The seeds after those moves.
    piles: Piles,
    /// The last of those moves while it is in motion, and how far it has got.
    playing: Option<(Timeline, f32)>,
    advanced_at: Millis,
    /// When the board last came to rest.
    pub still_since: Millis,
}

impl Animator {
    /// Shows `record` at rest.
    pub fn new(record: &Record, now: Millis) -> Animator {
        let mut animator = Animator {
            target: record.clone(),
            plies: 0,
            piles: Piles::new(record.start()),
            playing: None,
            advanced_at: now,
            still_since: now,
        };
        animator.skip(now);
        animator
    }

    pub fn jump_to(&mut self, record: &Record, now: Millis) {
        *self = Animator::new(record, now);
    }

    /// Shows counts that need not make a position, moving as few seeds as it can.
    pub fn arrange(&mut self, counts: [u8; HOLES]) {
        self.piles.adjust(counts);
    }

    /// Queues the moves that `record` adds to the game being shown, and gives the index of the
    /// first. Any other record, such as one that lost a move, is shown at once.
    pub fn follow(&mut self, record: &Record, now: Millis) -> Option<usize> {
        let known = self.target.moves().len();
        let continues = record.rules() == self.target.rules()
            && record.start() == self.target.start()
            && record.moves().starts_with(self.target.moves());
        if !continues {
            self.jump_to(record, now);
            return None;
        }
        if !self.is_moving() {
            self.advanced_at = now;
        }
        self.target.clone_from(record);
        (known < record.moves().len()).then_some(known)
    }

    /// Ends the move in motion, and all that are queued. Gives the sound for the last of those.
    pub fn skip(&mut self, now: Millis) -> Option<Sound> {
        let last_queued = std::iter::from_fn(|| self.next_timeline()).last();
        self.playing = None;
        self.still_since = now;
        last_queued.map(|timeline| timeline.chief_sound())
    }

    fn next_timeline(&mut self) -> Option<Timeline> {
        self.target.moves().get(self.plies)?;
        self.plies += 1;
        Some(Timeline::new(&mut self.piles, &self.target, self.plies - 1))
    }

    /// Runs the animation up to `now`, `pace` times as fast as normal, and gives the sound that
    /// fell due. After a stall, the last one stands for all that were missed.
    pub fn advance(&mut self, now: Millis, pace: f32) -> Option<Sound> {
        let elapsed = now.saturating_sub(self.advanced_at) as f32 * pace;
        self.advanced_at = now;
        let mut sound = None;
        if let Some((timeline, time)) = &mut self.playing {
            let passed = *time..*time + elapsed;
            sound = timeline.sounds.iter().rfind(|(at, _)| passed.contains(at)).map(|due| due.1);
            *time = passed.end;
            if *time < timeline.length {
                return sound;
            }
            self.still_since = now;
        }
        self.playing = self.next_timeline().map(|timeline| (timeline, 0.0));
        sound
    }

    /// Whether this is the game that is shown, or will be once the queued moves have been.
    pub fn is_showing(&self, record: &Record) -> bool {
        self.target == *record
    }

    pub fn is_moving(&self) -> bool {
        self.playing.is_some() || self.plies < self.target.moves().len()
    }

    /// The index of the move in motion, or else of the last one made.
    pub fn last_ply(&self) -> Option<usize> {
        self.plies.checked_sub(1)
    }

    /// What that move does.
    pub fn last_move(&self) -> Option<MoveSummary> {
        summary_of(&self.target, self.last_ply()?)
    }

    /// What is being named on the board, and how far through its time it is.
    pub fn cue(&self) -> Option<(Cue, f32)> {
        let (timeline, time) = self.playing.as_ref()?;
        let (span, cue) = timeline.cues.iter().rfind(|(span, _)| span.contains(time))?;
        Some((*cue, (time - span.start) / (span.end - span.start)))
    }

    /// Every seed, back to front.
    pub fn seeds(&self) -> Vec<Seed<'_>> {
        let resting = |(id, place)| Seed { id, state: SeedState::Resting(place) };
        let Some((timeline, time)) = &self.playing else {
            return self.piles.places().map(resting).collect();
        };
        let mut piles = timeline.before.clone();
        let mut flying = Vec::new();
        for flight in timeline.flights.iter().filter(|flight| flight.departs <= *time) {
            piles.remove(flight.from.hole, flight.seed);
            if flight.arrives <= *time {
                piles.add(flight.to.hole, flight.seed);
            } else {
                let progress = (time - flight.departs) / (flight.arrives - flight.departs);
                flying.push(Seed { id: flight.seed, state: SeedState::Flying(flight, progress) });
            }
        }
        piles.places().map(resting).chain(flying).collect()
    }
}
