//! The board as the player sees it: where each seed lies, and the move being animated.
//!
//! The animator trails a record that is already committed and saved, so it can be skipped or
//! thrown away at any moment.

use super::Manner;
use super::timeline::{Cue, Flight, Piles, SeedPlace, Timeline, summary_of};
use crate::io::{Millis, Sound};
use mancala_core::record::Record;
use mancala_core::rules::Hole;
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

/// How fast a move runs that is slowed down to be explained.
const EXPLAINING_PACE: f32 = 0.45;

pub struct Animator {
    pub manner: Manner,
    /// The index of a move that is slowed down.
    pub slowed: Option<usize>,
    /// A stepped move runs no further than this.
    held_at: f32,
    /// Where the last handful of the last move fell.
    last_fallen: Vec<Hole>,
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
            manner: Manner::Flowing,
            slowed: None,
            held_at: 0.0,
            last_fallen: Vec::new(),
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

    /// Plays the dealing of a game in which nobody has moved.
    pub fn deal(&mut self) {
        self.playing = Some((Timeline::deal(&mut self.piles, &self.target), 0.0));
        self.held_at = f32::MAX;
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
        let timeline = Timeline::new(&mut self.piles, &self.target, self.plies - 1, self.manner);
        (self.last_fallen, self.held_at) =
            (fallen_by(&timeline, f32::MAX), next_stop(&timeline, 0.0));
        Some(timeline)
    }

    /// Lets a stepped move go on to its next seed. False if no move is being stepped.
    pub fn step(&mut self, now: Millis) -> bool {
        let Some((timeline, _)) = self.playing.as_ref().filter(|_| self.manner == Manner::Stepped)
        else {
            return false;
        };
        (self.held_at, self.advanced_at) = (next_stop(timeline, self.held_at), now);
        true
    }

    /// Whether a stepped move is waiting for the player.
    pub fn is_held(&self) -> bool {
        self.manner == Manner::Stepped
            && self.playing.as_ref().is_some_and(|(_, time)| *time >= self.held_at)
    }

    /// Where the seeds of the latest handful have fallen so far, if they are being counted.
    pub fn fallen(&self) -> Vec<Hole> {
        match &self.playing {
            _ if self.manner == Manner::Flowing => Vec::new(),
            Some((timeline, time)) => fallen_by(timeline, *time),
            None => self.last_fallen.clone(),
        }
    }

    /// Runs the animation up to `now`, `pace` times as fast as normal, and gives the sound that
    /// fell due. After a stall, the last one stands for all that were missed.
    pub fn advance(&mut self, now: Millis, pace: f32) -> Option<Sound> {
        let is_slowed = self.slowed.is_some() && self.slowed == self.last_ply();
        let elapsed = now.saturating_sub(self.advanced_at) as f32
            * pace
            * if is_slowed { EXPLAINING_PACE } else { 1.0 };
        self.advanced_at = now;
        let mut sound = None;
        if let Some((timeline, time)) = &mut self.playing {
            let limit =
                if self.manner == Manner::Stepped { self.held_at.max(*time) } else { f32::MAX };
            let passed = *time..(*time + elapsed).min(limit);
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

fn fallen_by(timeline: &Timeline, time: f32) -> Vec<Hole> {
    let mut holes = Vec::new();
    for flight in timeline.flights.iter().filter(|it| it.number > 0 && it.arrives <= time) {
        holes.truncate(flight.number - 1);
        holes.push(flight.to.hole);
    }
    holes
}

/// Just after the next seed has fallen, unless no other moves after it.
fn next_stop(timeline: &Timeline, time: f32) -> f32 {
    let before_last = &timeline.flights[..timeline.flights.len().saturating_sub(1)];
    let next = before_last.iter().find(|it| it.number > 0 && it.arrives > time);
    next.map_or(f32::MAX, |flight| flight.arrives + 1.0)
}
